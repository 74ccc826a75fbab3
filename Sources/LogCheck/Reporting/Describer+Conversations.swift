import UIGenDiagnostics
import UIGenSchemaModel

extension Describer {
  func wording(for kind: ConversationFault, _ fault: Fault, in view: RecordView, earlier: EarlierRecord?) -> Wording {
    let record = view.record
    let (id, name) = (record.id.map { quoted($0.string) } ?? "''", quoted(record.name.string))
    var owner: Label { compiled.listLabels[Int(fault.subject.list)] }
    var elapsed: String { Limits.spell(((earlier?.elapsed ?? 0) * 1000).rounded() / 1000) }
    func other(_ label: String) -> Location? {
      earlier.map { location(of: $0, id: record.id ?? .empty, in: view.log, label) }
    }

    switch kind {
    case .orphanReply:
      return Wording(
        "this reply answers nothing: no message with the id \(id) was sent to \(quoted(owner.name)) before it"
          + (record.url == nil ? "" : " from this page"),
        hint: "does the log start after that message?")
    case .unexpectedReply:
      let replies = names(in: fault.subject.list).map(quoted)
      return Wording(
        "\(owner.name) allows \(replies.isEmpty ? "no reply" : "only the reply " + listed(replies)), but gets \(name)",
        rule: (owner.location, "declared here"), other: other("the message that it answers"))
    case .outOfOrder:
      return Wording(
        "\(owner.name) was sent before \(listed(names(in: fault.subject.list).map(quoted)))",
        rule: (owner.location, "its order is declared here"))
    case .duplicateRequest:
      return Wording("the id \(id) belongs to a request that is still open", other: other("the open request"))
    case .orphanResponse:
      return Wording(
        "this response answers nothing: no request had the id \(id)", hint: "does the log start after that request?")
    case .orphanCompletion:
      return Wording(
        "this event completes nothing: "
          + (earlier == nil ? "no request had the id \(id)" : "the request \(id) isn't waiting for it"),
        hint: "a completion comes once, after a response with the status 'acknowledged'",
        rule: (label(of: fault.subject.request).location, "declared here"),
        other: other("the request"))
    case .duplicateReply: return Wording("the request \(id) has had its response", other: other("the first response"))
    case .mismatchedReply:
      return Wording(
        "this response is for \(quoted(label(of: fault.subject.request).name)), but its request was \(quoted(label(of: fault.detail.request).name))",
        other: other("the request"))
    case .lateReply:
      guard case .request(_, let timeout) = earlier?.kind else { return Wording("the response came late") }
      let isDeclared = timeout == Double(Float(tables.requests[fault.subject.request].timeout))
      return Wording(
        "the response to \(quoted(label(of: fault.subject.request).name)) took \(elapsed) ms, past "
          + "\(isDeclared ? "its timeout" : "the request's own timeout") of \(Limits.spell(timeout)) ms",
        rule: isDeclared ? (label(of: fault.subject.request).location, "declared here") : nil,
        other: other("the request"))
    case .secondReply:
      return Wording(
        "the message \(id) has had its one reply", rule: (event(fault.subject.event).location, "declared 'once' here"),
        other: other("the first reply"))
    case .lateBridgeReply:
      let label = event(fault.subject.event)
      return Wording(
        "the reply to \(label.name) took \(elapsed) ms, past its timeout of "
          + "\(Limits.spell(tables.bridgeEvents[fault.subject.event].timeout)) ms",
        rule: (label.location, "declared here"), other: other("the message that it answers"))
    case .unansweredSend: return Wording("the message \(id) got no reply")
    case .unknownErrorCode:
      let code = view.string(at: Int(fault.offset))
      return Wording(
        "\(quoted(owner.name)) declares no error code \(code.map(quoted) ?? "of this name")",
        hint: suggestion(for: code, in: fault.subject.list), rule: (owner.location, "declared here"))
    case .unknownNode:
      return Wording(
        "no tree so far has held a node with the id \(id)",
        hint: "is its tree missing from the log, or was it drawn without stable ids?")
    case .unanswered: return Wording("the request \(id) got no response")
    case .unexpectedMessage:
      let component = compiled.memberLabels[Int(tables.components[fault.subject.component].name)]
      return Wording(
        "the node \(id) carries no such message",
        hint: "if \(component.name) sends messages of its own, give it 'emits: true'",
        rule: (component.location, "declared here"), other: other("the node, in this tree"))
    }
  }

