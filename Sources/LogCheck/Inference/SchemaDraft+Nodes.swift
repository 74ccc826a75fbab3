import UIGenSchemaModel

extension SchemaDraft {
  /// The wire doesn't tell properties from modifiers, so it goes by how a key is spread.
  func separateModifiers() {
    var optionalUses: [ExactText: Int] = [:]
    var rareKeys: Set<ExactText> = []
    for (_, component) in survey.components {
      for (key, seen) in component.attributes where seen.count < component.count {
        optionalUses[ExactText(key), default: 0] += 1
        if 50 * seen.count < component.count { rareKeys.insert(ExactText(key)) }
      }
    }
    for (_, component) in survey.components {
      component.attributes = component.attributes.filtered { key in
        guard let seen = component.attributes[key] else { return false }
        // No modifier may have a built-in key, so where its values don't fit, a property hides it.
        if Self.builtInKeys.contains(key) { return !seen.fitsBuiltIn(key) }
        let isSure =
          survey.looseAttributes[key] != nil || survey.repeatedKeys.contains(ExactText(key))
          || Clues.modifiers.contains(key[...])
        let isLikely = optionalUses[ExactText(key), default: 0] >= 3 || rareKeys.contains(ExactText(key))
        guard isSure || isLikely && 2 * seen.count <= component.count && !seen.isEvent && !Clues.isContent(key)
        else { return true }
        modifiers.entry(key, or: seen).absorb(seen)
        return false
      }
    }
  }

  /// A command without a known target goes to a component that has its like, or else to one made up for it.
  func placeBroadcasts() {
    for (name, command) in survey.broadcasts.cases {
      let owner =
        survey.components.first { $1.commands.cases[name]?.isBare == command.isBare }?.value
        ?? survey.components.entry("UnknownTarget", or: SeenComponent())
      owner.commands.cases.entry(name, or: command).payload.absorb(command.payload)
    }
  }

  func messages() -> [Outline] {
    guard let (tag, seen) = survey.messages.readings.first, !seen.cases.isEmpty else { return [] }
    let name = types.freshName(for: TypeWriter.Use(key: module, owner: ""), suffix: "Message")
    var embedded: [Outline] = []
    let cases = seen.cases.map { key, entry in
      // Objects that each have one of several keys are cases themselves.
      guard tag == nil, let inner = entry.inlineFields, inner.singles == inner.count, inner.fields.count > 1,
        inner.fields.allSatisfy({ $1.redactions == 0 })
      else { return self.entry(key, entry) }
      let innerName = types.freshName(for: TypeWriter.Use(key: key, owner: module), suffix: "Message")
      let innerCases = inner.fields.map { self.entry($0, SeenCases.Case(payload: $1)) }
      embedded.append(Outline(innerName, [Outline("cases", innerCases)]))
      return Outline(key, short: innerName, for: "data")
    }
    return [Outline(name, (tag.map { [Outline("tag", $0)] } ?? []) + [Outline("cases", cases)])] + embedded
  }

  func components() -> [Outline] {
    survey.components.sortedByKey.map { name, component in
      let properties = component.attributes.filter { !$1.isEvent }.map { key, seen in
        types.field(
          seen, isOptional: seen.count < component.count || Self.builtInKeys.contains(key),
          TypeWriter.Use(key: key, owner: name, isInAttribute: true))
      }
      let events = component.attributes.filter(\.value.isEvent).map { key, _ in
        Outline(key, data(component.contexts[key], in: name), ifEmpty: "~")
      }
      var parts = Outline.section("properties", properties) + Outline.section("events", events)
      parts += Outline.section("commands", component.commands.cases.map(entry))
      if component.hasChildren { parts.append(Outline("children", "any")) }
      if component.emits { parts.append(Outline("emits", "true")) }
      let outline = Outline(name, parts)
      if component.count == 0 { outline.comment = "no tree showed whose commands these are" }
      return outline
    }
  }

  func modifierFields() -> [Outline] {
    modifiers.sortedByKey.filter { !Self.builtInKeys.contains($0.key) }.map { key, seen in
      types.field(seen, isOptional: false, TypeWriter.Use(key: key, owner: "View", isInAttribute: true))
    }
  }

  private static let builtInKeys = ["id", "style", "inherit"]

  private func entry(_ key: String, _ entry: SeenCases.Case) -> Outline {
    guard let fields = entry.inlineFields else {
      guard entry.payload.count > 0 else { return Outline(key, [], ifEmpty: "~") }
      return Outline(
        key, short: types.expression(for: entry.payload, TypeWriter.Use(key: key, owner: module)), for: "data")
    }
    // With a tag, no payload and an empty one are the same on the wire.
    let isTagOnly = fields.fields.isEmpty && entry.payload.count == 0
    return Outline(key, isTagOnly ? [] : [Outline("data", types.fields(of: fields, in: key))], ifEmpty: "~")
  }
}

extension SeenValues {
  fileprivate func fitsBuiltIn(_ key: String) -> Bool {
    let isScalar = items == nil && objects == nil && !hasNodes && !hasAttributes
    return isScalar && (key == "id" || !hasBools && !hasNumbers)
  }
}
