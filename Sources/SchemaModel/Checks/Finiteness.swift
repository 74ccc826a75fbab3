/// What each type and component needs in order to have a value at all.
struct Requirements {
  /// For the types, then the components, then each `node<A|B>`: the ways to build a value, and for each way the numbers
  /// of what it cannot do without.
  private(set) var ways: [[[Int]]]
  private let schema: Schema
  private var places: [[ComponentID]: Int] = [:]

  init(_ schema: Schema) {
    self.schema = schema
    ways = Array(repeating: [], count: schema.types.count + schema.components.count)
    for (index, declaration) in schema.types.enumerated() { ways[index] = waysToBuild(declaration) }
    guard !places.isEmpty || schema.components.contains(where: { $0.properties.contains(where: isRestrictedNode) })
    else { return }
    for (index, component) in schema.components.enumerated() {
      ways[schema.types.count + index] = [needs(component.properties)]
    }
  }

  private func isRestrictedNode(_ field: Field) -> Bool { field.type.innermost.nodeType?.components != nil }

  private mutating func waysToBuild(_ declaration: TypeDeclaration) -> [[Int]] {
    switch declaration.kind {
    case .alias(let alias): [needs(alias.resolved)]
    case .enumeration: [[]]
    case .fields(let fields): [needs(fields)]
    case .oneOf(let branches): branches.map { needs(schema.resolve($0)) }
    case .cases(let cases):
      cases.cases.map {
        switch $0.payload {
        case nil: []
        case .fields(let fields): needs(fields)
        case .type(let type, _): needs(schema.resolve(type))
        }
      }
    }
  }

  private mutating func needs(_ fields: [Field]) -> [Int] { fields.flatMap { needs(schema.resolve($0)) } }

  private mutating func needs(_ type: ResolvedType) -> [Int] {
    guard !type.takesNull else { return [] }
    switch type.base {
    case .named(let id): return [id.index]
    case .node(let place): return place.components.map { [number(ofPlaceFor: $0)] } ?? []
    case .embedded: return schema.content(of: type).map { needs($0) } ?? []
    case .list(let element), .map(let element):
      guard (type.constraints.length.min ?? 0) > 0 else { return [] }
      return element.typeID.map { [$0.index] } ?? needs(schema.resolve(element))
    case .scalar, .any, .message, .attributes, .optional, .nullable: return []
    }
  }

  private mutating func number(ofPlaceFor components: [ComponentID]) -> Int {
    if let known = places[components] { return known }
    places[components] = ways.count
    ways.append(components.map { [schema.types.count + $0.index] })
    return ways.count - 1
  }
}

/// Finds the types that have a finite value, in time linear in the schema's size.
struct FinitenessSolver {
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
