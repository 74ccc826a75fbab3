import UIGenCore
import UIGenSchemaModel

final class BridgeSummary {
  final class Event {
    let data = ObjectSummary()
    var replies = OrderedTable<Reply>()
  }

  final class Reply {
    let data = ObjectSummary()
    /// The replies that only repeat their send.
    let echoes = ObjectSummary()
  }

  var events = OrderedTable<Event>()
}

final class RequestSummary {
  let data = ObjectSummary()
  let result = ObjectSummary()
  let acknowledgement = ObjectSummary()
  /// In milliseconds.
  var longestWait = 0.0
}

final class EventSummary {
  let data = ObjectSummary()
  var senders: Set<Side?> = []
  /// How many acknowledged requests of each action it has followed up.
  var followUps: [ExactString: Int] = [:]
  /// Its data as a request's result, in case it turns out to be a completion.
  let result = ObjectSummary()
}

extension TrafficSummary {
  func add(_ message: BridgeMessage, of record: ParsedRecord, in conversation: Conversation) -> Bool {
    let (component, name, data, hasMetadata) = (message.component, message.event, message.data, message.hasMetadata)
    guard !component.isEmpty, !component.contains(where: { $0.isWhitespace || $0 == "]" }) else { return false }
    let pairing = [component, message.id, record.url]
    let send = conversation.sends[pairing]
    let looksLikeReply =
      send.map { !hasMetadata && ($0.hadMetadata || ExactString($0.name) == ExactString(name)) } ?? false

    guard record.from.map({ $0 == .native }) ?? looksLikeReply else {
      let event = bridges.entry(component, or: BridgeSummary()).events.entry(name, or: BridgeSummary.Event())
      add(payload: data, to: event.data, besides: [BridgeMessage.metadataKey])
      conversation.sends[pairing] = (event, name, hasMetadata)
      return true
    }
    guard let reply = send?.event.replies.entry(name, or: BridgeSummary.Reply()) else { return false }
    add(payload: data, to: hasMetadata ? reply.echoes : reply.data, besides: [BridgeMessage.metadataKey])
    return true
  }

  func add(_ message: ChannelMessage, from side: Side?, in conversation: Conversation) -> Bool {
    guard message.action != CapabilityQuery.action else { return true }
    let (action, id, data) = (message.action, ExactString(message.id ?? ""), message.data)
    let (status, timestamp, idKey) = (message.status, message.timestamp, ChannelMessage.completedID.key)
    switch message.role {
    case .request:
      add(payload: data, to: requests.entry(action, or: RequestSummary()).data)
      conversation.requests[id] = (action, message.hasTimeout ? nil : timestamp, false)
    case .response:
      let request = requests.entry(action, or: RequestSummary())
      if status == .success { add(payload: data, to: request.result) }
      if status == .acknowledged { add(payload: data, to: request.acknowledgement) }
      guard let open = conversation.requests.removeValue(forKey: id) else { return false }
      if let timestamp, let start = open.timestamp { request.longestWait = max(request.longestWait, timestamp - start) }
      if status == .acknowledged { conversation.requests[id] = (action, nil, true) }
    case .event:
      let event = events.entry(action, or: EventSummary())
      event.senders.insert(side)
      add(payload: data, to: event.data)
      guard side != .web, let id = data?[idKey]?.stringValue.map(ExactString.init),
        let open = conversation.requests[id], open.isAcknowledged
      else { break }
      conversation.requests[id] = nil
      event.followUps[ExactString(open.action), default: 0] += 1
      if status ?? .success == .success { add(payload: data, to: event.result, besides: [idKey]) }
    case nil: return false
    }
    return true
  }
}
