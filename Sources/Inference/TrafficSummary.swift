import UIGenCore
import UIGenDiagnostics
import UIGenLogCheck
import UIGenSchemaModel

/// Everything that some logs have shown of a protocol.
final class TrafficSummary {
  var components = OrderedTable<ComponentSummary>()
  /// Attributes outside any node: in styles, and in `attributes` values.
  var looseAttributes = OrderedTable<ValueSummary>()
  /// The keys that some node has twice, as only a modifier would.
  var repeatedKeys: Set<ExactString> = []
  var messages = MessageSummary()
  /// Commands whose target is unknown.
  let broadcasts = CaseSummary()
  var bridges = OrderedTable<BridgeSummary>()
  var requests = OrderedTable<RequestSummary>()
  var events = OrderedTable<EventSummary>()
  private(set) var records = 0
  /// Records of no known kind, and those that no schema could accept.
  var faultyRecords = 0
  /// The first record that has a number which can't cross, and how many have one.
  private(set) var rounding: (location: Location, count: Int)?
  /// Of the record being added.
  private var numerals = Numerals()
  private var conversations: [[String?]: Conversation] = [:]

  /// What a later record of the same session may refer to.
  final class Conversation {
    var nodes: [ExactString: (component: ComponentSummary, messages: Members)] = [:]
    var sends: [[String?]: (event: BridgeSummary.Event, name: String, hadMetadata: Bool)] = [:]
    var requests: [ExactString: (action: String, timestamp: Double?, isAcknowledged: Bool)] = [:]
  }

  func add(_ record: LogRecord) {
    records += 1
    let conversation = conversations[[record.log, record.session]] ?? Conversation()
    conversations[[record.log, record.session]] = conversation
    guard let body = WireValue(json: record.body), body != .string(RecordKind.handshake) else { return }
    numerals = Numerals(in: record.body)
    if numerals.hasRounded {
      rounding = (
        rounding?.location ?? Location(file: record.log, line: record.line, column: 1), (rounding?.count ?? 0) + 1
      )
    }
    let message = body[NodeMessage.messageKey] ?? .null
    let isUsable =
      switch RecordKind(of: body) {
      case .channel: ChannelMessage(body).map { add($0, from: record.from, in: conversation) } ?? false
      case .bridge: BridgeMessage(body).map { add($0, of: record, in: conversation) } ?? false
      case .layout: addLayout(body, in: conversation)
      case .outbound: addOutbound(message, context: body[NodeMessage.contextKey] ?? .null, in: conversation)
      case .inbound where !record.isWrapped && body.isLogLine: false
      case .inbound: addInbound(message, to: body[NodeMessage.target.key]?.stringValue, in: conversation)
      case .tree: addTree(body, in: conversation)
      case nil: false
      }
    if !isUsable { faultyRecords += 1 }
  }
}

extension TrafficSummary {
  /// Where a value stands.
  struct Context {
    var key = ""
    var isField = false
    var depth = 0
    /// Set inside an attribute, the only place for nodes and messages.
    var conversation: Conversation?
  }

  func add(_ value: WireValue, to seen: ValueSummary, at context: Context = Context()) {
    seen.count += 1
    let inner = Context(key: context.key, depth: context.depth + 1, conversation: context.conversation)
    let isEvent = context.conversation != nil && context.isField && Heuristics.isEvent(context.key)
    switch value {
    case .null: (seen.nulls, seen.hasMessages) = (seen.nulls + 1, seen.hasMessages || isEvent)
    case .bool: seen.hasBools = true
    case .number(let number):
      seen.hasNumbers = true
      if value.intValue == nil || numerals.wasWrittenWithFraction(number, under: context.key) {
        seen.needsDouble = true
      }
    case _ where isEvent: (seen.hasMessages, messages) = (true, messages.add(value, through: self))
    case .redacted where context.isField: seen.redactions += 1
    case .string where Scalar.double.accepts(value): (seen.hasNumbers, seen.needsDouble) = (true, true)
    case .string(let text): seen.strings.add(text)
    case _ where context.depth >= 32: seen.isOpaque = true
    case .array(let items):
      if let conversation = context.conversation, let pairs = value.attributePairs, !pairs.isEmpty,
        context.key == "attributes" || pairs.contains(where: { Heuristics.modifiers.contains($0.key[...]) })
      {
        seen.hasAttributes = true
        return addLoose(pairs, in: conversation)
      }
      let seenItems = seen.items ?? ValueSummary()
      seen.items = seenItems
      for item in items { add(item, to: seenItems, at: inner) }
    case .object(let object):
      if let conversation = context.conversation, let node = WireNode(wrapped: value) {
        seen.hasNodes = true
        return addNode(node.json, in: conversation)
      }
      let objects = seen.objects ?? ObjectSummary()
      (seen.objects, objects.isInAttribute) = (objects, context.conversation != nil)
      let hasDataKeys = object.contains { Heuristics.isData($0.key) || $0.key.utf8.contains(0x20) }
      if objects.mapValues == nil, hasDataKeys || objects.fields.count > 1000 { objects.becomeMap() }
      let summary = objects.summary { object[$0]?.stringValue.flatMap { Heuristics.isSymbol($0) ? $0 : nil } }
      add(value.members, to: summary, at: inner)
    }
  }

  /// Adds a payload, which must be made of fields. No `data` counts as `{}`.
  func add(payload: WireValue?, to seen: ObjectSummary, besides reserved: [String] = []) {
    let members = payload?.members.filter { !reserved.contains($0.key) && !Heuristics.isData($0.key) } ?? []
    add(members, to: seen, at: Context())
  }

  private func add(_ members: Members, to objects: ObjectSummary, at context: Context) {
    objects.count += 1
    if members.count == 1 { objects.singles += 1 }
    for (key, value) in members {
      var inner = context
      if objects.mapValues == nil { (inner.key, inner.isField) = (key, true) }
      add(value, to: objects.mapValues ?? objects.fields.entry(key, or: ValueSummary()), at: inner)
    }
  }
}

extension WireValue {
  /// Whether what looks like a command is rather a line of the app's own logger, whose text is no name to copy.
  fileprivate var isLogLine: Bool {
    guard let text = self[NodeMessage.messageKey]?.stringValue, self[NodeMessage.target.key] == nil else {
      return false
    }
    return members.count > 1 || !_UIGen1.Bytes.borrowing(text.utf8, _UIGen1.Rules.isNameLike)
  }
}
