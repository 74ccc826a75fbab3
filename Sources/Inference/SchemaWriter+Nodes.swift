import UIGenSchemaModel
import UIGenYAMLWriter

extension SchemaWriter {
  /// The wire doesn't tell properties from modifiers, so it goes by how a key is spread.
  func separateModifiers() {
    var optionalUses: [ExactString: Int] = [:]
    var rareKeys: Set<ExactString> = []
    for (_, component) in traffic.components {
      for (key, seen) in component.attributes where seen.count < component.count {
        optionalUses[ExactString(key), default: 0] += 1
        if 50 * seen.count < component.count { rareKeys.insert(ExactString(key)) }
      }
    }
    for (_, component) in traffic.components {
      component.attributes = component.attributes.filtered { key in
        guard let seen = component.attributes[key] else { return false }
        // No modifier may have a built-in key, so where its values don't fit, a property hides it.
        if let builtIn = BuiltInAttribute(rawValue: key) { return !seen.fits(builtIn) }
        let isSure =
          traffic.looseAttributes[key] != nil || traffic.repeatedKeys.contains(ExactString(key))
          || Heuristics.modifiers.contains(key[...])
        let isLikely = optionalUses[ExactString(key), default: 0] >= 3 || rareKeys.contains(ExactString(key))
        guard isSure || isLikely && 2 * seen.count <= component.count && !seen.isEvent && !Heuristics.isContent(key)
        else { return true }
        modifiers.entry(key, or: seen).absorb(seen)
        return false
      }
    }
  }

  /// A command without a known target goes to a component that has its like, or else to one made up for it.
  func placeBroadcasts() {
    let owners = Dictionary(
      grouping: traffic.components.flatMap { _, owner in owner.commands.cases.keys.map { ($0, owner) } }
    ) {
      ExactString($0.0)
    }
    for (name, command) in traffic.broadcasts.cases {
      let owner =
        owners[ExactString(name)]?.first { $1.commands.cases[name]?.isBare == command.isBare }?.1
        ?? traffic.components.entry("UnknownTarget", or: ComponentSummary())
      owner.commands.cases.entry(name, or: command).payload.absorb(command.payload)
    }
  }

  func messages() -> [YAMLEntry] {
    guard let (tag, seen) = traffic.messages.readings.first, !seen.cases.isEmpty else { return [] }
    let name = types.freshName(for: TypeWriter.Use(key: module, owner: ""), suffix: "Message")
    var embedded: [YAMLEntry] = []
    let cases = seen.cases.map { key, entry in
      // Objects that each have one of several keys are cases themselves.
      guard tag == nil, let inner = entry.inlineFields, inner.singles == inner.count, inner.fields.count > 1,
        inner.fields.allSatisfy({ $1.redactions == 0 })
      else { return self.entry(key, entry) }
      let innerName = types.freshName(for: TypeWriter.Use(key: key, owner: module), suffix: "Message")
      let innerCases = inner.fields.map { self.entry($0, CaseSummary.Case(payload: $1)) }
      embedded.append(YAMLEntry(innerName, [YAMLEntry("cases", innerCases)]))
      return YAMLEntry(key, short: innerName, for: "data")
    }
    return [YAMLEntry(name, (tag.map { [YAMLEntry("tag", $0)] } ?? []) + [YAMLEntry("cases", cases)])] + embedded
  }

  func components() -> [YAMLEntry] {
    traffic.components.sortedByKey.map { name, component in
      let properties = component.attributes.filter { !$1.isEvent }.map { key, seen in
        let isBuiltIn = traffic.flat == nil ? BuiltInAttribute(rawValue: key) != nil : key == BuiltInAttribute.id.key
        return types.field(
          seen, isOptional: seen.count < component.count || isBuiltIn,
          TypeWriter.Use(key: key, owner: name, isInAttribute: true))
      }
      let events = component.attributes.filter(\.value.isEvent).map { key, _ in
        YAMLEntry(key, data(component.contexts[key], in: name), ifEmpty: "~")
      }
      var parts = YAMLEntry.section("properties", properties) + YAMLEntry.section("events", events)
      parts += YAMLEntry.section("commands", component.commands.cases.map(entry))
      if component.hasChildren { parts.append(YAMLEntry("children", "any")) }
      parts += flatChildren(of: component, named: name)
      if component.emits { parts.append(YAMLEntry("emits", "true")) }
      let entry = YAMLEntry(name, parts)
      if component.count == 0 { entry.comment = "no tree showed whose commands these are" }
      return entry
    }
  }

  func modifierFields() -> [YAMLEntry] {
    modifiers.sortedByKey.filter { BuiltInAttribute(rawValue: $0.key) == nil }.map { key, seen in
      types.field(
        seen, isOptional: traffic.isPlain && seen.nulls > 0,
        TypeWriter.Use(key: key, owner: "View", isInAttribute: true))
    }
  }

  private func entry(_ key: String, _ entry: CaseSummary.Case) -> YAMLEntry {
    guard let fields = entry.inlineFields else {
      guard entry.payload.count > 0 else { return YAMLEntry(key, [], ifEmpty: "~") }
      return YAMLEntry(
        key, short: types.expression(for: entry.payload, TypeWriter.Use(key: key, owner: module)), for: "data")
    }
    // With a tag, no payload and an empty one are the same on the wire.
    let isTagOnly = fields.fields.isEmpty && entry.payload.count == 0
    return YAMLEntry(key, isTagOnly ? [] : [YAMLEntry("data", types.fields(of: fields, in: key))], ifEmpty: "~")
  }
}

extension ValueSummary {
  func fits(_ attribute: BuiltInAttribute) -> Bool {
    let isScalar = items == nil && objects == nil && !hasNodes && !hasAttributes
    return isScalar && (!hasBools || attribute.scalars.contains(.bool))
      && (!hasNumbers || attribute.scalars.contains(.double))
  }
}
