/// A send whose event promises exactly one reply.
struct AwaitedReply {
  var bridge: BridgeRowID
  var event: BridgeEventID
  var location: LogLocation
  /// From its wrapper, or else not a number.
  var time: Double
  var reply: LogLocation?
  /// Whether it or a reply has had an error that leaves open what it still needs.
  var isInDoubt: Bool

  var earlier: EarlierRecord { EarlierRecord(kind: .send(bridge: bridge, event: event), location: location) }
}

extension Conversations {
  /// The sends that still wait, in the order of their lines.
  var unansweredSends: [Int] {
    (0..<awaitedReplies.count).filter { awaitedReplies[$0].reply == nil && !awaitedReplies[$0].isInDoubt }
  }

  mutating func awaitReply(to record: Record) {
    guard let id = record.id else { return }
    let awaited = AwaitedReply(
      bridge: record.bridge, event: record.event, location: location, time: record.timestamp,
      isInDoubt: record.condition == .broken)
    awaitedReplies.set(id, in: location.packed, awaited)
  }

  /// Takes the record as the one reply that a send waits for. False if the send has had it.
  mutating func takeOnlyReply(to send: Send, isAllowed: Bool, from checker: inout RecordChecker) -> Bool {
    let record = checker.record
    guard let index = awaitedReplies.index(of: record.id ?? .empty, in: send.location.packed) else { return true }
    let awaited = awaitedReplies[index]
    guard isAllowed, record.condition != .broken else {
      awaitedReplies[index].isInDoubt = true
      return true
    }
    if let first = awaited.reply {
      earlier = EarlierRecord(kind: .reply(bridge: record.bridge), location: first)
      checker.report(.secondReply, at: record.idOffset, Link(send.event))
      return false
    }
    awaitedReplies[index].reply = location
    let elapsed = record.timestamp - awaited.time
    if elapsed > tables.bridgeEvents[send.event].timeout, elapsed.isFinite {
      earlier = awaited.earlier
      earlier?.elapsed = elapsed
      checker.report(.lateBridgeReply, at: record.idOffset, Link(send.event))
    }
    return true
  }
}
