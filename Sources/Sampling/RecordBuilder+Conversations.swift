import UIGenCore
import UIGenSchemaModel

extension RecordBuilder {
  /// A send, after the fewest others that its `after` asks for.
  /// - Parameter barred: Events that must not come before it.
  package func send(
    _ event: Int, on bridge: BridgeID, data: WireValue? = nil, without barred: Set<Int> = []
  ) throws(NoValue) -> [SampleRecord] {
    var records: [SampleRecord] = []
    for next in try order(endingIn: event, of: schema[bridge], without: barred) {
      let data = try given(next == event ? data : nil, or: grammar.bridgeEvents[bridge.index][next].data)
      let body: WireValue = [
        "id": .string(String(nextID())), "component": .string(schema[bridge].heading.key),
        "event": .string(schema[bridge].events[next].heading.key),
        "data": .object(data.members + [("metadata", ["url": "https://example.com/"])]),
      ]
      records.append(SampleRecord(from: .web, body: body))
    }
    return records
  }

  /// The sends, and a reply to the last.
  package func replying(to sends: [SampleRecord], as name: String, data: WireValue) -> [SampleRecord] {
    var body = sends.last?.body.objectValue ?? WireObject()
    (body["event"], body["data"]) = (.string(name), data)
    return sends + [SampleRecord(from: .native, body: .object(body))]
  }

  package enum Answer {
    case success(WireValue? = nil)
    /// Followed by the completion event, if the request has one.
    case acknowledged(WireValue? = nil, result: WireValue? = nil)
    case error(code: String)
    case cancelled, unsupported
  }

  /// A request and everything that answers it.
  package func request(
    _ index: Int, on channel: ChannelID, data: WireValue? = nil, answer: Answer
  ) throws(NoValue) -> [SampleRecord] {
    let (request, terms) = (schema[channel].requests[index], grammar.requests[channel.index][index])
    let (id, action) = ("request-\(nextID())", request.heading.key)
    let asking = envelope("request", id, from: .web, action, [("data", try given(data, or: terms.data))])
    func exchange(_ status: WireValue, _ rest: Members = []) -> [SampleRecord] {
      clock += Double(min(request.timeout / 2, 120))
      return [asking, envelope("response", id, from: .native, action, [("status", status)] + rest)]
    }
    switch answer {
    case .cancelled: return exchange("cancelled")
    case .unsupported: return exchange("unsupported")
    case .success(let result): return exchange("success", [("data", try given(result, or: terms.result))])
    case .error(let code):
      return exchange("error", [("error", ["code": .string(code), "message": "It failed.", "recoverable": true])])
    case .acknowledged(let data, let result):
      guard let acknowledgement = terms.acknowledgement else { throw NoValue() }
      let records = exchange("acknowledged", [("data", try given(data, or: acknowledgement))])
      guard let completion = request.completion else { return records }
      clock += 2000
      let members = [("correlationId", .string(id))] + (try given(result, or: terms.result).members)
      return records + [event(completion, from: .native, data: .object(members))]
    }
  }

  package func event(_ action: String, from side: Side, data: WireValue) -> SampleRecord {
    envelope("event", "event-\(nextID())", from: side, action, [("data", data)])
  }

  func capabilityQuery(on channel: ChannelID) -> [SampleRecord] {
    var seen: Set<ExactText> = []
    let names = schema[channel].requests.map(\.capability).filter { seen.insert(ExactText($0)).inserted }
    let capabilities = WireValue.object(names.map { ($0, ["supported": true, "version": "1.0"]) })
    let data: WireValue = ["environment": "ios", "hostVersion": "1.0", "capabilities": capabilities]
    let (id, action) = ("request-\(nextID())", "capability.query")
    return [
      envelope("request", id, from: .web, action, []),
      envelope("response", id, from: .native, action, [("status", "success"), ("data", data)]),
    ]
  }

  private func envelope(
    _ type: WireValue, _ id: String, from side: Side, _ action: String, _ payload: Members
  ) -> SampleRecord {
    let body: WireValue = [
      "version": "1.0", "correlationId": .string(id), "type": type, "timestamp": .number(clock),
      "payload": .object([("action", .string(action))] + payload),
    ]
    return SampleRecord(from: side, body: body)
  }

  private func order(endingIn last: Int, of bridge: Bridge, without barred: Set<Int>) throws(NoValue) -> [Int] {
    var follower: [Int: Int] = [:]
    var pending = [last][...]
    while let event = pending.popFirst() {
      if bridge.events[event].after.isEmpty { return Array(sequence(first: event) { follower[$0] }) }
      for earlier in bridge.events[event].after
      where earlier != last && follower[earlier] == nil && !barred.contains(earlier) {
        follower[earlier] = event
        pending.append(earlier)
      }
    }
    throw NoValue()
  }
}
