import UIGenSchemaModel

/// The part that a record has in its conversation.
struct Placement {
  /// What an answer finds its send by.
  enum Key: Hashable {
    case location(UInt64)
    /// The hash of its session, its bridge and its id, where no schema has the bridge.
    case undeclared(UInt64)
  }

  var kind: Transcript.Entry.Kind
  /// The side that must have sent it, if the log doesn't say.
  var sender: Side?
  /// Its own if it is a send or a request, and otherwise that of the one that it answers.
  var key: Key?
  var closesRequest = true
  var hasSchema = true

  var awaitsAnswers: Bool { kind == .send || kind == .request }
}

/// Reads a record's placement off the tables after it has been taken, so that other reports pay nothing for it.
extension Conversations {
  func placement(of checker: borrowing RecordChecker, in scope: UInt64, at location: LogLocation) -> Placement {
    let record = checker.record
    var placement =
      switch record.kind {
      case .bridge: placeBridgeMessage(record, in: scope, at: location)
      case .channel: placeChannelMessage(record, in: scope)
      case .templated: placeTemplated(record, checker.matches[record.match], in: scope, at: location)
      case .tree: Placement(kind: .tree, sender: .web)
      case .outbound: Placement(kind: .message, sender: .native)
      case .inbound: Placement(kind: .command, sender: .web, hasSchema: !checker.hasUnknownCommand)
      case .document: Placement(kind: .document)
      case .other: Placement(kind: .other, hasSchema: false)
      }
    if placement.awaitsAnswers, placement.key == nil { placement.key = .location(location.packed) }
    if record.dropped != nil, record.from == .web { placement.key = nil }
    return placement
  }

  private func placeBridgeMessage(_ record: Record, in scope: UInt64, at location: LogLocation) -> Placement {
    guard record.bridge != .none else {
      let component = Scanner(record.text, offset: min(Int(record.body), record.text.count)).string(under: "component")
      let key = record.id.map { Placement.Key.undeclared(mix(mix($0.hash, component?.raw.hash ?? 0), scope)) }
      return Placement(kind: record.from == .native ? .reply : .send, key: key, hasSchema: false)
    }
    let send = latestSend(for: record, in: scope << 32 | UInt64(record.bridge.raw))
    if record.direction == .send || record.direction == .likelyReply && (send?.location ?? location) == location {
      let isOnce = record.event != .none && tables.bridgeEvents[record.event].isOnce
      return Placement(kind: isOnce ? .request : .send, sender: .web, hasSchema: record.event != .none)
    }
    return Placement(
      kind: .reply, sender: .native, key: send.map { .location($0.location.packed) },
      hasSchema: (send.map(\.event) ?? record.event) != .none)
  }

  private func placeChannelMessage(_ record: Record, in scope: UInt64) -> Placement {
    let isDeclared = record.request != .none
    if record.role == .request { return Placement(kind: .request, sender: record.role.sender, hasSchema: isDeclared) }
    if record.role == .event, !record.isCompletion {
      var scanner = Scanner(record.text, offset: min(Int(record.nameOffset), record.text.count))
      let name = (try? scanner.peek()) == .string ? try? scanner.readString() : nil
      let index = name?.withUTF8 { tables.link($0, in: tables.builtIn.actionNames).action } ?? .none
      let action = index == .none ? ActionRow() : tables.actions[index]
      return Placement(kind: .event, sender: action.eventSender, hasSchema: action.event != .none)
    }
    let request = record.id.flatMap { requests.index(of: $0, in: scope) }.map { requests[$0] }
    return Placement(
      kind: .reply, sender: .native, key: request.map { .location($0.location.packed) },
      closesRequest: request?.state == .closed, hasSchema: isDeclared)
  }

  private func placeTemplated(_ record: Record, _ match: Match, in scope: UInt64, at location: LogLocation) -> Placement
  {
    let template = tables.envelopes.templates[record.template]
    if template.kind == .request || template.kind == .event {
      let senders = match.call == .none ? .both : tables.envelopes.calls[match.call].senders
      return Placement(
        kind: template.kind == .request ? .request : .event, sender: match.senders.side ?? senders.side,
        hasSchema: match.call != .none)
    }
    let isCancel = template.kind == .cancel
    let exchange = exchanges.exchange(endedBy: record, isCancel: isCancel, in: scope, at: location)
    let senders = exchange.map { isCancel ? $0.askers : $0.askers.opposite }
    return Placement(
      kind: isCancel ? .cancel : .reply, sender: senders?.side ?? template.senders.side,
      key: exchange.map { .location($0.request.location.packed) },
      hasSchema: (exchange?.request.row ?? .none) != .none)
  }
}
