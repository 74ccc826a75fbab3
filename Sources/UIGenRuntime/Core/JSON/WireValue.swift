/// Any JSON value: what a schema's `any` holds.
public enum WireValue: Hashable, Sendable {
  case null
  case bool(Bool)
  /// One that isn't finite is written as `"$infinity"`, `"$-infinity"` or `"$nan"`.
  case number(Double)
  case string(String)
  case array([WireValue])
  case object(WireObject)

  public var boolValue: Bool? { if case .bool(let value) = self { value } else { nil } }
  public var doubleValue: Double? { if case .number(let value) = self { value } else { nil } }
  /// The number, if it is whole and within ±(2^53 − 1).
  public var intValue: Int? { doubleValue.flatMap(_UIGen1.Rules.int) }
  public var stringValue: String? { if case .string(let value) = self { value } else { nil } }
  public var arrayValue: [WireValue]? { if case .array(let value) = self { value } else { nil } }
  public var objectValue: WireObject? { if case .object(let value) = self { value } else { nil } }

  /// The value under a key, if this is an object that has it.
  public subscript(key: String) -> WireValue? { objectValue?[key] }
}

extension WireValue {
  /// Compares as JSON does: strings scalar by scalar, and objects whatever the order of their keys.
  public static func == (left: WireValue, right: WireValue) -> Bool {
    // A list of work, and no recursion, so that a value at the depth limit needs no stack.
    var pending = [(left, right)]
    while let pair = pending.popLast() {
      switch pair {
      case (.null, .null): break
      case (.bool(let left), .bool(let right)) where left == right: break
      case (.number(let left), .number(let right)) where left == right || left.isNaN && right.isNaN: break
      case (.string(let left), .string(let right)) where left.hasSameBytes(as: right): break
      case (.array(let left), .array(let right)) where left.count == right.count:
        pending += zip(left, right)
      case (.object(let left), .object(let right)) where left.count == right.count:
        for (left, right) in zip(left.sortedMembers, right.sortedMembers) {
          guard left.key.hasSameBytes(as: right.key) else { return false }
          pending.append((left.value, right.value))
        }
      default: return false
      }
    }
    return true
  }

  public func hash(into hasher: inout Hasher) {
    var pending = [self]
    while let value = pending.popLast() {
      switch value {
      case .null: hasher.combine(0)
      case .bool(let value): hasher.combine(value)
      case .number(let value): hasher.combine(value.isNaN ? 0 : value)
      case .string(let value): hasher.combine(value)
      case .array(let values): pending += values
      case .object(let object): pending += object.sortedMembers.flatMap { [.string($0.key), $0.value] }
      }
    }
  }
}

// There is no literal for `null`: `nil` would be ambiguous wherever a `WireValue?` is due.
extension WireValue: ExpressibleByBooleanLiteral, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral,
  ExpressibleByStringLiteral, ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral
{
  public init(booleanLiteral value: Bool) { self = .bool(value) }
  public init(integerLiteral value: Int64) { self = .number(Double(value)) }
  public init(floatLiteral value: Double) { self = .number(value) }
  public init(stringLiteral value: String) { self = .string(value) }
  public init(arrayLiteral values: WireValue...) { self = .array(values) }
  public init(dictionaryLiteral members: (String, WireValue)...) { self = .object(WireObject(members)) }
}
