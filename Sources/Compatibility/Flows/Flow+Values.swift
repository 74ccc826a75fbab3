import UIGenCore
import UIGenDiagnostics
import UIGenSampling
import UIGenSchemaModel

extension Flow {
  /// A place in a record, with what the writer puts there and what the reader takes.
  final class Context {
    let written: (term: Term.ID, label: Label)
    let read: (terms: [Term.ID], label: Label)
    /// Where a missing value is a break already, a `null` is the same break.
    var ignoresNull = false
    /// The place around it, how a value is put into that, and what the pointer gains.
    fileprivate var parent: (context: Context, wrap: (WireValue) -> WireValue?, step: String)?
    fileprivate var depth = 3

    init(_ written: Term.ID, _ writtenOrigin: Label, _ read: [Term.ID], _ readOrigin: Label) {
      self.written = (written, writtenOrigin)
      self.read = (read, readOrigin)
    }
  }

  func compare(_ written: Term.ID, with read: Term.ID, carrier: @escaping Carrier) {
    compare(Context(written, writer.grammar[written].label, [read], reader.grammar[read].label), carrier: carrier)
  }

  /// Walks both terms side by side, breadth first, for as long as the reader has one way to take a value. That gives
  /// each break its own place and its shortest witness. Where it has several, the search decides.
  func compare(_ root: Context, carrier: @escaping Carrier) {
    var pending = [root][...]
    while let context = pending.popFirst() {
      guard !settled.contains([context.written.term] + context.read.terms) else { continue }
      let readers = counterexamples.readers(context.read.terms)
      var isSettled = !context.ignoresNull
      var nodes: [Term.ID] = []
      for option in counterexamples.options(of: context.written.term, for: readers)
      where writer.grammar.hasValue(option, atDepth: context.depth) && !(context.ignoresNull && option == Grammar.null)
      {
        let term = writer.grammar[option]
        if case .node = term.form, readers.hasNodes {
          nodes.append(option)
        } else if let content = site(inside: term, readers, at: context) {
          pending.append(content)
        } else if !term.isUnlisted, let assembly = Assembly(term), let rival = counterpart(of: assembly, among: readers)
        {
          guard settled.insert([option, rival, -1]).inserted else { continue }
          let other = reader.grammar[rival]
          compareOutlines(assembly, other, at: context, carrier: carrier)
          pending += sites(inside: assembly, other, at: context)
        } else if isAccepted(option, by: readers, at: context, carrier: carrier) {
          compareNumber(term, with: readers)
          compareUnit(term, with: readers)
        } else {
          isSettled = false
        }
      }
      if !nodes.isEmpty, !comparePlace(nodes, with: readers, at: context, carrier: carrier) { isSettled = false }
      if isSettled { settled.insert([context.written.term] + context.read.terms) }
    }
  }

  /// The only reader that could take the container's values, or if none could, the one that was meant to.
  private func counterpart(of assembly: Assembly, among readers: Readers) -> Term.ID? {
    let rivals = counterexamples.overlapping(assembly, readers)
    guard rivals.isEmpty else { return rivals.count == 1 && !readers.takesNodes ? rivals[0].id : nil }
    let index = readers.containers(like: assembly.term)
    if index.all.count == 1, reader.grammar[index.all[0].id].caseKey == nil { return index.all[0].id }
    return assembly.term.caseKey.map { index.byCaseKey[ExactString($0)] } ?? index.byName[assembly.term.label.name]
  }

  private func isAccepted(_ option: Term.ID, by readers: Readers, at context: Context, carrier: @escaping Carrier)
    -> Bool
  {
    let (value, isDecided) = counterexample(of: option, refusedBy: readers, at: context)
    guard let value else { return isDecided }
    reportRefusal(of: value, from: option, by: readers, at: context) { try self.evidence(value, at: context, carrier) }
    return false
  }

  /// A search that gives up is reported as a break.
  func counterexample(of option: Term.ID, refusedBy readers: Readers, at context: Context) -> (
    value: WireValue?, isDecided: Bool
  ) {
    do {
      return (try counterexamples.search(option, refusedBy: readers, atDepth: context.depth), true)
    } catch {
      let (name, isText) = (context.read.label.name, writer.grammar[option].isOfSameKind(as: ""))
      report(
        .limitExceeded, of: name,
        isText
          ? "there is no proof that \(receiver) takes every string that \(sender) may send as \(name)"
          : "the branches of \(name) overlap in too many ways to be compared",
        written: context.written.label.location, read: context.read.label.location,
        hint: isText ? Self.simplifyingHint : "tell them apart with a 'const' field, or use 'cases' with a 'tag'",
        evidence: nil)
      return (nil, false)
    }
  }

