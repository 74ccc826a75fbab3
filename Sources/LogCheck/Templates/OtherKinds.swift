import UIGenCore
import UIGenSchemaModel

/// Tells whether an object that no template surely takes could be another kind of record that the schemas declare.
struct OtherKinds {
  private let declared: [RecordKind]
  private let flatTags: [String]
  /// Under `--only`, a log may hold kinds of record that have no schema.
  private let expectsUndeclared: Bool

  init(_ schema: Schema, options: ValidationOptions) {
    let layouts = schema.components.indices.map { schema.layout(of: ComponentID($0)) }
    declared = RecordKind.allCases.filter { kind in
      switch kind {
      case .channel: schema.channels.contains { $0.envelope == nil }
      case .bridge: !schema.bridges.isEmpty
      case .layout, .tree: layouts.contains(.pairs)
      case .outbound, .inbound: !layouts.isEmpty || schema.types.contains(where: \.isMessage)
      }
    }
    flatTags = schema.modules.compactMap { $0.nodes.flat?.tag }
    expectsUndeclared = !options.only.isEmpty
  }

  /// The keys that its answers depend on.
  var keys: [String] { RecordKind.allCases.flatMap { $0.markers.joined() } + flatTags + ["body", "from"] }

  /// - Parameter template: One without constants that the object fits, if there is one.
  func mayBeWrapper(_ json: WireValue, insteadOf template: Template?) -> Bool {
    guard json["body"] != nil else { return false }
    guard let template, json["from"] == nil || template.has(key: "from") else { return true }
    return !template.has(key: "body") && template.spread?.path != []
  }

  func mayBeRecord(_ json: WireValue, insteadOf template: Template?) -> Bool {
    let kind = RecordKind(of: json)
    let isExplained = template?.hasEveryKey(of: json) == true
    // Many protocols have a `payload`, and GBGBridge's has more beside it.
    if isExplained, template?.kind.isCall == false || kind == .channel && json["correlationId"] == nil { return false }
    if [nil, .bridge, .tree].contains(kind), flatTags.contains(where: { json[$0]?.stringValue != nil }) { return true }
    return kind.map { declared.contains($0) || expectsUndeclared && !isExplained && template?.spread == nil } ?? false
  }
}

extension Template {
  /// Of the record itself.
  func has(key: String) -> Bool {
    guard case .object(let members, _) = root else { return false }
    return members.contains { $0.key == ExactString(key) }
  }

  func hasEveryKey(of json: WireValue) -> Bool { json.members.allSatisfy { $0.value == .null || has(key: $0.key) } }
}
