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

  /// A reader may take a later branch of a `oneOf` for an earlier one, so what is shown there is shown elsewhere too.
  struct Stop: Hashable {
    var id: Term.ID
    var isInLaterBranch = false
  }

  private let grammar: Grammar
  private var shown: [Stop: Int] = [:]
  /// The stops under each root that was the first to reach them, nearest first.
  private var stops: [Term.ID: ArraySlice<Stop>] = [:]
  private var arrivals: [Stop: (from: Stop, part: Int)] = [:]
  private var claimed: Set<Stop> = []

  init(_ grammar: Grammar) {
    self.grammar = grammar
  }

  /// The next variant of the term that hasn't been shown, which now counts as shown.
  mutating func takeVariant(at stop: Stop) -> Int? {
    guard hasVariantsLeft(at: stop) else { return nil }
    defer { shown[stop, default: 0] += 1 }
    return shown[stop, default: 0]
  }

  /// The positions among `Term.parts` that lead from the root to a term with variants left.
  mutating func route(from root: Term.ID) -> [Int]? {
    if stops[root] == nil { explore(from: Stop(id: root)) }
    while let next = stops[root]?.first, !hasVariantsLeft(at: next) { stops[root]?.removeFirst() }
    guard var stop = stops[root]?.first else { return nil }
    var route: [Int] = []
    while let arrival = arrivals[stop] {
      route.append(arrival.part)
      stop = arrival.from
    }
    return route.reversed()
  }

  private func hasVariantsLeft(at stop: Stop) -> Bool {
    let id = stop.id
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
    return shown[stop, default: 0] < count
  }

  private mutating func explore(from root: Stop) {
    var found = claimed.insert(root).inserted ? [(stop: root, depth: 0, steps: 0)] : []
    var next = 0
    while next < found.count {
      let (stop, depth, steps) = found[next]
      let id = stop.id
      next += 1
      guard steps < Self.routeLimit, grammar[id].container?.count.upperBound != 0 else { continue }
      let partDepth = depth + grammar[id].levels
      // Messages and trees have tours of their own.
      for (position, part) in grammar[id].parts.enumerated()
      where part >= Grammar.firstDeclared && !grammar[part].isUnlisted && grammar.hasValue(part, atDepth: partDepth) {
        let inner = Stop(id: part, isInLaterBranch: stop.isInLaterBranch || grammar[part].isLaterBranch)
        guard claimed.insert(inner).inserted else { continue }
        arrivals[inner] = (stop, position)
        found.append((inner, partDepth, steps + 1))
      }
    }
    stops[root.id] = found.map(\.stop)[...]
  }
}

extension Container {
  fileprivate var hasChoices: Bool { rest != nil || slots.contains { !$0.isAlwaysWritten } }
}
