@testable import UIGenSchemaModel

/// The parser of type expressions: what it accepts must be the one spelling of its result, white space aside.
enum TypeTarget {
  static func run(_ input: [UInt8]) {
    let text = String(decoding: input, as: UTF8.self)
    let scalars = Array(text.unicodeScalars)
    var name = ""
    let type = try? TypeParser.parse(text, depth: 0) { core in
      let names: [TypeParser.Name]
      switch core {
      case .type(let only): (names, name) = ([only], only.text)
      case .node(let components): (names, name) = (components, "node<\(components.map(\.text).joined(separator: "|"))>")
      }
      for (found, range) in names {
        require(scalars[range].elementsEqual(found.unicodeScalars), "\(found) isn't at \(range)")
      }
      return .any
    }
    guard let type else { return }
    var rest = scalars.filter { !$0.properties.isWhitespace }[...]
    require(take(type, named: name, from: &rest, depth: 0) && rest.isEmpty, "\(text) was read as \(type)")
  }

  private static func take(
    _ type: TypeExpression, named name: String, from rest: inout ArraySlice<Unicode.Scalar>, depth: Int
  ) -> Bool {
    func take(_ word: String) -> Bool {
      guard rest.starts(with: word.unicodeScalars) else { return false }
      rest.removeFirst(word.unicodeScalars.count)
      return true
    }
    func take(_ inner: TypeExpression, deeperBy step: Int) -> Bool {
      Self.take(inner, named: name, from: &rest, depth: depth + step)
    }
    return switch type {
    case .optional(.optional): false
    case .optional(let inner): take(inner, deeperBy: 0) && take("?")
    case .list(let inner) where rest.first == "[": take("[") && take(inner, deeperBy: 1) && take("]")
    case .list(let inner): take("list<") && take(inner, deeperBy: 1) && take(">")
    case .map(let inner): take("map<") && take(inner, deeperBy: 1) && take(">")
    case .nullable(let inner): take("nullable<") && take(inner, deeperBy: 1) && take(">")
    default: depth <= SchemaLimits.nesting && take(name)
    }
  }
}
