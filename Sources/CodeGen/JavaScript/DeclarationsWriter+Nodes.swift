import UIGenSchemaModel

extension DeclarationsWriter {
  func writeComponent(_ id: ComponentID) {
    guard let names = scope.names.components[id.index] else { return }
    let component = schema[id]
    let identifiers = JavaScriptNames.properties(component.properties.map(\.heading) + component.events.map(\.heading))
    let events = zip(component.events, identifiers.dropFirst(component.properties.count)).map {
      Phrase("\($1)?: \(message) | null | undefined").commented(JavaScriptSyntax.comment($0.heading))
    }
    let members = zip(component.properties, identifiers).map { member($0, named: $1, for: .writer) } + events
    let holdsMessages = !events.isEmpty || component.properties.contains { schema.holdsMessages($0.type) }
    let generics = "<\(message) = never>"
    if !members.isEmpty {
      let head = "export interface \(names.properties)\(holdsMessages ? generics : "") {"
      printer.paragraph([Phrase(head, members, "}", .members, broken: true)])
    }

    let properties = members.isEmpty ? "uigen.NoData" : names.properties + (holdsMessages ? "<\(message)>" : "")
    var parameters = [Phrase("properties\(component.properties.allSatisfy(mayOmit) ? "?" : ""): \(properties)")]
    switch component.children {
    case .none: break
    case .any: parameters.append(Phrase("children?: uigen.Children<\(message)>"))
    case .only(let allowed): parameters.append(Phrase("children?: uigen.Children<\(message), \(typeNames(allowed))>"))
    }
    let isGeneric = holdsMessages || component.children != .none
    let result = "uigen.ViewNode<\(isGeneric ? message : "never"), \(typeNames([id]))>"
    let builder = Phrase(
      "export function \(names.builder)\(isGeneric ? generics : "")(", parameters, "): \(result);", .list)
    printer.paragraph([builder.commented(JavaScriptSyntax.comment(component.heading))])

    writeNamespace(scope.names.contexts(of: id).namespace)
    if let command = names.command {
      let comment = ["The commands that a host can give to `\(names.builder)`."]
      write(
        component.commands, tag: nil, isOpen: false,
        as: Subject(name: command, input: names.commandInput, comment: comment))
    }
  }

  func writeCatalog() {
    let comment = ["This module's components and modifiers, for `ViewNode.decode`."]
    printer.paragraph([Phrase("export const catalog: uigen.Catalog;").commented(comment)])
    // The script imports these, and so gives every node their modifiers too.
    for other in scope.importedCatalogs { _ = scope.alias(of: other) }

    let modifiers = scope.module.modifiers.map { schema[$0] }
    guard !modifiers.isEmpty else { return }
    // In this block, the runtime's names hide the module's.
    isShadowed = { !["Date", "Uint8Array"].contains($0) || self.scope.topLevel.contains($0) }
    let methods = zip(modifiers, JavaScriptNames.modifiers(modifiers.map(\.field.heading))).map(method)
    isShadowed = { _ in false }
    printer.blankLine()
    printer.block("declare module \"./\(JavaScriptGenerator.runtimeName).js\" {") {
      Phrase("interface Modifiable {", methods, "}", .members, broken: true).print(to: &$0)
    }
  }

  private func method(for modifier: Modifier, named name: String) -> Phrase {
    let field = modifier.field
    let isOptional = mayOmit(field) || schema.resolve(field).base == .bool
    var value = "value\(isOptional ? "?" : ""): \(spell(field.type, for: .writer))"
    if field.constant != nil { value = member(field, named: "value", for: .writer).flat }
    let holdsMessages = schema.holdsMessages(field.type)
    // Bare, this name would start a construct signature.
    let name = name == "new" ? #""new""# : name
    guard holdsMessages || modifier.components != nil else {
      return Phrase("\(name)(\(value)): this").commented(comment(field))
    }
    let carrier = "Self extends uigen.Carrier" + (modifier.components.map { "<\(typeNames($0))>" } ?? "")
    let head = "\(name)<\(carrier)\(holdsMessages ? ", \(message) = never" : "")>("
    let result = holdsMessages ? "uigen.AlsoSending<Self, \(message)>" : "Self"
    return Phrase(head, [Phrase("this: Self"), Phrase(value)], "): \(result)", .list).commented(comment(field))
  }

  func typeNames(_ components: [ComponentID]) -> String {
    components.isEmpty
      ? "never" : components.map { JavaScriptSyntax.string(schema[$0].heading.key) }.joined(separator: " | ")
  }
}
