extension Checker {
  mutating func checkTree(since before: Checkpoint) throws(SyntaxError) {
    if envelope.has(.styles) || envelope.has(.content) {
      try checkLayout()
    } else if !envelope.isCheckedTree {
      forgetBody(since: before)
      scanner = Scanner(scanner.bytes, offset: Int(record.body))
      _ = try checkNode()
    }
    let first = knownNodes.count
    listKnownNodes()
    record.knownNodes = first..<knownNodes.count

    guard tables.skipsUndeclared else { return }
    let holdsChosenNode = (0..<nodes.count).contains {
      nodes[$0].component != .none && tables.components[nodes[$0].component].isChecked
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
    styles = layout
    if envelope.has(.styles, .object) {
      scanner = scanner(at: .styles)
      try checkStyles(layout)
    } else {
      try checkValue(.styles, in: Int(record.body))
    }
    try checkValue(.content, in: Int(record.body))
  }

  mutating func checkOutbound() throws(SyntaxError) {
    forgetData()
    allow(only: .outbound)
    (record.name, record.nameOffset) = (json(.message) ?? .empty, envelope[.message].start)
    let distance = tally.distance
    tally.caseContext = .none
    try checkValue(.message, in: Int(record.body))
    record.hasFaultyMessage = tally.distance != distance

    let context = scanner(at: .context)
    if let id = context.string(under: "nodeId") {
      (record.id, record.idOffset) = (lastingUTF8(of: id), Int32(id.offset))
    }
    record.isPresented = context.string(under: "presentedId") != nil
    let shape = tally.caseContext != .none ? tally.caseContext : tables.builtIn.openContext
    try checkData(.context, in: Int(record.body), as: shape)
  }

  mutating func checkInbound() throws(SyntaxError) {
    try checkData(.message, in: Int(record.body), as: tables.builtIn.anyCommand)
    allow(only: .inbound)
    try checkValue(.nodeId, in: Int(record.body))
    (record.id, record.idOffset) = (string(.nodeId), envelope[.nodeId].start)
  }
}
