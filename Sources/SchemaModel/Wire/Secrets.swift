extension Schema {
  /// Whether the type is `sensitive`, or holds something that is. Nodes and messages aside.
  package func holdsSensitive(_ type: ResolvedType) -> Bool {
    type.isSensitive || type.base.innermost.typeID.map { self[$0].holdsSensitive } == true
  }

  package func holdsSensitive(_ payload: Payload?) -> Bool {
    switch payload {
    case nil: false
    case .fields(let fields): fields.contains { holdsSensitive(resolve($0)) }
    case .type(let type, _): holdsSensitive(resolve(type))
    }
  }

  /// The keys of the contexts of a module's events that are or hold a secret, in the order of their bytes.
  package func sensitiveContextKeys(of module: Module) -> [String] {
    var keys: Set<ExactString> = []
    for payload in module.components.flatMap({ self[$0].events.compactMap(\.payload) }) {
      var isWhollySensitive = false
      if case .type(let type, _) = payload { isWhollySensitive = resolve(type).isSensitive }
      for field in fields(of: payload) ?? [] where isWhollySensitive || holdsSensitive(resolve(field)) {
        keys.insert(ExactString(field.heading.key))
      }
    }
    return keys.map(\.string).sorted { $0.utf8.lexicographicallyPrecedes($1.utf8) }
  }

  /// The keys under which a secret stands, at any depth of these payloads, in the order of their bytes.
  package func secretKeys(in payloads: [Payload?]) -> [String] {
    var keys: Set<ExactString> = []
    var reached: Set<TypeID> = []
    var pending = payloads.compactMap(\.self).map { (key: String?.none, payload: $0) }
    func visit(_ type: ResolvedType, under key: String?) {
      if type.isSensitive, let key { keys.insert(ExactString(key)) }
      guard let id = type.base.innermost.typeID, self[id].holdsSensitive else { return }
      let location = self[id].heading.location
      switch self[id].kind {
      case .alias(let alias):
        if alias.resolved.isSensitive, let key { keys.insert(ExactString(key)) }
        if reached.insert(id).inserted { pending.append((key, .type(.named(id), at: location))) }
      case .oneOf(let branches):
        if branches.contains(where: { resolve($0).isSensitive }), let key { keys.insert(ExactString(key)) }
        if reached.insert(id).inserted { pending += branches.map { (key, .type($0.type, at: location)) } }
      case .fields(let fields):
        if reached.insert(id).inserted { pending.append((nil, .fields(fields))) }
      case .cases(let cases):
        guard reached.insert(id).inserted else { return }
        pending += cases.cases.compactMap { entry in
          entry.payload.map { (cases.tag == nil ? entry.heading.key : "value", $0) }
        }
      case .enumeration: break
      }
    }
    while let (key, payload) = pending.popLast() {
      switch payload {
      case .fields(let fields): for field in fields { visit(resolve(field), under: field.heading.key) }
      case .type(let type, _):
        if resolve(type).isSensitive { keys.formUnion((fields(of: payload) ?? []).map { ExactString($0.heading.key) }) }
        visit(resolve(type), under: key)
      }
    }
    return keys.map(\.string).sorted { $0.utf8.lexicographicallyPrecedes($1.utf8) }
  }

  /// `secretKeys`, and then the payloads' own fields that hold a secret further inside. An echo of a faulty message may
  /// have lost the inner key, as under a misspelt case.
  package func secretAndEnclosingKeys(in payloads: [Payload?]) -> [String] {
    let own = payloads.compactMap(\.self).flatMap { fields(of: $0) ?? [] }.filter { holdsSensitive(resolve($0)) }
    var seen: Set<ExactString> = []
    return (secretKeys(in: payloads) + own.map(\.heading.key)).filter { seen.insert(ExactString($0)).inserted }
  }
}

extension Bridge {
  package var payloads: [Payload?] { events.flatMap { [$0.payload] + $0.replies.map(\.payload) } }
}

extension Channel {
  package var payloads: [Payload?] {
    requests.flatMap { [$0.payload, $0.result, $0.acknowledgement] } + events.map(\.payload)
  }
}

extension Component {
  package var payloads: [Payload?] { [.fields(properties)] + (events + commands).map(\.payload) }
}
