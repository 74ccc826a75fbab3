/// One value or key of a document. A container's members follow it, and each key comes just before its value.
struct Token: BitwiseCopyable {
  /// Its first byte.
  let start: UnsafePointer<UInt8>
  /// The bits of a number, or how many bytes lie between a string's quotes.
  private var content: UInt64 = 0
  private var tokenCount: Int32 = 1
  let kind: _UIGen1.Scanner.Kind
  /// Whether a bool is true, or a string has escapes.
  private var flag = false

  private init(start: UnsafePointer<UInt8>, kind: _UIGen1.Scanner.Kind) {
    self.start = start
    self.kind = kind
  }

  /// How many tokens it takes, its members included.
  var span: Int { Int(tokenCount) }
  var isTrue: Bool { flag }
  var number: Double { Double(bitPattern: content) }

  /// Meaningless unless it is a string.
  @inline(__always) var text: _UIGen1.Text {
    let count = kind == .string ? Int(truncatingIfNeeded: content) : 0
    return _UIGen1.Text(raw: _UIGen1.Bytes(start: start + 1, count: count), offset: 0, hasEscapes: flag)
  }

  @inline(__always) private mutating func hold(_ text: _UIGen1.Text) {
    (content, flag) = (UInt64(truncatingIfNeeded: text.raw.count), text.hasEscapes)
  }

  /// Lays JSON out flat, so that decoders can look keys up, skip and try again without scanning anything twice.
  ///
  /// - Returns: How deep it is nested.
  static func scan(_ bytes: _UIGen1.Bytes, into tokens: inout Buffer<Token>) throws(_UIGen1.SyntaxError) -> Int {
    var scanner = _UIGen1.Scanner(bytes)
    var depth = 0
    // The innermost open container. Until it closes, its `tokenCount` holds the index of the one around it.
    var open = -1
    repeat {
      let kind = try scanner.peek()
      var token = Token(start: bytes.start + scanner.offset, kind: kind)
      switch kind {
      case .null: try scanner.readNull()
      case .bool: token.flag = try scanner.readBool()
      case .number: token.content = try scanner.readNumber().bitPattern
      case .string: token.hold(try scanner.readString())
      case .array, .object:
        try scanner.enter()
        depth = max(depth, scanner.depth)
        (token.tokenCount, open) = (Int32(open), tokens.count)
      }
      tokens.append(token)

      while open >= 0 {
        if tokens[open].kind == .array {
          if try scanner.nextElement() { break }
        } else if let key = try scanner.nextKey() {
          var token = Token(start: bytes.start + key.offset, kind: .string)
          token.hold(key)
          tokens.append(token)
          break
        }
        let outer = tokens[open].span
        tokens[open].tokenCount = Int32(tokens.count - open)
        open = outer
      }
    } while open >= 0
    try scanner.finish()
    return depth
  }
}
