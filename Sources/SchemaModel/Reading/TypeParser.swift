import UIGenDiagnostics

/// Parses a type expression such as `list<Post>?`.
struct TypeParser {
  struct Failure: Error {
    var message: String
    var hint: String?
    var isTooDeep = false
  }

  /// Gives the type of a name, whose scalars lie at the given offsets.
  typealias Resolver = (String, Range<Int>) -> TypeExpression

  private let scalars: [Unicode.Scalar]
  private var position = 0

  static func parse(_ text: String, depth: Int, resolve: Resolver) throws(Failure) -> TypeExpression {
    // A first pass without names, so that broken syntax is the only fault reported.
    var parser = TypeParser(scalars: Array(text.unicodeScalars))
    _ = try parser.whole(depth: depth) { _, _ in .any }
    parser.position = 0
    return try parser.whole(depth: depth, resolve)
  }

  private mutating func whole(depth: Int, _ resolve: Resolver) throws(Failure) -> TypeExpression {
    let type = try expression(depth: depth, resolve)
    guard let next = peek() else { return type }
    let hints: [Unicode.Scalar: String] = [
      "[": "a list is written 'list<T>'", "|": "declare a type with 'oneOf' or 'enum', and use its name",
      "?": "one '?' is enough", "!": "a type is required unless it ends in '?'",
      "=": "give a default as in '{ type: int, default: 0 }'",
    ]
    throw Failure(message: "\(quoted(String(next))) cannot follow a whole type", hint: hints[next])
  }

  private mutating func expression(depth: Int, _ resolve: Resolver) throws(Failure) -> TypeExpression {
    guard depth <= SchemaLimits.nesting else {
      throw Failure(message: "it is nested more than \(SchemaLimits.nesting) deep", isTooDeep: true)
    }
    let type: TypeExpression
    if take("[") {
      type = .list(try expression(depth: depth + 1, resolve))
      try close("]")
    } else {
      let start = position
      while position < scalars.count, !Self.endsName(scalars[position]) { position += 1 }
      let (name, range) = (String(String.UnicodeScalarView(scalars[start..<position])), start..<position)
      guard !name.isEmpty else { throw Failure(message: "a type's name is missing") }
      if take("<") {
        guard name == "list" || name == "map" else {
          throw Failure(message: "\(quoted(name)) takes no '<'", hint: "only 'list<T>' and 'map<T>' do")
        }
        let inner = try expression(depth: depth + 1, resolve)
        type = name == "list" ? .list(inner) : .map(inner)
        try close(">")
      } else {
        type = resolve(name, range)
      }
    }
    return take("?") ? .optional(type) : type
  }

  private mutating func close(_ bracket: Unicode.Scalar) throws(Failure) {
    guard !take(bracket) else { return }
    let isPair = peek() == "," || peek() == ":"
    throw Failure(
      message: "a '\(bracket)' is missing", hint: isPair ? "a map's keys are always strings: write 'map<T>'" : nil)
  }

  private mutating func peek() -> Unicode.Scalar? {
    while position < scalars.count, scalars[position].properties.isWhitespace { position += 1 }
    return position < scalars.count ? scalars[position] : nil
  }

  private mutating func take(_ scalar: Unicode.Scalar) -> Bool {
    guard peek() == scalar else { return false }
    position += 1
    return true
  }

  private static func endsName(_ scalar: Unicode.Scalar) -> Bool {
    switch scalar {
    case "<", ">", "[", "]", "?", ",", "|", "!", "=", ":", "(", ")", "{", "}", " ": true
    case "!"..."~": false
    default: scalar.properties.isWhitespace
    }
  }
}
