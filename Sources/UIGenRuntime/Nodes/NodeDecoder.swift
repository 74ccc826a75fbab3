/// Reads a node of either layout at its place. In a salvage, one that doesn't fit becomes a placeholder.
struct NodeDecoder<Message: WireCodable> {
  private typealias Reader = _UIGen1.Reader
  private typealias Node = ViewNode<Message>

  /// The node's own JSON, without any wrapper.
  private let body: Reader
  private let place: NodePlace
  /// Whether the node is a branch of a `oneOf` or a part of one, and so may give way to a later branch.
  private let isBranch: Bool

  private var document: Document { body.document }
  /// A node inside a probed attribute only takes notes.
  private static var isProbe: Bool { Message.self == _UIGen1.Probe.self }

  /// Reads a node that is a value or a whole document.
  static func node(at reader: _UIGen1.Reader, in place: NodePlace) throws -> ViewNode<Message> {
    let document = reader.document
    // The nodes inside a skimmed one get their own turn.
    if document.isSkimming { return Node(type: "") }
    guard place.layout == nil else {
      return try Self(body: reader, place: place, isBranch: document.isInBranch).node()
    }
    if let placeholder = reader.givenOrigin?.placeholder { return Node(placeholder, reading: reader) }
    let body: Reader
    do {
      body = try reader.nodeBody()
    } catch let failure as Failure where document.isSalvaging && !document.isInBranch {
      return Self(body: reader, place: place, isBranch: false).placeholder(for: failure, needsWrapper: false)
    }
    let isPlain = !document.isSalvaging && place.components == nil && document.givenNotes.isEmpty
    return try isPlain ? Node(body: body) : Self(body: body, place: place, isBranch: document.isInBranch).node()
  }

  private func node() throws -> Node {
    if let placeholder = body.givenOrigin?.placeholder { return Node(placeholder, reading: body) }
    let start = document.notes.count
    var mayBeReplaced = document.isSalvaging && !isBranch
    do {
      let (component, hasTag) = try component()
      let known = lookUp(component)
      try admit(component, isKnown: known.declaration != nil)
      mayBeReplaced = document.isSalvaging && place.admits(component) || mayBeReplaced
      if let declaration = known.declaration { try check(as: component, declaration, shape: known.shape) }
      guard let layout = place.layout else { return try pairs(children: known.declaration?.children) }
      return try flat(component, shape: known.shape ?? .init(layout: layout, declaration: nil), hasTag: hasTag)
    } catch let failure as Failure where mayBeReplaced {
      document.notes.removeSubrange(start...)
      // A later branch that fits whole goes first.
      if document.isInBranch { document.looseFits += 1 }
      return placeholder(for: failure, needsWrapper: place.layout == nil)
    }
  }

  private func component() throws -> (name: String, hasTag: Bool) {
    guard let layout = place.layout else { return (try body.read("type"), true) }
    try body.require(.object, "a node")
    if let tag = body.member(layout.tag), tag.kind != .null { return (try String(_from: tag), true) }
    if let implied = place.impliedComponent { return (implied, false) }
    throw Failure(
      code: .missingField, token: body.index, expected: { "the tag " + WireError.quoting(layout.tag) },
      found: "an object without it")
  }

  /// A flat node's children can't be found without its component, so its own module's catalogue needn't be given.
  private func lookUp(_ component: String) -> (declaration: NodeDeclaration?, shape: _UIGen1.FlatShape?) {
    guard let layout = place.layout else { return (document.catalogs.entry(for: component)?.declaration, nil) }
    let declared = document.catalogs.entry(for: component)?.shape
    let shape =
      body.givenOrigin?.shape ?? (declared?.layout.hasSameKeys(as: layout) == true ? declared : nil)
      ?? layout.shape(of: component)
    return (shape.declaration, shape)
  }

  private func admit(_ component: String, isKnown: Bool) throws {
    guard !place.admits(component) else { return }
    guard isKnown, isBranch || document.isSalvaging else {
      if isBranch { document.looseFits += 1 }
      return
    }
    let admitted = place.components ?? []
    var failure = body.failure(
      .badChild, expected: admitted.isEmpty ? "no child" : admitted.map(WireError.quoting).joined(separator: " or "))
    failure.found = WireError.quoting(component)
    throw failure
  }

  /// An ordinary reader leaves properties to the generated node, but must choose the branch that they fit.
  private func check(as component: String, _ declaration: NodeDeclaration, shape: _UIGen1.FlatShape?) throws {
    guard document.isSalvaging || isBranch && shape != nil else { return }
    do {
      try SkimmedNode(body, shape: shape).check(as: component, declaration, messageType: Message.self)
    } catch is Failure where !document.isSalvaging {
      document.looseFits += 1
    }
  }

