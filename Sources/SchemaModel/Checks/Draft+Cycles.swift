import UIGenDiagnostics

extension Draft {
  /// Reports each cycle that no reader or no value can get out of. Aliases must be resolved.
  mutating func checkCycles() {
    checkBranches()
    checkFiniteValues()
  }

  mutating func resolveAliases() {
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
      applyForm(to: alias.source)
      alias.resolved = schema.resolve(alias.source)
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
    var solver = FinitenessSolver(ways: Requirements(schema).ways)
    guard solver.isFinite.contains(false) else { return }
    let graph = Graph(edges: solver.unmetNeeds)
    // Inner cycles come first. Taking each as mended keeps the types that merely hold one from being reported.
    for group in graph.groups {
      let endless = group.filter { !solver.isFinite[$0] }
      guard !endless.isEmpty else { continue }
      let hint =
        switch endless[0] < schema.types.count ? schema.types[endless[0]].kind : nil {
        case .cases, .oneOf: "add an alternative that doesn't lead back here"
        default: "make a field on the way optional with '?', or a list that may be empty"
        }
      report(endless, "endless: each value must hold another", hint: hint)
      for index in endless { solver.markFinite(index) }
    }
  }

  /// - Parameter cycle: Numbers as in `Requirements`, which start with those of the types.
  mutating func report(_ cycle: [Int], _ problem: String, hint: String) {
    let types = cycle.filter { $0 < schema.types.count }
    let components = cycle.map { $0 - schema.types.count }.filter(schema.components.indices.contains)
    let headings = (types.map { schema.types[$0].heading } + components.map { schema.components[$0].heading })
      .sorted { $0.location < $1.location }
    let others = headings.dropFirst().map { quoted($0.key) }
    faults.add(
      .infiniteType,
      "\(quoted(headings[0].key)) is \(problem)"
        + (others.isEmpty ? "" : ", through \(listed(others, joinedBy: "and", most: 5))"),
      at: headings[0].location, hint: hint)
    for index in types {
      brokenTypes.insert(TypeID(index))
      schema.types[index].kind = .fields([])
    }
  }
}
