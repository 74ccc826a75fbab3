// Reads an attribute by its catalogue's type, to note the messages, nodes and secrets in it.

extension _UIGen1 {
  /// Stands for the message in a catalogue's types. Reading one reads the real message and notes where it was.
  public struct Probe: WireCodable {
    public init(_from reader: Reader) throws {
      let document = reader.document
      guard let type = document.probedMessageType else { return }
      // A generated node can't hold a message whose case it doesn't know.
      guard !document.isSkimming else {
        _ = try type.init(_from: reader)
        return
      }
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
      || namesakes.contains(where: \.mayBeSecret)
    let opened = declarations.filter { $0.type != nil }
    guard !opened.isEmpty || isSensitive else { return }
    let outer = (document.probedMessageType, document.isProbing)
    let around = (document.isInSecret, document.isInBranch, document.looseFits)
    if messageType != _UIGen1.Probe.self { document.probedMessageType = messageType }
    document.isProbing = opened.contains(where: \.holdsSecretsInside)
    document.isInSecret = document.isInSecret || isSensitive || document.isProbing
    document.isInBranch = false
    defer {
      (document.probedMessageType, document.isProbing) = outer
      (document.isInSecret, document.isInBranch, document.looseFits) = around
    }

    let start = document.notes.count
    let outcome = firstFit(of: opened) { try $0.read(self, keeping: isSensitive ? [.sensitive] : []) }
    if document.isProbing { hideUndeclaredFields(notedSince: start) }
    if isSensitive { document.notes.append((index, .sensitive)) }
    guard outcome.value == nil, let error = outcome.firstError else { return }
    // It may be a newer schema's value, or that of a plain attribute with the same key.
    let failure = error as? Failure
    if failure?.code != .unknownValue, opened.count == declarations.count { throw error }
    guard document.isProbing || failure?.code == .unknownValue, !isSensitive else { return }
    let mayHoldSecret = document.isProbing || document.probedMessageType.map(holdsSecrets) == true
    let unread = UnreadValue(
      self, isMessage: false, secretsAside: mayHoldSecret ? failure?.token ?? index : nil,
      isSecret: failure?.isSecret == true)
    document.notes.append((index, .message(unread)))
  }

  /// Notes as sensitive whatever in a value that nothing declares would be so in a node of the catalogues.
  ///
  /// Any key may lead to a flat node's children, so all keys count, at any depth.
  func probe(asUnknownMember key: String, messageType: any WireCodable.Type) {
    guard !document.catalogs.isEmpty, document.mayHoldSecrets(messageType) else { return }
    let hidesMessages = document.holdsSecretMessages(messageType)
    var pending = [(key: Optional(key), value: self)]
    while let (key, value) = pending.popLast() {
      let namesakes = key.map { declarations(of: ExactString($0), in: nil) } ?? []
      if namesakes.contains(where: { $0.mayBeSecret || hidesMessages && $0.type != nil }) {
        document.notes.append((value.index, .sensitive))
      } else {
        pending += value.members.map { (value.kind == .object ? $0.key.string : nil, $0.value) }
      }
    }
  }

  func hideUndeclaredFields(notedSince start: Int) {
    var (objects, declared) = (Set<Int>(), Set<Int>())
    for (token, note) in document.notes[start...] {
      if case .hasFields = note { objects.insert(token) }
      if case .declared = note { declared.insert(token) }
    }
    for member in objects.flatMap({ reader(ofToken: $0).members }) where !declared.contains(member.value.index) {
      document.notes.append((member.value.index, .sensitive))
    }
  }

  func declarations(of key: ExactString, in component: String?) -> [_UIGen1.Attribute] {
    let catalogs = document.catalogs
    guard let component else {
      return catalogs.compactMap { $0.modifiers[key] } + catalogs.flatMap { $0.componentAttributes[key] ?? [] }
    }
    guard let own = catalogs.entry(for: component) else { return [] }
    if let attribute = own.attributes[key] { return [attribute] }
    return catalogs.compactMap { $0.modifiers[key] }.filter {
      $0.components?.contains(where: component.hasSameBytes) ?? true
    }
  }
}

extension Document {
  /// Whether a tree of these catalogues and this message can hold a secret.
  func mayHoldSecrets(_ messageType: any WireCodable.Type) -> Bool {
    catalogs.contains(where: \.hasSecrets) || holdsSecretMessages(messageType)
  }

  func holdsSecretMessages(_ messageType: any WireCodable.Type) -> Bool {
    holdsSecrets(messageType == _UIGen1.Probe.self ? probedMessageType ?? messageType : messageType)
  }
}
