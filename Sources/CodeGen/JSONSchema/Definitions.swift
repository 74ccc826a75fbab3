import UIGenCore
import UIGenSchemaModel

/// The `$defs` of one file, in order.
struct Definitions {
  private var entries: [(name: String, rules: Keywords)] = []

  var json: WireValue { .object(WireObject(entries.map { ($0.name, $0.rules.json) })) }
  var isEmpty: Bool { entries.isEmpty }

  subscript(name: String) -> Keywords? { entries.first { $0.name == name }?.rules }

  mutating func add(_ name: String, _ rules: Keywords) { entries.append((name, rules)) }

  /// Drops each definition that isn't wanted for itself, and to which neither the root nor a kept one refers.
  mutating func prune(from root: Keywords, keeping isWanted: (String) -> Bool) {
    let positions = Dictionary(entries.enumerated().map { (Keywords.address(of: $1.name), $0) }) { first, _ in first }
    var isKept = entries.map { isWanted($0.name) }
    var pending = [root.json] + zip(entries, isKept).filter(\.1).map(\.0.rules.json)
    while let value = pending.popLast() {
      pending += value.arrayValue ?? value.members.map(\.value)
      guard let index = value["$ref"]?.stringValue.flatMap({ positions[$0] }), !isKept[index] else { continue }
      isKept[index] = true
      pending.append(entries[index].rules.json)
    }
    entries = zip(entries, isKept).filter(\.1).map(\.0)
  }
}
