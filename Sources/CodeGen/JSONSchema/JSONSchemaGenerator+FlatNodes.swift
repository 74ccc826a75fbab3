import UIGenCore
import UIGenSchemaModel

extension JSONSchemaGenerator {
  /// Defines each flat component, and for each layout a tree of any of them.
  /// - Returns: Their properties and events.
  mutating func defineFlatNodes(modifiers: [Attribute]) -> [Attribute] {
    guard !flatLayouts.isEmpty else { return [] }
    let id = Self.attribute(.id)
    let general = zip(modifiers, schema.modifiers).filter { $1.components == nil }.map(\.0)
    let shared = general + Self.visible([id], behind: general)
    let sharedKeys = Set(shared.map { ExactString($0.key) })
    let sharedRules = define("modifiers", .members(Self.members(shared)))

    var everyOwn: [Attribute] = []
    for component in schema.components.indices.map(ComponentID.init) {
      guard let layout = schema.layout(of: component).flat else { continue }
      let own = defineAttributes(of: schema[component])
      everyOwn += own
      let special = zip(modifiers, schema.modifiers).filter { $1.components?.contains(component) == true }.map(\.0)
      let outline = outline(of: component, in: layout)
      let taken = own.map(\.key) + (layout.propertiesKey == nil ? outline.map(\.0) : [])
      let hidesShared = (taken + special.map(\.key)).contains { sharedKeys.contains(ExactString($0)) }
      let others = (special + (hidesShared ? shared : [])).filter { attribute in
        !taken.contains { ExactString($0) == ExactString(attribute.key) }
      }
      let attributes = Self.members(own + others)
      let required = schema[component].properties.filter { schema.presence(of: $0).isRequired }.map(\.heading.key)
      let rest: Keywords = hidesShared ? [:] : .allOf([sharedRules])

      var rules: Keywords = .object(outline + attributes, required: required) + rest
      if let key = layout.propertiesKey {
        let type: Keywords = ["type": required.isEmpty ? ["object", "null"] : "object"]
        let properties = type + .members(attributes, required: required) + rest
        rules = .object(outline + [(key, properties)], required: required.isEmpty ? [] : [key])
      }
      define(name(of: component), rules.described(by: schema[component].heading))
    }
    for layout in flatLayouts { define(treeName(of: layout), tagged(components(in: layout), by: layout.tag)) }
    return everyOwn
  }

  /// A root, a child or a value: a flat node is the same in each.
  func rules(forFlat place: NodeType, in layout: FlatLayout) -> Keywords {
    if let only = place.impliedComponent { return reference(to: name(of: only)) }
    if let components = place.components { return tagged(components, by: layout.tag) }
    return flatLayouts.contains(layout) ? reference(to: treeName(of: layout)) : .nothing
  }

  /// An object whose tag names a flat component is a tree, whatever other keys it has.
  func flatTree(orElse others: Keywords) -> Keywords {
    flatLayouts.reversed().reduce(others) { others, layout in
      let names = Keywords.among(components(in: layout).map { schema[$0].heading.key })
      let isTree = Keywords.object([(layout.tag, names)], required: [layout.tag])
      return .when(isTree, then: reference(to: treeName(of: layout)), otherwise: others)
    }
  }

  private func treeName(of layout: FlatLayout) -> String {
    let number = (flatLayouts.firstIndex(of: layout) ?? 0) + (hasPairs ? 2 : 1)
    return number == 1 ? "tree" : "tree\(number)"
  }

  private func components(in layout: FlatLayout) -> [ComponentID] {
    schema.modules.filter { $0.nodes == .flat(layout) }.flatMap(\.components)
  }

  private func tagged(_ components: [ComponentID], by tag: String) -> Keywords {
    ["type": "object"] + .tagged(tag, components.map { (schema[$0].heading.key, reference(to: name(of: $0))) })
  }

  /// The tag, which only a place can require, and the children.
  private func outline(of component: ComponentID, in layout: FlatLayout) -> [(String, Keywords)] {
    let tag = (layout.tag, Keywords.among([schema[component].heading.key]).orNull)
    guard let place = schema.childType(of: component) else { return [tag] }
    let children: Keywords = ["type": ["array", "null"], "items": rules(forFlat: place, in: layout).json]
    return [tag, (schema[component].childrenKey, children)]
  }

  /// A value may fit any of the declarations of its key.
  private static func members(_ attributes: [Attribute]) -> [(String, Keywords)] {
    grouped(attributes).map { ($0[0].key, .anyOf($0.map(\.value))) }
  }
}
