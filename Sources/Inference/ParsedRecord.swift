import UIGenCore
import UIGenLogCheck
import UIGenSchemaModel

/// A record or a document that outlives the chunk which it was read from.
struct ParsedRecord {
  let log: String
  let line: Int
  let isWrapped: Bool
  let from: Side?
  let session: String?
  let url: String?
  let time: Double?
  let body: WireValue
  /// The wrapper, if it may rather be a flat node with a `body` of its own.
  let outer: WireValue?
  /// The body, or the wrapper if that has a name beside its `body`, as a message would.
  let message: WireValue
  let numerals: Numerals
  /// In bytes.
  let size: Int

  init(_ record: LogRecord) {
    (log, line, isWrapped) = (record.log, record.line, record.isWrapped)
    (from, session, url, time) = (record.from, record.session, record.url, record.time)
    let wrapper = record.isWrapped && record.from == nil ? WireValue(json: record.text) : nil
    outer = wrapper.flatMap { FlatSurvey.mayBeNode($0) ? $0 : nil }
    body = wrapper?["body"] ?? WireValue(json: record.body) ?? .null
    let isNamed = wrapper.flatMap(PlainRecord.init).map { $0.name != nil && $0.strays.isEmpty } ?? false
    let holdsRecord =
      isNamed
      && (ChannelMessage(body) != nil || BridgeMessage(body) != nil || JSONRPC.isRecord(body)
        || body["attributes"] != nil)
    message = isNamed && !holdsRecord ? wrapper ?? body : body
    let text = outer == nil ? record.body : record.text
    numerals = Numerals(in: text)
    size = text.count
  }

  var hasPairTree: Bool { WireNode(body) != nil || body["content"].flatMap { WireNode($0) } != nil }

  /// Whether it is a node's message or command, or a tagged object that a recorder took for a record of no other kind.
  var speaksOfNodes: Bool {
    switch RecordKind(of: body) {
    case .outbound: body[NodeMessage.contextKey]?[NodeMessage.sender.key] != nil
    case .inbound: body[NodeMessage.target.key] != nil
    case .tree, nil: from != nil && flatRoot != nil
    case .channel, .bridge, .layout: false
    }
  }

  /// The object that would be the root, if this record of a log were a flat tree.
  var flatRoot: WireValue? {
    let root = outer ?? body
    guard FlatSurvey.mayBeNode(root), !hasPairTree else { return nil }
    switch RecordKind(of: body) {
    case .channel where body["correlationId"] != nil: return nil
    case .bridge where BridgeMessage(body) != nil: return nil
    default: return root
    }
  }
}
