import UIGenCore
import UIGenSchemaModel

extension JSONSchemaGenerator {
  /// One declaration of an attribute.
  struct Attribute {
    var key: String
    var value: Keywords
    /// Whether `[KEY]` will do, which stands for `true`.
    var mayStandAlone: Bool
  }

  /// Defines `tree`, `layout`, `outbound` and `inbound`, and what they are made of.
  mutating func defineNodes() {
    let builtIns = BuiltInAttribute.allCases.map(Self.attribute)
    let modifiers = schema.modifiers.map { attribute($0.field, in: name("modifiers", in: $0.module)) }
    let general = zip(modifiers, schema.modifiers).filter { $1.components == nil }.map(\.0)
    define("modifier", pairs(general + Self.visible(builtIns, behind: general)))

    var everyAttribute = modifiers + builtIns + defineFlatNodes(modifiers: modifiers)
    var (nodes, commands) = ([(word: String, rules: Keywords)](), [Keywords]())
    for (index, component) in schema.components.enumerated() {
      let id = ComponentID(index)
      if schema.layout(of: id) == .pairs {
        let own = defineAttributes(of: component)
        let special = zip(modifiers, schema.modifiers).filter { $1.components?.contains(id) == true }.map(\.0)
        let twins = general.filter { Self.visible([$0], behind: special).isEmpty }
        let rules = node(component, attributes: own + Self.visible(special + twins, behind: own))
        nodes.append((component.heading.key, define(name(of: id), rules)))
        everyAttribute += own
      }
      guard !component.commands.isEmpty else { continue }
      commands.append(
        define(name(component.commandName, in: component.module), untagged(component.commands, isOpen: false)))
    }

    let tree = Keywords.reference(to: "tree")
    if hasPairs {
      define("tree", Self.outline(of: nodes.map(\.word), child: tree) + .choosing(by: WireNode.typeKey, nodes))
      let (tag, word, key) = WireNode.wrapper
      define("node", .object([(tag, .among([word])), (key, tree)], required: [tag, key]))
    }
    let attributes = define("attributes", ["type": "array", "items": (Self.anyPair + pairs(everyAttribute)).json])
    let styles: Keywords = ["type": "object", "additionalProperties": attributes.json]
    if hasPairs {
      define("layout", .object([("styles", styles), ("content", tree)], required: ["styles", "content"]))
    }

    let message = define("message", rootMessages.isEmpty ? [:] : .anyOf(rootMessages.map { rules(for: .named($0)) }))
    let (messageKey, contextKey, target) = (NodeMessage.messageKey, NodeMessage.contextKey, NodeMessage.target)
    let outbound = [(messageKey, message.orNull), (contextKey, rules(for: NodeMessage.contextFields))]
    define("outbound", .object(outbound, required: [messageKey, contextKey]))
    define(
      "inbound", .object([(target.key, rules(for: target)), (messageKey, .anyOf(commands))], required: [messageKey]))
  }

  /// A node of pairs inside a value.
  func rules(forWrapped place: NodeType) -> Keywords {
    guard hasPairs else { return .nothing }
    let admitted = place.components.map { Keywords.members([(WireNode.wrapper.key, naming($0))]) }
    return .reference(to: "node") + (admitted ?? [:])
  }

  func rules(forRootOfPairs id: ComponentID) -> Keywords {
    let child: Keywords = schema.childType(of: id) == nil ? [:] : .reference(to: "tree")
    return Self.outline(of: [schema[id].heading.key], child: child) + reference(to: name(of: id))
  }

  private static var anyPair: Keywords { ["type": "array", "minItems": 1, "prefixItems": [["type": "string"]]] }

  private static func outline(of names: [String], child: Keywords) -> Keywords {
    let members: [(String, Keywords)] = [
      (WireNode.typeKey, .among(names)), (WireNode.attributesKey, ["type": "array", "items": anyPair.json]),
      (WireNode.childrenKey, ["type": ["array", "null"], "items": child.json]),
    ]
    return .object(members, required: [WireNode.typeKey, WireNode.attributesKey])
  }

  private func naming(_ components: [ComponentID]) -> Keywords {
    .members([(WireNode.typeKey, .among(components.map { schema[$0].heading.key }))])
  }

