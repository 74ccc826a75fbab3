import UIGenCore
import UIGenDiagnostics
import UIGenSchemaModel

/// What a declared envelope words in its own way.
extension Describer {
  /// Nil for a fault that is worded as in any record.
  func wording(ofTemplated fault: Fault, in view: RecordView, earlier: EarlierRecord?) -> Wording? {
    let record = view.record
    let template = declared(record.template).template
    let id = spell(record.id ?? .empty, isNumeric: record.hasNumericID)
    var request: Label { label(of: fault.subject.request) }
    func other(_ label: String) -> Location? {
      earlier.map { location(of: $0, id: record.id ?? .empty, isNumeric: record.hasNumericID, in: view.log, label) }
    }

    switch fault.kind {
    case .name(.unknownAction): return unknownAction(fault, as: template, in: view)
    case .name(.wrongDirection):
      let (call, actual) = (compiled.memberLabels[Int(fault.subject.member)], record.from ?? template.sender ?? .web)
      return Wording(
        "the \(template.kind) \(quoted(call.name)) must come from \(actual.other), not from \(actual)",
        hint: record.from == nil ? "the record fits a template that only \(actual) writes" : nil,
        rule: (call.location, "declared here"))
    case .conversation(.duplicateRequest):
      return Wording("the id \(id) belongs to a request that is still open", other: other("the open request"))
    case .conversation(.orphanResponse):
      let isCancel = template.kind == .cancel
      let start = isCancel ? "this cancel ends nothing" : "this answer closes nothing"
      guard earlier != nil else {
        return Wording(
          "\(start): no request had the id \(id)",
          hint: "does the log start after that request? An id must keep its type, since 1 is not \"1\"")
      }
      return Wording(
        "\(start): the open request with the id \(id) is \(isCancel ? "the other side's" : "its sender's own")",
        hint: "each side has ids of its own; is the sender named rightly?", other: other("that request"))
    case .conversation(.duplicateReply):
      return Wording("the request \(id) has had its answer", other: other("the first answer"))
    case .conversation(.mismatchedReply):
      let name = view.literal(at: Int(fault.offset)) ?? "another action"
      return Wording(
        "this answer is for \(name), but its request was \(quoted(request.name))", other: other("the request"))
    case .conversation(.lateReply):
      let elapsed = Limits.spell(((earlier?.elapsed ?? 0) * 1000).rounded() / 1000)
      let timeout = Limits.spell(tables.requests[fault.subject.request].timeout)
      return Wording(
        "the answer to \(quoted(request.name)) took \(elapsed) ms, past its timeout of \(timeout) ms",
        rule: (request.location, "declared here"), other: other("the request"))
    case .conversation(.unknownErrorCode): return unknownErrorCode(fault, in: view)
    default: return nil
    }
  }

  /// It quotes the schema alone, since nothing tells which of the record's values are secrets.
  func noTemplate(_ fault: Fault, in view: RecordView) -> Wording {
    let nearest = declared(fault.detail.template)
    var scanner = Scanner(view.record.text, offset: Int(fault.offset))
    try? scanner.skipValue()
    let json = WireValue(json: view.record.text.part(from: Int(fault.offset), to: scanner.offset)) ?? [:]
    let missing = nearest.template.missingLeaves(in: json).map { leaf in
      quoted(leaf.path.dotted) + (leaf.constant.map { " as \($0)" } ?? "")
    }
    let reason =
      missing.isEmpty
      ? "only \(nearest.template.sender ?? .web) writes that" : "it lacks " + listed(missing, joinedBy: "and")
    return Wording(
      "this record fits no template; the nearest is the '\(nearest.template.kind)' of \(nearest.channel), but \(reason)",
      rule: (nearest.template.location, "the nearest template"))
  }

  func unanswered(_ exchange: Exchange, id: Bytes, in log: String) -> Diagnostic {
    let row = exchange.request.row
    let wording = Wording(
      "the request \(spell(id, isNumeric: exchange.hasNumericID))"
        + (row == .none ? "" : " for \(quoted(label(of: row).name))") + " got no answer",
      hint: "was the log saved before the \(exchange.askers == .native ? "page" : "app") could answer?",
      rule: (label(of: row).location, "declared here"))
    let location = location(of: exchange.earlier, id: id, isNumeric: exchange.hasNumericID, in: log, nil)
    var diagnostic = diagnostic(.unansweredRequest, wording, at: location)
    diagnostic.pointer = ""
    return diagnostic
  }

  private func declared(_ id: TemplateID) -> DeclaredTemplate {
    guard let matcher = compiled.matcher else { preconditionFailure("no channel has an envelope") }
    return matcher.templates[Int(id)]
  }

  private func spell(_ id: Bytes, isNumeric: Bool) -> String {
    isNumeric ? String(id.string.prefix(80)) : quoted(id.string)
  }

  private func unknownAction(_ fault: Fault, as template: Template, in view: RecordView) -> Wording {
    let word = view.string(at: Int(fault.offset))
    let name = word.map(quoted) ?? "of this name"
    guard names(in: fault.subject.list).contains(word ?? "") else {
      return Wording(
        "no channel with this envelope declares the action \(name)",
        hint: suggestion(for: word, in: fault.subject.list),
        rule: (template.location, "the record fits this template"))
    }
    let other: Template.Kind = template.kind == .event ? .request : .event
    return Wording(
      "the action \(name) is no \(template.kind)",
      hint: "it is declared as \(other == .event ? "an" : "a") \(other), and the record doesn't fit that template",
      rule: (template.location, "the record fits this template"))
  }

  private func unknownErrorCode(_ fault: Fault, in view: RecordView) -> Wording {
    let (owner, offset) = (compiled.listLabels[Int(fault.subject.list)], Int(fault.offset))
    let isNumbered = view.record.request != .none && tables.requests[view.record.request].hasNumberedErrors
    let codes = names(in: fault.subject.list).map { isNumbered ? $0 : quoted($0) }
    return Wording(
      "\(quoted(owner.name)) declares no error code \(view.literal(at: offset) ?? "of this name")",
      hint: (isNumbered ? nil : suggestion(for: view.string(at: offset), in: fault.subject.list))
        ?? (codes.isEmpty ? nil : "it declares \(listed(codes, joinedBy: "and"))"),
      rule: (owner.location, "declared here"))
  }

  /// The excerpt is an outline, made of what the conversation remembers.
  private func location(of earlier: EarlierRecord, id: Bytes, isNumeric: Bool, in log: String, _ label: String?)
    -> Location
  {
    var location = Location(file: log, earlier.location)
    location.label = label
    guard case .exchange(let templateID, let request) = earlier.kind else { return location }
    func key(of placeholder: Template.Placeholder) -> String {
      guard case .key(let key) = declared(templateID).template.path(of: placeholder)?.last else { return "" }
      return jsonString(key.string) + ":"
    }
    let action = request == .none ? "" : "," + key(of: .action) + jsonString(self.label(of: request).name)
    let shortID = String(id.string.prefix(80))
    location.excerpt = Excerpt(
      before: "{… " + key(of: .id), marked: isNumeric ? shortID : jsonString(shortID), after: action + " …}")
    return location
  }
}
