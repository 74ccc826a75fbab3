/// What one module's schema says about trees: how its nodes look, and which attributes hold messages, nodes or
/// sensitive values.
///
/// Each module that declares components or modifiers has one, as `Widgets.catalog`.
public struct NodeCatalog: Sendable {
  final class Entry: Sendable {
    let attributes: [ExactString: _UIGen1.Attribute]
    let declaration: NodeDeclaration
    /// Nil for pairs.
    let shape: _UIGen1.FlatShape?

    fileprivate init(_ component: _UIGen1.Component, layout: _UIGen1.FlatLayout?) {
      attributes = Dictionary(component.attributes.map { ($0.key, $0) }) { $1 }
      declaration = component.declaration
      shape = layout.map { _UIGen1.FlatShape(layout: $0, declaration: component.declaration) }
    }
  }

  /// The context keys that any of the module's events marks as `sensitive`, or that hold something so marked.
  public let sensitiveContextKeys: [String]
  /// Nil for pairs.
  let layout: _UIGen1.FlatLayout?
  private(set) var components: [ExactString: Entry] = [:]
  private(set) var modifiers: [ExactString: _UIGen1.Attribute] = [:]
  /// The components' attributes by key, one of each sort, for lists of attributes that belong to no component.
  private(set) var componentAttributes: [ExactString: [_UIGen1.Attribute]] = [:]
  /// Whether any attribute is or holds a `sensitive` value.
  let hasSecrets: Bool

  /// For generated code.
  public init(_components: [_UIGen1.Component], modifiers: [_UIGen1.Attribute], sensitiveContextKeys: [String]) {
    self.init(_components: _components, modifiers: modifiers, sensitiveContextKeys: sensitiveContextKeys, layout: nil)
  }

  /// For generated code.
  public init(
    _components: [_UIGen1.Component], modifiers: [_UIGen1.Attribute], sensitiveContextKeys: [String],
    layout: _UIGen1.FlatLayout?
  ) {
    self.sensitiveContextKeys = sensitiveContextKeys
    self.layout = layout
    hasSecrets = (modifiers + _components.flatMap(\.attributes)).contains(where: \.mayBeSecret)
    for modifier in modifiers { self.modifiers[modifier.key] = modifier }
    for component in _components {
      components[ExactString(component.declaration.name)] = Entry(component, layout: layout)
      for attribute in component.attributes
      where componentAttributes[attribute.key]?.contains(where: attribute.isOpenedLike) != true {
        componentAttributes[attribute.key, default: []].append(attribute)
      }
    }
  }

  /// Whether the module declares a component of this name.
  public func declares(component name: String) -> Bool { entry(for: name) != nil }

  func entry(for component: String) -> Entry? { components[ExactString(component)] }
}

extension [NodeCatalog] {
  func entry(for component: String) -> NodeCatalog.Entry? {
    for catalog in self {
      if let entry = catalog.entry(for: component) { return entry }
    }
    return nil
  }
}

extension _UIGen1 {
  /// A component's entry in a catalogue.
  public struct Component: Sendable {
    fileprivate let attributes: [Attribute]
    fileprivate var declaration: NodeDeclaration

    /// `plain` names the properties with nothing to find in them. They still hide modifiers of the same key.
    public init(_ name: String, plain: [String] = [], events: [String] = [], others: [Attribute] = []) {
      declaration = NodeDeclaration(name: name, node: nil, children: Children())
      attributes = plain.map { Attribute($0) } + events.map { Attribute($0, holding: Probe?.self) } + others
    }

    /// `node` is the generated one, with `Probe` as its message.
    public init(
      _ name: String, node: any ComponentNode.Type, children: Children? = nil, plain: [String] = [],
      events: [String] = [], others: [Attribute] = []
    ) {
      self.init(name, plain: plain, events: events, others: others)
      declaration = NodeDeclaration(name: name, node: node, children: children)
    }
  }

  /// A property's or a modifier's entry in a catalogue.
  public struct Attribute: Sendable {
    fileprivate let key: ExactString
    /// Nil if the value has no messages, nodes or sensitive parts inside it.
    let type: (any WireConvertible.Type)?
    let isSensitive: Bool
    let holdsSecretsInside: Bool
    let components: [String]?
    private var readValue: (@Sendable (Reader, [Rule]) throws -> Void)?
    private var rules: [Rule] = []
    private var isPlain = true

    /// `type` is given, with `Probe` as its message, if the value has messages, nodes or sensitive parts inside it.
    public init(
      _ key: String, holding type: (any WireConvertible.Type)? = nil, isSensitive: Bool = false,
      for components: [String]? = nil
    ) {
      self.key = ExactString(key)
      self.type = type
      self.isSensitive = isSensitive
      self.components = components
      holdsSecretsInside = type.map(holdsSecrets) == true
      readValue = type.map { Self.reading($0) }
    }

    /// Gives the whole type, with `Probe` as its message.
    ///
    /// `isOpened` says that the value has messages, nodes or sensitive parts inside it.
    public init<Value>(
      _ key: String, of type: Value.Type, form: Form<Value>? = nil, rules: [Rule] = [], isOpened: Bool = false,
      isSensitive: Bool = false, for components: [String]? = nil
    ) {
      self.init(key, holding: isOpened ? type : nil, isSensitive: isSensitive, for: components)
      readValue = { _ = try $0.value(form: form ?? .plain, keeping: $1) }
      self.rules = rules
      isPlain = form == nil
    }

    var mayBeSecret: Bool { isSensitive || holdsSecretsInside }

    /// Reads a value as the attribute's type, if that is given, for the notes and the faults.
    func read(_ value: Reader, keeping rules: [Rule]) throws { try readValue?(value, rules) }

    /// Holds a value to the attribute's constraints too.
    func check(_ value: Reader) throws { try read(value, keeping: isSensitive ? rules + [.sensitive] : rules) }

    fileprivate func isOpenedLike(_ other: Attribute) -> Bool {
      type == other.type && isSensitive == other.isSensitive && isPlain && other.isPlain
    }

    private static func reading<Value: WireConvertible>(_: Value.Type) -> @Sendable (Reader, [Rule]) throws -> Void {
      { _ = try $0.value(keeping: $1) as Value }
    }
  }
}
