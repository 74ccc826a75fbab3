/// One value or key of a document. A container's members follow it, and each key comes just before its value.
struct Token {
  var kind: _UIGen1.Scanner.Kind
  var isTrue = false
  /// How many tokens it takes, its members included.
  var span = 1
  var number = 0.0
  /// For a string, its content. For any token, `text.offset` is where it starts.
  var text: _UIGen1.Text
}

extension Token {
  /// Lays JSON out flat, so that decoders can look keys up, skip and try again without scanning anything twice.
  static func scan(_ bytes: _UIGen1.Bytes) throws(_UIGen1.SyntaxError) -> (tokens: [Token], depth: Int) {
    var tokens: [Token] = []
    tokens.reserveCapacity(min(bytes.count / 5 + 1, 4096))
    var scanner = _UIGen1.Scanner(bytes)
    var depth = 0
    // The innermost open container. Until it closes, its `span` holds the index of the one around it.
    var open = -1
    repeat {
      let kind = try scanner.peek()
      var token = Token(kind: kind, text: _UIGen1.Text(raw: bytes, offset: scanner.offset, hasEscapes: false))
      switch kind {
      case .null: try scanner.readNull()
      case .bool: token.isTrue = try scanner.readBool()
      case .number: token.number = try scanner.readNumber()
      case .string: token.text = try scanner.readString()
      case .array, .object:
        try scanner.enter()
        depth = max(depth, scanner.depth)
        (token.span, open) = (open, tokens.count)
      }
      tokens.append(token)

      while open >= 0 {
        if tokens[open].kind == .array {
          if try scanner.nextElement() { break }
        } else if let key = try scanner.nextKey() {
          tokens.append(Token(kind: .string, text: key))
          break
        }
        let outer = tokens[open].span
        tokens[open].span = tokens.count - open
        open = outer
      }
    } while open >= 0
    try scanner.finish()
    return (tokens, depth)
  }
}
