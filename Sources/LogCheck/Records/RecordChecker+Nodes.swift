extension RecordChecker {
  /// Whether the body, whose tag names no flat component, shows no sign of being any other kind of record.
  var mayBeUndeclaredFlatTree: Bool {
    guard !envelope.isCheckedTree else { return false }
    switch record.kind {
    case .other: return true
    case .bridge:
      return !envelope.has(.event)
        && tables.member(string(.component) ?? .empty, in: tables.builtIn.bridgeNames) == .none
    case .tree:
      return !envelope.has(.attributes) && !envelope.has(.styles)
        && tables.member(string(.type) ?? .empty, in: tables.builtIn.componentNames) == .none
    case .outbound, .inbound, .channel, .document, .templated: return false
    }
  }

  @inline(never) mutating func undeclaredFlatRoot(at offset: Int) -> PlaceID? {
    trees.tags.root(at: Scanner(record.text, offset: offset), isDeclared: false, in: tables)
  }

  /// - Parameter place: For a flat tree whose root isn't declared.
  mutating func checkTree(since before: ValueChecker.Checkpoint, asFlatAt place: PlaceID?) throws(SyntaxError) {
    if let place {
      forgetBody(since: before)
      values.scanner = Scanner(record.text, offset: Int(record.body))
      _ = try trees.checkFlatNode(at: place, &values)
    } else if envelope.has(.styles) || envelope.has(.content) {
      try checkLayout()
    } else if !envelope.isCheckedTree {
      forgetBody(since: before)
      values.scanner = Scanner(values.scanner.bytes, offset: Int(record.body))
      _ = try trees.checkNode(&values)
    }
    record.knownNodes = nodeIndex.add(&trees.nodes, tables.members)
    if tables.layouts.count > 0 {
      record.hasOpaqueNodes = (0..<trees.nodes.count).contains { trees.nodes[$0].isOpaque }
    }

    guard tables.skipsUndeclared else { return }
    let holdsChosenNode = (0..<trees.nodes.count).contains {
      trees.nodes[$0].component != .none && tables.components[trees.nodes[$0].component].isChecked
    }
    if !holdsChosenNode {
      forgetBody(since: before)
      record.condition = .skipped
    }
  }

  private mutating func checkLayout() throws(SyntaxError) {
    forgetData()
    allow(only: .layout)
    let layout = Styles()
    trees.styles = layout
    if envelope.has(.styles, .object) {
      values.scanner = scanner(at: .styles)
      try trees.checkStyles(layout, &values)
    } else {
      try checkValue(.styles, in: Int(record.body))
    }
    try checkValue(.content, in: Int(record.body))
  }

  mutating func checkOutbound() throws(SyntaxError) {
    forgetData()
    allow(only: .outbound)
    (record.name, record.nameOffset) = (json(.message) ?? .empty, envelope[.message].start)
    let distance = values.notes.tally.distance
    values.caseContext = .none
    try checkValue(.message, in: Int(record.body))
    record.hasFaultyMessage = values.notes.tally.distance != distance

    let context = scanner(at: .context)
    if let id = context.string(under: "nodeId") {
      (record.id, record.idOffset) = (values.lastingUTF8(of: id), Int32(id.offset))
    }
    record.isPresented = context.string(under: "presentedId") != nil
    let shape = values.caseContext != .none ? values.caseContext : tables.builtIn.openContext
    try checkData(.context, in: Int(record.body), as: shape)
  }

  mutating func checkInbound() throws(SyntaxError) {
    // With a target, the conversation may know its component, and then it says what the command must be.
    record.name = json(.message) ?? .empty
    let shape = envelope.has(.nodeId, .string) ? .none : shapeOfAnyCommand()
    try checkData(.message, in: Int(record.body), as: shape)
    allow(only: .inbound)
    try checkValue(.nodeId, in: Int(record.body))
    (record.id, record.idOffset) = (string(.nodeId), envelope[.nodeId].start)
  }

  /// What the command must be if it may be for any component.
  mutating func shapeOfAnyCommand() -> ShapeID {
    var scanner = Scanner(record.name)
    var name = record.name[orZero: 0] == .quote ? try? scanner.readString() : nil
    if record.name[orZero: 0] == .openBrace, (try? scanner.enter()) != nil { name = try? scanner.nextKey() }
    let shape = name?.withUTF8 { tables.link($0, in: tables.builtIn.commandNames).shape } ?? .none
    return shape == .none ? tables.builtIn.anyCommand : shape
  }
}
