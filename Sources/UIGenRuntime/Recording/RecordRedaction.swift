/// Hides the secrets in a record of a declared envelope, and whatever could be one, however malformed it is.
struct RecordRedaction {
  /// Nil for a record that can't be placed, of which only the constants and the id are shown.
  let data: Redaction?
  let secrets: Secrets

  func apply(to value: WireValue, as part: Template.Part) -> WireValue {
    switch part {
    case .constant(let constant): value == constant ? value : value.redacted
    case .id: value.hidingContent
    case .action, .code, .time: data == nil ? value.redacted : value.hidingContent
    // A failure's message may repeat what was sent.
    case .message, .spread: value.redacted
    case .data: data?.apply(to: value, among: secrets) ?? value.redacted
    case .json: value.stringValue.flatMap(apply(toText:)) ?? value.redacted
    case .object(let members): value.objectValue.map { apply(to: $0, as: members) } ?? value.redacted
    case .list(let parts): value.arrayValue.map { apply(to: $0, as: parts) } ?? value.redacted
    }
  }

  private func apply(toText text: String) -> WireValue? {
    guard let content = try? WireValue(json: text), let shown = data?.apply(to: content, among: secrets) else {
      return nil
    }
    return .string(shown == content ? text : shown.description)
  }

  private func apply(to items: [WireValue], as parts: [Template.Part]) -> WireValue {
    .array(zip(items, parts).map(apply(to:as:)) + items.dropFirst(parts.count).map(\.redacted))
  }

  private func apply(to object: WireObject, as members: [Template.Member]) -> WireValue {
    let others = WireValue.object(WireObject(object.members.filter { members.part(under: $0.0) == nil }))
    let spread = members.spreads ? data?.apply(to: others, among: secrets) : nil
    var shownOthers = ((spread ?? others.outline).objectValue?.members ?? [])[...]
    let shown = object.members.map { key, value in
      (key, members.part(under: key).map { apply(to: value, as: $0) } ?? shownOthers.popFirst()?.1 ?? value.redacted)
    }
    return .object(WireObject(shown))
  }
}
