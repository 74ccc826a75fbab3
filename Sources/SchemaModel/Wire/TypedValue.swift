import UIGenCore

/// A value together with the declarations that it fits: a default, a constant or an example. A `Binder` makes it.
package indirect enum TypedValue: Sendable {
  /// An optional without a value.
  case absent
  /// The `null` of a nullable type.
  case null
  /// As it is on the wire.
  case scalar(WireValue, Scalar)
  case any(WireValue)
  /// The content of a text with `as: json`.
  case embedded(TypedValue)
  case list([TypedValue])
  case map([(key: String, value: TypedValue)])
  /// A struct, or a payload written in place.
  case record(TypeID?, [Member])
  case enumValue(TypeID, Enumeration.Value)
  case choice(TypeID, Choice)
  /// What an open enum or an open list of cases doesn't know.
  case unlisted(TypeID, WireValue)
  case branch(TypeID, Branch)
  /// Inside a value, where a node of pairs is wrapped.
  case node(Node)
  case attributes([Attribute])

  /// One for each field, in order.
  package struct Member: Sendable {
    package let field: Field
    package let value: TypedValue
    /// False if the value is the field's default, its constant, or absent without a `null`.
    package let isGiven: Bool
  }

  /// A case or a command.
  package struct Choice: Sendable {
    package let heading: Heading
    package let index: Int
    let layout: CaseLayout
    package let payload: TypedValue?
  }

  package struct Branch: Sendable {
    package let field: Field
    package let value: TypedValue
    /// The JSON as it was given, if an earlier branch may have refused it for a key that this one ignores.
    var original: WireValue?

    package init(_ field: Field, _ value: TypedValue) {
      self.field = field
      self.value = value
    }
  }

  package struct Node: Sendable {
    package let component: ComponentID
    package let properties: [Member]
    package let events: [(index: Int, message: TypedValue)]
    package var modifiers: [Attribute]
    package let children: [Node]
    let wire: WireNode
  }

  package struct Attribute: Sendable {
    package let modifier: ModifierID
    let key: String
    package let value: TypedValue
  }

  /// As writers send it: with defaults and constants filled in, and without absent fields.
  package var json: WireValue {
    switch self {
    case .absent, .null: .null
    case .embedded(let content): .string(content.json.description)
    case .scalar(let json, _), .any(let json), .unlisted(_, let json): json
    case .list(let items): .array(items.map(\.json))
    case .map(let members): .object(members.map { ($0.key, $0.value.json) })
    case .record(_, let members):
      .object(members.compactMap { if case .absent = $0.value { nil } else { ($0.field.heading.key, $0.value.json) } })
    case .enumValue(_, let value): value.wireValue
    case .choice(_, let choice): choice.json
    case .branch(_, let branch): branch.original ?? branch.value.json
    case .node(let node): node.wire.valueJSON
    case .attributes(let attributes): .attributes(attributes.map { ($0.key, $0.value.json) })
    }
  }
}

extension TypedValue.Choice {
  fileprivate var json: WireValue {
    let (name, value) = (WireValue.string(heading.key), payload?.json ?? .null)
    return switch layout {
    case .name: name
    case .wrapped: [heading.key: value]
    case .tagAlone(let tag): [tag: name]
    case .merged(let tag, _, _):
      .object([(tag, name)] + value.members.filter { ExactString($0.key) != ExactString(tag) })
    case .beside(let tag, let key, _, _): [tag: name, key: value]
    }
  }
}
