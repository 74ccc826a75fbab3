import UIGenDiagnostics

extension Draft {
  /// Checks that constraints suit their type and leave room for a value. Those of a field at fault are dropped.
  func checkConstraints() {
    for ruled in ruledFields
    where ruled.field.rules?.constraints.isEmpty == false && !isBroken(ruled.field.declaredType) {
      let before = faults.all.count
      for kind in Constraint.Kind.allCases { checkThat(kind, suits: ruled) }
      if faults.all.count == before { checkForContradiction(in: ruled) }
      if faults.all.count > before { ruled.field.rules?.constraints = [] }
    }
  }

  private func checkThat(_ kind: Constraint.Kind, suits ruled: RuledField) {
    let base = schema.resolve(ruled.field.declaredType).base
    for key in kind.keys {
      guard let value = ruled.body.value(key), let keyNode = ruled.body.keyNode(key), isReadable(value, as: kind) else {
        continue
      }
      if !kind.suits(base) {
        let suitable = Constraint.Kind.allCases.filter { $0.suits(base) }.flatMap(\.keys)
        faults.add(
          .invalidValue, "the type \(quoted(schema.spell(ruled.field.declaredType))) takes no '\(key)'",
          at: keyNode.location,
          hint: suitable.first { $0.prefix(3) == key.prefix(3) }.map { "did you mean '\($0)'?" }
            ?? kind.advice)
      } else if base == .int, value.intValue == nil {
        faults.wrongForm(value, of: "the '\(key)' of an int", expected: "a whole number within ±(2^53−1)")
      }
    }
  }

  /// Any other value has had its error.
  private func isReadable(_ value: YAMLNode, as kind: Constraint.Kind) -> Bool {
    switch kind {
    case .range, .length: value.numberValue != nil
    case .pattern: value.isScalar
    }
  }

  private func checkForContradiction(in ruled: RuledField) {
    let inherited = schema.resolve(ruled.field.declaredType).constraints
    guard !inherited.contains(where: \.isContradictory),
      let keys = inherited.narrowed(by: ruled.field.rules?.constraints ?? []).first(where: \.isContradictory)?.kind.keys
    else { return }
    let locations = keys.compactMap { ruled.body.value($0)?.location }
    faults.add(
      .invalidValue, "'\(keys[0])' is above '\(keys[1])', so no value fits",
      at: locations.max() ?? ruled.field.typeLocation,
      hint: locations.count < 2 ? "the bounds of \(quoted(schema.spell(ruled.field.declaredType))) apply too" : nil)
  }
}
