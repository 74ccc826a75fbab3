/// A node whose attributes still lie in their document, for checking them without the nodes inside them.
///
/// Its generated node does the checking, so that what passes here can't make that throw later.
final class SkimmedNode: @unchecked Sendable {
  /// Nil for pairs.
  let shape: _UIGen1.FlatShape?
  /// The value is nil for a key that stands alone.
  let members: [(key: String, value: _UIGen1.Reader?)]
  private let body: _UIGen1.Reader

  init(_ body: _UIGen1.Reader, shape: _UIGen1.FlatShape?) throws {
    self.body = body
    self.shape = shape
    if let shape {
      members = try FlatParts(body, shape: shape).attributes.map { ($0.key, $0.value) }
    } else {
      members = try body.required("attributes").pairs { key, rest in (key, rest.first { _ in true }?.value) }
    }
  }

  /// - Throws: A `Failure`, if a property or a modifier doesn't fit, or a node of pairs has a child that it can't have.
  func check(as component: String, _ declaration: NodeDeclaration, messageType: any WireCodable.Type) throws {
    let document = body.document
    let noteCount = document.notes.count
    let outer = (document.probedMessageType, document.isProbing, document.isInBranch)
    if messageType != _UIGen1.Probe.self { document.probedMessageType = messageType }
    (document.isSkimming, document.isProbing, document.isInBranch) = (true, false, false)
    defer {
      (document.probedMessageType, document.isProbing, document.isInBranch) = outer
      document.isSkimming = false
      document.notes.removeSubrange(noteCount...)
    }
    do {
      if let node = declaration.node { try read(as: node, named: component) }
      try checkModifiers(of: component)
    } catch let error as WireError {
      throw Failure(error, token: body.index)
    }
    guard shape == nil, declaration.children == nil, let children = body.member("children") else { return }
    if children.kind == .array, let child = children.members.first(where: { _ in true }) {
      var failure = child.value.failure(.badChild, expected: "no child in " + WireError.quoting(component))
      failure.found = "one"
      throw failure
    }
  }

  private func read<Node: ComponentNode>(as _: Node.Type, named component: String) throws {
    var node = ViewNode<Node.Message>(type: component)
    node.attributes.all = members.map { NodeAttribute(key: $0.key, fragment: .true) }
    node.origin = .skimmed(self)
    _ = try Node(node: node)
  }

  private func checkModifiers(of component: String) throws {
    let own = body.document.catalogs.entry(for: component)?.attributes
    for (position, (key, value)) in members.enumerated() {
      guard let value else {
        let declarations = body.declarations(of: ExactString(key), in: component)
        try readBareKey(at: position) { try Self.check($0, as: declarations) }
        continue
      }
      guard own?[ExactString(key)] == nil else { continue }
      if key == "id", own != nil, value.kind == .array || value.kind == .object {
        throw value.failure(.wrongType, expected: "a string, a number, true or false")
      }
      try Self.check(value, as: body.declarations(of: ExactString(key), in: component))
    }
  }

  /// Reads the `true` for which a key alone stands. A fault points at its pair, since the JSON has no value there.
  func readBareKey<Value>(at position: Int, _ read: (_UIGen1.Reader) throws -> Value) throws -> Value {
    do {
      return try Self.readTrue(in: body.document, read)
    } catch let error as WireError {
      throw error.prefixed(by: "/attributes/\(position)")
    }
  }

  /// Checks a value of the type `attributes`, in which each may be any modifier or any component's attribute.
  static func checkAttributes(at reader: _UIGen1.Reader) throws {
    _ = try reader.pairs { key, rest in
      let declarations = reader.declarations(of: ExactString(key), in: nil)
      if let value = rest.first(where: { _ in true })?.value { return try check(value, as: declarations) }
      guard (try? readTrue(in: reader.document) { try check($0, as: declarations) }) == nil else { return }
      throw reader.failure(.wrongType, expected: "a value after " + WireError.quoting(key))
    }
  }

  /// No reader probes a key that stands alone, so here its `true` is held to the message's type too.
  private static func readTrue<Value>(in document: Document, _ read: (_UIGen1.Reader) throws -> Value) throws -> Value {
    try Fragment.true.read { value in
      value.document.probedMessageType = document.probedMessageType
      return try read(value)
    }
  }

  /// Several modules may declare a modifier of one key.
  private static func check(_ value: _UIGen1.Reader, as modifiers: [_UIGen1.Attribute]) throws {
    let outcome = value.firstFit(of: modifiers) { try $0.check(value) }
    if outcome.value == nil, let error = outcome.firstError { throw error }
  }
}
