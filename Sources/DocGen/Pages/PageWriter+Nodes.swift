import UIGenSchemaModel

extension PageWriter {
  convenience init(_ reference: Reference, component id: ComponentID) {
    let component = reference.schema[id]
    let path = reference.map.components[id.index]
    self.init(reference, component.heading, kind: .component, in: component.module, path: path)
    page.body += extending(component.bases) + [children(of: component)] + section("Example", examples.of(id))
    page.body += section("Properties", members(component.properties, noun: "property", bases: component.bases))
    page.body += section("Events", events(of: id)) + section("Commands", commands(of: id))
    page.body += section("Modifiers", modifiers(of: id))
  }

  convenience init(_ reference: Reference, modifier id: ModifierID) {
    let modifier = reference.schema[id]
    let (field, path) = (modifier.field, reference.map.modifiers[id.index])
    self.init(reference, field.heading, kind: .modifier, in: modifier.module, path: path)
    page.tags = (modifier.group.map { [Tag(Text($0.rawValue))] } ?? []) + page.tags
    let carriers = modifier.components.map { $0.isEmpty ? "No component" : "Only \(listing($0))" as Text }
    page.body.append(.paragraph("\(carriers ?? "Any component") may carry it."))
    page.body += section("Value", describe(field.type, as: "It", tags: rules(of: field)))
    guard case .named(let type) = schema.resolve(field).base, case .oneOf(let branches) = schema[type].kind else {
      page.body += section("Example", examples.of(id))
      return
    }
    page.body += quoting(from: schema[type].module) { forms(branches) { examples.of(id, branch: $0) } }
  }

  private func listing(_ components: [ComponentID]) -> Text { Text(listing: components.map(use), joinedBy: "and") }

  private func children(of component: Component) -> Block {
    let isFlat = schema[component.module].nodes != .pairs
    let subject: Text = isFlat ? "It is a \(Text("flat node", link: .page(SiteMap.flatTrees))), and" : "It"
    let place: Text = isFlat ? ", under \(code: component.childrenKey)" : ""
    let holdsNodes = component.properties.contains { schema.resolve($0.type.innermost).base.innermost.nodeType != nil }
    if isFlat, holdsNodes, component.children == .none {
      return .paragraph("\(subject) holds other nodes only in its properties.")
    }
    return switch component.children {
    case .none, .only([]): .paragraph("\(subject) takes no children.")
    case .any: .paragraph("\(subject) takes any components as children\(place).")
    case .only(let allowed): .paragraph("\(subject) takes only \(listing(allowed)) as children\(place).")
    }
  }

  private func events(of id: ComponentID) -> [Block] {
    let entries = schema[id].events.enumerated().map { index, event in
      entry(event.heading, noun: "event") { describe(event.payload, as: "Its context") + examples.of(id, event: index) }
    }
    let introduction: Text = """
      Each is an optional attribute that holds a message. When the event happens the message comes back, with the \
      node's id and the event's fields in \(code: "context").
      """
    return (entries.isEmpty ? [] : [.paragraph(introduction)])
      + (schema[id].emits ? [.paragraph("It also sends messages that no attribute holds.")] : []) + entries
  }

  private func commands(of id: ComponentID) -> [Block] {
    let entries = schema[id].commands.enumerated().map { index, command in
      entry(command.heading, noun: "command") { describe(command.payload) + examples.of(id, command: index) }
    }
    let introduction: Text = "The host sends a command to one node by its id, or without an id to all."
    return entries.isEmpty ? [] : [.paragraph(introduction)] + entries
  }

  private func modifiers(of id: ComponentID) -> [Block] {
    let own = reference.ownModifiers[id, default: []].map {
      Text(code: schema[$0].field.heading.key, link: .page(reference.map.modifiers[$0.index]))
    }
    let modules = ([module] + schema[module].imports).filter { id in
      schema[id].modifiers.contains { schema[$0].components == nil }
    }
    let links = modules.map {
      Text(code: schema[$0].name, link: .page(reference.map.modules[$0.index], anchor: "modifiers"))
    }
    var parts = own.isEmpty ? [] : [Text(listing: own, joinedBy: "and")]
    if !links.isEmpty { parts.append("the general modifiers of \(Text(listing: links, joinedBy: "and"))") }
    return parts.isEmpty ? [] : [.paragraph("It may carry \(Text(listing: parts, joinedBy: "as well as")).")]
  }
}