  /// Compares which keys the two have, and how many members.
  private func compareOutlines(_ assembly: Assembly, _ rival: Term, at context: Context, carrier: @escaping Carrier) {
    guard let container = rival.container, let counts = assembly.counts(in: writer.grammar) else { return }
    for slot in container.slots where slot.isRequired && !assembly.holds(slot.key) {
      reportMissing(slot, of: rival.label, written: assembly.container[slot.key], in: assembly.term.label) {
        try self.evidence(assembly.without(slot.key).value(from: self.builder.values), at: context, carrier)
      }
    }
    if container.isClosed {
      let others = assembly.container.rest == nil ? [] : assembly.freshKeys(1, besides: [container])
      for key in assembly.container.slots.map(\.key) + others where container[key] == nil {
        guard let written = assembly.written(under: key), counts.upperBound > 0 else { continue }
        let (read, own) = (rival.payload ?? rival.label, assembly.term.payload ?? assembly.term.label)
        reportForbidden(key, in: read, written: assembly.container[key], in: own) {
          let values = self.builder.values
          let value = assembly.with(key, try values.value(of: written, key: key)).value(from: values)
          return try self.evidence(value, at: context, carrier).pointing(to: "/" + key.pointerToken)
        }
      }
    } else if assembly.container.rest == nil, container.rest == nil {
      compareKeys(assembly.container.slots, of: assembly.term.label, with: container.slots, of: rival.label)
    }
    let tooMany =
      counts.upperBound > container.count.upperBound ? max(container.count.upperBound + 1, counts.lowerBound) : nil
    for case let count? in [counts.lowerBound < container.count.lowerBound ? counts.lowerBound : nil, tooMany] {
      let found = assembly.isList ? "a list of \(counted(count, "item"))" : "an object of \(counted(count, "key"))"
      let name = (writer.isNew ? assembly.term : rival).label.name
      report(
        .outOfRange, of: name, mismatch(name, needs: rival.expectation, found: found),
        written: assembly.term.label.location,
        read: rival.label.location
      ) { try self.evidence(assembly.value(count: count, from: self.builder.values), at: context, carrier) }
    }
  }

  private func sites(inside assembly: Assembly, _ rival: Term, at context: Context) -> [Context] {
    guard let container = rival.container else { return [] }
    var keys = assembly.container.slots.map(\.key)
    if assembly.container.rest != nil {
      keys += container.slots.map(\.key).filter { assembly.container[$0] == nil }
      keys += assembly.freshKeys(1, besides: [container])
    }
    return keys.compactMap { key in
      guard let written = assembly.written(under: key), let accepted = container.accepted(under: key),
        !container.isClosed || container[key] != nil
      else { return nil }
      let inner = Context(written, assembly.term.label(under: key), [accepted], rival.label(under: key))
      let step = "/" + (assembly.isList ? "0" : key.pointerToken)
      inner.parent = (context, { [builder] in assembly.with(key, $0).value(from: builder.values) }, step)
      inner.depth = context.depth + 1
      inner.ignoresNull = container[key]?.isRequired == true && !assembly.holds(key)
      return inner
    }
  }

  /// The content of a string of JSON, if the readers take no other string.
  private func site(inside term: Term, _ readers: Readers, at context: Context) -> Context? {
    guard case .embedded(let content) = term.form, !readers.embeddedContents.isEmpty, readers.textLanguages.isEmpty
    else {
      return nil
    }
    let inner = Context(content, context.written.label, readers.embeddedContents, context.read.label)
    inner.parent = (context, { .string($0.description) }, "")
    inner.depth = context.depth + term.levels
    return inner
  }

  /// Builds the least that the writer must send around a value for it to stand at the site.
  func evidence(_ value: WireValue?, at context: Context, _ carrier: Carrier) throws -> Evidence {
    var (value, context, pointer) = (value, context, "")
    while let (parent, wrap, step) = context.parent {
      value = value.flatMap(wrap)
      pointer = step + pointer
      context = parent
    }
    guard let value else { throw ValueSampler.NoValue() }
    return try carrier(value).pointing(to: pointer)
  }
}

extension Term {
  func label(under key: String) -> Label {
    guard let slot = container?[key] else { return Label(label.name + "[]", at: label.location) }
    let isWholeCase = caseKey == key && container?.count == 1...1
    return Label(isWholeCase ? label.name : "\(label.name).\(key)", at: slot.location ?? label.location)
  }
}
