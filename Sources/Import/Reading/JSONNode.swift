import UIGenCore
import UIGenSchemaModel

/// A JSON value with its place. Two nodes are equal only if they are the same one.
final class JSONNode: Hashable {
  /// Some bytes of one of the files.
  struct Span: Hashable {
    var file: Int
    var bytes: Range<Int>
  }

  /// The value of a scalar. An array or an object has an empty one here, and its parts in `children`.
  let head: WireValue
  /// Its key in an object.
  let key: String?
  /// Where its key is, or where it starts if it has none.
  let span: Span
  private(set) var children: [JSONNode] = []
  /// How many values it is made of.
  private(set) var size = 1
  private var positions: [ExactString: Int] = [:]

  init(_ head: WireValue, key: String? = nil, at span: Span, children: [JSONNode] = []) {
    (self.head, self.key, self.span) = (head, key, span)
    for child in children { add(child) }
  }

  /// A schema that no file holds, with one keyword.
  convenience init(_ keyword: String, _ head: WireValue, children: [JSONNode] = [], at span: Span) {
    self.init([:], at: span, children: [JSONNode(head, key: keyword, at: span, children: children)])
  }

  /// Of two members with one key the later counts, as in most readers of JSON.
  func add(_ child: JSONNode) {
    size += child.size
    guard isObject, let key = child.key.map(ExactString.init) else { return children.append(child) }
    if let position = positions[key] {
      children[position] = child
    } else {
      positions[key] = children.count
      children.append(child)
    }
  }

  subscript(key: String) -> JSONNode? { positions[ExactString(key)].map { children[$0] } }

  var isObject: Bool { head.objectValue != nil }
  var isArray: Bool { head.arrayValue != nil }
  var string: String? { head.stringValue }
  var number: Double? { head.doubleValue }
  var bool: Bool? { head.boolValue }
  /// An array's items, or else the value itself.
  var oneOrMany: [JSONNode] { isArray ? children : [self] }

  var value: WireValue {
    if isObject { return .object(children.map { ($0.key ?? "", $0.value) }) }
    return isArray ? .array(children.map(\.value)) : head
  }

  /// What it is, for the end of a sentence such as "must be a list, not …".
  var summary: String { isObject ? "an object" : isArray ? "an array" : String(head.description.prefix(60)) }

  static func == (left: JSONNode, right: JSONNode) -> Bool { left === right }

  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
