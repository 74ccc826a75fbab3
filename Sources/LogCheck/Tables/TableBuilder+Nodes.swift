import UIGenCore
import UIGenDiagnostics
import UIGenSchemaModel

extension TableBuilder {
  /// - Parameter roots: The messages that a `message` may be; nil if no node will be checked.
  func addNodes(rootMessages roots: [TypeID]?) {
    let checksNodes = roots != nil
    compiled.tables.checksNodes = checksNodes
    compiled.tables.builtIn.node = field("a node", Shape(.node)).member.shape
    compiled.tables.builtIn.style = field("a style", Shape(.attributes)).member.shape
    compiled.tables.builtIn.rawAttribute = add(Shape(.any), Label(name: "the attribute"))
    compiled.tables.builtIn.nodeKeys = list(
      Label(name: "a node"),
      [
        field(WireNode.typeKey, Shape(scalar: .string)), field(WireNode.attributesKey, Shape(.attributes)),
        field(WireNode.childrenKey, Shape(.list), isOptional: true),
      ])
    compiled.tables.builtIn.emptyContext = object(for: nil, beside: contextKeys, Label(name: "context"))
    compiled.tables.builtIn.openContext = object(for: nil, beside: contextKeys, Label(name: "context"))
    shapes[Int(compiled.tables.builtIn.openContext)].isOpen = true
    // Text in the place of a context may be the JSON of any event's.
    for id in [compiled.tables.builtIn.emptyContext, compiled.tables.builtIn.openContext] {
      shapes[Int(id)].holdsSensitive = true
    }

    let label = Label(name: "the message")
    let messages = (roots ?? []).map { shape(of: .named($0), label) }
    compiled.tables.builtIn.message = messages.isEmpty ? add(Shape(.any), label) : anyOf(messages, label)
    for id in messages + [compiled.tables.builtIn.message] { shapes[Int(id)].holdsSensitive = true }
    // Even a flat tree that is left out must be told from a wrapper.
    if checksNodes { addComponents() } else { addLayouts(naming: schema.components.map { draft($0.heading.key) }) }
  }

  /// The shape of the context that an event sends.
  func context(of reference: EventReference) -> ShapeID {
    if let known = contexts[reference] { return known }
    let heading = schema[reference].heading
    let name = "\(schema[reference.component].heading.key).\(heading.key)"
    let label = Label(name: "the context of \(heading.key)", location: heading.location)
    let shape = object(for: schema[reference].payload, beside: contextKeys, label, owner: name)
    contexts[reference] = shape
    compiled.eventLabels[shape] = Label(name: name, location: heading.location)
    return shape
  }

  private var contextKeys: [Draft] { NodeMessage.contextFields.map(field) }

  private func addComponents() {
    let modifiers = schema.modifiers.map { modifier in
      var draft = optionalAttribute(
        compiled.options.only.isEmpty ? draft(modifier.field, as: .modifier, of: nil) : draft(modifier.field))
      draft.member.role = .modifier
      return (draft: draft, components: modifier.components)
    }
    let general = modifiers.filter { $0.components == nil }.map(\.draft)
    var restricted: [Int: [Draft]] = [:]
    for modifier in modifiers {
      for component in modifier.components ?? [] { restricted[component.index, default: []].append(modifier.draft) }
    }

    let builtIns = BuiltInAttribute.allCases.map { attribute in
      let shape = attribute.scalars.count == 1 ? Shape(scalar: attribute.scalars[0]) : Shape(.anyScalar)
      var draft = field(attribute.key, shape, isOptional: true)
      if attribute.namesStyle { draft.member.role = .styleName }
      return draft
    }
    var everyAttribute = modifiers.map(\.draft)
    var (rows, names) = ([ComponentRow](), [Draft]())
    for (index, component) in schema.components.enumerated() {
      let isChecked = isSelected(component.heading)
      let use = isChecked ? use(.component, component.heading.key, at: component.heading.location) : .none
      names.append(draft(component.heading, link: Link(ComponentRowID(index)), use: use))
      rows.append(ComponentRow(name: add(names[index])))
      let own = isChecked ? attributes(of: ComponentID(index)) : []
      let special = isChecked ? restricted[index] ?? [] : []
      let sharedKeys = general.filter { draft in special.contains { $0.member.key == draft.member.key } }
      let attributes = own + merged(special + sharedKeys)
      if case .flat(let layout) = schema.layout(of: ComponentID(index)) {
        describe(ComponentID(index), in: &rows[index], as: layout, attributes: attributes)
      } else if isChecked {
        rows[index].attributes = list(
          Label(name: component.heading.key, location: component.heading.location), attributes)
      }
      if isChecked { describe(component, in: &rows[index]) }
      everyAttribute += own.map(optionalAttribute)
    }

    compiled.tables.components = compiled.arena.table(rows)
    addLayouts(naming: names)
    let shared = merged(general)
    compiled.tables.builtIn.modifiers = list(Label(name: "modifier"), shared + builtIns)
    if let layout = flatLayouts.first {
      let keys = NodeLayout.flat(layout).builtInAttributes.map(\.key)
      compiled.tables.builtIn.flatModifiers = list(
        Label(name: "modifier"), shared + builtIns.filter { keys.contains($0.label.name) })
    }
    compiled.tables.builtIn.anyAttribute = list(Label(name: "attribute"), merged(everyAttribute + builtIns))
    addCommands(of: rows)
    let secretContexts = contexts.values.filter { shapes[Int($0)].holdsSensitive }
    compiled.tables.builtIn.secretContexts = compiled.arena.table(secretContexts.sorted())
  }

