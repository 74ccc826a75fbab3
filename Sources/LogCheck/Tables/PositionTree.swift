import UIGenCore
import UIGenSchemaModel

/// Lays templates over each other, so that one pass over a record finds the values of all.
struct PositionTree {
  private struct Node {
    var keys: [(key: ExactString, position: PositionID)] = []
    var items: [PositionID] = []
    var constants: [WireValue] = []
    var actions: [(name: String, payload: PayloadID)] = []
    var placeholders: Set<Template.Placeholder> = []
  }

  private var nodes = [Node()]

  /// The lists and objects that are constants, by position.
  var compoundConstants: [[WireValue]] {
    nodes.map { $0.constants.filter { $0.arrayValue != nil || $0.objectValue != nil } }
  }

  mutating func add(_ template: Template) {
    for leaf in template.leaves {
      let index = Int(position(at: leaf.path))
      if let constant = leaf.constant { nodes[index].constants.append(constant) }
      if let placeholder = leaf.placeholder { nodes[index].placeholders.insert(placeholder) }
    }
  }

  mutating func add(action name: String, at position: PositionID, carrying payload: PayloadID) {
    nodes[Int(position)].actions.append((name, payload))
  }

  /// It is made if need be.
  @discardableResult mutating func position(at path: [Template.Step]?) -> PositionID {
    path?.reduce(PositionID(0)) { child(of: Int($0), at: $1) } ?? .none
  }

  func rows(_ builder: TableBuilder) -> [PositionRow] {
    func list(_ entries: [(key: String, link: Link)]) -> ListID {
      entries.isEmpty ? .none : builder.list(Label(name: ""), entries.map { builder.draft($0.key, link: $0.link) })
    }
    return zip(nodes, compoundConstants).map { node, compounds in
      let words = node.constants.compactMap(\.stringValue).map { ($0, Link.none) }
      return PositionRow(
        keys: list(node.keys.map { ($0.key.string, Link($0.position)) }),
        items: list(node.items.map { ("", Link($0)) }),
        strings: list(node.actions.map { ($0.name, Link($0.payload)) } + words),
        numbers: list(node.constants.compactMap(\.doubleValue).map { (plainSpelling(of: $0), .none) }),
        hasCompoundConstants: !compounds.isEmpty, holdsID: node.placeholders.contains(.id),
        holdsData: node.placeholders.contains(where: \.isData) && node.keys.isEmpty && node.items.isEmpty
          && node.constants.isEmpty && node.placeholders.isDisjoint(with: [.id, .action, .code]))
    }
  }

  private mutating func child(of parent: Int, at step: Template.Step) -> PositionID {
    switch step {
    case .key(let key):
      if let known = nodes[parent].keys.first(where: { $0.key == key }) { return known.position }
      let position = addNode()
      nodes[parent].keys.append((key, position))
      return position
    case .index(let index):
      while nodes[parent].items.count <= index {
        let position = addNode()
        nodes[parent].items.append(position)
      }
      return nodes[parent].items[index]
    }
  }

  private mutating func addNode() -> PositionID {
    nodes.append(Node())
    return PositionID(nodes.count - 1)
  }
}

/// The one spelling by which numbers are compared, so that `1.0` is `1`.
func plainSpelling(of number: Double) -> String { Int(exactly: number).map(String.init) ?? "\(number)" }
