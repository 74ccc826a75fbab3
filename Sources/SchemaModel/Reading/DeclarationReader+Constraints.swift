import UIGenDiagnostics

/// The constraints in the mapping of a field or an alias, whose type isn't known yet.
extension DeclarationReader {
  func constraint(_ kind: Constraint.Kind, in body: YAMLNode) -> Constraint? {
    func limits(_ expected: String, _ convert: (YAMLNode) -> Double?) -> Limits? {
      let keys = kind.keys
      let limits = Limits(
        min: faults.scalar(keys[0], in: body, expected: expected, convert: convert),
        max: faults.scalar(keys[1], in: body, expected: expected, convert: convert))
      return limits == Limits() ? nil : limits
    }
    return switch kind {
    case .range: limits("a finite decimal number") { $0.numberValue }.map(Constraint.range)
    case .length:
      limits("a whole number from 0") { $0.intValue.flatMap { $0 >= 0 ? Double($0) : nil } }.map(Constraint.length)
    case .pattern: body["pattern"].flatMap(pattern).map(Constraint.pattern)
    }
  }

  private func pattern(_ node: YAMLNode) -> Pattern? {
    guard node.isScalar, !node.isNull else {
      faults.wrongForm(
        node, of: "'pattern'", expected: "text", hint: "put it in single quotes: YAML has its own uses for [, { and #")
      return nil
    }
    faults.checkQuotes(of: node)
    let result = patterns[ExactString(node.text)] ?? Result { () throws(Pattern.Failure) in try Pattern(node.text) }
    patterns[ExactString(node.text)] = result
    switch result {
    case .success(let pattern): return pattern
    case .failure(let failure):
      faults.add(
        failure.isTooLarge ? .limitExceeded : .invalidValue, "in 'pattern': \(failure.message)",
        at: failure.offset.map { node.location(ofScalars: $0..<$0 + 1) } ?? node.location, hint: failure.hint)
      return nil
    }
  }
}
