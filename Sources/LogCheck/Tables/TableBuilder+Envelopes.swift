extension TableBuilder {
  func addEnvelopes() {
    let drafts = EnvelopeKey.allCases.map { key in
      var draft = field(for: key)
      draft.member.link = Int32(key.rawValue)
      return draft
    }
    func keys(_ name: String, _ keys: EnvelopeKeys) -> ListID {
      list(Label(name: name), EnvelopeKey.allCases.filter(keys.contains).map { drafts[Int($0.rawValue)] })
    }
    compiled.tables.builtIn.recordKeys = keys("the record", EnvelopeKeys.body.union(.wrapper))
    compiled.tables.builtIn.bodyKeys = keys("the record", .body)
    compiled.tables.builtIn.payloadKeys = keys("payload", .payload)
    compiled.tables.builtIn.envelopeMembers = compiled.arena.table(drafts.map { add($0) })
  }

  /// `type`, `status` and `from` list their words in the order of the enums that they are read into.
  private func field(for key: EnvelopeKey) -> Draft {
    let name = key.name
    func object(_ fields: [Draft]) -> Draft {
      field(name, .fields, target: list(Label(name: name), fields), isOptional: true)
    }
    switch key {
    case .version, .correlationId, .id, .component, .event, .action: return field(name, .string)
    case .nodeId: return field(name, .string, isOptional: true)
    case .timestamp: return field(name, .double)
    case .time: return field(name, .double, isOptional: true)
    case .session: return field(name, .scalar, isOptional: true)
    case .from: return field(name, oneOf: ["web", "native"], isOptional: true)
    case .type: return field(name, oneOf: ChannelRole.allCases.map { "\($0)" })
    case .status: return field(name, oneOf: Status.allCases.map { "\($0)" }, isOptional: true)
    case .error: return object([field("code", .string), field("message", .string), field("recoverable", .bool)])
    case .options:
      return object([field("timeout", .double, isOptional: true), field("fallbackAllowed", .bool, isOptional: true)])
    case .content: return field(name, .node)
    case .payload, .styles: return field(name, .map)
    case .message: return field(name, .message, isOptional: true)
    case .body, .data, .payloadData, .context, .attributes, .children: return field(name, .ignored, isOptional: true)
    }
  }
}
