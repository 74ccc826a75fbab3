import UIGenCodeGen
import UIGenSchemaModel

extension ScriptWriter {
  func writeComponent(_ id: ComponentID) {
    guard let names = scope.names.components[id.index] else { return }
    let component = schema[id]
    let (namespace, contexts) = scope.names.contexts(of: id)
    writeNamespace(namespace, beside: NodeMessage.contextFields.map(\.key))
    let declaration = runtime.enclosing {
      object(parts(of: id, contexts: contexts.map { $0.map { Phrase("\(namespace.name).\($0.name)") } }), broken: true)
    }
    export(names.builder, runtime.call("component", [Phrase(typeName(id)), declaration]))
    if let command = names.command { export(command, runtime.call("cases", [table(of: component.commands)])) }
  }

  private func parts(of id: ComponentID, contexts: [Phrase?]) -> [Phrase] {
    let component = schema[id]
    let identifiers = JavaScriptNames.properties(component.properties.map(\.heading) + component.events.map(\.heading))
    let properties = zip(component.properties, identifiers).map { member($0, named: $1) }
    let events = zip(zip(component.events, contexts), identifiers.dropFirst(properties.count)).map { event, name in
      entry(event.0.heading, named: name, payload: event.1)
    }
    var parts = [Phrase("properties: {", properties, "}"), Phrase("events: {", events, "}")].filter {
      !$0.items.isEmpty
    }
    switch component.children {
    case .none: break
    case .any: parts.append(Phrase(#"children: "any""#))
    case .only(let allowed): parts.append(typeList("children", allowed))
    }
    if let layout = schema.layout(of: id).flat {
      parts.append(phrase(for: layout))
      if let place = schema.childType(of: id) {
        parts.append(Phrase("childrenKey: " + JavaScriptSyntax.string(component.childrenKey)))
        if let implied = place.impliedComponent { parts.append(Phrase("impliedChild: " + typeName(implied))) }
      }
    }
    return parts
  }

  /// Importing a module makes its components and modifiers known, so no bundler may drop this.
  func writeCatalog() {
    let declaration = runtime.enclosing { object(partsOfCatalog(), broken: true) }
    export("catalog", runtime.call("catalog", [declaration], isPure: false))
  }

  private func partsOfCatalog() -> [Phrase] {
    let modifiers = scope.module.modifiers.map { schema[$0] }
    let members = zip(modifiers, JavaScriptNames.modifiers(modifiers.map(\.field.heading))).map { modifier, name in
      member(modifier.field, named: name, adding: modifier.components.map { [typeList("for", $0)] } ?? [])
    }
    let builders = scope.module.components.compactMap { scope.names.components[$0.index]?.builder }
    let parts = [
      Phrase("imports: [", scope.importedCatalogs.map { Phrase(scope.alias(of: $0) + ".catalog") }, "]", .list),
      Phrase("components: [", builders.map(Phrase.init), "]", .list),
      Phrase("modifiers: {", members, "}", broken: true),
    ]
    return parts.filter { !$0.items.isEmpty }
  }

  func codec(_ place: NodeType) -> Phrase {
    let parts = [
      place.components.map { typeList("of", $0) }, place.impliedComponent.map { Phrase("implied: " + typeName($0)) },
      place.layout.flat.map(phrase),
    ].compactMap(\.self)
    return parts.isEmpty ? Phrase(runtime.name("node")) : runtime.call("nodeOf", [object(parts)])
  }

  private func phrase(for layout: FlatLayout) -> Phrase {
    let properties = layout.propertiesKey.map { [Phrase("properties: " + JavaScriptSyntax.string($0))] } ?? []
    return Phrase("layout: {", [Phrase("tag: " + JavaScriptSyntax.string(layout.tag))] + properties, "}")
  }

  private func typeList(_ label: String, _ components: [ComponentID]) -> Phrase {
    Phrase(label + ": [", components.map { Phrase(typeName($0)) }, "]", .list)
  }

  private func typeName(_ component: ComponentID) -> String { JavaScriptSyntax.string(schema[component].heading.key) }
}