  private func child(at reader: Reader, among children: _UIGen1.Children?) throws -> Node {
    let place = NodePlace(layout: place.layout, components: children?.components)
    return try Self(body: reader, place: place, isBranch: false).node()
  }

  private func pairs(children: _UIGen1.Children?) throws -> Node {
    try Node(body: body) { try child(at: $0, among: children) }
  }

  private func flat(_ component: String, shape: _UIGen1.FlatShape, hasTag: Bool) throws -> Node {
    let parts = try FlatParts(body, shape: shape)
    let isDeclared = shape.declaration != nil
    if Self.isProbe { document.notes.append((body.index, .node(.flat(shape)))) }

    var node = Node(type: component)
    for (key, value) in parts.attributes {
      let attribute = try NodeAttribute<Message>(key, reading: value) {
        guard isDeclared, !value.declarations(of: ExactString(key), in: component).isEmpty else {
          return value.probe(asUnknownMember: key, messageType: Message.self)
        }
        try value.probe(asAttribute: key, of: component, messageType: Message.self)
      }
      node.append(attribute)
    }
    let leftovers = parts.leftovers.map { key, value in
      let member = NodeAttribute<Message>(key, reading: value) {
        if !key.hasSameBytes(as: shape.childrenKey) || shape.declaration?.children == nil {
          value.probe(asUnknownMember: key, messageType: Message.self)
        }
      }
      return (key: key, value: member.fragment)
    }
    node.children = try parts.children?.elements { try child(at: $0, among: shape.declaration?.children) } ?? []

    let omission: _UIGen1.FlatShape.Omission? = hasTag ? nil : body.isRoot ? .atRoot(component: component) : .inPlace
    let isUsual = omission == nil && leftovers.isEmpty && shape.omission == nil && shape.leftovers.isEmpty
    node.origin = .flat(
      isUsual
        ? shape : .init(layout: shape.layout, declaration: shape.declaration, omission: omission, leftovers: leftovers))
    return node
  }

  private func placeholder(for failure: Failure, needsWrapper: Bool) -> Node {
    var failure = failure
    if document.isInSecret { failure.found = Failure.secret }
    let placeholder = Placeholder(
      fault: body.locatedError(for: failure), id: id, needsWrapper: needsWrapper,
      isHidden: document.mayHoldSecrets(Message.self))
    guard Self.isProbe else { return Node(placeholder, reading: body) }
    document.notes.append((body.index, .node(.placeholder(placeholder))))
    if placeholder.isHidden { document.notes.append((body.index, .sensitive)) }
    return Node(type: "")
  }

  /// The node's `id`, if one can be made out.
  private var id: Fragment? {
    let id: Reader?
    if let layout = place.layout {
      id = (layout.propertiesKey.map(body.member) ?? body)?.member("id")
    } else {
      let pairs = body.member("attributes")?.members.lazy.map { $0.value.members.prefix(2).map(\.value) }
      id = pairs?.first { $0.count == 2 && $0[0].kind == .string && $0[0].token.text == "id" }?.last
    }
    guard let id, id.kind == .string || id.kind == .number || id.kind == .bool else { return nil }
    let component = try? component().name
    let isSecret = id.declarations(of: ExactString("id"), in: component).contains(where: \.isSensitive)
    return Fragment(copying: id, notes: isSecret ? [id.index: [.sensitive]] : [:])
  }
}

extension _UIGen1.Reader {
  /// What the node here was, when the attribute that holds it was written.
  var givenOrigin: NodeOrigin? {
    document.givenNotes.isEmpty ? nil : document.givenNotes[index]?.lazy.compactMap(\.origin).last
  }

  /// The layout of a node whose place doesn't say, as at the root. Nil for pairs.
  var flatLayout: _UIGen1.FlatLayout? {
    if let shape = givenOrigin?.shape { return shape.layout }
    let catalogs = document.catalogs
    guard let first = catalogs.first(where: { $0.layout != nil }) else { return nil }
    for catalog in catalogs {
      guard let layout = catalog.layout, let tag = member(layout.tag), tag.kind == .string else { continue }
      if catalog.declares(component: tag.token.text.string) { return layout }
    }
    return catalogs.contains { $0.layout == nil && !$0.components.isEmpty } ? nil : first.layout
  }

  /// The first value under a key, if this is an object. It takes no notes.
  func member(_ key: String) -> Self? {
    guard kind == .object else { return nil }
    return key.withBytes { key in members.first { $0.key.withUTF8 { $0 == key } }?.value }
  }
}
