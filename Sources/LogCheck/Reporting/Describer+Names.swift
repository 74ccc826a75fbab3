import UIGenDiagnostics
import UIGenSchemaModel

extension Describer {
  func wording(for kind: NameFault, _ fault: Fault, in record: RecordView) -> Wording {
    let word = record.string(at: Int(fault.offset))
    let name = word.map(quoted) ?? "of this name"
    var owner: Label {
      fault.subject.list == .none ? Label(name: "the record") : compiled.listLabels[Int(fault.subject.list)]
    }
    var member: Label { compiled.memberLabels[Int(fault.detail.member)] }
    var suggestion: String? { self.suggestion(for: word, in: fault.subject.list) }

    switch kind {
    case .missingField, .missingProperty:
      let noun = kind == .missingProperty ? "property" : "field"
      return Wording(
        "\(owner.name) lacks the \(noun) \(quoted(member.name))", hint: reason(forRequiring: fault.detail.member),
        rule: (member.location, "required here"))
    case .duplicateKey:
      return Wording(
        "\(word.map { "the key " + quoted($0) } ?? "a key") comes twice",
        hint: "the first counts here, but JavaScript would take the last")
    case .unknownField:
      let hint =
        names(in: fault.subject.list).contains(word ?? "") ? "that key belongs to another kind of record" : suggestion
      return Wording(
        "\(owner.name) has \(word.map { "the unknown field " + quoted($0) } ?? "an unknown field")", hint: hint,
        rule: (owner.location, "declared here"))
    case .extraItem:
      return Wording("\(owner.name) has an item that its template doesn't", rule: (owner.location, "declared here"))
    case .forbiddenField:
      // Those of a template, which a spread lets pass, are no fields.
      let fields = tables.lists[fault.subject.list].members.filter { tables.members[$0].role != .envelope }
        .map { quoted(compiled.memberLabels[Int($0)].name) }
      return Wording(
        "\(owner.name) is closed, and has no field \(name)",
        hint: suggestion ?? (fields.isEmpty ? nil : "it has \(listed(fields, joinedBy: "and"))"),
        rule: (owner.location, "declared here"))
    case .missingTag:
      let admitted = names(in: fault.subject.list)
      return Wording(
        "a node lacks its tag \(quoted(member.name))",
        hint: admitted.isEmpty
          ? "the tag may be left out only where just one component is admitted" : "it may be \(listed(admitted))",
        rule: (owner.location, "declared here"))
    case .misplacedNode:
      return Wording(
        "\(owner.name) must be \(listed(names(in: fault.subject.list))), not \(member.name)",
        rule: (owner.location, "declared here"))
    case .malformedPair: return Wording("an attribute must be [key, value] or [key], with a string as its key")
    case .unknownAttribute: return unknownAttribute(word, of: fault.subject.list)
    case .unknownStyle: return Wording("the layout has no style \(name)", hint: styleSuggestion(for: word, in: record))
    case .unknownComponent:
      if compiled.schema.components.contains(where: { $0.heading.key == word }) {
        return Wording("the component \(name) belongs to another kind of tree", hint: "see its module's 'nodes'")
      }
      return Wording("the schemas declare no component \(name)", hint: suggestion ?? documentHint)
    case .unknownBridge:
      return Wording(
        "the schemas declare no bridge \(name)",
        hint: suggestion ?? documentHint ?? "to check only the bridges that have a schema, name each with --only")
    case .unknownEvent:
      let events = names(in: fault.subject.list)
      return Wording(
        "the bridge \(quoted(owner.name)) has no event \(name)",
        hint: suggestion ?? (events.isEmpty ? nil : "it has \(listed(events.map(quoted), joinedBy: "and"))"),
        rule: (owner.location, "declared here"))
    case .unknownAction:
      let noun = record.record.role == .event ? "event" : "request"
      guard !names(in: fault.subject.list).contains(word ?? "") else {
        return Wording(
          "the action \(name) is no \(noun)", hint: "it is declared as \(noun == "event" ? "a request" : "an event")")
      }
      return Wording("no channel declares the \(noun) \(name)", hint: suggestion ?? documentHint)
    case .badChild:
      let allowed = names(in: fault.subject.list)
      let rule = allowed.isEmpty ? "takes no children" : "takes only \(listed(allowed, joinedBy: "and")) as children"
      return Wording("\(owner.name) \(rule), but holds \(member.name)", rule: (owner.location, "declared here"))
    case .wrongDirection:
      let (actual, expected) = record.record.from == .web ? ("web", "native") : ("native", "web")
      guard record.record.role == .event, fault.subject.member != .none else {
        return Wording("a \(record.record.role) must come from \(expected), not from \(actual)")
      }
      let event = compiled.memberLabels[Int(fault.subject.member)]
      return Wording(
        "the event \(quoted(event.name)) must come from \(expected), not from \(actual)",
        rule: (event.location, "declared here"))
    case .wrongEvent:
      let (attribute, named) = (
        compiled.memberLabels[Int(fault.subject.member)], compiled.eventLabels[fault.detail.shape]
      )
      return Wording(
        "this message is declared for \(named?.name ?? "another event"), but stands under \(quoted(attribute.name))",
        hint: "its handler would look for the other event's context", rule: (named?.location, "the event that it names")
      )
    case .duplicateID:
      return Wording(
        "\(record.literal(at: Int(fault.offset)).map { "the id " + $0 } ?? "this id") is that of an earlier sibling too",
        hint: "hosts can't tell their messages, commands or state apart")
    case .wrongPlatform, .tooNew, .deprecated:
      return notice(
        kind, about: compiled.headings[Int(fault.subject.heading)], isHidden: record.isHidden(at: Int(fault.offset)))
    }
  }

