/// What the app puts into the placeholders of a template.
struct OutgoingRecord {
  let template: Template
  var id: WireValue?
  var action: String
  var data: WireValue?
  var code: WireValue?
  var message: String?

  /// What is absent is left out, but is `null` in a list, and as the `$data` of a success.
  func json() throws -> WireValue { try json(of: template.root) ?? [:] }

  private func json(of part: Template.Part) throws -> WireValue? {
    switch part {
    case .constant(let value): value
    case .id: id
    case .action: .string(action)
    case .data: data ?? (template.kind == .success ? .null : nil)
    case .json: try data.map { .string(try $0.jsonString()) }
    case .code: code
    case .message: message.map(WireValue.string)
    case .time: .number(App.nowInMilliseconds)
    case .spread: nil
    case .list(let items): .array(try items.map { try json(of: $0) ?? .null })
    case .object(let members):
      .object(
        WireObject(
          try members.compactMap { member in try json(of: member.part).map { (member.key, $0) } }
            + (members.spreads ? data?.objectValue?.members ?? [] : [])))
    }
  }
}
