/// Hides the secrets in a message's data and leaves the rest as it came, so that a log still shows every fault.
struct Redaction: Sendable {
  /// The fields that are `sensitive`.
  var sensitiveKeys: [String] = []
  /// The fields with something `sensitive` further inside.
  var enclosingKeys: [String] = []
  var type: (any WireCodable.Type)?

  var hidesAnything: Bool { !(sensitiveKeys.isEmpty && enclosingKeys.isEmpty) }

  func apply(to data: WireValue) -> WireValue {
    guard hidesAnything else { return data }
    guard var fields = data.objectValue else { return data.redacted }
    // Only the type knows where the inner secrets are. In data that it refuses, their whole field is hidden.
    let guide = enclosingKeys.isEmpty ? nil : try? redactedByType(data)
    for (index, (key, value)) in fields.members.enumerated() {
      if sensitiveKeys.contains(key) {
        fields.members[index].1 = value.redacted
      } else if enclosingKeys.contains(key) {
        fields.members[index].1 = guide?[key].map(value.redacted(like:)) ?? value.redacted
      }
    }
    return .object(fields)
  }

  private func redactedByType(_ data: WireValue) throws -> WireValue? {
    try type.map { try WireValue(json: $0.init(json: data.jsonString()).redactedJSONString()) }
  }
}

extension WireValue {
  private static let placeholder = WireValue.string("$redacted")

  /// A `null` hides nothing, and stays.
  var redacted: WireValue { if case .null = self { self } else { Self.placeholder } }

  /// The same keys and nesting, with every string, number and bool hidden.
  var skeleton: WireValue {
    switch self {
    case .array(let items): .array(items.map(\.skeleton))
    case .object(let fields): .object(WireObject(fields.map { ($0.key, $0.value.skeleton) }))
    default: redacted
    }
  }

  /// The value, hidden wherever `guide` is.
  fileprivate func redacted(like guide: WireValue) -> WireValue {
    switch (self, guide) {
    case (_, Self.placeholder):
      return redacted
    case (.array(let items), .array(let guides)):
      return items.count == guides.count ? .array(zip(items, guides).map { $0.redacted(like: $1) }) : redacted
    case (.object(let fields), .object(let guides)):
      let guides = Dictionary(guides.members) { first, _ in first }
      return .object(WireObject(fields.map { ($0.key, guides[$0.key].map($0.value.redacted(like:)) ?? $0.value) }))
    default:
      return self
    }
  }
}