  func unanswered(_ request: Request, id: Bytes, in log: String) -> Diagnostic {
    let label = self.label(of: request.row)
    let subject = "the request \(quoted(id.string))" + (request.row == .none ? "" : " for \(quoted(label.name))")
    var wording = Wording(
      "\(subject) got no response", hint: "was the log saved before the app could answer?",
      rule: (label.location, "declared here"))
    if request.state == .awaitingCompletion {
      let completion = compiled.memberLabels[Int(tables.requests[request.row].completion)].name
      wording.message = "\(subject) was acknowledged, but its event \(quoted(completion)) never came"
      wording.other = location(
        of: EarlierRecord(kind: .response(request.row), location: request.responseLocation), id: id, in: log,
        "acknowledged here")
    }
    var diagnostic = diagnostic(.unansweredRequest, wording, at: location(of: request.earlier, id: id, in: log, nil))
    diagnostic.pointer = ""
    return diagnostic
  }

  func unanswered(_ send: AwaitedReply, id: Bytes, in log: String) -> Diagnostic {
    let label = event(send.event)
    let wording = Wording(
      "the message \(quoted(id.string)) for \(label.name) got no reply",
      hint: "was the log saved before the app could answer?", rule: (label.location, "declared 'once' here"))
    var diagnostic = diagnostic(.unansweredRequest, wording, at: location(of: send.earlier, id: id, in: log, nil))
    diagnostic.pointer = ""
    return diagnostic
  }

  private func event(_ event: BridgeEventID) -> Label { compiled.listLabels[Int(tables.bridgeEvents[event].replies)] }

  func label(of request: RequestID) -> Label {
    request == .none ? Label(name: "…") : compiled.memberLabels[Int(tables.requests[request].request)]
  }

  /// The excerpt is an outline, made of what the conversation remembers: keeping records would take memory without end.
  private func location(of earlier: EarlierRecord, id: Bytes, in log: String, _ label: String?) -> Location {
    func envelope(_ type: String, _ request: RequestID) -> (String, String) {
      ("{\"correlationId\":", ",\"type\":\"\(type)\",\"action\":\(jsonString(self.label(of: request).name)), …}")
    }
    func component(_ bridge: BridgeRowID) -> String {
      ",\"component\":\(jsonString(compiled.listLabels[Int(tables.bridges[bridge].events)].name)),"
    }
    func tag(of component: ComponentRowID) -> String {
      let layout = tables.components[component].layout
      return jsonString(layout == .none ? WireNode.typeKey : tables.layouts[layout].tag.string)
    }
    let (before, after) =
      switch earlier.kind {
      case .request(let request, _), .exchange(_, let request): envelope("request", request)
      case .response(let request): envelope("response", request)
      case .send(let bridge, let event):
        (
          "{\"id\":",
          component(bridge)
            + "\"event\":\(jsonString(compiled.memberLabels[Int(tables.bridgeEvents[event].name)].name)), …}"
        )
      case .reply(let bridge): ("{\"id\":", component(bridge) + " …}")
      case .node(let component):
        (
          "{… \(tag(of: component)):\(jsonString(compiled.memberLabels[Int(tables.components[component].name)].name)),\"id\":",
          " …}"
        )
      }
    var location = Location(file: log, earlier.location)
    location.excerpt = Excerpt(before: before, marked: jsonString(String(id.string.prefix(80))), after: after)
    location.label = label
    return location
  }
}
