/// Keeps track of which variants of which terms a log has yet to show, and knows the way to each.
///
/// A union's variants are its options. Those of other terms are their `Extent`s.
struct Tour {
  enum Extent: Int {
    /// A container with every slot filled, or a value that reads naturally.
    case usual
    /// At the lower bound, and with nothing optional.
    case least
    case most
  }

  /// The longest way that is worth taking. Only unions can make one this long within the limit on depth.
  private static let routeLimit = 2000

  private let grammar: Grammar
  private var shown: [Term.ID: Int] = [:]
  /// The terms under each root that was the first to reach them, nearest first.
  private var stops: [Term.ID: ArraySlice<Term.ID>] = [:]
  private var arrivals: [Term.ID: (from: Term.ID, part: Int)] = [:]
  private var claimed: Set<Term.ID> = []

  init(_ grammar: Grammar) {
    self.grammar = grammar
  }

  /// The next variant of the term that hasn't been shown, which now counts as shown.
  mutating func takeVariant(of id: Term.ID) -> Int? {
    guard hasVariantsLeft(id) else { return nil }
    defer { shown[id, default: 0] += 1 }
    return shown[id, default: 0]
  }

  /// The positions among `Term.parts` that lead from the root to a term with variants left.
  mutating func route(from root: Term.ID) -> [Int]? {
    if stops[root] == nil { explore(from: root) }
    while let next = stops[root]?.first, !hasVariantsLeft(next) { stops[root]?.removeFirst() }
    guard var id = stops[root]?.first else { return nil }
    var route: [Int] = []
    while id != root, let arrival = arrivals[id] {
      route.append(arrival.part)
      id = arrival.from
    }
    return route.reversed()
  }

  private func hasVariantsLeft(_ id: Term.ID) -> Bool {
    let count =
      switch grammar[id].form {
      case _ where id == Grammar.tree || id == Grammar.any: 0
      case .union(let options): options.count
      case .number(let numbers): numbers.min == nil && numbers.max == nil ? 0 : 3
      case .text(let texts): texts.length == 0...Int.max ? 0 : 3
      case .list(let container), .object(let container), .node(_, let container):
        container.count.upperBound < .max && container.rest != nil ? 3 : container.hasChoices ? 2 : 1
      case .constant, .bool, .attributes: 0
      }
    return shown[id, default: 0] < count
  }

  private mutating func explore(from root: Term.ID) {
    var found = claimed.insert(root).inserted ? [(id: root, depth: 0, steps: 0)] : []
    var next = 0
    while next < found.count {
      let (id, depth, steps) = found[next]
      next += 1
      guard steps < Self.routeLimit, grammar[id].container?.count.upperBound != 0 else { continue }
      let partDepth = depth + grammar[id].levels
      // Messages and trees have tours of their own.
      for (position, part) in grammar[id].parts.enumerated()
      where part >= Grammar.firstDeclared && !grammar[part].isUnlisted && grammar.hasValue(part, atDepth: partDepth) {
        guard claimed.insert(part).inserted else { continue }
        arrivals[part] = (id, position)
        found.append((part, partDepth, steps + 1))
      }
    }
    stops[root] = found.map(\.id)[...]
  }
}

extension Container {
  fileprivate var hasChoices: Bool { rest != nil || slots.contains { !$0.isAlwaysWritten } }
}
