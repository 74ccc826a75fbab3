import UIGenDiagnostics

extension Draft {
  /// Resolves aliases, and reports each cycle that no code or no value can hold.
  mutating func checkCycles() {
    resolveAliases()
    checkBranches()
    checkFiniteValues()
  }

  private mutating func resolveAliases() {
    guard schema.types.contains(where: { if case .alias = $0.kind { true } else { false } }) else { return }
    let graph = Graph(
      edges: schema.types.map {
        guard case .alias(let alias) = $0.kind, case .named(let id) = alias.type.innermost else { return [] }
        return [id.index]
      })
    for cycle in graph.cycles {
      report(cycle, "an alias of itself", hint: "recursion needs a type with 'fields', 'cases' or 'oneOf' on its way")
    }
    for index in graph.groups.joined() {
      guard case .alias(var alias) = schema.types[index].kind else { continue }
      alias.resolved = schema.resolve(alias.type)
      alias.resolved.constraints = alias.resolved.constraints.narrowed(by: alias.constraints)
      alias.resolved.isSensitive = alias.resolved.isSensitive || alias.isSensitive
      schema.types[index].kind = .alias(alias)
    }
  }

  /// A reader would try such a `oneOf` on the same value for ever.
  private mutating func checkBranches() {
    guard schema.types.contains(where: { if case .oneOf = $0.kind { true } else { false } }) else { return }
    let graph = Graph(
      edges: schema.types.map {
        guard case .oneOf(let branches) = $0.kind else { return [] }
        return branches.compactMap { schema.resolve($0.type).base.typeID?.index }
      })
    for cycle in graph.cycles {
      report(cycle, "a branch of itself", hint: "put a list, a map or a type with 'fields' on the way back")
    }
  }

  private mutating func checkFiniteValues() {
    var solver = FinitenessSolver(ways: schema.types.map(waysToBuild))
    guard solver.isFinite.contains(false) else { return }
    let graph = Graph(edges: solver.unmetNeeds)
    // Inner cycles come first. Taking each as mended keeps the types that merely hold one from being reported.
    for group in graph.groups {
      let endless = group.filter { !solver.isFinite[$0] }
      guard !endless.isEmpty else { continue }
      let hint =
        switch schema.types[endless[0]].kind {
        case .cases, .oneOf: "add an alternative that doesn't lead back here"
        default: "make a field on the way optional with '?', or a list that may be empty"
        }
      report(endless, "endless: each value must hold another", hint: hint)
      for index in endless { solver.markFinite(index) }
    }
  }

  /// For each way to build a value, the types that it cannot do without.
  private func waysToBuild(_ declaration: TypeDeclaration) -> [[Int]] {
    switch declaration.kind {
    case .alias(let alias): [needs(alias.resolved)]
    case .enumeration: [[]]
    case .fields(let fields): [fields.flatMap { needs(schema.resolve($0)) }]
    case .oneOf(let branches): branches.map { needs(schema.resolve($0)) }
    case .cases(let cases):
      cases.cases.map {
        switch $0.payload {
        case nil: []
        case .fields(let fields): fields.flatMap { needs(schema.resolve($0)) }
        case .type(let type, _): needs(schema.resolve(type))
        }
      }
    }
  }

  private func needs(_ type: ResolvedType) -> [Int] {
    switch type.base {
    case _ where type.isOptional: []
    case .named(let id): [id.index]
    case .list(let element), .map(let element):
      (type.constraints.length.min ?? 0) > 0 ? element.typeID.map { [$0.index] } ?? [] : []
    case .scalar, .any, .message, .node, .attributes, .optional: []
    }
  }

  private mutating func report(_ cycle: [Int], _ problem: String, hint: String) {
    let headings = cycle.map { schema.types[$0].heading }.sorted { $0.location < $1.location }
    let others = headings.dropFirst().map { quoted($0.key) }
    faults.add(
      .infiniteType,
      "\(quoted(headings[0].key)) is \(problem)"
        + (others.isEmpty ? "" : ", through \(listed(others, joinedBy: "and", most: 5))"),
      at: headings[0].location, hint: hint)
    for index in cycle {
      brokenTypes.insert(TypeID(index))
      schema.types[index].kind = .fields([])
    }
  }
}

/// Finds the types that have a finite value, in time linear in the schema's size.
private struct FinitenessSolver {
  private(set) var isFinite: [Bool]
  private let ways: [[[Int]]]
  /// For each way that needs something: its type, and how many of its needs are still unmet.
  private var pending: [(owner: Int, unmet: Int)] = []
  /// For each type, the entries of `pending` that need it.
  private var dependents: [[Int]]

  init(ways: [[[Int]]]) {
    self.ways = ways
    isFinite = Array(repeating: false, count: ways.count)
    dependents = Array(repeating: [], count: ways.count)
    for owner in ways.indices {
      for needs in ways[owner] where !needs.isEmpty {
        for need in needs { dependents[need].append(pending.count) }
        pending.append((owner, needs.count))
      }
    }
    for owner in ways.indices where ways[owner].isEmpty || ways[owner].contains(where: \.isEmpty) { markFinite(owner) }
  }

  var unmetNeeds: [[Int]] {
    ways.indices.map { isFinite[$0] ? [] : ways[$0].joined().filter { !isFinite[$0] } }
  }

  mutating func markFinite(_ type: Int) {
    var found = [type]
    while let next = found.popLast() {
      guard !isFinite[next] else { continue }
      isFinite[next] = true
      for way in dependents[next] {
        pending[way].unmet -= 1
        if pending[way].unmet == 0 { found.append(pending[way].owner) }
      }
    }
  }
}
