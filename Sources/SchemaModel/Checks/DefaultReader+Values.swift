import UIGenCore
import UIGenDiagnostics

/// Values of the built-in types.
extension DefaultReader {
  /// - Parameter asJSON: Inside an `any` or a `oneOf`, where a scalar's own spelling decides what it is.
  func literal(_ node: YAMLNode, as type: ResolvedType, asJSON: Bool) throws(Failure) -> Literal {
    try nested { () throws(Failure) in
      if node.isNull, type.isOptional || type.base == .any { return .null }
      switch type.base {
      case .named(let id):
        return try literal(node, of: id, asJSON: asJSON)
      case .any:
        return try anyValue(node)
      case .list(let element):
        guard node.kind == .sequence else { throw expected("a list", node) }
        try check(length: node.items.count, "item", type.bounds, node)
        return try items(of: node, as: element, asJSON: asJSON)
      case .map(let element):
        try check(length: node.pairs.count, "item", type.bounds, node)
        return try members(of: node, as: element, asJSON: asJSON)
      case .attributes where node.kind == .sequence && node.items.isEmpty:
        return .list([])
      case .node, .message, .attributes:
        throw .misfit(
          "a default cannot hold nodes, attributes or messages", node.location, hint: "make the field optional")
      default:
        return try scalar(node, as: type, asJSON: asJSON)
      }
    }
  }

  private func anyValue(_ node: YAMLNode) throws(Failure) -> Literal {
    switch node.kind {
    case .sequence: try items(of: node, as: .any, asJSON: true)
    case .mapping: try members(of: node, as: .any, asJSON: true)
    case _ where node.isJSONBool: .bool(node.text == "true")
    case _ where node.isJSONNumber: try scalar(node, as: ResolvedType(base: .double), asJSON: true)
    default: .string(node.text)
    }
  }

  private func items(of node: YAMLNode, as element: TypeExpression, asJSON: Bool) throws(Failure) -> Literal {
    .list(try node.items.map { item throws(Failure) in try literal(item, as: schema.resolve(element), asJSON: asJSON) })
  }

  private func members(of node: YAMLNode, as element: TypeExpression, asJSON: Bool) throws(Failure) -> Literal {
    guard node.kind == .mapping, node.pairs.allSatisfy(\.key.isScalar) else { throw expected("a mapping", node) }
    // A Swift dictionary would take these for one key, and its literal would trap.
    guard Set(node.pairs.map(\.key.text)).count == node.pairs.count else {
      throw .misfit("two of its keys differ only in how Unicode composes them", node.location)
    }
    return .map(
      try node.pairs.map { pair throws(Failure) in
        (pair.key.text, try literal(pair.value, as: schema.resolve(element), asJSON: asJSON))
      })
  }

  private func scalar(_ node: YAMLNode, as type: ResolvedType, asJSON: Bool) throws(Failure) -> Literal {
    func rule<Result>(_ rule: (_UIGen1.Bytes) -> Result) -> Result { _UIGen1.Bytes.borrowing(node.text.utf8, rule) }
    let isNumber = !asJSON || node.isJSONNumber
    switch type.base {
    case .bool:
      guard let value = node.boolValue, !asJSON || node.isJSONBool else { throw expected("true or false", node) }
      return .bool(value)
    case .int:
      guard isNumber, let value = node.intValue else { throw expected("a whole decimal number within ±(2^53−1)", node) }
      try check(Double(value), type.bounds, node)
      return .int(value)
    case .double:
      let special = rule(_UIGen1.Rules.specialDouble) ?? (asJSON ? nil : Self.yamlDoubles[node.text.lowercased()])
      guard let value = special ?? (isNumber ? node.numberValue : nil) else { throw expected("a number", node) }
      try check(value, type.bounds, node)
      return .double(value)
    case .date:
      guard rule(_UIGen1.Rules.date) != nil else { throw expected("a date such as 2030-01-31T12:00:00Z", node) }
      return .date(node.text)
    case .url:
      guard rule(_UIGen1.Rules.isURL) else { throw expected("a URL with a scheme", node) }
      return .url(node.text)
    case .uuid:
      guard rule(_UIGen1.Rules.isUUID) else { throw expected("a UUID", node) }
      return .uuid(node.text)
    case .bytes:
      guard isText(node, asJSON: asJSON), let count = rule(_UIGen1.Rules.base64ByteCount) else {
        throw expected("base64", node)
      }
      try check(length: count, "byte", type.bounds, node)
      return .bytes(node.text)
    default:
      guard isText(node, asJSON: asJSON) else { throw expected("text", node) }
      try check(length: node.text.unicodeScalars.count, "character", type.bounds, node)
      return .string(node.text)
    }
  }

  private static let yamlDoubles: [String: Double] = [
    ".inf": .infinity, "+.inf": .infinity, "-.inf": -.infinity, ".nan": .nan,
  ]

  private func isText(_ node: YAMLNode, asJSON: Bool) -> Bool {
    node.isScalar && !node.isNull && !(asJSON && (node.isJSONBool || node.isJSONNumber))
  }

  func expected(_ what: String, _ node: YAMLNode) -> Failure {
    .misfit(
      "it must be \(what), not \(node.isNull ? "null" : node.summary)", node.location,
      hint: node.isNull ? "only an optional type takes null" + (what == "text" ? "; empty text is \"\"" : "") : nil)
  }

  private func check(_ number: Double, _ bounds: Bounds, _ node: YAMLNode) throws(Failure) {
    guard bounds.contradiction == nil, !_UIGen1.Rules.isWithin(number, min: bounds.min, max: bounds.max) else { return }
    let limit = bounds.min.flatMap { number >= $0 ? nil : ("at least", $0) } ?? ("at most", bounds.max ?? 0)
    throw expected("\(limit.0) \(_UIGen1.Rules.int(limit.1).map(String.init) ?? String(limit.1))", node)
  }

  private func check(length: Int, _ unit: String, _ bounds: Bounds, _ node: YAMLNode) throws(Failure) {
    guard bounds.contradiction == nil else { return }
    if let least = bounds.minLength, length < least {
      throw .misfit("it needs at least \(counted(least, unit)), and has \(length)", node.location)
    }
    if let most = bounds.maxLength, length > most {
      throw .misfit("it may have at most \(counted(most, unit)), and has \(length)", node.location)
    }
  }
}
