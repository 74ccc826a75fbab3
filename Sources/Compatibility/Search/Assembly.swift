import UIGenCore
import UIGenSampling
import UIGenSchemaModel

/// A list or an object of the writer's, with some members chosen and the rest as small as they can be.
struct Assembly {
  /// The most bytes that a witness may take and still be a record.
  static let byteLimit = 60 << 20

  let term: Term
  let container: Container
  /// A list's items have made-up keys, so that both are handled alike.
  var present: Members = []
  var absent: Set<ExactString> = []

  init?(_ term: Term) {
    switch term.form {
    case .list(let container), .object(let container): (self.term, self.container) = (term, container)
    case .constant, .bool, .number, .text, .union, .node, .attributes, .embedded: return nil
    }
  }

  var isList: Bool { if case .list = term.form { true } else { false } }

  /// What the writer may put under a key.
  func written(under key: String) -> Term.ID? { container[key]?.written ?? container.rest }

  func with(_ key: String, _ value: WireValue) -> Assembly {
    var copy = self
    copy.present = present.filter { ExactString($0.key) != ExactString(key) } + [(key, value)]
    return copy
  }

  func without(_ key: String) -> Assembly {
    var copy = self
    copy.absent.insert(ExactString(key))
    return copy
  }

  func holds(_ key: String) -> Bool {
    container[key]?.isAlwaysWritten == true || present.contains { ExactString($0.key) == ExactString(key) }
  }

  /// Keys that neither this container nor any of the others has a slot for.
  func freshKeys(_ count: Int, besides others: [Container]) -> [String] {
    let keys = container.unusedKeys(count + others.reduce(0) { $0 + $1.slots.count })
    return Array(keys.lazy.filter { key in others.allSatisfy { $0[key] == nil } }.prefix(count))
  }

  /// How many members it can still end up with; nil if it already has too many.
  func counts(in grammar: Grammar) -> ClosedRange<Int>? {
    let fixed = container.slots.count { holds($0.key) } + present.count { container[$0.key] == nil }
    var most = fixed + spareSlots(in: grammar).count
    if let rest = container.rest, grammar.hasValue(rest) { most += Self.byteLimit / grammar.smallestBytes(of: rest) }
    let (low, high) = (max(fixed, container.count.lowerBound), min(most, container.count.upperBound))
    return low <= high ? low...high : nil
  }

  /// - Parameter count: One of `counts`; the least if nil.
  func value(count: Int? = nil, from sampler: ValueSampler) -> WireValue? {
    guard let count = count ?? counts(in: sampler.grammar)?.lowerBound else { return nil }
    let chosen = WireObject(present.map { ($0.key, $0.value) })
    var members: Members = container.slots.compactMap { slot in
      guard holds(slot.key), let value = chosen[slot.key] ?? (try? sampler.value(of: slot.written, key: slot.key))
      else { return nil }
      return (slot.key, value)
    }
    members += present.filter { container[$0.key] == nil }
    for slot in spareSlots(in: sampler.grammar).prefix(count - members.count) {
      if let value = try? sampler.value(of: slot.written, key: slot.key) { members.append((slot.key, value)) }
    }
    if count > members.count, let rest = container.rest, let filler = try? sampler.value(of: rest) {
      if isList { return .array(members.map(\.value) + repeatElement(filler, count: count - members.count)) }
      let taken = absent.union(present.map { ExactString($0.key) })
      let keys = container.unusedKeys(count + taken.count).lazy.filter { !taken.contains(ExactString($0)) }
      members += keys.prefix(count - members.count).map { ($0, filler) }
    }
    return isList ? .array(members.map(\.value)) : .object(members)
  }

  private func spareSlots(in grammar: Grammar) -> [Slot] {
    container.slots.filter { !holds($0.key) && !absent.contains(ExactString($0.key)) && grammar.hasValue($0.written) }
  }
}
