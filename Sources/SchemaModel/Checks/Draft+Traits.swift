extension Draft {
  /// Works out what each type holds at any depth, and how types hold each other.
  mutating func traceTypes() {
    let expressions = schema.types.map(\.typeExpressions)
    let graph = Graph(edges: expressions.map { $0.compactMap { $0.innermost.typeID?.index } })
    for group in graph.groups {
      let holdsMessages = group.contains { expressions[$0].contains(where: schema.holdsMessages) }
      let holdsSensitive = group.contains {
        schema.types[$0].marksSensitive || graph.edges[$0].contains { schema.types[$0].holdsSensitive }
      }
      for index in group {
        // A message that holds nodes is reported where it does so, and not again wherever it is used.
        schema.types[index].holdsMessages = holdsMessages && !schema.types[index].isMessage
        schema.types[index].holdsSensitive = holdsSensitive
        schema.types[index].isRecursive = graph.isOnCycle(index)
      }
    }

    guard schema.types.contains(where: \.isRecursive) else { return }
    let inline = Graph(edges: expressions.map { $0.compactMap { $0.directlyNamedType?.index } })
    for (number, cycle) in inline.cycles.enumerated() {
      for index in cycle { schema.types[index].inlineCycle = number }
    }
  }
}

extension TypeDeclaration {
  fileprivate var marksSensitive: Bool {
    switch kind {
    case .alias(let alias): alias.isSensitive
    case .enumeration: false
    case .fields(let fields), .oneOf(let fields): fields.contains(where: \.isSensitive)
    case .cases(let cases):
      cases.cases.contains {
        guard case .fields(let fields) = $0.payload else { return false }
        return fields.contains(where: \.isSensitive)
      }
    }
  }
}
