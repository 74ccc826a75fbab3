/// What all the messages of one bridge or channel must keep out of a log.
struct Secrets: Sendable {
  /// Whether it has any. If so, whatever the schema doesn't declare may be one.
  var exist = false
  /// The keys under which one stands somewhere. Inside an `any`, that is all there is to go by.
  var keys: Set<String> = []

  mutating func add(_ redaction: Redaction) {
    exist = exist || redaction.hidesAnything
    // An echo of a faulty message may have lost the inner key, as under a misspelt case.
    keys.formUnion(redaction.sensitiveKeys + redaction.enclosingKeys)
  }
}

extension Secrets {
  init(keys: [String]) {
    self.init(exist: !keys.isEmpty, keys: Set(keys))
  }
}

/// Hides the secrets in a message's data, and whatever could be one, but leaves its faults for the validator to find.
struct Redaction: Sendable {
  /// For data that isn't made of fields.
  struct WholeValue {
    var holdsSecrets: Bool
    /// Reads the JSON by its type, and writes it again with the secrets marked.
    var rewrite: @Sendable (_ json: String, _ secretKeys: Set<String>) throws -> Fragment

    fileprivate func apply(to data: WireValue, among secrets: Secrets) -> WireValue {
      if let guide = try? WireValue(json: rewrite(data.jsonString(), secrets.keys).redactedJSON) {
        return data.redacted(like: guide)
      }
      // Only the type knows where the secrets are. Of data that it refuses, a harmless scalar is all that is shown.
      return holdsSecrets || data.stringValue?.maySpellJSON == true ? data.redacted : data.hidingContent
    }
  }

  /// The fields that are `sensitive`.
  var sensitiveKeys: [String] = []
  /// The fields with something `sensitive` further inside.
  var enclosingKeys: [String] = []
  /// The other fields; nil if they aren't known.
  var plainKeys: [String]? = []
  var type: (any WireCodable.Type)?
  var wholeValue: WholeValue?

  var hidesAnything: Bool { !(sensitiveKeys.isEmpty && enclosingKeys.isEmpty) }

  /// - Parameter hostKeys: Those that the host adds to the data.
  func apply(to data: WireValue, among secrets: Secrets, besides hostKeys: [String] = []) -> WireValue {
    guard secrets.exist || hidesAnything else { return data }
    if let wholeValue { return wholeValue.apply(to: data, among: secrets) }
    guard var fields = data.objectValue else { return data.redacted }
    let secretKeys = secrets.keys.union(sensitiveKeys)
    // Only the type knows where the inner secrets are. In data that it refuses, their whole field is hidden.
    let guide = try? redactedByType(data, besides: hostKeys, hidingInAny: secretKeys)
    for (index, (key, value)) in fields.members.enumerated() {
      fields.members[index].1 =
        if sensitiveKeys.contains(key) {
          value.redacted
        } else if hostKeys.contains(key) {
          value.redacted(under: secretKeys)
        } else if let guide {
          guide[key].map(value.redacted(like:)) ?? value.redacted
        } else if enclosingKeys.contains(key) || plainKeys?.contains(key) == false {
          value.redacted
        } else {
          value.redacted(under: secretKeys)
        }
    }
    return .object(fields)
  }

  private func redactedByType(_ data: WireValue, besides hostKeys: [String], hidingInAny keys: Set<String>) throws
    -> WireValue?
  {
    guard let value = try type?.init(json: data.jsonString(), besides: hostKeys) else { return nil }
    let fragment = Fragment { writer in
      writer.secretKeys = keys
      value._write(to: &writer)
    }
    return try WireValue(json: fragment.redactedJSON)
  }
}

extension String {
  /// Whether it starts as an object or an array does.
  var maySpellJSON: Bool {
    let first = utf8.first { $0 > 0x20 }
    return first == UInt8(ascii: "{") || first == UInt8(ascii: "[")
  }
}

extension WireValue {
  private static let placeholder = WireValue.string("$redacted")

  /// A `null` hides nothing, and stays.
  var redacted: WireValue { if case .null = self { self } else { Self.placeholder } }

  /// A scalar as it is, and an object or a list hidden.
  var hidingContent: WireValue { objectValue == nil && arrayValue == nil ? self : redacted }

  /// For data that nothing declares: its keys, with every value hidden.
  var outline: WireValue {
    objectValue.map { .object(WireObject($0.map { ($0.key, $0.value.redacted) })) } ?? redacted
  }

  /// An object with only the scalars under these keys in clear.
  func showing(_ keys: [String]) -> WireValue {
    guard let fields = objectValue else { return redacted }
    return .object(
      WireObject(
        fields.map { key, value in
          (
            key,
            !keys.contains(key) ? value.redacted : value.arrayValue != nil ? [] : value.objectValue != nil ? [:] : value
          )
        }))
  }

  /// The value, hidden under each of these keys, and wherever it is text that may spell an object with one.
  fileprivate func redacted(under keys: Set<String>) -> WireValue {
    switch self {
    case .array(let items): .array(items.map { $0.redacted(under: keys) })
    case .object(let fields):
      .object(
        WireObject(fields.map { ($0.key, keys.contains($0.key) ? $0.value.redacted : $0.value.redacted(under: keys)) }))
    case .string(let text) where text.maySpellJSON: redacted
    case .null, .bool, .number, .string: self
    }
  }

  /// The value, hidden wherever `guide` is hidden or has nothing.
  fileprivate func redacted(like guide: WireValue) -> WireValue {
    switch (self, guide) {
    case (_, Self.placeholder):
      return redacted
    case (.array(let items), .array(let guides)):
      return items.count == guides.count ? .array(zip(items, guides).map { $0.redacted(like: $1) }) : redacted
    case (.object(let fields), .object(let guides)):
      let guides = Dictionary(guides.members) { first, _ in first }
      return .object(
        WireObject(fields.map { ($0.key, guides[$0.key].map($0.value.redacted(like:)) ?? $0.value.redacted) }))
    case (.string(let text), .string(let guideText)) where !text.hasSameBytes(as: guideText):
      // A type writes text anew if it holds JSON.
      guard let guide = try? WireValue(json: guideText) else { return self }
      // The type passes over a number that no double holds, if it is in an undeclared field.
      guard let content = try? WireValue(json: text) else {
        return guideText.maySpellJSON || guide.stringValue != nil ? redacted : self
      }
      let shown = content.redacted(like: guide)
      return shown == content ? self : .string(shown.description)
    case (.array, _), (.object, _):
      return redacted
    default:
      return self
    }
  }
}
