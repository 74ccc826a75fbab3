import UIGenCore
import UIGenSampling
import UIGenSchemaModel

/// The readers' objects, or their lists, each filed under the rarest thing that it needs of a value. So one of
/// thousands of cases is found without a look at the others.
struct ContainerIndex {
  typealias Entry = (id: Term.ID, container: Container)

  /// A required key, and its value if that is a constant.
  private struct Clue: Hashable {
    var key: ExactString
    var constant: WireValue?
  }

  let all: [Entry]
  private(set) var byCaseKey: [ExactString: Term.ID] = [:]
  private(set) var byName: [String: Term.ID] = [:]
  /// These hold positions in `all`.
  private var byClue: [Clue: [Int]] = [:]
  private var byKeyOfClue: [ExactString: [Int]] = [:]
  private var unfiled: [Int] = []

  init(_ entries: [Entry], in grammar: Grammar) {
    all = entries
    let clues = entries.map { entry in
      entry.container.slots.filter(\.isRequired).map {
        Clue(key: ExactString($0.key), constant: grammar[$0.accepted].constant)
      }
    }
    let frequencies = Dictionary(clues.joined().map { ($0, 1) }, uniquingKeysWith: +)
    for (position, entry) in entries.enumerated().reversed() {
      if let key = grammar[entry.id].caseKey { byCaseKey[ExactString(key)] = entry.id }
      byName[grammar[entry.id].label.name] = entry.id
      guard let clue = clues[position].min(by: { frequencies[$0] ?? 0 < frequencies[$1] ?? 0 }) else {
        unfiled.append(position)
        continue
      }
      byClue[clue, default: []].append(position)
      byKeyOfClue[clue.key, default: []].append(position)
    }
  }

  /// In order, all that may take a value with no other keys than these. A value that is nil may be any.
  func candidates(for members: some Sequence<(key: String, value: WireValue?)>) -> [Entry] {
    guard all.count > 8 else { return all }
    var positions = unfiled
    for (key, value) in members {
      let key = ExactString(key)
      guard let value else {
        positions += byKeyOfClue[key] ?? []
        continue
      }
      positions += byClue[Clue(key: key), default: []] + byClue[Clue(key: key, constant: value), default: []]
    }
    return positions.sorted().map { all[$0] }
  }
}

extension Term {
  var constant: WireValue? { if case .constant(let value) = form { value } else { nil } }
}
