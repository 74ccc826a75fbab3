import UIGenCore
import UIGenSchemaModel

extension ValueSampler {
  func members(of id: Term.ID, _ container: Container, _ extent: VariantTracker.Extent?, at context: Context) -> Members
  {
    let term = grammar[id]
    let showsAll = showsEverySlot(of: id, container, at: context)
    var members: Members = []
    for (position, slot) in container.slots.enumerated() {
      if showsAll { allowance = max(allowance, 100) }
      let inner = context.inside(term, part: position, key: slot.key)
      guard
        slot.isAlwaysWritten || inner.route != nil
          || includes(slot, showsAll ? extent ?? .usual : extent, at: inner, after: members.count)
      else { continue }
      guard let event = event(at: position, of: term) else {
        members.append((slot.key, make(slot.written, at: inner)))
        continue
      }
      // A case that names an event belongs under that one alone.
      namedEvent = nil
      let message = make(slot.written, at: inner)
      if namedEvent ?? event == event { members.append((slot.key, message)) }
    }
    let others = items(of: term, container, extent, at: context, besides: members.count)
    return members + zip(container.unusedKeys(others.count), others).map { ($0, $1) }
  }

  func items(
    of term: Term, _ container: Container, _ extent: VariantTracker.Extent?, at context: Context, besides taken: Int = 0
  ) -> [WireValue] {
    guard let rest = container.rest else { return [] }
    var inner = context.inside(term, part: container.slots.count)
    var count = inner.route == nil ? 0 : 1
    if grammar.hasValue(rest, atDepth: inner.depth), extent != .least {
      if extent == .most, container.count.upperBound <= Self.edgeLimit / grammar.size(of: rest).bytes {
        count = container.count.upperBound
      } else if extent != nil || canAfford(rest, at: inner) {
        count = max(count, isVaried ? random.number(below: 3) + (extent == nil ? 0 : 1) : 1)
      }
    }
    count = min(max(count, container.count.lowerBound - taken), container.count.upperBound - taken)
    return (0..<count).map { _ in
      defer { inner.route = nil }
      return make(rest, at: inner)
    }
  }

  /// A value that repeated a thousand required slots to show one at a time would make the log quadratic. So the first
  /// values of a wide container give each slot an allowance of its own.
  private func showsEverySlot(of id: Term.ID, _ container: Container, at context: Context) -> Bool {
    guard isVaried, container.slots.count > 32, context.looseness <= 1 else { return false }
    wideVisits[id, default: 0] += 1
    return wideVisits[id, default: 0] <= 64
  }

  private func event(at position: Int, of term: Term) -> EventReference? {
    guard case .node(let component, _) = term.form else { return nil }
    let index = position - grammar.schema[component].properties.count
    return index < 0 ? nil : EventReference(component: component, event: index)
  }

  private func includes(_ slot: Slot, _ extent: VariantTracker.Extent?, at context: Context, after count: Int) -> Bool {
    if let extent { return extent != .least && grammar.hasValue(slot.written, atDepth: context.depth) }
    guard !slot.isDeprecated, canAfford(slot.written, at: context) else { return false }
    if isVaried { return random.isOne(in: 2) }
    return count < (context.looseness == 1 ? 4 : 1) || slot.written == Grammar.message && count < 5
  }
}

extension Container {
  /// Keys for a map's entries, or for any others that no slot has.
  package func unusedKeys(_ count: Int) -> [String] {
    let words = ["first", "second", "third"]
    let keys = (0...).lazy.map { $0 < words.count ? words[$0] : "key\($0 + 1)" }
    return Array(keys.filter { self[$0] == nil }.prefix(count))
  }
}
