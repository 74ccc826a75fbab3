import UIGenDiagnostics

/// `extends`, which copies the fields of its bases into a struct or a component. Aliases must be resolved.
extension Draft {
  mutating func inheritFields() {
    guard !typeBases.isEmpty || !componentBases.isEmpty else { return }
    for (id, uses) in typeBases { schema.types[id.index].bases = bases(uses, of: id) }
    let graph = Graph(edges: schema.types.map { $0.bases.map(\.index) })
    for cycle in graph.cycles { report(cycle, "a base of itself", hint: "move the shared fields into a third type") }

    var budget = SchemaLimits.inheritedFields
    for index in graph.groups.joined() {
      let declaration = schema.types[index]
      guard !declaration.bases.isEmpty, !graph.isOnCycle(index), case .fields(let own) = declaration.kind else {
        continue
      }
      if declaration.bases.contains(where: brokenTypes.contains) { brokenTypes.insert(TypeID(index)) }
      guard let fields = fields(own, after: declaration.bases, of: declaration.heading, budget: &budget) else { return }
      schema.types[index].kind = .fields(fields)
    }
    for (id, uses) in componentBases.sorted(by: { $0.key < $1.key }) {
      let (component, bases) = (schema[id], bases(uses, of: nil))
      guard let fields = fields(component.properties, after: bases, of: component.heading, budget: &budget) else {
        return
      }
      schema.components[id.index].bases = bases
      schema.components[id.index].properties = fields
      checkEvents(of: component, against: fields)
    }
  }

  private mutating func bases(_ uses: [TypeUse], of owner: TypeID?) -> [TypeID] {
    var seen = Set<TypeID>()
    return uses.compactMap { use in
      let payload = Payload.type(use.type, at: use.location)
      let spelling = quoted(schema.spell(use.type))
      if schema.fields(of: payload) == nil {
        if !isBroken(use.type.innermost) {
          faults.add(
            .invalidType, "only a type with 'fields' can be extended, and \(spelling) is none", at: use.location)
        }
      } else if schema.resolve(use.type).isSensitive {
        faults.add(
          .invalidType, "\(spelling) is sensitive as a whole, so it can't be extended", at: use.location,
          hint: "mark its fields as sensitive")
      } else if let id = schema.declaration(of: payload) {
        return seen.insert(id).inserted ? id : nil
      }
      if let owner { brokenTypes.insert(owner) }
      return nil
    }
  }

  /// A later field takes the place of an earlier one with its key. Nil once the budget is spent.
  private func fields(_ own: [Field], after bases: [TypeID], of owner: Heading, budget: inout Int) -> [Field]? {
    let inherited = bases.flatMap { schema.fields(of: .type(.named($0), at: owner.location)) ?? [] }
    budget -= inherited.count
    guard budget >= 0 else {
      faults.add(
        .limitExceeded,
        "with \(quoted(owner.key)), the types inherit over \(SchemaLimits.inheritedFields) fields in all",
        at: owner.location, hint: "hold shared fields in a field of their own type, or shorten the chain of bases")
      return nil
    }
    var fields: [Field] = []
    var positions: [ExactString: Int] = [:]
    for field in inherited + own {
      let position = positions[ExactString(field.heading.key)] ?? fields.count
      positions[ExactString(field.heading.key)] = position
      if position == fields.count { fields.append(field) } else { fields[position] = field }
    }
    checkNames(fields.map(\.heading), of: owner)
    return fields
  }

  private func checkEvents(of component: Component, against properties: [Field]) {
    let own = Set(component.properties.map(\.heading.location))
    let inherited = properties.map(\.heading).filter { !own.contains($0.location) }
    checkNames(inherited + component.events.map(\.heading), of: component.heading)
  }

  /// Each declaration's own names have been compared already, so a clash here is between two of them.
  private func checkNames(_ headings: [Heading], of owner: Heading) {
    var names: [String: Heading] = [:]
    var keys: [ExactString: Heading] = [:]
    for heading in headings {
      let sameName = names.updateValue(heading, forKey: heading.memberName.filter { $0 != "_" })
      let sameKey = keys.updateValue(heading, forKey: ExactString(heading.key))
      guard let other = sameKey ?? sameName, !faults.hasClash(at: max(other.location, heading.location)) else {
        continue
      }
      faults.clash(
        .nameCollision,
        sameKey != nil
          ? "an inherited property and an event of \(quoted(owner.key)) share the key \(quoted(heading.key))"
          : "in \(quoted(owner.key)), \(quoted(other.key)) and \(quoted(heading.key)) both get the identifier "
            + quoted(heading.memberName), other.location, heading.location,
        label: "this one meets it through 'extends'",
        hint: sameKey != nil ? "rename one" : "give one its own name, such as 'name: other\(heading.typeName)'")
    }
  }
}
