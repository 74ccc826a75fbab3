import UIGenCommandKit

@main
enum UIGen {
  static let program = Program([
    .check,
    .generate,
  ])

  static func main() {
    program.main()
  }
}
