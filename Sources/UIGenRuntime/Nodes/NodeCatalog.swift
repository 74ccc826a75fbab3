/// What one module's schema says about trees: which attributes hold messages, nodes or sensitive values.
///
/// Each module that declares components or modifiers has one, as `Widgets.catalog`.
public struct NodeCatalog: Sendable {
  /// The context keys that any of the module's events marks as `sensitive`, or that hold something so marked.
  public let sensitiveContextKeys: [String]
  fileprivate var components: [ExactString: [ExactString: _UIGen1.Attribute]] = [:]
  fileprivate var modifiers: [ExactString: _UIGen1.Attribute] = [:]
  /// The components' attributes by key, one of each sort, for lists of attributes that belong to no component.
  fileprivate var componentAttributes: [ExactString: [_UIGen1.Attribute]] = [:]

  /// For generated code.
  public init(_components: [_UIGen1.Component], modifiers: [_UIGen1.Attribute], sensitiveContextKeys: [String]) {
    self.sensitiveContextKeys = sensitiveContextKeys
    for modifier in modifiers { self.modifiers[modifier.key] = modifier }
    for component in _components {
      components[ExactString(component.name)] = Dictionary(component.attributes.map { ($0.key, $0) }) { $1 }
      for attribute in component.attributes
      where componentAttributes[attribute.key]?.contains(where: attribute.isOpenedLike) != true {
        componentAttributes[attribute.key, default: []].append(attribute)
      }
    }
  }

  /// Whether the module declares a component of this name.
  public func declares(component name: String) -> Bool { components[ExactString(name)] != nil }
}

extension _UIGen1 {
  /// A component's entry in a catalogue.
  public struct Component: Sendable {
    fileprivate let name: String
    fileprivate let attributes: [Attribute]

    /// `plain` names the properties with nothing to find in them. They still hide modifiers of the same key.
    public init(_ name: String, plain: [String] = [], events: [String] = [], others: [Attribute] = []) {
      self.name = name
      attributes = plain.map { Attribute($0) } + events.map { Attribute($0, holding: Probe?.self) } + others
    }
  }

  /// A property's or a modifier's entry in a catalogue.
  public struct Attribute: Sendable {
    fileprivate let key: ExactString
    fileprivate let type: (any WireConvertible.Type)?
    fileprivate let isSensitive: Bool
    fileprivate let components: [String]?

    /// `type` is given, with `Probe` as its message, if the value has messages, nodes or sensitive parts inside it.
    public init(
      _ key: String, holding type: (any WireConvertible.Type)? = nil, isSensitive: Bool = false,
      for components: [String]? = nil
    ) {
      self.key = ExactString(key)
      self.type = type
      self.isSensitive = isSensitive
      self.components = components
    }

    fileprivate func isOpenedLike(_ other: Attribute) -> Bool { type == other.type && isSensitive == other.isSensitive }
  }

  /// Stands for the message in a catalogue's types. Reading one reads the real message and notes where it was.
  public struct Probe: WireCodable {
    public init(_from reader: Reader) throws {
      let document = reader.document
      guard let type = document.probedMessageType else { return }
      let wasProbing = document.isProbing
      document.isProbing = holdsSecrets(type)
      defer { document.isProbing = wasProbing }
      let start = document.notes.count
      var message: any WireCodable
      do {
        message = try type.init(_from: reader)
      } catch let failure as Failure where failure.code == .unknownValue {
        message = UnreadValue(
          reader, isMessage: true, secretsAside: document.isProbing ? failure.token : nil, isSecret: failure.isSecret)
      }
      // What is sensitive inside a message is found again from the message itself.
      document.notes.removeSubrange(start...)
      document.notes.append((reader.index, .message(message)))
    }

    public func _write(to writer: inout Writer) { writer.writeNull() }
  }
}

extension _UIGen1.Reader {
  /// Notes the messages and sensitive values in the attribute whose value is here.
  func probe(asAttribute key: String, of component: String?, messageType: any WireCodable.Type) throws {
    guard !document.catalogs.isEmpty else { return }
    let declarations = declarations(of: ExactString(key), in: component)
    // What this component doesn't declare is hidden if another would hide it.
    let namesakes = declarations.isEmpty && component != nil ? self.declarations(of: ExactString(key), in: nil) : []
    let isSensitive =
      declarations.contains(where: \.isSensitive)
      || namesakes.contains { $0.isSensitive || $0.type.map(holdsSecrets) == true }
    let types = declarations.compactMap(\.type)
    let outer = (document.probedMessageType, document.isProbing)
    if messageType != _UIGen1.Probe.self { document.probedMessageType = messageType }
    document.isProbing = types.contains(where: holdsSecrets)
    defer { (document.probedMessageType, document.isProbing) = outer }

    let start = document.notes.count
    let outcome = firstFit(of: types) { try probe(as: $0, keeping: isSensitive ? [.sensitive] : []) }
    if document.isProbing { hideUndeclaredFields(notedSince: start) }
    if isSensitive { document.notes.append((index, .sensitive)) }
    guard outcome.value == nil, let error = outcome.firstError else { return }
    // It may be a newer schema's value, or that of a plain attribute with the same key.
    let failure = error as? Failure
    if failure?.code != .unknownValue, types.count == declarations.count { throw error }
    guard document.isProbing || failure?.code == .unknownValue, !isSensitive else { return }
    let mayHoldSecret = document.isProbing || document.probedMessageType.map(holdsSecrets) == true
    let unread = UnreadValue(
      self, isMessage: false, secretsAside: mayHoldSecret ? failure?.token ?? index : nil,
      isSecret: failure?.isSecret == true)
    document.notes.append((index, .message(unread)))
  }

  private func hideUndeclaredFields(notedSince start: Int) {
    var (objects, declared) = (Set<Int>(), Set<Int>())
    for (token, note) in document.notes[start...] {
      if case .hasFields = note { objects.insert(token) }
      if case .declared = note { declared.insert(token) }
    }
    for member in objects.flatMap({ reader(ofToken: $0).members }) where !declared.contains(member.value.index) {
      document.notes.append((member.value.index, .sensitive))
    }
  }

  private func probe<Value: WireConvertible>(as type: Value.Type, keeping rules: [_UIGen1.Rule]) throws {
    _ = try value(keeping: rules) as Value
  }

  private func declarations(of key: ExactString, in component: String?) -> [_UIGen1.Attribute] {
    let catalogs = document.catalogs
    guard let component else {
      return catalogs.compactMap { $0.modifiers[key] } + catalogs.flatMap { $0.componentAttributes[key] ?? [] }
    }
    guard let own = catalogs.lazy.compactMap({ $0.components[ExactString(component)] }).first else { return [] }
    if let attribute = own[key] { return [attribute] }
    return catalogs.compactMap { $0.modifiers[key] }.filter {
      $0.components?.contains(where: component.hasSameBytes) ?? true
    }
  }
}
