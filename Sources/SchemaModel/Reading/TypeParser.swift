import UIGenDiagnostics

/// Parses a type expression such as `list<Post>?`, which is always one name, or one `node<A|B>`, inside any number of
/// wrappers.
struct TypeParser {
  struct Failure: Error {
    var message: String
    var hint: String?
    var isTooDeep = false
  }

  /// A name, and where its scalars lie.
  typealias Name = (text: String, offsets: Range<Int>)

  enum Core {
    case type(Name)
    case node(of: [Name])
  }

  private let text: String
  private var position: String.Index
  private var offset = 0
  private var core = Core.node(of: [])

  /// The name is only resolved once the syntax is known to be sound, so that one slip gives one fault.
  static func parse(_ text: String, depth: Int, resolve: (Core) -> TypeExpression) throws(Failure) -> TypeExpression {
    var parser = TypeParser(text: text, position: text.startIndex)
    let shape = try parser.expression(depth: depth)
    guard let next = parser.peek() else {
      return shape.replacingInnermost(resolve(parser.core))
    }
    let hints: [Unicode.Scalar: String] = [
      "[": "a list is written 'list<T>'", "|": "declare a type with 'oneOf' or 'enum', and use its name",
      "?": "one '?' is enough", "!": "a type is required unless it ends in '?'",
      "=": "give a default as in '{ type: int, default: 0 }'",
    ]
    let hint =
      next == "|"
      ? optionalHint(for: text) : text.withSpaceAfterColon.map { "put a space after the colon: \(quoted($0))" }
    throw Failure(message: "\(quoted(String(next))) cannot follow a whole type", hint: hint ?? hints[next])
  }

  /// For TypeScript's `string | null`.
  private static func optionalHint(for text: String) -> String? {
    let choices = text.split(separator: "|").map { String($0).trimmed }
    let types = choices.filter { !["null", "undefined", "nil", "None"].contains($0) }
    return types.count == 1 && choices.count > 1
      ? "a type that may be null ends in '?': write \(quoted(types[0] + "?"))" : nil
  }

  private mutating func expression(depth: Int) throws(Failure) -> TypeExpression {
    guard depth <= SchemaLimits.nesting else {
      throw Failure(message: "it is nested more than \(SchemaLimits.nesting) deep", isTooDeep: true)
    }
    var type = TypeExpression.any
    if take("[") {
      type = .list(try expression(depth: depth + 1))
      try close("]")
    } else {
      let name = try name(of: "type")
      core = .type(name)
      if take("<") {
        type = try argument(of: name.text, depth: depth + 1)
        try close(">")
      }
    }
    return take("?") ? .optional(type) : type
  }

  private mutating func argument(of word: String, depth: Int) throws(Failure) -> TypeExpression {
    switch word {
    case "list": return .list(try expression(depth: depth))
    case "map": return .map(try expression(depth: depth))
    case "nullable": return .nullable(try expression(depth: depth))
    case "node":
      var names = [try name(of: "component")]
      while take("|") { names.append(try name(of: "component")) }
      guard peek() != "," else { throw Failure(message: "a '>' is missing", hint: "write 'node<A|B>'") }
      core = .node(of: names)
      return .any
    default:
      throw Failure(
        message: "\(quoted(word)) takes no '<'", hint: "only 'list<T>', 'map<T>', 'nullable<T>' and 'node<A|B>' do")
    }
  }

  private mutating func name(of noun: String) throws(Failure) -> Name {
    guard let first = peek(), !Self.endsName(first) else { throw Failure(message: "a \(noun)'s name is missing") }
    let (start, startOffset) = (position, offset)
    while let scalar = current, !Self.endsName(scalar) { advance() }
    return (String(Substring(text.unicodeScalars[start..<position])), startOffset..<offset)
  }

  private mutating func close(_ bracket: Unicode.Scalar) throws(Failure) {
    guard !take(bracket) else { return }
    let isPair = peek() == "," || peek() == ":"
    throw Failure(
      message: "a '\(bracket)' is missing", hint: isPair ? "a map's keys are always strings: write 'map<T>'" : nil)
  }

  private var current: Unicode.Scalar? { position < text.endIndex ? text.unicodeScalars[position] : nil }

  private mutating func advance() {
    position = text.unicodeScalars.index(after: position)
    offset += 1
  }

  private mutating func peek() -> Unicode.Scalar? {
    while let scalar = current, scalar.isSpace { advance() }
    return current
  }

  private mutating func take(_ scalar: Unicode.Scalar) -> Bool {
    guard peek() == scalar else { return false }
    advance()
    return true
  }

  private static func endsName(_ scalar: Unicode.Scalar) -> Bool {
    switch scalar {
    case "<", ">", "[", "]", "?", ",", "|", "!", "=", ":", "(", ")", "{", "}": true
    default: scalar.isSpace
    }
  }
}

extension String {
  /// `a: int` for `a:int`.
  var withSpaceAfterColon: String? {
    guard let colon = firstIndex(of: ":"), self[colon...].dropFirst().first?.isWhitespace == false else { return nil }
    return self[...colon] + " " + self[colon...].dropFirst()
  }
}

extension Unicode.Scalar {
  /// White space, without a look into Unicode's tables for printable ASCII.
  var isSpace: Bool { !(0x21...0x7E).contains(value) && properties.isWhitespace }
}
