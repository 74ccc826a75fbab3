import UIGenCore
import UIGenDiagnostics
import UIGenSchemaModel

/// Everything that some logs have shown of a protocol.
final class TrafficSummary {
  /// The name of the type of every record, if they are plain documents.
  let documentType: String?
  /// The documents, or the roots of a log's flat trees.
  let roots = ValueSummary()
  /// Set once the trees have turned out to be flat.
  var flat: FlatTrees?
  /// The places that hold flat nodes.
  var nodePlaces: [(key: String, values: ValueSummary)] = []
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
  let rpc = EnvelopeSummary(isJSONRPC: true)
  let plain = EnvelopeSummary(isJSONRPC: false)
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

  /// Whether the records are documents or flat trees, whose writers are not uigen's kin and may mean a `null`.
  var isPlain: Bool { documentType != nil || flat != nil }

  init(documentType: String?) {
    self.documentType = documentType
  }

  /// Makes this the record whose values are added next.
  func count(_ record: ParsedRecord) {
    records += 1
    numerals = record.numerals
    if numerals.hasRounded {
      rounding = (
        rounding?.location ?? Location(file: record.log, line: record.line, column: 1), (rounding?.count ?? 0) + 1
      )
    }
  }

  func add(_ record: ParsedRecord) {
    count(record)
    let body = record.body
    guard documentType == nil else {
      return add(body, to: roots, at: Context(isAboveNodes: true, conversation: flat.map { _ in Conversation() }))
    }
    let conversation = conversations[[record.log, record.session]] ?? Conversation()
    conversations[[record.log, record.session]] = conversation
    guard !addFlatTree(record, in: conversation), body != .string(RecordKind.handshake) else { return }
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
    /// The component of the flat node that has the key.
    var owner = ""
    var isField = false
    var depth = 0
    /// Whether it is in a document but in none of its nodes, where nothing is an event.
    var isAboveNodes = false
    /// Set inside an attribute or a document with trees, the only places for nodes and messages.
    var conversation: Conversation?
    /// Set inside a flat tree of a log.
    var ids: StableIDs?

    var place: FlatTrees.Place { FlatTrees.Place(owner: owner, key: key) }
  }

  func add(_ value: WireValue, to seen: ValueSummary, at context: Context = Context()) {
    seen.count += 1
    var inner = context
    (inner.isField, inner.depth) = (false, context.depth + 1)
    let isEvent =
      context.conversation != nil && !context.isAboveNodes && context.isField && Heuristics.isEvent(context.key)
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
      if flat == nil, let conversation = context.conversation, let pairs = value.attributePairs, !pairs.isEmpty,
        context.key == "attributes" || pairs.contains(where: { Heuristics.modifiers.contains($0.key[...]) })
      {
        seen.hasAttributes = true
        return addLoose(pairs, in: conversation)
      }
      let seenItems = seen.items ?? ValueSummary()
      seen.items = seenItems
      for item in items { add(item, to: seenItems, at: inner) }
    case .object(let object):
      if context.conversation != nil, let kind = flat?.component(of: value, at: context.place) {
        return addFlatNode(value, as: kind, to: seen, at: context)
      }
      if flat == nil, let conversation = context.conversation, let node = WireNode(wrapped: value) {
        seen.hasNodes = true
        return addNode(node.json, in: conversation)
      }
      let objects = seen.objects ?? ObjectSummary()
      (seen.objects, objects.isInAttribute) = (objects, context.conversation != nil)
      if objects.mapValues == nil, Heuristics.hasDataKeys(object) || objects.fields.count > 1000 { objects.becomeMap() }
      let summary = objects.summary(taggedBy: isPlain ? Heuristics.plainTags : Heuristics.tags, forCase: value.symbol)
      inner.owner = ""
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