  /// For a command whose target is unknown. It is looked up by its name, and not tried on every component.
  private func addCommands(of rows: [ComponentRow]) {
    let label = Label(name: "the command")
    let all = rows.map(\.commands).filter { $0 != .none && lists[Int(shapes[Int($0)].members)].count > 0 }
    let owners = all.flatMap { shape in
      lists[Int(shapes[Int(shape)].members)].members.map { draft(compiled.memberLabels[Int($0)].name, shape: shape) }
    }
    let names = merged(owners).map { draft($0.label.name, link: Link($0.member.shape)) }
    var unknown = Shape(.cases, members: list(label, names))
    unknown.holdsSensitive = true
    compiled.tables.builtIn.commandNames = unknown.members
    compiled.tables.builtIn.anyCommand = all.count == 1 ? all[0] : add(unknown, label)
  }

  private func describe(_ component: Component, in row: inout ComponentRow) {
    let label = Label(name: component.heading.key, location: component.heading.location)
    row.isChecked = true
    row.emits = component.emits
    switch component.children {
    case .any: break
    case .none: row.children = list(label, [])
    case .only(let ids): row.children = list(label, ids.map(reference))
    }
    let commands = component.commands.map { command in
      draft(command, use: use(.command, "\(label.name).\(command.heading.key)", at: command.heading.location))
    }
    var shape = Shape(.cases, members: list(label, commands))
    shape.holdsSensitive = true
    row.commands = add(shape, Label(name: "a command for \(label.name)", location: label.location))
  }

  private func attributes(of componentID: ComponentID) -> [Draft] {
    let component = schema[componentID]
    var drafts = component.properties.map { draft($0, as: .property, of: component.heading.key) }
    for (event, reference) in zip(component.events, schema.events(of: componentID)) {
      var shape = Shape(.message)
      (shape.takesNull, shape.holdsSensitive, shape.notice) = (true, true, notice(for: event.heading))
      let id = add(shape, Label(name: event.heading.key, location: event.heading.location), typeName: "message")
      var draft = draft(event.heading.key, at: event.heading.location, shape: id, link: Link(context(of: reference)))
      draft.member.role = .event
      draft.member.use = use(.event, "\(component.heading.key).\(event.heading.key)", at: event.heading.location)
      drafts.append(draft)
    }
    return drafts
  }

  private func optionalAttribute(_ draft: Draft) -> Draft {
    var draft = draft
    draft.member.isRequired = false
    return draft
  }

  /// One attribute for each key, which takes what any of that key's declarations takes.
  private func merged(_ drafts: [Draft]) -> [Draft] {
    var groups: [[Draft]] = []
    var positions: [[UInt8]: Int] = [:]
    for draft in drafts {
      let position = positions[Array(draft.member.key)] ?? groups.count
      if position == groups.count { groups.append([]) }
      positions[Array(draft.member.key)] = position
      groups[position].append(draft)
    }
    return groups.map { group in
      var draft = group[0]
      draft.member.shape = anyOf(group.map(\.member.shape), draft.label)
      if draft.member.key == "inherit", let last = group.last { draft.member.role = last.member.role }
      return draft
    }
  }

  func rootMessages() throws(ValidationSetupError) -> [TypeID] {
    guard !compiled.options.rootMessages.isEmpty else { return schema.rootMessages }
    let messages = schema.types.indices.map(TypeID.init).filter { schema[$0].isMessage }
    var roots: [TypeID] = []
    for name in compiled.options.rootMessages {
      let matches = messages.filter {
        schema[$0].heading.key == name || schema.spell(.named($0), in: ModuleID(-1)) == name
      }
      guard !matches.isEmpty else {
        throw .unknownName(
          "--message \(quoted(name)) names no message", name, among: messages.map { schema[$0].heading.key })
      }
      roots += matches.filter { !roots.contains($0) }
    }
    return roots
  }
}
