import UIGenCore
import UIGenSchemaModel
import UIGenYAMLWriter

/// What some records of one kind have in common.
final class TemplateSummary {
  private struct Entry {
    var leaf: Message.Leaf
    var count: Int
    var isMixed = false
  }

  private(set) var count = 0
  private var entries: [Entry] = []

  func add(_ leaves: [Message.Leaf]) {
    count += 1
    for leaf in leaves { add(Entry(leaf: leaf, count: 1)) }
  }

  func absorb(_ other: TemplateSummary) {
    count += other.count
    other.entries.forEach(add)
  }

  /// The template that all of them fit, in flow style.
  var yaml: String {
    // A key that holds an object in some records and not in others can only be left unread.
    let ragged = Set(entries.filter { $0.leaf.path.count == 1 }.map(\.leaf.path[0]))
      .intersection(entries.filter { $0.leaf.path.count > 1 }.map(\.leaf.path[0]))
    var taken: Set<Template.Placeholder> = []
    var members: [(key: String, values: [String])] = []
    for entry in entries {
      let (path, isAlways) = (entry.leaf.path, entry.count == count)
      guard path.count == 1 || !ragged.contains(path[0]) else { continue }
      var text: String
      switch entry.leaf.part {
      case .constant(let value):
        guard isAlways, !entry.isMixed else { continue }
        text = value.stringValue.map(YAMLEntry.scalar) ?? value.description
      case .placeholder(var placeholder):
        if entry.isMixed || ragged.contains(path[0]) || placeholder == .message && !isAlways { placeholder = .data }
        guard isAlways || placeholder != .action, taken.insert(placeholder.isData ? .data : placeholder).inserted else {
          continue
        }
        text = placeholder.spelling
      }
      if path.count > 1 { text = "\(YAMLEntry.scalar(path[1])): \(text)" }
      let index = members.firstIndex { $0.key == path[0] } ?? members.count
      if index == members.count { members.append((path[0], [])) }
      members[index].values.append(text)
    }
    let nested = Set(entries.filter { $0.leaf.path.count > 1 }.map(\.leaf.path[0])).subtracting(ragged)
    func flow(_ parts: [String]) -> String { "{ " + parts.joined(separator: ", ") + " }" }
    return flow(members.map { "\(YAMLEntry.scalar($0)): \(nested.contains($0) ? flow($1) : $1[0])" })
  }

  /// For failures: a success with their id, and the opposite of their flag.
  var guessAtSuccess: String {
    let guess = TemplateSummary()
    let leaves = entries.filter { !$0.isMixed }.compactMap { entry -> Message.Leaf? in
      if entry.leaf.part == .constant(false) { return Message.Leaf(path: entry.leaf.path, part: .constant(true)) }
      return entry.leaf.part == .placeholder(.id) ? entry.leaf : nil
    }
    guess.add(leaves + [Message.Leaf(path: ["result"], part: .placeholder(.data))])
    return guess.yaml
  }

  private func add(_ entry: Entry) {
    guard let index = entries.firstIndex(where: { $0.leaf.path == entry.leaf.path }) else {
      // An error's own keys could be any number.
      if entries.count < 64 { entries.append(entry) }
      return
    }
    entries[index].count += entry.count
    entries[index].isMixed = entries[index].isMixed || entry.isMixed || entries[index].leaf != entry.leaf
  }
}
