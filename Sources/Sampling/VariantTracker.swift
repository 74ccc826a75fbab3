/// Keeps track of which variants of which terms a log has yet to show, and knows the way to each.
///
/// A union's variants are its options. Those of other terms are their `Extent`s.
struct VariantTracker {
  enum Extent: Int {
    /// A container with every slot filled, or a value that reads naturally.
    case usual
    /// At the lower bound, and with nothing optional.
    case least
    case most
  }

  /// The longest way that is worth taking. Only unions can make one this long within the limit on depth.
  private static let routeLimit = 2000

  /// A reader may take a later branch of a `oneOf` for an earlier one, so what is shown there is shown elsewhere too.
  struct Visit: Hashable {
    var id: Term.ID
    var isInLaterBranch = false
  }

  private let grammar: Grammar
  private var shown: [Visit: Int] = [:]
  /// The visits under each root that was the first to reach them, nearest first.
  private var visits: [Term.ID: ArraySlice<Visit>] = [:]
  private var arrivals: [Visit: (from: Visit, part: Int)] = [:]
  private var claimed: Set<Visit> = []

  init(_ grammar: Grammar) {
    self.grammar = grammar
  }

  /// The next variant of the term that hasn't been shown, which now counts as shown.
  mutating func takeVariant(at visit: Visit) -> Int? {
    guard hasVariantsLeft(at: visit) else { return nil }
    defer { shown[visit, default: 0] += 1 }
    return shown[visit, default: 0]
  }

  /// The positions among `Term.parts` that lead from the root to a term with variants left.
  mutating func route(from root: Term.ID) -> [Int]? {
    if visits[root] == nil { explore(from: Visit(id: root)) }
    while let next = visits[root]?.first, !hasVariantsLeft(at: next) { visits[root]?.removeFirst() }
    guard var visit = visits[root]?.first else { return nil }
    var route: [Int] = []
    while let arrival = arrivals[visit] {
      route.append(arrival.part)
      visit = arrival.from
    }
    return route.reversed()
  }

  private func hasVariantsLeft(at visit: Visit) -> Bool {
    let id = visit.id
    let count =
      switch grammar[id].form {
      case _ where id == Grammar.tree || id == Grammar.any: 0
      case .union(let options): options.count
      case .number(let numbers): numbers.constraints.isEmpty ? 0 : 3
      case .text(let texts): texts.length == 0...Int.max ? 0 : 3
      case .list(let container), .object(let container), .node(_, let container):
        container.count.upperBound < .max && container.rest != nil ? 3 : container.hasChoices ? 2 : 1
      case .constant, .bool, .attributes, .embedded: 0
      }
    return shown[visit, default: 0] < count
  }

  /// In a log, messages and trees are tracked from roots of their own.
  private func isTracked(_ part: Term.ID) -> Bool {
    part >= Grammar.firstDeclared
      || grammar.isForDocuments && (part == Grammar.tree || part == Grammar.message && grammar.hasMessages)
  }

  private mutating func explore(from root: Visit) {
    var found = claimed.insert(root).inserted ? [(visit: root, depth: 0, steps: 0)] : []
    var next = 0
    while next < found.count {
      let (visit, depth, steps) = found[next]
      let id = visit.id
      next += 1
      guard steps < Self.routeLimit, grammar[id].container?.count.upperBound != 0 else { continue }
      let partDepth = depth + grammar[id].levels
      for (position, part) in grammar[id].parts.enumerated()
      where isTracked(part) && !grammar[part].isUnlisted && grammar.hasValue(part, atDepth: partDepth) {
        let inner = Visit(id: part, isInLaterBranch: visit.isInLaterBranch || grammar[part].isLaterBranch)
        guard claimed.insert(inner).inserted else { continue }
        arrivals[inner] = (visit, position)
        found.append((inner, partDepth, steps + 1))
      }
    }
    visits[root.id] = found.map(\.visit)[...]
  }
}

extension Container {
  fileprivate var hasChoices: Bool { rest != nil || slots.contains { !$0.isAlwaysWritten } }
}
