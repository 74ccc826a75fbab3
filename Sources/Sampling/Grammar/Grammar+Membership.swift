import UIGenCore
import UIGenSchemaModel

extension Grammar {
  /// Whether a reader of the term takes the value. Of a node of pairs and of attributes, only the outline is looked at.
  package func accepts(_ value: WireValue, as id: Term.ID) -> Bool {
    id == Self.any || options(of: id, keeping: [Self.any]).contains { $0 == Self.any || accepts(value, option: $0) }
  }

  private func accepts(_ value: WireValue, option: Term.ID) -> Bool {
    // A copy, since asking for an object form adds to the terms.
    let form = terms[option].form
    switch form {
    case .constant(let constant): return constant == value
    case .bool: return Scalar.bool.accepts(value)
    case .number(let numbers): return numbers.contains(value)
    case .text(let texts): return value.stringValue.map(texts.contains) ?? false
    case .list(let list):
      guard let items = value.arrayValue else { return false }
      return list.count.contains(items.count) && items.allSatisfy { accepts($0, as: list.rest ?? Self.any) }
    case .object(let container):
      guard let object = value.objectValue else { return false }
      return container.count.contains(object.count)
        && container.slots.allSatisfy { !$0.isRequired || object[$0.key] != nil }
        && object.allSatisfy { accepts($0.value, as: container.accepted(under: $0.key) ?? Self.any) }
    case .embedded(let content):
      return value.stringValue.flatMap { WireValue(json: $0.utf8) }.map { accepts($0, as: content) } ?? false
    case .node(let component, _):
      guard value.objectValue != nil else { return false }
      if let object = objectForm(of: option) { return accepts(value, option: object) }
      return WireNode(value).map { ExactString($0.type) } == ExactString(schema[component].heading.key)
    case .attributes: return value.attributePairs != nil
    case .union(let options): return options.contains { accepts(value, as: $0) }
    }
  }
}
