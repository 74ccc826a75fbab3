import UIGenCommandKit
import UIGenGenerate

@main
enum UIGen {
  static let program: Program = Program([
    .initialize,
    .check,
    .generate,
    .validate,
    .docs,
    .diff,
    .infer,
    .import,
    .sample,
    .export,
    .explain,
    .completions,
    .manual,
  ])

  static func main() {
    program.main()
  }
}
