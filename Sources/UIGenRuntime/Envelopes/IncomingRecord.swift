/// A record from the page, held against one template.
struct IncomingRecord {
  let template: Template
  /// Whether it has each constant, and each placeholder that the template requires.
  private(set) var fits = true
  /// How many of the template's constants it has.
  private(set) var constantCount = 0
  private var leafCount = 0
  private var presentCount = 0
  private var nonNullCount = 0
  private var placeholders: [Template.Part: (value: WireValue?, pointer: String)] = [:]

  init(_ json: WireValue, as template: Template) {
    self.template = template
    read(json, as: template.root, at: "")
  }

  private mutating func read(_ value: WireValue?, as part: Template.Part, at pointer: String) {
    switch part {
    case .object(let members):
      for member in members where member.part != .spread {
        read(value?[member.key], as: member.part, at: pointer + WireError.pointerStep(member.key))
      }
      guard members.spreads else { return }
      let fields = (value?.objectValue?.members ?? []).filter { members.part(under: $0.0) == nil }
      placeholders[.spread] = (.object(WireObject(fields)), pointer)
    case .list(let items):
      for (index, item) in items.enumerated() {
        read(value?.arrayValue?.dropFirst(index).first, as: item, at: pointer + "/\(index)")
      }
    case .constant(let constant):
      count(value)
      if value == constant { constantCount += 1 } else { fits = false }
    case .id, .action, .data, .json, .code, .message, .time, .spread:
      count(value)
      placeholders[part] = (value, pointer)
      if template.requires(part), self[part] == nil { fits = false }
    }
  }

  private mutating func count(_ leaf: WireValue?) {
    leafCount += 1
    guard let leaf else { return }
    presentCount += 1
    if leaf != .null { nonNullCount += 1 }
  }

  /// Of the templates that a record fits, the one whose rank is greatest wins.
  var rank: [Int] { [constantCount, nonNullCount, presentCount, -leafCount, -template.kind.rawValue] }

  /// What stands in a placeholder. A `null` counts as absent.
  subscript(placeholder: Template.Part) -> WireValue? {
    placeholders[placeholder]?.value.flatMap { $0 == .null ? nil : $0 }
  }

  /// Nil too if it is of the wrong type.
  var id: WireValue? { self[.id].flatMap { $0.isStringOrNumber ? $0 : nil } }
  var action: String? { self[.action]?.stringValue }

  var data: IncomingData {
    guard let json = placeholders[.json] else {
      let place = placeholders[.spread] ?? placeholders[.data]
      return IncomingData(place?.value, at: place?.pointer ?? "")
    }
    return IncomingData(text: json.value?.stringValue, at: json.pointer)
  }

  /// The first placeholder that holds a value of the wrong type. The value isn't quoted, as it may be a secret.
  var fault: WireError? {
    let hasData = template.kind != .failure && template.kind != .cancel
    let checks: [(placeholder: Template.Part, expected: String, accepts: (WireValue) -> Bool)] = [
      (.id, "a string or a number", \.isStringOrNumber),
      (.action, "a string", { $0.stringValue != nil }),
      (.json, "a string that holds JSON", { $0.stringValue != nil || !hasData }),
      (.code, "a string or a number", \.isStringOrNumber),
      (.message, "a string", { $0.stringValue != nil }),
      (.time, "a number", { $0.doubleValue != nil }),
    ]
    return checks.first { self[$0.placeholder].map($0.accepts) == false }.map {
      WireError(
        .wrongType, pointer: placeholders[$0.placeholder]?.pointer ?? "", expected: $0.expected, found: "another type")
    }
  }

  /// Names the record in an error.
  var subject: String {
    if template.kind.isCall { return "the \(template.kind)" + (action.map { " " + WireError.quoting($0) } ?? "") }
    let request = id.map { "the id " + ($0.stringValue.map(WireError.quoting) ?? $0.description) } ?? "a request"
    return template.kind == .cancel ? "the cancellation of \(request)" : "the answer to \(request)"
  }
}

extension WireValue {
  fileprivate var isStringOrNumber: Bool { stringValue != nil || doubleValue != nil }
}
