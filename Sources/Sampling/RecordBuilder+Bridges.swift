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
