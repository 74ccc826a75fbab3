import UIGenCore
import UIGenSampling
import UIGenSchemaModel

/// Modules that one app can use together. An example takes the nodes and messages that it needs from its own family.
final class ModuleFamily {
  let schema: Schema
  let modules: Set<ModuleID>
  let samples: Examples
  let scope: TreeBinder.Scope

  private init(_ members: [ModuleID], in schema: Schema) {
    self.schema = schema
    let modules = Set(members)
    self.modules = modules
    samples = Examples(schema, within: modules)
    scope = TreeBinder.Scope(members, in: schema)
  }

  /// Gives each node that has no property its first positional one, so that a `Text` shows some text.
  func labelling(_ json: WireValue, depth: Int = 8) -> WireValue {
    guard depth > 0 else { return json }
    if let items = json.arrayValue { return .array(items.map { labelling($0, depth: depth - 1) }) }
    guard json.objectValue != nil else { return json }
    let object = WireValue.object(json.members.map { ($0.key, labelling($0.value, depth: depth - 1)) })
    return WireNode(object).flatMap(labelling)?.json ?? object
  }

  /// A node, with its children labelled too. A flat one can't be told from data by its looks, so it needs its place.
  func labelled(_ json: WireValue, at place: NodeType) -> WireNode? {
    guard place.layout != .pairs else { return WireNode(labelling(json)) }
    guard var node = WireNode(json, as: place, in: schema, components: scope.components) else { return nil }
    node.children = node.children.map { labelled($0, at: NodeType(layout: place.layout))?.json ?? $0 }
    return labelling(node) ?? node
  }

  /// A root in whichever of the family's layouts it has.
  func labelled(root json: WireValue) -> WireNode? {
    let layouts = schema.modules.indices.map(ModuleID.init).filter(modules.contains).map { schema[$0].nodes }
    let own = layouts.first { layout in
      let component = json[layout.tag]?.stringValue.flatMap { scope.components[ExactString($0)] }
      return component.map(schema.layout(of:)) == layout
    }
    return labelled(json, at: NodeType(layout: own ?? .pairs))
  }

  /// Nil if there is nothing to add.
  private func labelling(_ node: WireNode) -> WireNode? {
    guard let id = scope.components[ExactString(node.type)],
      !schema[id].properties.contains(where: { property in node.attributes.contains { $0.key == property.heading.key } }
      ),
      let label = schema[id].properties.first(where: \.isPositional), let value = samples.value(of: label)
    else { return nil }
    var node = node
    node.attributes.insert((label.heading.key, value), at: 0)
    return node
  }

  /// The family of each module. All are one, unless two declare the same component or modifier: such modules are
  /// alternatives, and each then goes only with those that imports tie it to.
  static func ofEachModule(in schema: Schema) -> [ModuleFamily] {
    let names = schema.components.map { "<" + $0.heading.key } + schema.modifiers.map { "." + $0.field.heading.key }
    let hasAlternatives = Set(names).count < names.count
    var edges = schema.modules.map { hasAlternatives ? $0.imports.map(\.index) : [0] }
    for (from, targets) in edges.enumerated() {
      for target in targets { edges[target].append(from) }
    }
    let graph = Graph(edges: edges)
    let families = graph.groups.map { ModuleFamily($0.map(ModuleID.init), in: schema) }
    return graph.group.map { families[$0] }
  }
}
