import UIGenCore
import UIGenSampling
import UIGenSchemaModel

extension Counterexamples {
  /// A list or object in the making, and why each reader so far will refuse it.
  private struct Plan {
    var assembly: Assembly
    /// For each chosen member, the terms that its value has to fail.
    var refusals: [ExactString: [Term.ID]] = [:]
    /// The counts that it has to stay out of.
    var barredCounts: [ClosedRange<Int>] = []
  }

  func find(
    _ option: Term.ID, _ assembly: Assembly, refusedBy readers: Readers, depth: Int
  ) throws(TooHard) -> WireValue? {
    let rivals = overlapping(assembly, readers)
    // Most often one reader takes it all, and asking each alone is cheap.
    for rival in rivals where rivals.count > 1 {
      if try find(option, refusedBy: [rival.id], depth: depth) == nil { return nil }
    }
    let containers = rivals.map(\.container)
    var keys = assembly.container.slots.map(\.key)
    if assembly.container.rest != nil {
      var seen = Set(keys.map(ExactString.init))
      keys += containers.flatMap(\.slots).map(\.key).filter { seen.insert(ExactString($0)).inserted }
      keys += assembly.freshKeys(containers.count { $0.rest != nil || $0.isClosed }, besides: containers)
    }
    let value = try complete(Plan(assembly: assembly), against: containers[...], keys: keys, depth: depth + 1)
    return value.flatMap { readers.accept($0) ? nil : $0 }
  }

  /// The readers that might take some of the container's values. The others are sure to refuse them all.
  func overlapping(_ assembly: Assembly, _ readers: Readers) -> [(id: Term.ID, container: Container)] {
    let fixed = assembly.container.slots.filter(\.isAlwaysWritten)
    let index = readers.containers(like: assembly.term)
    let members = assembly.container.slots.lazy.map { [writer] in (key: $0.key, value: writer[$0.written].constant) }
    return (assembly.container.rest == nil ? index.candidates(for: members) : index.all).filter { _, rival in
      rival.count.overlaps(assembly.container.count)
        && rival.slots.allSatisfy { !$0.isRequired || assembly.written(under: $0.key) != nil }
        && fixed.allSatisfy { slot in
          guard let accepted = rival.accepted(under: slot.key) else { return true }
          if case .constant(let value) = writer[slot.written].form { return reader.accepts(value, as: accepted) }
          return !reader[accepted].isEmpty
        }
    }
  }

  /// Gives each rival in turn a reason to refuse: a key that is missing, a value that doesn't fit, or the count.
  private func complete(
    _ plan: Plan, against rivals: ArraySlice<Container>, keys: [String], depth: Int
  ) throws(TooHard) -> WireValue? {
    try takeStep()
    guard let counts = plan.assembly.counts(in: writer) else { return nil }
    guard let rival = rivals.first else {
      let edges = [counts.lowerBound] + plan.barredCounts.filter { $0.upperBound < .max }.map { $0.upperBound + 1 }
      let count = edges.filter { count in counts.contains(count) && !plan.barredCounts.contains { $0.contains(count) } }
      return count.min().flatMap { plan.assembly.value(count: $0, from: sampler) }
    }
    func attempt(_ change: (inout Plan) -> Void) throws(TooHard) -> WireValue? {
      var next = plan
      change(&next)
      return try complete(next, against: rivals.dropFirst(), keys: keys, depth: depth)
    }

    for slot in rival.slots where slot.isRequired && !plan.assembly.holds(slot.key) {
      // A reason that is there already costs the other rivals nothing, so no other is worth trying.
      if plan.assembly.absent.contains(ExactString(slot.key)) { return try attempt { _ in } }
      if let value = try attempt({ $0.assembly = $0.assembly.without(slot.key) }) { return value }
    }
    for key in keys where !plan.assembly.absent.contains(ExactString(key)) {
      guard let written = plan.assembly.written(under: key), let accepted = rival.accepted(under: key) else { continue }
      let refusals = plan.refusals[ExactString(key), default: []] + [accepted]
      guard let member = try find(written, refusedBy: refusals, depth: depth) else { continue }
      let value = try attempt {
        ($0.assembly, $0.refusals[ExactString(key)]) = ($0.assembly.with(key, member), refusals)
      }
      if let value { return value }
    }
    return counts.clamped(to: rival.count) == counts ? nil : try attempt { $0.barredCounts.append(rival.count) }
  }
}
