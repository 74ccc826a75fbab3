/// The language that a `Printer` writes, which decides how it indents and where it may break a line.
package enum Syntax: Sendable {
  case swift, kotlin, javaScript, typeScript

  var indentWidth: Int { self == .kotlin ? 4 : 2 }
}
