import UIGenSchemaModel

extension TableBuilder {
  func addEnvelopes() {
    precondition(EnvelopeKey.allCases.count <= EnvelopeKeys.RawValue.bitWidth)
    let drafts = EnvelopeKey.allCases.map { key in
      var draft = field(for: key)
      draft.member.link = Link(number: Int32(key.rawValue))
      return draft
    }
    func keys(_ name: String, _ keys: EnvelopeKeys) -> ListID {
      list(Label(name: name), EnvelopeKey.allCases.filter(keys.contains).map { drafts[Int($0.rawValue)] })
    }
    compiled.tables.builtIn.recordKeys = keys("the record", EnvelopeKeys.body.union(.wrapper))
    compiled.tables.builtIn.bodyKeys = keys("the record", .body)
    compiled.tables.builtIn.payloadKeys = keys("payload", .payload)
    compiled.tables.builtIn.envelopeMembers = compiled.arena.table(drafts.map { add($0) })
    func words<Word: CaseIterable>(of key: EnvelopeKey) -> Words<Word> {
      let shape = shapes[Int(drafts[Int(key.rawValue)].member.shape)]
      let (listed, cases) = (lists[Int(shape.members)].members.map { members[Int($0)] }, Array(Word.allCases))
      return compiled.arena.table(listed.map { (text: $0.key, word: cases[Int($0.link.number)]) })
    }
    compiled.tables.builtIn.envelopeKeys = compiled.arena.table(EnvelopeKey.allCases)
    compiled.tables.builtIn.sides = words(of: .from)
    compiled.tables.builtIn.roles = words(of: .type)
    compiled.tables.builtIn.statuses = words(of: .status)
    let markers = RecordKind.allCases.flatMap { kind in
      kind.markers.map { names in
        let keys = EnvelopeKey.allCases.filter { EnvelopeKeys.body.contains($0) && names.contains($0.name) }
        return (keys.reduce(into: EnvelopeKeys()) { $0.formUnion(EnvelopeKeys($1)) }, Record.Kind(kind))
      }
    }
    compiled.tables.builtIn.markers = compiled.arena.table(markers)
  }

  private func field(for key: EnvelopeKey) -> Draft {
    let name = key.name
    switch key {
    case .version, .correlationId, .type, .timestamp, .action, .status, .error, .options, .id, .component, .event,
      .nodeId:
      let fields = ChannelMessage.fields + ChannelMessage.payloadFields + BridgeMessage.fields + [NodeMessage.target]
      guard let builtIn = fields.first(where: { $0.key == name }) else {
        preconditionFailure("no format has '\(name)'")
      }
      return field(builtIn)
    case .time: return field(name, Shape(scalar: .double), isOptional: true)
    case .session: return field(name, Shape(.anyScalar), isOptional: true)
    case .uigenDropped: return field(name, Shape(.ignored), isOptional: true)
    case .from: return field(name, row(for: .words(Side.allCases.map(\.rawValue)), named: name), isOptional: true)
    case .content: return field(name, Shape(.node))
    case .payload, .styles: return field(name, Shape(.map))
    case .message: return field(name, Shape(.message), isOptional: true)
    case .body, .data, .payloadData, .context, .attributes, .children:
      return field(name, Shape(.ignored), isOptional: true)
    }
  }
}

extension Record.Kind {
  fileprivate init(_ kind: RecordKind) {
    self =
      switch kind {
      case .channel: .channel
      case .bridge: .bridge
      case .layout, .tree: .tree
      case .outbound: .outbound
      case .inbound: .inbound
      }
  }
}
