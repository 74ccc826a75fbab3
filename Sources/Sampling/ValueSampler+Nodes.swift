import UIGenCore
import UIGenSchemaModel

extension ValueSampler {
  /// A node with these attributes, and whatever modifiers and children the style adds.
  func node(_ component: ComponentID, _ term: Term, attributes: Members, at context: Context) -> WireValue {
    let modifiers = isVaried && random.isOne(in: 2) ? modifiers(for: component, at: context) : []
    let children = children(of: component, term, at: context)
    var node = WireNode(component, in: grammar.schema, attributes + modifiers, children: children)
    node.hasTag = !term.omitsTag
    return node.json
  }

  private func children(of component: ComponentID, _ term: Term, at context: Context) -> [WireValue] {
    if let list = term.children {
      let inner = context.inside(term, part: grammar.attributes(of: component).slots.count)
      let isWanted = inner.route != nil || canAfford(list, at: inner) && (isVaried || context.looseness == 0)
      return isWanted ? make(list, at: inner).arrayValue ?? [] : []
    }
    let inner = context.aside(levels: 2, looseness: 1)
    var children: [WireValue] = []
    for _ in 0..<(isVaried ? random.number(below: 4) : context.looseness == 0 ? 1 : 0) {
      guard let child = child(for: component), case let term = grammar.components[child.index].node,
        grammar.schema.layout(of: child) == .pairs, canAfford(term, at: inner), !grammar[term].isDeprecated
      else { continue }
      children.append(make(term, at: isVaried ? inner : inner.aside(levels: 0, looseness: 2)))
    }
    return children
  }

  /// One modifier or a few, for a component or else for any.
  func modifiers(for component: ComponentID?, at context: Context) -> Members {
    let all = grammar.modifiers.indices
    func suits(_ index: Int) -> Bool {
      let slot = grammar.modifiers[index]
      return !slot.isDeprecated && grammar.isInScope(grammar.schema.modifiers[index].module)
        && canAfford(slot.written, at: context.aside(levels: 3, looseness: 1))
        && (component.map { grammar.applies(ModifierID(index), to: $0) } ?? true)
    }
    guard !all.isEmpty else { return [] }
    let drawn = isVaried ? (0...random.number(below: 2)).map { _ in random.number(below: all.count) } : Array(all)
    return drawn.lazy.filter(suits).prefix(isVaried ? 2 : 1).reduce(into: []) { members, index in
      let slot = grammar.modifiers[index]
      let inner = context.aside(key: slot.key, levels: 3, looseness: 2)
      members.append((slot.key, make(slot.written, at: inner)))
    }
  }

  /// The component that distracts least where any would do: one like a `Text`.
  func findPlainestComponent() -> ComponentID? {
    func rank(_ id: ComponentID) -> (Int, Int, Size) {
      let (component, term) = (grammar.schema[id], grammar.components[id.index].node)
      let required = grammar.attributes(of: id).slots.filter(\.isRequired)
      let showsText = required.count == 1 && grammar.accepts("Some text", as: required[0].written)
      let flaws = [!showsText, component.children != .none, !component.events.isEmpty, component.heading.key != "Text"]
      // One that needs a node of its own would never end.
      let isLeaf = grammar.size(of: term).depth <= grammar.size(of: Grammar.tree).depth
      return (!isLeaf ? 2 : grammar[term].isDeprecated ? 1 : 0, flaws.count { $0 }, grammar.size(of: term))
    }
    let inScope = grammar.components.indices.map(ComponentID.init).filter {
      grammar.isInScope(grammar.schema[$0].module)
    }
    return inScope.map { ($0, rank($0)) }.min { $0.1 < $1.1 }?.0
  }

  private func child(for parent: ComponentID) -> ComponentID? {
    switch grammar.schema[parent].children {
    case .none: nil
    case .only(let allowed): isVaried ? random.pick(allowed) : allowed.first
    case .any: isVaried ? ComponentID(random.number(below: grammar.components.count)) : plainestComponent
    }
  }
}
