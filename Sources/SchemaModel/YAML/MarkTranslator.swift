import UIGenDiagnostics

/// Turns libyaml's marks into the places that an editor shows.
///
/// libyaml also starts a new line at U+0085, U+2028 and U+2029, and editors don't.
struct MarkTranslator {
  private let bytes: [UInt8]
  private let file: Int32
  /// Where each of libyaml's lines starts. Empty in the usual case, when both count alike.
  private var lineStarts: [Place] = []

  init(_ bytes: [UInt8], file: Int32) {
    self.bytes = bytes
    self.file = file
    let text = String(decoding: bytes, as: UTF8.self)
    // For ASCII the two counts are equal, and known without a pass over the text.
    guard text.utf16.count != bytes.count, text.unicodeScalars.contains(where: Self.isForeignBreak) else { return }
    var starts = [Place(file: file)]
    _ = walk(text) { starts.append($0) }
    lineStarts = starts
  }

  func place(line: Int, column: Int) -> Place {
    guard let last = lineStarts.last else {
      return Place(file: file, line: Int32(truncatingIfNeeded: line + 1), column: Int32(truncatingIfNeeded: column + 1))
    }
    var place = line < lineStarts.count ? lineStarts[line] : last
    place.column += Int32(truncatingIfNeeded: column)
    return place
  }

  func place(offset: Int) -> Place {
    walk(String(decoding: bytes.prefix(offset), as: UTF8.self)) { _ in }
  }

  /// Returns the place of the text's end.
  private func walk(_ text: String, onLineStart: (Place) -> Void) -> Place {
    var place = Place(file: file)
    var previous: Unicode.Scalar = " "
    for scalar in text.unicodeScalars {
      defer { previous = scalar }
      if scalar == "\n" && previous == "\r" { continue }
      let isBreak = scalar == "\n" || scalar == "\r"
      place =
        isBreak
        ? Place(file: file, line: place.line + 1) : Place(file: file, line: place.line, column: place.column + 1)
      if isBreak || Self.isForeignBreak(scalar) { onLineStart(place) }
    }
    return place
  }

  private static func isForeignBreak(_ scalar: Unicode.Scalar) -> Bool {
    scalar == "\u{85}" || scalar == "\u{2028}" || scalar == "\u{2029}"
  }
}
