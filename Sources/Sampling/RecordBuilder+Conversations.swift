import UIGenCore
import UIGenSchemaModel

extension RecordBuilder {
  /// A send, after the fewest others that its `after` asks for, with the replies that those are promised.
  /// - Parameter barred: Events that must not come before it.
  package func send(
    _ event: Int, on bridge: BridgeID, data: WireValue? = nil, without barred: Set<Int> = []
  ) throws(NoValue) -> [SampleRecord] {
    var records: [SampleRecord] = []
    let metadata: WireValue = ["url": "https://example.com/"]
    for next in try order(endingIn: event, of: bridge, without: barred) {
      records = try answered(records, on: bridge)
      let data = try given(next == event ? data : nil, or: grammar.bridgeEvents[bridge.index][next].data)
      let send = BridgeMessage(
        id: String(nextID()), component: schema[bridge].heading.key, event: schema[bridge].events[next].heading.key,
        data: .object(data.members + [(BridgeMessage.metadataKey, metadata)]))
      records.append(SampleRecord(from: .web, body: send.json))
      records[records.count - 1].awaitsReply = schema[bridge].events[next].isOnce
    }
    return records
  }

  /// The sends, and a reply to the last if it is promised one.
  package func answered(_ sends: [SampleRecord], on bridge: BridgeID) throws(NoValue) -> [SampleRecord] {
    guard let last = sends.last, last.awaitsReply, let name = BridgeMessage(last.body)?.event else { return sends }
    let event = schema[bridge].events.firstIndex { ExactString($0.heading.key) == ExactString(name) }
    guard let event,
      let reply = grammar.bridgeEvents[bridge.index][event].replies.first(where: { values.canMake($0.data) })
    else { throw NoValue() }
    return replying(to: sends, as: reply.heading.key, data: try values.value(of: reply.data))
  }

  /// The sends, and a reply to the last.
  package func replying(to sends: [SampleRecord], as name: String, data: WireValue) -> [SampleRecord] {
    guard var reply = sends.last.flatMap({ BridgeMessage($0.body) }) else { return sends }
    (reply.event, reply.data) = (name, data)
    return sends + [SampleRecord(from: .native, body: reply.json)]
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
    let asking = ChannelMessage(
      .request, id: id, timestamp: clock, action: action, data: try given(data, or: terms.data))
    func exchange(_ status: ChannelMessage.Status, errorCode: String? = nil, data: WireValue? = nil) -> [SampleRecord] {
      clock += Double(min(request.timeout / 2, 120))
      return records(
        of: asking,
        ChannelMessage(
          .response, id: id, timestamp: clock, action: action, status: status, errorCode: errorCode, data: data))
    }
    switch answer {
    case .cancelled: return exchange(.cancelled)
    case .unsupported: return exchange(.unsupported)
    case .success(let result): return exchange(.success, data: try given(result, or: terms.result))
    case .error(let code): return exchange(.error, errorCode: code)
    case .acknowledged(let data, let result):
      guard let acknowledgement = terms.acknowledgement else { throw NoValue() }
      let records = exchange(.acknowledged, data: try given(data, or: acknowledgement))
      guard let completion = request.completion else { return records }
      clock += 2000
      let members = [(ChannelMessage.completedID.key, .string(id))] + (try given(result, or: terms.result).members)
      return records + [event(completion, from: .native, data: .object(members))]
    }
  }

  package func event(_ action: String, from side: Side, data: WireValue) -> SampleRecord {
    let event = ChannelMessage(.event, id: "event-\(nextID())", timestamp: clock, action: action, data: data)
    return SampleRecord(from: side, body: event.json)
  }

  func capabilityQuery(on channel: ChannelID) -> [SampleRecord] {
    var seen: Set<ExactString> = []
    let names = schema[channel].requests.map(\.capability).filter { seen.insert(ExactString($0)).inserted }
    let capabilities = WireValue.object(names.map { ($0, ["supported": true, "version": "1.0"]) })
    let data: WireValue = ["environment": "ios", "hostVersion": "1.0", "capabilities": capabilities]
    let (id, action) = ("request-\(nextID())", CapabilityQuery.action)
    return records(
      of: ChannelMessage(.request, id: id, timestamp: clock, action: action),
      ChannelMessage(.response, id: id, timestamp: clock, action: action, status: .success, data: data))
  }

  private func records(of request: ChannelMessage, _ response: ChannelMessage) -> [SampleRecord] {
    [SampleRecord(from: .web, body: request.json), SampleRecord(from: .native, body: response.json)]
  }

  private func order(endingIn last: Int, of id: BridgeID, without barred: Set<Int>) throws(NoValue) -> [Int] {
    let bridge = schema[id]
    func isSent(_ event: Int) -> Bool {
      sentEvents[id]?.contains(ExactString(bridge.events[event].heading.key)) == true
    }
    var follower: [Int: Int] = [:]
    var pending = [last][...]
    while let event = pending.popFirst() {
      if bridge.events[event].after.isEmpty || bridge.events[event].after.contains(where: isSent) {
        return Array(sequence(first: event) { follower[$0] })
      }
      for earlier in bridge.events[event].after
      where earlier != last && follower[earlier] == nil && !barred.contains(earlier) {
        follower[earlier] = event
        pending.append(earlier)
      }
    }
    throw NoValue()
  }
}
