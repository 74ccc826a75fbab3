import UIGenSchemaModel

/// Entries by their exact keys, in the order in which they were first met.
struct OrderedTable<Entry>: Sequence {
  private var entries: [(key: String, value: Entry)] = []
  private var positions: [ExactString: Int] = [:]

  var count: Int { entries.count }
  var isEmpty: Bool { entries.isEmpty }
  var keys: [String] { entries.map(\.key) }
  var sortedByKey: [(key: String, value: Entry)] {
    entries.sorted { $0.key.utf8.lexicographicallyPrecedes($1.key.utf8) }
  }

  subscript(key: String) -> Entry? { positions[ExactString(key)].map { entries[$0].value } }

  /// The entry under a key, which is made if there is none.
  mutating func entry(_ key: String, or make: @autoclosure () -> Entry) -> Entry {
    if let known = self[key] { return known }
    positions[ExactString(key)] = entries.count
    entries.append((key, make()))
    return entries[entries.count - 1].value
  }

  func filtered(_ isKept: (_ key: String) -> Bool) -> OrderedTable {
    entries.reduce(into: OrderedTable()) { if isKept($1.key) { _ = $0.entry($1.key, or: $1.value) } }
  }

  func makeIterator() -> IndexingIterator<[(key: String, value: Entry)]> { entries.makeIterator() }
}