  /// For schemas that declare no kind of record, whose user is likely to have given a plain document.
  private var documentHint: String? {
    let schema = compiled.schema
    return schema.components.isEmpty && schema.bridges.isEmpty && schema.channels.isEmpty
      && compiled.options.document == nil
      ? Self.typeAdvice : nil
  }

  private func reason(forRequiring member: MemberID) -> String? {
    switch member {
    case tables.builtIn.envelopeMembers[at: Int32(EnvelopeKey.status.rawValue)]: "a response needs it"
    case tables.builtIn.envelopeMembers[at: Int32(EnvelopeKey.error.rawValue)]: "the status 'error' needs it"
    default: nil
    }
  }

  private func unknownAttribute(_ word: String?, of list: ListID) -> Wording {
    let name = word.map(quoted) ?? "of this name"
    guard list != .none else {
      return Wording(
        "no component or modifier has an attribute \(name)",
        hint: suggestion(for: word, in: tables.builtIn.anyAttribute))
    }
    let owner = compiled.listLabels[Int(list)]
    let flat = (0..<tables.components.count).map { tables.components[at: $0] }.first {
      $0.layout != .none && ($0.keys == list || $0.attributes == list)
    }
    let modifiers = flat == nil ? tables.builtIn.modifiers : tables.builtIn.flatModifiers
    if let flat, flat.attributes != list {
      let isAttribute = (names(in: flat.attributes) + names(in: modifiers)).contains(word ?? "")
      return Wording(
        "\(owner.name) takes no key \(name) beside its tag",
        hint: isAttribute
          ? names(in: list).last.map { "it belongs under \(quoted($0))" } : suggestion(for: word, in: list),
        rule: (owner.location, "declared here"))
    }
    if let modifier = compiled.schema.modifiers.first(where: { $0.field.heading.key == word }),
      let components = modifier.components
    {
      let allowed = listed(components.map { compiled.schema[$0].heading.key }, joinedBy: "and")
      return Wording(
        "the modifier \(name) is only for \(allowed), not for \(owner.name)",
        rule: (modifier.field.heading.location, "declared here"))
    }
    return Wording(
      "\(owner.name) takes no attribute \(name)", hint: suggestion(for: word, in: list, modifiers),
      rule: (owner.location, "declared here"))
  }

  private func styleSuggestion(for word: String?, in record: RecordView) -> String? {
    var scanner = Scanner(record.record.text, offset: Int(record.record.body))
    guard let word, (try? scanner.find(Bytes("styles")) && scanner.peek() == .object) == true else { return nil }
    var names: [String] = []
    try? scanner.enter()
    while names.count < 1000, let key = try? scanner.nextKey() {
      names.append(key.string)
      try? scanner.skipValue()
    }
    return Spelling.hint(for: word, among: names)
  }

  /// The name of a hidden value's declaration could be the value itself.
  private func notice(_ kind: NameFault, about heading: Heading, isHidden: Bool) -> Wording {
    let name = isHidden ? "this value" : quoted(heading.key)
    let rule = (isHidden ? nil : heading.location, "declared here")
    let platform = compiled.options.platform
    if kind == .wrongPlatform {
      let others = isHidden ? "another platform" : listed((heading.platforms ?? []).map(\.title), joinedBy: "and")
      return Wording(
        "\(name) is only for \(others), not for \(platform?.title ?? "this one")",
        hint: "send it only to apps that support it", rule: rule)
    }
    guard kind == .tooNew else {
      return Wording(
        "\(name) is deprecated", hint: isHidden || heading.deprecation == "" ? nil : heading.deprecation, rule: rule)
    }
    return Wording(
      "\(name) needs version \(heading.since(on: platform)?.description ?? "") of the \(platform.map { $0.title + " " } ?? "")app, not \(compiled.options.appVersion?.description ?? "")",
      hint: "send it only to apps that support it", rule: rule)
  }
}
