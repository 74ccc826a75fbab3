import UIGenCommandKit

@main
enum UIGen {
  static let program: Program = Program([
    .initialize,
    .check,
    .generate,
    .sample,
    .export,
    .completions,
    .manual,
  ])

  static func main() {
    program.main()
  }
}
