import UIGenCore
import UIGenSchemaModel

final class ComponentSummary {
  var count = 0
  var attributes = OrderedTable<ValueSummary>()
  var contexts = OrderedTable<ObjectSummary>()
  let commands = CaseSummary()
  var hasChildren = false
  /// Of a flat node whose properties have an object of their own.
  var listsBesideTag = OrderedTable<ValueSummary>()
  /// Of a flat node, once one of its lists has been chosen.
  var children: (key: String, items: ValueSummary)?
  var emits = false
}

/// Numbers the nodes at one place of a tree as a host does.
final class StableIDs {
  private let prefix: String?
  private var counts: [ExactString: Int] = [:]

  /// - Parameter prefix: The parent's id. Without one, its children get none.
  init(under prefix: String?) {
    self.prefix = prefix
  }

  func next(of type: String?, explicit: String?) -> String? {
    guard let prefix else { return nil }
    guard explicit == nil, let type else { return explicit }
    defer { counts[ExactString(type), default: 0] += 1 }
    return (prefix.isEmpty ? "" : prefix + ".") + type + String(counts[ExactString(type), default: 0])
  }
}

/// The messages of a log, read in each of the ways that cases can be spelt until one of them rules that way out.
struct MessageSummary {
  /// A nil tag stands for cases without one.
  private(set) var readings: [(tag: String?, cases: CaseSummary)] =
    ["type", "kind", "action", "event", "case", "actionType", nil].map { ($0, CaseSummary()) }

  func add(_ message: WireValue, through traffic: TrafficSummary) -> MessageSummary {
    guard message != .redacted else { return self }
    return MessageSummary(
      readings: readings.filter { traffic.add(case: message, tag: $0.tag, to: $0.cases, mustBeSymbol: true) })
  }
}

extension TrafficSummary {
  func addTree(_ tree: WireValue, in conversation: Conversation) -> Bool {
    guard flat == nil, WireNode(tree) != nil else { return false }
    addSiblings([tree], under: "", in: conversation)
    return true
  }

  func addLayout(_ layout: WireValue, in conversation: Conversation) -> Bool {
    guard flat == nil else { return false }
    for (_, style) in layout["styles"]?.members ?? [] { addLoose(style.attributePairs ?? [], in: conversation) }
    return addTree(layout["content"] ?? .null, in: conversation)
  }

  func addLoose(_ pairs: Members, in conversation: Conversation) {
    for (key, value) in pairs {
      let seen = looseAttributes.entry(key, or: ValueSummary())
      add(value, to: seen, at: Context(key: key, isField: true, conversation: conversation))
    }
  }

  /// - Parameter id: Its explicit or stable id; nil inside an attribute, where only an explicit one counts.
  func addNode(_ node: WireValue, id: String? = nil, in conversation: Conversation) {
    guard let parts = WireNode(node) else { return }
    let (type, pairs, children) = (parts.type, parts.attributes, parts.children)
    let component = components.entry(type, or: ComponentSummary())
    component.count += 1
    var keys: Set<ExactString> = []
    for (key, value) in pairs {
      if !keys.insert(ExactString(key)).inserted { repeatedKeys.insert(ExactString(key)) }
      let seen = component.attributes.entry(key, or: ValueSummary())
      add(value, to: seen, at: Context(key: key, isField: true, conversation: conversation))
    }
    if let id = id ?? node.explicitID {
      conversation.nodes[ExactString(id)] = (component, pairs.flatMap { $0.value.messages(under: $0.key) })
    }
    if !children.isEmpty { component.hasChildren = true }
    addSiblings(children, under: id, in: conversation)
  }

  private func addSiblings(_ nodes: [WireValue], under prefix: String?, in conversation: Conversation) {
    let ids = StableIDs(under: prefix)
    for node in nodes {
      addNode(node, id: ids.next(of: node[WireNode.typeKey]?.stringValue, explicit: node.explicitID), in: conversation)
    }
  }

  func addOutbound(_ message: WireValue, context: WireValue, in conversation: Conversation) -> Bool {
    guard let id = context[NodeMessage.sender.key]?.stringValue else { return false }
    guard message != .null else { return true }
    messages = messages.add(message, through: self)
    guard let node = conversation.nodes[ExactString(id)] else { return true }
    guard let carrier = node.messages.first(where: { $0.value.matches(message) }) else {
      node.component.emits = true
      return true
    }
    let contexts = node.component.contexts.entry(carrier.key, or: ObjectSummary())
    add(payload: context, to: contexts, besides: NodeMessage.contextFields.map(\.key))
    return true
  }

  func addInbound(_ command: WireValue, to id: String?, in conversation: Conversation) -> Bool {
    let commands = id.flatMap { conversation.nodes[ExactString($0)]?.component.commands } ?? broadcasts
    return add(case: command, tag: nil, to: commands, mustBeSymbol: false)
  }

  /// False if the value is no case in this spelling.
  fileprivate func add(case value: WireValue, tag: String?, to seen: CaseSummary, mustBeSymbol: Bool) -> Bool {
    let members = value.members
    guard
      let name = tag.map({ value[$0]?.stringValue }) ?? value.stringValue
        ?? (members.count == 1 ? members[0].key : nil),
      !mustBeSymbol || Heuristics.isSymbol(name) && seen.cases.count < 2000
    else { return false }
    let entry = seen.cases.entry(name, or: CaseSummary.Case())
    if let tag {
      let fields = entry.payload.objects ?? ObjectSummary()
      entry.payload.objects = fields
      add(payload: value, to: fields, besides: [tag])
    } else if let payload = members.first?.value {
      add(payload, to: entry.payload, at: Context(key: name))
    } else {
      entry.isBare = true
    }
    return !entry.isBare || entry.payload.count == 0
  }
}

extension WireValue {
  fileprivate var explicitID: String? {
    let pair = self[WireNode.attributesKey]?.arrayValue?.first {
      $0.arrayValue?.first?.stringValue == BuiltInAttribute.id.key
    }
    return pair?.arrayValue?.dropFirst().first?.idText
  }

  /// An id as a host reads it.
  var idText: String {
    switch self {
    case .string(let text): text
    case .number(let number): "\(number)"
    case .bool(let flag): "\(flag)"
    case .null, .array, .object: ""
    }
  }

  /// The messages in an attribute's value. Those below the top belong to no event, and so get an empty key.
  func messages(under key: String) -> Members {
    if Heuristics.isEvent(key) { return [(key, self)] }
    let inner =
      members.flatMap { $0.value.messages(under: $0.key) } + (arrayValue ?? []).flatMap { $0.messages(under: "") }
    return inner.map { ("", $0.value) }
  }
}
