import UIGenCodeGen
import UIGenSchemaModel

extension SwiftEmitter {
  /// How many components one list of the catalogue holds, so that each compiles quickly and fits a file.
  static let catalogPartSize = 250

  /// Writes `<Module>.catalog`. With many components, it gathers the parts that `emitCatalogPart` writes.
  func emitCatalog(to out: inout Printer) {
    let doc =
      "/// What `ViewNode(_:using:)` and recorders need to know of the components and modifiers of `\(module.name)`."
    func emitValue(_ declaration: String, to out: inout Printer) {
      out.line(doc)
      out.block("\(access)\(declaration) catalog = UIGenRuntime.NodeCatalog(", closing: ")") { out in
        if module.components.count > Self.catalogPartSize {
          let parts = stride(from: 0, to: module.components.count, by: Self.catalogPartSize).map(catalogPartName)
          out.filledList("_components: [", parts, "].flatMap { $0 },")
        } else {
          emitEntries("_components: [", module.components[...], "],", to: &out)
        }
        out.list("modifiers: [", module.modifiers.map(entry), "],")
        let layout = module.nodes.flat.map(reference(to:))
        let keys = schema.sensitiveContextKeys(of: module).map { SwiftText.quoted($0) }
        out.filledList("sensitiveContextKeys: [", keys, layout == nil ? "]" : "],")
        if let layout { out.line("layout: " + layout) }
      }
    }
    guard context.targets[moduleID.index] != module.name else { return emitValue("nonisolated let", to: &out) }
    out.line("/// Stands for the module `\(module.name)`, in a target of another name.")
    out.block("\(access)nonisolated enum \(context.standIn(for: moduleID)) {") { emitValue("static let", to: &$0) }
  }

  func emitCatalogPart(from start: Int, to out: inout Printer) {
    let opening = "nonisolated let \(catalogPartName(from: start)): [_UIGen1.Component] = ["
    emitEntries(opening, module.components[start...].prefix(Self.catalogPartSize), "]", to: &out)
  }

  private func catalogPartName(from start: Int) -> String {
    "_componentsOf\(module.name)_\(start / Self.catalogPartSize + 1)"
  }

  private func emitEntries(_ opening: String, _ ids: ArraySlice<ComponentID>, _ closing: String, to out: inout Printer)
  {
    guard !ids.isEmpty else { return out.line(opening + closing) }
    out.block(opening, closing: closing) { out in
      for id in ids { emitEntry(for: id, to: &out) }
    }
  }

  private func emitEntry(for id: ComponentID, to out: inout Printer) {
    let component = schema[id]
    var (plain, others): ([String], [String]) = ([], [])
    plain.reserveCapacity(component.properties.count)
    for property in component.properties {
      let (key, details) = (SwiftText.quoted(property.heading.key), details(of: property))
      if details.isEmpty { plain.append(key) } else { others.append(".init(\(key)\(details))") }
    }
    let events = component.events.map { SwiftText.quoted($0.heading.key) }
    var leading = [
      SwiftText.quoted(component.heading.key), String(line: "node: \(reference(to: id))<_UIGen1.Probe>.self"),
    ]
    if let children = children(of: id) { leading.append(children) }
    if !plain.isEmpty { leading.append(String(line: "plain: [\(list: plain)]")) }
    if !events.isEmpty { leading.append(String(line: "events: [\(list: events)]")) }
    guard !others.isEmpty else { return out.list(".init(", leading, "),") }
    out.block(".init(", closing: "),") { out in
      for argument in leading { out.line("\(argument),") }
      out.list("others: [", others, "]")
    }
  }

  private func children(of id: ComponentID) -> String? {
    guard let place = schema.childType(of: id) else { return nil }
    let key = schema[id].childrenKey
    let arguments = [
      key == WireNode.childrenKey ? nil : "key: " + SwiftText.quoted(key), place.components.map(restriction(to:)),
    ]
    return "children: .init(\(arguments.compactMap(\.self).joined(separator: ", ")))"
  }

  private func entry(for id: ModifierID) -> String {
    let modifier = schema[id]
    let components = modifier.components?.map { SwiftText.quoted(schema[$0].heading.key) }.joined(separator: ", ")
    let scope = components.map { ", for: [\($0)]" } ?? ""
    return
      ".init(\(SwiftText.quoted(modifier.field.heading.key))\(details(of: modifier.field, isChecked: true))\(scope))"
  }

  /// The arguments that say what there is to find in an attribute; empty if there is nothing.
  ///
  /// - Parameter isChecked: Whether to give its whole type anyway, as no generated node reads a modifier.
  private func details(of field: Field, isChecked: Bool = false) -> String {
    guard isChecked || schema.holdsMessages(field.type) || schema.holdsSensitive(schema.resolve(field)) else {
      return ""
    }
    let type = schema.presence(of: field).hasDefault ? .optional(field.type) : field.type
    let layers = layers(of: type, constraints: field.constraints, isSensitive: field.isSensitive)
    let secrecy = layers.isSensitive ? ", isSensitive: true" : ""
    let isOpened = schema.holdsMessages(field.type) || holdsSensitive(layers) && !layers.isSensitive
    guard isOpened || isChecked else { return secrecy }
    let spelling = spell(type, message: "_UIGen1.Probe") + ".self"
    guard isChecked || layers.form != nil else { return ", holding: " + spelling + secrecy }
    let rules = isChecked ? layers.constraintRules.joined(separator: ", ") : ""
    let arguments = layers.formArgument + (rules.isEmpty ? "" : ", rules: [\(rules)]")
    return ", of: \(spelling)\(arguments)\(isOpened ? ", isOpened: true" : "")\(secrecy)"
  }

  func holdsSensitive(_ layers: TypeLayers) -> Bool {
    if case .named(let id) = layers.core, schema.types[id.index].holdsSensitive { true } else { layers.isSensitive }
  }
}
