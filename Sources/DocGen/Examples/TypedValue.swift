import UIGenCore
import UIGenSchemaModel

/// A value from the wire together with the declarations that it fits, which is what a language needs to spell it.
indirect enum TypedValue: Sendable {
  case absent
  /// Of a built-in type other than `message`, `node` and `attributes`.
  case plain(WireValue, TypeExpression)
  case list([TypedValue])
  case map([(key: String, value: TypedValue)])
  /// A struct, or a payload written in place.
  case record(TypeID?, Record)
  case enumValue(TypeID, Enumeration.Value)
  case choice(TypeID, Choice)
  case branch(TypeID, Field, TypedValue)
  case node(Node)
  case attributes([Attribute])

  struct Record: Sendable {
    var fields: [Field]
    /// By their fields' positions, and without the constants, which writers supply.
    var arguments: [(index: Int, value: TypedValue)]
  }

  /// A case or a command.
  struct Choice: Sendable {
    var entry: Entry
    var index: Int
    var payload: TypedValue?
  }

  struct Node: Sendable {
    var component: ComponentID
    var properties: Record
    var events: [(index: Int, message: TypedValue)]
    var modifiers: [Attribute]
    var children: [Node]
  }

  struct Attribute: Sendable {
    var modifier: ModifierID
    var value: TypedValue
  }
}