  static func attribute(_ builtIn: BuiltInAttribute) -> Attribute {
    let types = builtIn.scalars.map { WireValue.string(jsonType(of: $0)) }
    return Attribute(
      key: builtIn.key, value: ["type": .array(types + ["null"])], mayStandAlone: builtIn.scalars.contains(.bool))
  }

  mutating func defineAttributes(of component: Component) -> [Attribute] {
    let owner = name(component.nodeName, in: component.module)
    for event in component.events where event.payload != nil {
      let context = rules(for: event.payload, beside: NodeMessage.contextFields.map(\.key))
      define(name("\(component.contextName).\(event.heading.memberName)", in: component.module), context)
    }
    return component.properties.map { attribute($0, in: owner) }
      + component.events.map {
        Attribute(key: $0.heading.key, value: rules(for: .optional(.message)), mayStandAlone: rootMessages.isEmpty)
      }
  }

  private mutating func attribute(_ field: Field, in owner: String) -> Attribute {
    let value = define("\(owner).\(field.heading.memberName)", rules(for: field))
    return Attribute(key: field.heading.key, value: value, mayStandAlone: takesTrue(field))
  }

  private func node(_ component: Component, attributes: [Attribute]) -> Keywords {
    let modifier = Keywords.reference(to: "modifier")
    let keys = Self.grouped(attributes).map { $0[0].key }
    let item = keys.isEmpty ? modifier : .when(Self.pair(keyed: keys), then: pairs(attributes), otherwise: modifier)
    // A layout's style can supply a required property.
    let required = component.properties.filter({ schema.presence(of: $0).isRequired }).map { property -> Keywords in
      ["contains": Self.pair(keyed: [property.heading.key, BuiltInAttribute.style.key]).json]
    }
    var members: [(String, Keywords)] = [(WireNode.attributesKey, ["items": item.json] + .allOf(required))]
    switch component.children {
    case .any: break
    case .none: members.append((WireNode.childrenKey, ["maxItems": 0]))
    case .only(let allowed): members.append((WireNode.childrenKey, ["items": naming(allowed).json]))
    }
    return Keywords.members(members).described(by: component.heading)
  }

  /// Checks a pair's value against any of the declarations of its key.
  private func pairs(_ attributes: [Attribute]) -> Keywords {
    .allOf(
      Self.grouped(attributes).map { group in
        let value: Keywords = ["prefixItems": [true, Keywords.anyOf(group.map(\.value)).json]]
        let length: Keywords = group.contains(where: \.mayStandAlone) ? [:] : ["minItems": 2]
        return .when(Self.pair(keyed: [group[0].key]), then: value + length)
      })
  }

  private func takesTrue(_ field: Field) -> Bool {
    if let constant = field.constant { return constant.json == true }
    var (pending, seen) = ([field.type], Set<TypeID>())
    while let type = pending.popLast() {
      switch schema.resolve(type).base {
      case .scalar(let scalar): if scalar.accepts(true) { return true }
      case .any: return true
      case .message: if rootMessages.isEmpty { return true }
      case .named(let id):
        if case .oneOf(let branches) = schema[id].kind, seen.insert(id).inserted { pending += branches.map(\.type) }
      case .node, .attributes, .optional, .nullable, .embedded, .list, .map: break
      }
    }
    return false
  }

  private static func jsonType(of scalar: Scalar) -> String {
    switch scalar.row.kind {
    case .text: "string"
    case .bool: "boolean"
    case .wholeNumber: "integer"
    case .number, .time: "number"
    }
  }

  private static func pair(keyed keys: [String]) -> Keywords { ["prefixItems": [Keywords.among(keys).json]] }

  static func grouped(_ attributes: [Attribute]) -> [[Attribute]] { attributes.grouped(byExact: \.key) }

  static func visible(_ attributes: [Attribute], behind others: [Attribute]) -> [Attribute] {
    attributes.filter { attribute in !others.contains { ExactString($0.key) == ExactString(attribute.key) } }
  }
}

extension Array {
  /// In the order in which the keys first occur.
  func grouped(byExact key: (Element) -> String) -> [[Element]] {
    let groups = Dictionary(grouping: indices) { ExactString(key(self[$0])) }
    return groups.values.sorted { $0[0] < $1[0] }.map { $0.map { self[$0] } }
  }
}
