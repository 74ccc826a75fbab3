extension _UIGen1 {
  /// A generated enum of so many values that they are listed in one text. As literals, they would take long to compile.
  public protocol LargeEnum: WireEnum where RawValue: WireConvertible {
    static var _table: EnumTable<Self> { get }
    /// The cases that the schema lists, in its order.
    static var _listed: [Self] { get }
  }

  /// The raw values of a `LargeEnum`, both ways.
  public struct EnumTable<Value: LargeEnum>: Sendable {
    public let cases: [Value]
    public let rawValues: [Value.RawValue]
    private let indices: [Value.RawValue: Int]

    /// - Parameter items: The raw value of each case in turn, as JSON with a comma after it.
    public init(_ items: String) {
      cases = Value._listed
      rawValues = _UIGen1.constant("[\(items.dropLast())]")
      indices = Dictionary(zip(rawValues, rawValues.indices)) { first, _ in first }
    }

    /// Compares strings as a synthesised `init(rawValue:)` does.
    public subscript(rawValue: Value.RawValue) -> Value? { indices[rawValue].map { cases[$0] } }

    /// Compares strings byte by byte.
    public subscript(exactly rawValue: Value.RawValue) -> Value? {
      guard let start = indices[rawValue] else { return nil }
      return rawValues[start...].firstIndex(where: rawValue.isSameOnWire).map { cases[$0] }
    }
  }
}

extension _UIGen1.LargeEnum {
  public static var _listed: [Self] { Array(allCases) }
}
