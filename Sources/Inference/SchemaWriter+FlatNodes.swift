import UIGenSchemaModel
import UIGenYAMLWriter

extension SchemaWriter {
  func nodesEntry() -> [YAMLEntry] {
    guard let layout = traffic.flat?.layout, !traffic.components.isEmpty else { return [] }
    let properties = layout.propertiesKey.map { ", properties: \(YAMLEntry.scalar($0))" } ?? ""
    return [YAMLEntry("nodes", "{ tag: \(YAMLEntry.scalar(layout.tag))\(properties) }")]
  }

  /// Takes one list of each component for its children: one that holds nothing but nodes, or else one that was always
  /// empty and holds the children of others.
  func separateChildren() {
    let hasPropertiesKey = traffic.flat?.layout.propertiesKey != nil
    func choose(where fits: (_ key: String, _ items: ValueSummary) -> Bool) {
      for (_, component) in traffic.components where component.children == nil {
        let members = hasPropertiesKey ? component.listsBesideTag : component.attributes
        let keys = members.filter { key, seen in
          seen.kinds.nonzeroBitCount == 1 && seen.redactions == 0 && seen.items.map { fits(key, $0) } == true
        }
        guard let key = Heuristics.likeliestChildrenKey(among: keys.map(\.key)), let items = members[key]?.items
        else { continue }
        component.children = (key, items)
        if !hasPropertiesKey { component.attributes = members.filtered { $0 != key } }
      }
    }
    choose { _, items in items.holdsOnlyNodes }
    let usualKeys = Set(traffic.components.compactMap(\.value.children?.key))
    choose { key, items in items.count == 0 && usualKeys.contains(key) }
  }

  /// A flat node's keys are properties, but for those that many components may have and that hold no node.
  func separateFlatModifiers() {
    var uses: [ExactString: [ValueSummary]] = [:]
    var barred = Set(traffic.components.compactMap(\.value.children?.key) + BuiltInAttribute.allCases.map(\.key))
    barred.formUnion((traffic.flat?.slots ?? []) + [traffic.flat?.layout.tag ?? ""])
    for (_, component) in traffic.components {
      for (key, seen) in component.attributes where seen.count < component.count {
        uses[ExactString(key), default: []].append(seen)
      }
    }
    let fewestUses = max(3, traffic.components.count / 4)
    let general = uses.filter { key, uses in
      uses.count >= fewestUses && Set(uses.map(\.kinds)).count == 1 && !uses[0].isEvent
        && !barred.contains(key.string) && !Heuristics.isContent(key.string)
    }
    for (_, component) in traffic.components {
      component.attributes = component.attributes.filtered { key in
        guard let seen = component.attributes[key] else { return false }
        if key == BuiltInAttribute.id.key { return !seen.fits(.id) }
        guard general[ExactString(key)]?.first?.kinds == seen.kinds else { return true }
        modifiers.entry(key, or: seen).absorb(seen)
        return false
      }
    }
  }

  func flatChildren(of component: ComponentSummary, named name: String) -> [YAMLEntry] {
    guard let (key, items) = component.children else { return [] }
    let admitted = items.count == 0 ? "any" : types.children(items, TypeWriter.Use(key: key, owner: name))
    let isShort = key == WireNode.childrenKey && (admitted == "any" || admitted.hasPrefix("["))
    return [YAMLEntry("children", isShort ? admitted : "{ key: \(YAMLEntry.scalar(key)), of: \(admitted) }")]
  }
}

extension ValueSummary {
  /// Whether one `node` type takes every value.
  var holdsOnlyNodes: Bool {
    hasNodes && kinds.nonzeroBitCount == 1 && nulls == 0 && !isOpaque
      && (impliedComponents.isEmpty || components.count == 1)
  }
}
