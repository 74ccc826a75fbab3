import UIGenDiagnostics

extension Draft {
  /// Checks that bounds suit their type and leave room for a value. Those at fault are dropped.
  func checkBounds() {
    for ruled in ruledFields where !ruled.field.bounds.isEmpty && !isBroken(ruled.field.type) {
      let before = faults.all.count
      checkKinds(of: ruled)
      if faults.all.count == before { checkOrder(of: ruled) }
      if faults.all.count > before { ruled.field.rules?.bounds = Bounds() }
    }
  }

  private func checkKinds(of ruled: RuledField) {
    let base = schema.resolve(ruled.field.type).base
    let suitable: [String] =
      switch base {
      case .int, .double: ["min", "max"]
      case .string, .bytes, .list, .map: ["minLength", "maxLength"]
      default: []
      }
    for key in ["min", "max", "minLength", "maxLength"] {
      guard let value = ruled.body.value(key), value.numberValue != nil, let keyNode = ruled.body.keyNode(key) else {
        continue
      }
      if !suitable.contains(key) {
        faults.add(
          .invalidValue, "the type \(quoted(schema.spell(ruled.field.type))) takes no '\(key)'", at: keyNode.location,
          hint: suitable.first { $0.prefix(3) == key.prefix(3) }.map { "did you mean '\($0)'?" }
            ?? "numbers have 'min' and 'max'; strings, bytes, lists and maps have 'minLength' and 'maxLength'")
      } else if base == .int, value.intValue == nil {
        faults.wrongForm(value, of: "the '\(key)' of an int", expected: "a whole number within ±(2^53−1)")
      }
    }
  }

  private func checkOrder(of ruled: RuledField) {
    guard schema.resolve(ruled.field.type).bounds.contradiction == nil,
      let (low, high) = schema.resolve(ruled.field).bounds.contradiction
    else { return }
    let locations = [low, high].compactMap { ruled.body.value($0)?.location }
    faults.add(
      .invalidValue, "'\(low)' is above '\(high)', so no value fits", at: locations.max() ?? ruled.field.typeLocation,
      hint: locations.count < 2 ? "the bounds of \(quoted(schema.spell(ruled.field.type))) apply too" : nil)
  }
}

extension Bounds {
  /// The keys of a pair of bounds that no value can keep.
  var contradiction: (low: String, high: String)? {
    if let min, let max, min > max { return ("min", "max") }
    if let minLength, let maxLength, minLength > maxLength { return ("minLength", "maxLength") }
    return nil
  }
}
