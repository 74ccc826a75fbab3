/// A text that a JSON logger has kept: Android Studio's `.logcat`, Apple's `log show`, or any other.
struct LoggerEntry {
  /// Of its opening quote, in the logger's object.
  let offset: Int
  /// As it stands between the quotes.
  let raw: Bytes
  let text: Bytes
  /// Whether it holds a recorder's mark or a debug line.
  let isMarked: Bool

  private static let textKeys: Set<String> = ["message", "eventMessage", "msg", "log"]

  /// The strings of an object, at any depth, that are marked or that stand where loggers keep their text.
  static func texts(in object: Bytes, arena: Arena) -> [LoggerEntry] {
    var (scanner, found) = (Scanner(object), [LoggerEntry]())
    func visit(isText: Bool) throws(SyntaxError) {
      switch try scanner.peek() {
      case .object:
        try scanner.enter()
        while let key = try scanner.nextKey() {
          try visit(isText: textKeys.contains(key.string))
        }
      case .array:
        try scanner.enter()
        while try scanner.nextElement() { try visit(isText: isText) }
      case .string:
        let string = try scanner.readString()
        let text = string.hasEscapes ? arena.bytes(string.utf8) : string.raw
        let isMarked = Bytes.borrowing(text.blankingColours()) { plain in
          var line = ConsoleLine(plain)
          guard let (find, _) = line.find(from: 0) else { return false }
          if case .marker(let marker) = find { return marker.id != nil || marker.isPrivate }
          return true
        }
        if isText || isMarked {
          found.append(LoggerEntry(offset: string.offset, raw: string.raw, text: text, isMarked: isMarked))
        }
      case .null, .bool, .number: try scanner.skipValue()
      }
    }
    // It has been parsed once, so this can't fail.
    try? visit(isText: false)
    return found
  }
}
