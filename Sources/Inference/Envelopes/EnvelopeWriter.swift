import UIGenCore
import UIGenSchemaModel
import UIGenYAMLWriter

/// Lays out a protocol with an envelope of its own as a channel. It uses the summary up.
struct EnvelopeWriter {
  private typealias Call = EnvelopeSummary.Call

  let name: String
  private let summary: EnvelopeSummary
  private var requests: [(call: Call, from: Side)] = []
  private var events = OrderedTable<Call>()
  /// The side that writes each form of call, if they differ in that.
  private var sides: [Message.Form: Side] = [:]
  private var templates: [(kind: Template.Kind, side: Side?, summary: TemplateSummary)] = []
  /// The calls that the channel has no place for, such as a request that both sides ask.
  private(set) var faultyRecords = 0

  /// Nil if there were no calls.
  init?(_ summary: EnvelopeSummary, named name: String) {
    guard !summary.calls.isEmpty else { return nil }
    (self.summary, self.name) = (summary, name)
    assignForms()
    var askers: [Int: Side] = [:]
    var asked: Set<ExactString> = []
    for (index, call) in summary.calls.enumerated() {
      let (kind, side) = (kind(of: call), sides[call.form])
      guard sides.isEmpty || side != nil, kind == .event || asked.insert(ExactString(call.action)).inserted else {
        faultyRecords += call.template.count
        continue
      }
      template(kind, side).absorb(call.template)
      guard kind == .request else {
        addEvent(call, from: side)
        continue
      }
      let opponent = call.opponents.sorted().lazy.compactMap { askers[$0] }.first
      let asker = side ?? Self.usualSender(of: [call]) ?? opponent?.other ?? .web
      askers[index] = asker
      requests.append((call, asker))
      faultyRecords += call.senders[asker.other] ?? 0
    }
    // Absent data counts as `{}`.
    for contents in allContents { contents.inlineFields?.count += contents.absences }
  }

  func share(_ sharing: inout StructSharing) {
    for contents in allContents {
      if let objects = contents.inlineFields {
        sharing.visit(fieldsOf: objects)
      } else {
        sharing.visit(contents.values, key: "")
      }
    }
  }

  func channel(_ types: TypeWriter) -> YAMLEntry {
    let hasNumbers = requests.flatMap(\.call.codes).allSatisfy { $0.intValue != nil }
    let requestEntries = requests.map { call, from in
      let parts =
        (from == .native ? [YAMLEntry("from", from.rawValue)] : []) + entry("data", call.data, of: call, types)
        + entry("result", call.result, of: call, types) + errors(of: call, asNumbers: hasNumbers)
        + YAMLEntry.timeout(covering: call.longestWait)
      return YAMLEntry(call.action, parts, ifEmpty: "~")
    }
    let eventEntries = events.map { action, call in
      let sender = call.senders.count == 1 ? call.senders.keys.compactMap(\.self) : []
      let parts = sender.map { YAMLEntry("from", $0.rawValue) } + entry("data", call.data, of: call, types)
      return YAMLEntry(action, parts, ifEmpty: "~")
    }
    return YAMLEntry(
      name, [envelope] + YAMLEntry.section("requests", requestEntries) + YAMLEntry.section("events", eventEntries))
  }

  private var allContents: [EnvelopeSummary.Contents] {
    requests.flatMap { [$0.call.data, $0.call.result] } + events.map(\.value.data)
  }

  private func kind(of call: Call) -> Template.Kind {
    call.hasID && (summary.isJSONRPC || call.isAnswered) ? .request : .event
  }

  /// Where one kind of call has several forms, each side gets one.
  private mutating func assignForms() {
    var forms: [Message.Form] = []
    for call in summary.calls where !forms.contains(call.form) { forms.append(call.form) }
    let groups = forms.map { form in (form: form, calls: summary.calls.filter { $0.form == form }) }
      .sorted { $0.calls.reduce(0) { $0 + $1.template.count } > $1.calls.reduce(0) { $0 + $1.template.count } }
    let isShared = [Template.Kind.request, .event].contains { kind in
      groups.count { $0.calls.contains { self.kind(of: $0) == kind } } > 1
    }
    // Commands are the app's, and what wraps its action in another name usually is too.
    guard isShared || groups.count > 1 && forms.contains(where: { $0.word == "command" }) else { return }
    let usual = groups.prefix(2).map { Self.usualSender(of: $0.calls) }
    let isFirstNative = groups[0].form.word == "command" || groups[0].form.word != nil && groups[1].form.word == nil
    let first = usual[0] ?? usual[1]?.other ?? (isFirstNative ? .native : .web)
    sides[groups[0].form] = first
    if usual[1] != first { sides[groups[1].form] = first.other }
  }

