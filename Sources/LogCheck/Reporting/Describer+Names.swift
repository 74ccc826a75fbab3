import UIGenDiagnostics

extension Describer {
  /// For the findings about keys and names.
  func nameWording(for finding: Finding, in record: RecordView) -> Wording? {
    let word = record.string(at: Int(finding.offset))
    let name = word.map(quoted) ?? "of this name"
    var owner: Label {
      finding.subject == .none ? Label(name: "the record") : compiled.listLabels[Int(finding.subject)]
    }
    var member: Label { compiled.memberLabels[Int(finding.detail)] }
    var suggestion: String? { self.suggestion(for: word, in: finding.subject) }

    switch finding.problem {
    case .missingField, .missingProperty:
      let noun = finding.problem == .missingProperty ? "property" : "field"
      return Wording(
        "\(owner.name) lacks the \(noun) \(quoted(member.name))", hint: reason(forRequiring: finding.detail),
        rule: (member.location, "required here"))
    case .duplicateKey:
      return Wording(
        "\(word.map { "the key " + quoted($0) } ?? "a key") comes twice",
        hint: "the first counts here, but JavaScript would take the last")
    case .unknownField:
      let hint =
        names(in: finding.subject).contains(word ?? "") ? "that key belongs to another kind of record" : suggestion
      return Wording(
        "\(owner.name) has \(word.map { "the unknown field " + quoted($0) } ?? "an unknown field")", hint: hint,
        rule: (owner.location, "declared here"))
    case .malformedPair: return Wording("an attribute must be [key, value] or [key], with a string as its key")
    case .unknownAttribute: return unknownAttribute(word, of: finding.subject)
    case .unknownStyle: return Wording("the layout has no style \(name)", hint: styleSuggestion(for: word, in: record))
    case .unknownComponent: return Wording("the schemas declare no component \(name)", hint: suggestion)
    case .unknownBridge:
      return Wording(
        "the schemas declare no bridge \(name)",
        hint: suggestion ?? "to check only the bridges that have a schema, name each with --only")
    case .unknownEvent:
      let events = names(in: finding.subject)
      return Wording(
        "the bridge \(quoted(owner.name)) has no event \(name)",
        hint: suggestion ?? (events.isEmpty ? nil : "it has \(listed(events.map(quoted), joinedBy: "and"))"),
        rule: (owner.location, "declared here"))
    case .unknownAction:
      let noun = record.record.role == .event ? "event" : "request"
      guard !names(in: finding.subject).contains(word ?? "") else {
        return Wording(
          "the action \(name) is no \(noun)", hint: "it is declared as \(noun == "event" ? "a request" : "an event")")
      }
      return Wording("no channel declares the \(noun) \(name)", hint: suggestion)
    case .badChild:
      let allowed = names(in: finding.subject)
      let rule = allowed.isEmpty ? "takes no children" : "takes only \(listed(allowed, joinedBy: "and")) as children"
      return Wording("\(owner.name) \(rule), but holds \(member.name)", rule: (owner.location, "declared here"))
    case .wrongDirection:
      let (actual, expected) = record.record.from == .web ? ("web", "native") : ("native", "web")
      guard record.record.role == .event, finding.subject != .none else {
        return Wording("a \(record.record.role) must come from \(expected), not from \(actual)")
      }
      let event = compiled.memberLabels[Int(finding.subject)]
      return Wording(
        "the event \(quoted(event.name)) must come from \(expected), not from \(actual)",
        rule: (event.location, "declared here"))
    case .tooNew, .deprecated: return notice(finding, isHidden: record.isHidden(at: Int(finding.offset)))
    default: return nil
    }
  }

  private func reason(forRequiring member: MemberID) -> String? {
    switch member {
    case tables.builtIn.envelopeMembers[Int32(EnvelopeKey.status.rawValue)]: "a response needs it"
    case tables.builtIn.envelopeMembers[Int32(EnvelopeKey.error.rawValue)]: "the status 'error' needs it"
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
    if let modifier = compiled.schema.modifiers.first(where: { $0.field.heading.key == word }),
      let components = modifier.components
    {
      let allowed = listed(components.map { compiled.schema[$0].heading.key }, joinedBy: "and")
      return Wording(
        "the modifier \(name) is only for \(allowed), not for \(owner.name)",
        rule: (modifier.field.heading.location, "declared here"))
    }
    return Wording(
      "\(owner.name) takes no attribute \(name)", hint: suggestion(for: word, in: list, tables.builtIn.modifiers),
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
  private func notice(_ finding: Finding, isHidden: Bool) -> Wording {
    let heading = compiled.headings[Int(finding.subject)]
    let name = isHidden ? "this value" : quoted(heading.key)
    let rule = (isHidden ? nil : heading.location, "declared here")
    guard finding.problem == .tooNew else {
      return Wording(
        "\(name) is deprecated", hint: isHidden || heading.deprecation == "" ? nil : heading.deprecation, rule: rule)
    }
    return Wording(
      "\(name) needs version \(heading.since?.description ?? "") of the app, not \(compiled.options.appVersion?.description ?? "")",
      hint: "send it only to apps that support it", rule: rule)
  }
}
