import UIGenCore
import UIGenSchemaModel

extension Grammar {
  /// Whether a reader of the term takes the value. Of a node and of attributes, only the outline is looked at.
  package func accepts(_ value: WireValue, as id: Term.ID) -> Bool {
    id == Self.any || options(of: id, keeping: [Self.any]).contains { $0 == Self.any || accepts(value, terms[$0].form) }
  }

  private func accepts(_ value: WireValue, _ form: Term.Form) -> Bool {
    switch (form, value) {
    case (.constant(let constant), _): constant == value
    case (.bool, .bool): true
    case (.number(let numbers), _): numbers.contains(value)
    case (.text(let texts), .string(let text)): texts.contains(text)
    case (.list(let list), .array(let items)):
      list.count.contains(items.count) && items.allSatisfy { accepts($0, as: list.rest ?? Self.any) }
    case (.object(let container), .object(let object)):
      container.count.contains(object.count) && container.slots.allSatisfy { !$0.isRequired || object[$0.key] != nil }
        && object.allSatisfy { accepts($0.value, as: container.accepted(under: $0.key) ?? Self.any) }
    case (.node(let component, _), .object(let node)):
      node["type"] == .string(schema[component].heading.key) && accepts(node["attributes"] ?? .null, .attributes)
    case (.attributes, .array(let pairs)): pairs.allSatisfy { $0.arrayValue?.first?.stringValue != nil }
    default: false
    }
  }
}