  private static func usualSender(of calls: [Call]) -> Side? {
    let (web, native) = calls.reduce((0, 0)) { ($0.0 + ($1.senders[.web] ?? 0), $0.1 + ($1.senders[.native] ?? 0)) }
    return web + native == 0 ? nil : native > web ? .native : .web
  }

  private mutating func template(_ kind: Template.Kind, _ side: Side?) -> TemplateSummary {
    if let known = templates.first(where: { $0.kind == kind && $0.side == side }) { return known.summary }
    templates.append((kind, side, TemplateSummary()))
    return templates[templates.count - 1].summary
  }

  private mutating func addEvent(_ call: Call, from side: Side?) {
    if let side {
      faultyRecords += call.senders[side.other] ?? 0
      call.senders = [side: call.template.count]
    }
    let event = events.entry(call.action, or: call)
    guard event !== call else { return }
    event.data.absorb(call.data)
    event.senders.merge(call.senders, uniquingKeysWith: +)
  }

  private var envelope: YAMLEntry {
    guard !summary.isJSONRPC else { return jsonRPC }
    func calls(of side: Side?) -> [YAMLEntry] {
      [Template.Kind.request, .event].flatMap { kind in
        templates.filter { $0.kind == kind && $0.side == side }.map { YAMLEntry(kind.rawValue, $0.summary.yaml) }
      }
    }
    let hasIntIDs = !summary.hasTextIDs && summary.calls.contains(where: \.hasID)
    var parts = (hasIntIDs ? [YAMLEntry("id", "int")] : []) + calls(of: nil)
    if summary.success.count > 0 {
      parts.append(YAMLEntry("success", summary.success.yaml))
    } else if !requests.isEmpty {
      let guess = YAMLEntry("success", summary.failure.guessAtSuccess)
      guess.comment = "guessed: no request succeeded"
      parts.append(guess)
    }
    if summary.failure.count > 0 { parts.append(YAMLEntry("failure", summary.failure.yaml)) }
    return YAMLEntry("envelope", parts + Side.allCases.flatMap { YAMLEntry.section($0.rawValue, calls(of: $0)) })
  }

  /// The preset has no cancellation, so with one its templates are spelt out.
  private var jsonRPC: YAMLEntry {
    guard let method = summary.cancelMethod, let idKey = JSONRPC.cancels[method] else {
      return YAMLEntry("envelope", "jsonrpc")
    }
    let constant = YAMLEntry.scalar(method.hasPrefix("$") ? "$" + method : method)
    let templates: KeyValuePairs = [
      "request": "id: $id, method: $action, params: $data", "event": "method: $action, params: $data",
      "success": "id: $id, result: $data", "failure": "id: $id, error: { code: $code, message: $message, data: $data }",
      "cancel": "method: \(constant), params: { \(idKey): $id\(idKey == "id" ? "" : ", reason: $data") }",
    ]
    return YAMLEntry(
      "envelope", [YAMLEntry("id", "int")] + templates.map { YAMLEntry($0, "{ jsonrpc: \"2.0\", \($1) }") })
  }

  private func entry(_ key: String, _ contents: EnvelopeSummary.Contents, of call: Call, _ types: TypeWriter)
    -> [YAMLEntry]
  {
    if let objects = contents.inlineFields { return YAMLEntry.section(key, types.fields(of: objects, in: call.action)) }
    guard contents.values.count > 0 else { return [] }
    let use = TypeWriter.Use(key: call.action + (key == "data" ? "" : " " + key), owner: "")
    return [YAMLEntry(key, YAMLEntry.scalar(types.payload(contents.values, isOptional: contents.absences > 0, use)))]
  }

  /// A channel's codes are all words or all numbers.
  private func errors(of call: Call, asNumbers: Bool) -> [YAMLEntry] {
    guard !call.codes.isEmpty, call.codes.count <= EnvelopeSummary.mostCodes else { return [] }
    guard asNumbers else {
      let words = call.codes.compactMap(\.stringValue).filter(Heuristics.isSymbol)
      let identifiers = Set(words.map { $0.lowercased().filter { $0.isLetter || $0.isNumber } })
      return identifiers.count == call.codes.count ? [YAMLEntry("errors", items: words.map(YAMLEntry.scalar))] : []
    }
    let entries = call.codes.compactMap(\.intValue).map { number in
      let entry = YAMLEntry("\(number)", JSONRPC.errorNames[number] ?? "code\(number < 0 ? "Minus" : "")\(abs(number))")
      entry.hasNumericKey = true
      return entry
    }
    return [YAMLEntry("errors", entries)]
  }
}

extension EnvelopeSummary.Contents {
  /// The payload, if it is always an object whose keys are names.
  fileprivate var inlineFields: ObjectSummary? { values.redactions == 0 ? values.inlineFields : nil }
}
