import UIGenCore
import UIGenSchemaModel

/// The messages that one node carries, arranged so that a node with thousands needs no search through them.
struct MessageIndex {
  /// With each place's context. A value that may hold a message is here with each of its parts.
  private var contexts: [WireValue: [ShapeID]] = [:]
  /// The values of `contexts` by how they look without some part, for each part that a message has had redacted.
  private var outlines: [Set<[String]>: [WireValue: [WireValue]]] = [:]
  private var redactedPaths: Set<[String]> = []

  init(_ carried: CarriedMessages) {
    for (json, context) in carried {
      var pending = WireValue(json: json).map { [$0] } ?? []
      while let value = pending.popLast() {
        if contexts[value] == nil { redactedPaths.formUnion(value.redactedPaths) }
        if contexts[value]?.contains(context) != true { contexts[value, default: []].append(context) }
        if context == .loose { pending += value.arrayValue ?? value.objectValue?.map(\.value) ?? [] }
      }
    }
  }

  /// For each place where the node carries the message, the context's shape, or `none` or `loose` if that is no event.
  mutating func contexts(of message: WireValue) -> [ShapeID] {
    let paths = redactedPaths.union(message.redactedPaths)
    if let exact = contexts[message] { return exact }
    guard !paths.isEmpty else { return [] }
    if outlines[paths] == nil {
      if outlines.count > 16 { outlines = [:] }
      outlines[paths] = Dictionary(grouping: contexts.keys) { $0.blanking(paths) }
    }
    let matches = outlines[paths]?[message.blanking(paths)]?.filter { $0.matches(message) } ?? []
    return Set(matches.flatMap { contexts[$0] ?? [] }).sorted()
  }
}

extension WireValue {
  /// An array's items all have the empty key.
  fileprivate var redactedPaths: [[String]] {
    if self == .redacted { return [[]] }
    let parts = arrayValue?.map { (key: "", value: $0) } ?? members
    return parts.flatMap { part in part.value.redactedPaths.map { [part.key] + $0 } }
  }

  fileprivate func blanking(_ paths: Set<[String]>, at path: [String] = []) -> WireValue {
    if paths.contains(path) { return .null }
    if let items = arrayValue { return .array(items.map { $0.blanking(paths, at: path + [""]) }) }
    return objectValue == nil ? self : .object(members.map { ($0.key, $0.value.blanking(paths, at: path + [$0.key])) })
  }
}
