/// The latest send of one id to one bridge.
struct Send {
  /// `none` if it isn't declared.
  var event: BridgeEventID
  var location: LogLocation
  var hasURL: Bool
}

extension Conversations {
  mutating func takeBridgeMessage(from checker: inout RecordChecker) {
    let record = checker.record
    guard record.bridge != .none else { return }
    let bridgeScope = scope << 32 | UInt64(record.bridge.raw)
    guard record.direction != .send else { return takeSend(from: &checker, in: bridgeScope) }

    let send = latestSend(for: record, in: bridgeScope)
    let replies = send.flatMap { $0.event == .none ? nil : tables.bridgeEvents[$0.event].replies }
    let reply = replies.map { tables.member(record.name, in: $0) } ?? .none
    if record.direction == .likelyReply {
      guard reply != .none else { return takeSend(from: &checker, in: bridgeScope) }
      guessedReplies += 1
    }
    if let send, send.event != .none, tables.bridgeEvents[send.event].isOnce,
      !takeOnlyReply(to: send, isAllowed: reply != .none, from: &checker)
    {
      return checker.settleData(as: .none)
    }
    if reply != .none {
      checker.settleData(as: tables.members[reply].shape)
      checker.useName(as: reply)
      return
    }

    checker.settleData(as: .none)
    if let send, let replies {
      earlier = EarlierRecord(kind: .send(bridge: record.bridge, event: send.event), location: send.location)
      checker.report(.unexpectedReply, at: record.nameOffset, Link(replies), detail: Link(hashOf: record.name))
    } else if send == nil, record.id != nil {
      checker.report(.orphanReply, at: record.idOffset, Link(tables.bridges[record.bridge].events))
    }
  }

  private mutating func takeSend(from checker: inout RecordChecker, in bridgeScope: UInt64) {
    let record = checker.record
    if let id = record.id {
      let send = Send(event: record.event, location: location, hasURL: record.url != nil)
      sends.set(id, in: bridgeScope, send)
      if let url = record.url { Bytes.borrowing(Self.key(id, url)) { sends.set($0, in: bridgeScope, send) } }
    }
    guard record.event != .none else { return }

    let event = tables.bridgeEvents[record.event]
    checker.settleData(as: tables.members[event.name].shape)
    checker.useName(as: event.name)
    if event.isOnce { awaitReply(to: record) }
    let after = tables.lists[event.after].members
    let isInOrder =
      after.isEmpty
      || after.contains { prerequisites.index(in: scope << 32 | UInt64(tables.members[$0].link.event.raw)) != nil }
    if !isInOrder { checker.report(.outOfOrder, at: record.nameOffset, Link(event.after)) }
    if event.isPrerequisite { prerequisites.set(in: scope << 32 | UInt64(record.event.raw), true) }
  }

  /// A reply that names its page pairs with a send from that page, or with one that names none.
  @inline(__always) func latestSend(for record: Record, in bridgeScope: UInt64) -> Send? {
    guard let id = record.id, let index = sends.index(of: id, in: bridgeScope) else { return nil }
    guard let url = record.url, sends[index].hasURL else { return sends[index] }
    return Bytes.borrowing(Self.key(id, url)) { sends.index(of: $0, in: bridgeScope) }.map { sends[$0] }
  }

  /// No UTF-8 holds the byte between them.
  private static func key(_ id: Bytes, _ url: Bytes) -> [UInt8] {
    var key: [UInt8] = []
    key.reserveCapacity(id.count + 1 + url.count)
    id.append(to: &key)
    key.append(0xFF)
    url.append(to: &key)
    return key
  }
}
