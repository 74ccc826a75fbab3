/// What users' text needs in the source of any language.
package enum SourceText {
  /// The lines of a text, with nothing in them that could end a line comment or hide code.
  package static func commentLines(_ text: String) -> [String] {
    if isPlain(text, alsoAllowing: UInt8(ascii: "\"")), text.utf8.last != 0x20 { return [text] }
    var lines: [String] = []
    var line: [UInt8] = []
    func endLine() {
      while line.last == 0x20 { line.removeLast() }
      lines.append(line[...].string)
      line.removeAll(keepingCapacity: true)
    }
    var previous: Unicode.Scalar = " "
    for scalar in text.unicodeScalars {
      switch scalar.value {
      case 0x20..<0x7F: line.append(UInt8(scalar.value))
      case 0x0A where previous == "\r": break
      case 0x0A...0x0D, 0x85, 0x2028, 0x2029: endLine()
      default: line += (isInvisible(scalar) ? " " : scalar).utf8
      }
      previous = scalar
    }
    endLine()
    while lines.count > 1, lines.last == "" { lines.removeLast() }
    return lines
  }

  /// Text as code in Markdown, on one line. What wouldn't show is escaped, as JSON and patterns escape it.
  package static func code(_ text: String) -> String {
    if isPlain(text, alsoAllowing: UInt8(ascii: "\"")), !text.utf8.contains(UInt8(ascii: "`")) { return "`\(text)`" }
    var (code, run, longestRun) = ("", 0, 0)
    for scalar in text.unicodeScalars {
      run = scalar == "`" ? run + 1 : 0
      longestRun = max(longestRun, run)
      // The joiner shows, in what it joins.
      guard isInvisible(scalar) || scalar.properties.generalCategory == .format && scalar != "\u{200D}" else {
        code.unicodeScalars.append(scalar)
        continue
      }
      for unit in scalar.utf16 { code += "\\u" + String(0x10000 + Int(unit), radix: 16, uppercase: true).dropFirst() }
    }
    let (marks, padding) = (String(repeating: "`", count: longestRun + 1), longestRun > 0 ? " " : "")
    return marks + padding + code + padding + marks
  }

  /// Whether it is all printable ASCII, without a quote or a backslash.
  package static func isPlain(_ text: String, alsoAllowing extra: UInt8?) -> Bool {
    text.withBytes { bytes in
      for byte in bytes where (byte < 0x20 || byte > 0x7E || byte == 0x22 || byte == 0x5C) && byte != extra {
        return false
      }
      return true
    }
  }

  package static func isInvisible(_ scalar: Unicode.Scalar) -> Bool {
    switch scalar.value {
    case ..<0x20, 0x7F...0xA0, 0x2028...0x202E, 0x2066...0x2069, 0xFEFF: true
    default: false
    }
  }
}

extension String {
  /// As `withUTF8`, which would need a copy to mutate.
  @inlinable package func withBytes<Result>(_ body: (UnsafeBufferPointer<UInt8>) -> Result) -> Result {
    utf8.withContiguousStorageIfAvailable(body) ?? Array(utf8).withUnsafeBufferPointer(body)
  }

  /// FNV-1a, since `Hasher` differs from run to run.
  package var stableHash: UInt32 { utf8.reduce(2_166_136_261) { ($0 ^ UInt32($1)) &* 16_777_619 } }
}
