import UIGenCore
import UIGenDiagnostics
import UIGenLogCheck
import UIGenSchemaModel

extension Flow {
  /// A place in a record, with what the writer puts there and what the reader takes.
  final class Site {
    let written: (term: Term.ID, origin: Origin)
    let read: (terms: [Term.ID], origin: Origin)
    /// Where a missing value is a break already, a `null` is the same break.
    var ignoresNull = false
    fileprivate var parent: (site: Site, assembly: Assembly, key: String)?
    fileprivate var depth = 3

    init(_ written: Term.ID, _ writtenOrigin: Origin, _ read: [Term.ID], _ readOrigin: Origin) {
      self.written = (written, writtenOrigin)
      self.read = (read, readOrigin)
    }
  }

  func compare(_ written: Term.ID, with read: Term.ID, carrier: @escaping Carrier) {
    compare(Site(written, writer.grammar[written].origin, [read], reader.grammar[read].origin), carrier: carrier)
  }

  /// Walks both terms side by side, breadth first, for as long as the reader has one way to take a value. That gives
  /// each break its own place and its shortest witness. Where it has several, the search decides.
  func compare(_ root: Site, carrier: @escaping Carrier) {
    var pending = [root][...]
    while let site = pending.popFirst() {
      guard !settled.contains([site.written.term] + site.read.terms) else { continue }
      let readers = counterexamples.readers(site.read.terms)
      var isSettled = !site.ignoresNull
      for option in counterexamples.options(of: site.written.term, for: readers)
      where writer.grammar.hasValue(option, atDepth: site.depth) && !(site.ignoresNull && option == Grammar.null) {
        if !writer.grammar[option].isUnlisted, let assembly = Assembly(writer.grammar[option]),
          let rival = counterpart(of: assembly, among: readers)
        {
          guard settled.insert([option, rival, -1]).inserted else { continue }
          compareOutlines(assembly, reader.grammar[rival], at: site, carrier: carrier)
          pending += sites(inside: assembly, reader.grammar[rival], at: site)
        } else if !isAccepted(option, by: readers, at: site, carrier: carrier) {
          isSettled = false
        }
      }
      if isSettled { settled.insert([site.written.term] + site.read.terms) }
    }
  }

  /// The only reader that could take the container's values, or if none could, the one that was meant to.
  private func counterpart(of assembly: Assembly, among readers: Readers) -> Term.ID? {
    let rivals = counterexamples.overlapping(assembly, readers)
    guard rivals.isEmpty else { return rivals.count == 1 && !readers.takesNodes ? rivals[0].id : nil }
    let all = readers.containers(like: assembly.term).map(\.id)
    if all.count == 1, reader.grammar[all[0]].caseKey == nil { return all[0] }
    return all.first { id in
      guard let key = assembly.term.caseKey else { return reader.grammar[id].origin.name == assembly.term.origin.name }
      return reader.grammar[id].caseKey.map(ExactText.init) == ExactText(key)
    }
  }

  private func isAccepted(_ option: Term.ID, by readers: Readers, at site: Site, carrier: @escaping Carrier) -> Bool {
    do {
      guard let value = try counterexamples.search(option, refusedBy: readers, atDepth: site.depth) else { return true }
      reportRefusal(of: value, from: option, by: readers, at: site) { try self.evidence(value, at: site, carrier) }
    } catch {
      report(
        .limitExceeded, "the branches of \(site.read.origin.name) overlap in too many ways to be compared",
        written: site.written.origin.place, read: site.read.origin.place,
        hint: "tell them apart with a 'const' field, or use 'cases' with a 'tag'", evidence: nil)
    }
    return false
  }

  /// Compares which keys the two have, and how many members.
  private func compareOutlines(_ assembly: Assembly, _ rival: Term, at site: Site, carrier: @escaping Carrier) {
    guard let container = rival.container, let counts = assembly.counts(in: writer.grammar) else { return }
    for slot in container.slots where slot.isRequired && !assembly.holds(slot.key) {
      reportMissing(slot, of: rival.origin, written: assembly.container[slot.key], in: assembly.term.origin) {
        try self.evidence(assembly.without(slot.key).value(from: self.script.values), at: site, carrier)
      }
    }
    let tooMany =
      counts.upperBound > container.count.upperBound ? max(container.count.upperBound + 1, counts.lowerBound) : nil
    for case let count? in [counts.lowerBound < container.count.lowerBound ? counts.lowerBound : nil, tooMany] {
      let found = assembly.isList ? "a list of \(counted(count, "item"))" : "an object of \(counted(count, "key"))"
      let name = (writer.isNew ? assembly.term : rival).origin.name
      report(
        .outOfRange, mismatch(name, needs: rival.expectation, found: found), written: assembly.term.origin.place,
        read: rival.origin.place
      ) { try self.evidence(assembly.value(count: count, from: self.script.values), at: site, carrier) }
    }
  }

  private func sites(inside assembly: Assembly, _ rival: Term, at site: Site) -> [Site] {
    guard let container = rival.container else { return [] }
    var keys = assembly.container.slots.map(\.key)
    if assembly.container.rest != nil {
      keys += container.slots.map(\.key).filter { assembly.container[$0] == nil }
      keys += assembly.freshKeys(1, besides: [container])
    }
    return keys.compactMap { key in
      guard let written = assembly.written(under: key), let accepted = container.accepted(under: key) else {
        return nil
      }
      let inner = Site(written, assembly.term.origin(under: key), [accepted], rival.origin(under: key))
      (inner.parent, inner.depth) = ((site, assembly, key), site.depth + 1)
      inner.ignoresNull = container[key]?.isRequired == true && !assembly.holds(key)
      return inner
    }
  }

  /// Builds the least that the writer must send around a value for it to stand at the site.
  private func evidence(_ value: WireValue?, at site: Site, _ carrier: Carrier) throws -> Evidence {
    var (value, site, pointer) = (value, site, "")
    while let (parent, assembly, key) = site.parent {
      value = value.flatMap { assembly.with(key, $0).value(from: script.values) }
      pointer = "/" + (assembly.isList ? "0" : key.pointerToken) + pointer
      site = parent
    }
    guard let value else { throw ValueSampler.NoValue() }
    var evidence = try carrier(value)
    evidence.pointer += pointer
    return evidence
  }
}

extension Term {
  func origin(under key: String) -> Origin {
    guard let slot = container?[key] else { return Origin(origin.name + "[]", at: origin.place) }
    let isWholeCase = caseKey == key && container?.count == 1...1
    return Origin(isWholeCase ? origin.name : "\(origin.name).\(key)", at: slot.place ?? origin.place)
  }
}

extension String {
  fileprivate var pointerToken: String {
    unicodeScalars.map { $0 == "~" ? "~0" : $0 == "/" ? "~1" : String($0) }.joined()
  }
}
