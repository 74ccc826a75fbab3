import UIGenDiagnostics

extension Faults {
  /// Reads a constraint from the mapping of a field or an alias, whose type isn't known yet.
  func constraint(_ kind: Constraint.Kind, in body: YAMLNode) -> Constraint? {
    func limits(_ expected: String, _ convert: (YAMLNode) -> Double?) -> Limits? {
      let keys = kind.keys
      let limits = Limits(
        min: scalar(keys[0], in: body, expected: expected, convert: convert),
        max: scalar(keys[1], in: body, expected: expected, convert: convert))
      return limits == Limits() ? nil : limits
    }
    return switch kind {
    case .range: limits("a finite decimal number") { $0.numberValue }.map(Constraint.range)
    case .length:
      limits("a whole number from 0") { $0.intValue.flatMap { $0 >= 0 ? Double($0) : nil } }.map(Constraint.length)
    }
  }
}

extension Draft {
  /// Checks that constraints suit their type and leave room for a value. Those of a field at fault are dropped.
  func checkConstraints() {
    for ruled in ruledFields where !ruled.field.constraints.isEmpty && !isBroken(ruled.field.type) {
      let before = faults.all.count
      for kind in Constraint.Kind.allCases { checkThat(kind, suits: ruled) }
      if faults.all.count == before { checkForContradiction(in: ruled) }
      if faults.all.count > before { ruled.field.rules?.constraints = [] }
    }
  }

  private func checkThat(_ kind: Constraint.Kind, suits ruled: RuledField) {
    let base = schema.resolve(ruled.field.type).base
    for key in kind.keys {
      guard let value = ruled.body.value(key), let keyNode = ruled.body.keyNode(key), isReadable(value, as: kind) else {
        continue
      }
      if !kind.suits(base) {
        let suitable = Constraint.Kind.allCases.filter { $0.suits(base) }.flatMap(\.keys)
        faults.add(
          .invalidValue, "the type \(quoted(schema.spell(ruled.field.type))) takes no '\(key)'", at: keyNode.location,
          hint: suitable.first { $0.prefix(3) == key.prefix(3) }.map { "did you mean '\($0)'?" }
            ?? Constraint.Kind.advice)
      } else if base == .int, value.intValue == nil {
        faults.wrongForm(value, of: "the '\(key)' of an int", expected: "a whole number within ±(2^53−1)")
      }
    }
  }

  /// Any other value has had its error.
  private func isReadable(_ value: YAMLNode, as kind: Constraint.Kind) -> Bool {
    switch kind {
    case .range, .length: value.numberValue != nil
    }
  }

  private func checkForContradiction(in ruled: RuledField) {
    guard !schema.resolve(ruled.field.type).constraints.contains(where: \.isContradictory),
      let keys = schema.resolve(ruled.field).constraints.first(where: \.isContradictory)?.kind.keys
    else { return }
    let locations = keys.compactMap { ruled.body.value($0)?.location }
    faults.add(
      .invalidValue, "'\(keys[0])' is above '\(keys[1])', so no value fits",
      at: locations.max() ?? ruled.field.typeLocation,
      hint: locations.count < 2 ? "the bounds of \(quoted(schema.spell(ruled.field.type))) apply too" : nil)
  }
}
