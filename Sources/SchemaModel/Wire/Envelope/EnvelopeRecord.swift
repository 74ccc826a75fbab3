import UIGenCore

/// A record of a channel with an `envelope`: its template, and what stands in the placeholders. The runtimes and the
/// validator read and write by these rules.
package struct EnvelopeRecord: Sendable {
  package let template: Template
  /// A `null` counts as absent, except in the data.
  package var id: WireValue?
  package var action: WireValue?
  /// With `$json`, what the text holds; nil too if it holds no JSON.
  package var data: WireValue?
  package var code: WireValue?
  package var message: WireValue?
  package var time: WireValue?

  package init(
    _ template: Template, id: WireValue? = nil, action: String? = nil, data: WireValue? = nil, code: WireValue? = nil,
    message: String? = nil, time: Double? = nil
  ) {
    self.template = template
    self.id = id
    self.action = action.map(WireValue.string)
    self.data = data
    self.code = code
    self.message = message.map(WireValue.string)
    self.time = time.map(WireValue.number)
  }

  /// Nil unless the JSON has each constant, and each placeholder that the template requires.
  package init?(_ json: WireValue, as template: Template) {
    guard json.objectValue != nil, template.missingLeaves(in: json).isEmpty else { return nil }
    func value(_ placeholder: Template.Placeholder) -> WireValue? {
      template.path(of: placeholder).flatMap(json.value).flatMap { $0 == .null ? nil : $0 }
    }
    self.template = template
    (id, action, code, message, time) = (value(.id), value(.action), value(.code), value(.message), value(.time))
    if let (path, keys) = template.spread {
      data = .object((json.value(at: path)?.members ?? []).filter { !keys.contains(ExactString($0.key)) })
    } else if let text = value(.json)?.stringValue {
      data = WireValue(json: text.utf8)
    } else {
      data = template.path(of: .data).flatMap(json.value)
    }
  }

  /// What is absent is left out, but is `null` in a list, and as the `$data` of a success.
  package var json: WireValue { json(of: template.root) ?? [:] }

  private func json(of part: Template.Part) -> WireValue? {
    switch part {
    case .constant(let value): value
    case .placeholder(.id): id
    case .placeholder(.action): action
    case .placeholder(.data): data ?? (template.kind == .success ? .null : nil)
    case .placeholder(.json): data.map { .string($0.description) }
    case .placeholder(.code): code
    case .placeholder(.message): message
    case .placeholder(.time): time
    case .list(let items): .array(items.map { json(of: $0) ?? .null })
    case .object(let members, let spreads):
      .object(
        members.compactMap { member in json(of: member.part).map { (member.key.string, $0) } }
          + (spreads ? data?.members ?? [] : []))
    }
  }
}

extension Template {
  /// The constants that the JSON lacks or has otherwise, and the required placeholders that it lacks.
  package func missingLeaves(in json: WireValue) -> [Leaf] {
    leaves.filter { leaf in
      let value = json.value(at: leaf.path)
      guard let placeholder = leaf.placeholder else { return value != leaf.constant }
      return requires(placeholder) && value ?? .null == .null
    }
  }

  /// Of the templates that a record fits, the one whose rank is greatest wins: by its constants, then by its leaves
  /// that have a value, then by those that are there at all, then by having fewer, and last by its kind.
  package func rank(for json: WireValue) -> [Int] {
    let values = leaves.compactMap { json.value(at: $0.path) }
    let position = Kind.allCases.firstIndex(of: kind) ?? 0
    return [constantCount, values.count { $0 != .null }, values.count, -leaves.count, -position]
  }
}

extension Channel {
  /// What a record is, by the best template that it fits. Between a request and an event with as many constants, the
  /// action's declaration decides, and one that lets this sender use it goes first.
  package func record(_ json: WireValue, from sender: Side? = nil) -> EnvelopeRecord? {
    let fits = (envelope?.templates ?? []).filter { $0.isWritten(by: sender) }
      .compactMap { EnvelopeRecord(json, as: $0) }
      .sorted { $1.template.rank(for: json).lexicographicallyPrecedes($0.template.rank(for: json)) }
    guard let best = fits.first, best.template.kind.isCall else { return fits.first }
    let rivals = fits.filter { $0.template.constantCount == best.template.constantCount }
    return rivals.first { declares($0, from: sender ?? $0.template.sender) } ?? rivals.first { declares($0) } ?? best
  }

  /// Whether the record is a request or an event, whose action is declared as that, for this sender if one is given.
  package func declares(_ record: EnvelopeRecord, from sender: Side? = nil) -> Bool {
    guard let action = record.action?.stringValue.map(ExactString.init) else { return false }
    return switch record.template.kind {
    case .request: requests.contains { ExactString($0.heading.key) == action && sender ?? $0.from == $0.from }
    case .event:
      events.contains { ExactString($0.heading.key) == action && sender.map(senders(of: $0).contains) != false }
    case .cancel, .failure, .success: false
    }
  }
}

extension WireValue {
  package func value(at path: [Template.Step]) -> WireValue? {
    path.reduce(Optional(self)) { value, step in
      switch step {
      case .key(let key): value?[key.string]
      case .index(let index): value?.arrayValue?.dropFirst(index).first
      }
    }
  }
}
