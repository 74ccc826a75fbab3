import UIGenDiagnostics

extension Draft {
  /// Checks that each payload can travel where it stands, and takes no key that the wire needs there.
  func checkPayloads() {
    for declaration in schema.types {
      guard declaration.isMessage, case .cases(let cases) = declaration.kind else { continue }
      for entry in cases.cases { refuseNodes(in: entry.payload, of: "a message") }
      warnOfMessageKey(in: cases, of: declaration.heading)
    }
    for component in schema.components {
      for event in component.events {
        checkFields(
          event.payload, of: "an event", reserving: NodeMessage.contextFields.map(\.key), for: "the host's context")
      }
      for command in component.commands { refuseNodes(in: command.payload, of: "a command") }
    }
    for event in schema.bridges.flatMap(\.events) {
      for payload in [event.payload] + event.replies.map(\.payload) {
        checkFields(payload, of: "a bridge", reserving: [BridgeMessage.metadataKey], for: "the transport")
      }
    }
    for (index, channel) in schema.channels.enumerated()
    where channel.envelope == nil && !brokenChannels.contains(index) {
      for payload in channel.events.map(\.payload) + channel.requests.flatMap({ [$0.payload, $0.acknowledgement] }) {
        checkFields(payload, of: "a channel")
      }
      for request in channel.requests {
        let reserved = request.completion == nil ? [] : [ChannelMessage.completedID.key]
        checkFields(request.result, of: "a channel", reserving: reserved, for: "the completion event")
      }
    }
  }

  func checkFields(_ payload: Payload?, of owner: String, reserving keys: [String] = [], for user: String = "") {
    guard let payload else { return }
    if case .type(let type, let location) = payload, schema.fields(of: payload) == nil {
      guard !isBroken(type.innermost) else { return }
      let spelling = schema.spell(type)
      faults.add(
        .invalidType, "the payload of \(owner) must be made of fields, and \(quoted(spelling)) is not", at: location,
        hint: "give the value a key, as in '{ value: \"\(spelling)\" }'")
      return
    }
    refuseNodes(in: payload, of: owner)
    for key in keys {
      guard let use = use(of: key, in: payload) else { continue }
      faults.add(
        .nameCollision, "the key '\(key)' belongs to \(user)", at: use.location, other: use.declaration,
        hint: "give the field another key, or remove it")
    }
  }

  func refuseNodes(in payload: Payload?, of owner: String) {
    func refuse(_ type: TypeExpression, at location: SourceLocation) {
      guard schema.holdsMessages(type) else { return }
      faults.add(
        .invalidType, "the payload of \(owner) cannot hold nodes or messages, as \(quoted(schema.spell(type))) does",
        at: location,
        hint: "'node', 'message' and 'attributes' belong in properties and modifiers; name a message by its type")
    }
    switch payload {
    case nil: break
    case .type(let type, let location): refuse(type, at: location)
    case .fields(let fields): for field in fields { refuse(field.type, at: field.typeLocation) }
    }
  }

  /// Checks that no payload takes the key of its tag, but for a constant that repeats it. Constants must have been read.
  func checkTags() {
    for declaration in schema.types {
      guard case .cases(let cases) = declaration.kind, let tag = cases.tag,
        let location = tagLocations[declaration.heading.location]
      else { continue }
      checkTag(tag, at: location, of: cases)
    }
  }

  private func checkTag(_ tag: String, at tagLocation: SourceLocation, of cases: Cases) {
    for entry in cases.cases {
      if let use = entry.payload.flatMap({ use(of: tag, in: $0) }) {
        let field = entry.payload.flatMap(schema.fields(of:))?.byKey[ExactString(tag)]
        if field?.constant?.json == .string(entry.heading.key) || field?.rules?.hasFaultyConstant == true { continue }
        let message = "a field has the key \(quoted(tag)), which the tag needs"
        let hint = "choose another tag or another key, or make the field the constant \(quoted(entry.heading.key))"
        if use.declaration == nil {
          faults.clash(
            .nameCollision, message, tagLocation, use.location, label: "the same key on the wire", hint: hint)
        } else {
          faults.add(.nameCollision, message, at: use.location, other: use.declaration, hint: hint)
        }
      } else if case .beside(_, let key, let type, let location) = schema.layout(of: entry, tag: tag), key == tag,
        !isBroken(type)
      {
        faults.clash(
          .nameCollision, "this payload travels under the key '\(key)', which the tag needs", tagLocation, location,
          label: "the same key on the wire", hint: "choose another tag")
      }
    }
  }

  private func warnOfMessageKey(in cases: Cases, of heading: Heading) {
    let locations =
      switch cases.tag {
      case nil: cases.cases.filter { $0.heading.key == "message" && $0.payload != nil }.map(\.heading.location)
      case "message": tagLocations[heading.location].map { [$0] } ?? []
      default: cases.cases.compactMap { $0.payload.flatMap { use(of: "message", in: $0) }?.location }
      }
    for location in locations {
      faults.add(
        .messageKey,
        "\(quoted(heading.key)) gets a top-level key 'message', which a SwiftUIML host takes for its wrapper",
        at: location, hint: "choose another key; 'name: message' keeps the name in code")
    }
  }

  /// Where a payload brings in a field with this key. A named struct is fine elsewhere, so its use is what is at fault.
  private func use(of key: String, in payload: Payload) -> (location: SourceLocation, declaration: Faults.Label?)? {
    guard let fields = schema.fields(of: payload),
      let field = fields.indices.first(where: { ExactString(fields[$0].heading.key) == ExactString(key) }).map({
        fields[$0]
      })
    else { return nil }
    guard case .type(_, let location) = payload else { return (field.heading.location, nil) }
    return (location, Faults.Label(location: field.heading.location, text: "the field is declared here"))
  }
}
