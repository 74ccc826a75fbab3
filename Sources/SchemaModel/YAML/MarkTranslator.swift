import UIGenDiagnostics

/// Turns libyaml's marks into the places that an editor shows.
///
/// libyaml also starts a new line at U+0085, U+2028 and U+2029, and editors don't.
struct MarkTranslator {
  private let bytes: [UInt8]
  private let file: Int32
  /// Where each of libyaml's lines starts. Empty in the usual case, when both count alike.
  private var lineStarts: [SourceLocation] = []

  init(_ bytes: [UInt8], file: Int32) {
    self.bytes = bytes
    self.file = file
    let text = String(decoding: bytes, as: UTF8.self)
    // For ASCII the two counts are equal, and known without a pass over the text.
    guard text.utf16.count != bytes.count, text.unicodeScalars.contains(where: Self.isForeignBreak) else { return }
    var starts = [SourceLocation(file: file)]
    _ = walk(text) { starts.append($0) }
    lineStarts = starts
  }

  func location(line: Int, column: Int) -> SourceLocation {
    guard let last = lineStarts.last else {
      return SourceLocation(
        file: file, line: Int32(truncatingIfNeeded: line + 1), column: Int32(truncatingIfNeeded: column + 1))
    }
    var location = line < lineStarts.count ? lineStarts[line] : last
    location.column += Int32(truncatingIfNeeded: column)
    return location
  }

  func location(offset: Int) -> SourceLocation {
    walk(String(decoding: bytes.prefix(offset), as: UTF8.self)) { _ in }
  }

  /// Returns the place of the text's end.
  private func walk(_ text: String, onLineStart: (SourceLocation) -> Void) -> SourceLocation {
    var location = SourceLocation(file: file)
    var previous: Unicode.Scalar = " "
    for scalar in text.unicodeScalars {
      defer { previous = scalar }
      if scalar == "\n" && previous == "\r" { continue }
      let isBreak = scalar == "\n" || scalar == "\r"
      location =
        isBreak
        ? SourceLocation(file: file, line: location.line + 1)
        : SourceLocation(file: file, line: location.line, column: location.column + 1)
      if isBreak || Self.isForeignBreak(scalar) { onLineStart(location) }
    }
    return location
  }

  private static func isForeignBreak(_ scalar: Unicode.Scalar) -> Bool {
    scalar == "\u{85}" || scalar == "\u{2028}" || scalar == "\u{2029}"
  }
}
