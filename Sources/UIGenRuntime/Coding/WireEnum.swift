/// A generated `enum`: one of a list of strings or of numbers.
public protocol WireEnum: WireCodable, RawRepresentable, CaseIterable {}

/// A generated `open` enum. A value that it doesn't list is kept in its case `unlisted`.
public protocol OpenWireEnum: WireEnum {
  init(_matching rawValue: RawValue)
}

extension OpenWireEnum {
  public init(rawValue: RawValue) {
    self.init(_matching: rawValue)
  }
}

extension _UIGen1 {
  /// Lets a `switch` compare a string with literals byte by byte.
  public struct Exact {
    private let string: String

    public init(_ string: String) {
      self.string = string
    }

    public static func ~= (literal: StaticString, text: Exact) -> Bool { text.string.withBytes { $0 == literal } }
  }
}

extension WireEnum where RawValue == String {
  public init(_from reader: _UIGen1.Reader) throws {
    let text = try String(_from: reader)
    // `init(rawValue:)` normalises Unicode, which the wire doesn't.
    if let value = Self(rawValue: text), value.rawValue.hasSameBytes(as: text) {
      self = value
    } else {
      guard let value = Self.allCases.first(where: { $0.rawValue.hasSameBytes(as: text) }) else {
        throw reader.failure(.unknownValue, expected: Self.expectation)
      }
      self = value
    }
  }

  public func _write(to writer: inout _UIGen1.Writer) {
    rawValue._write(to: &writer)
  }
}

extension WireEnum where RawValue == Int {
  public init(_from reader: _UIGen1.Reader) throws {
    guard let value = Self(rawValue: try Int(_from: reader)) else {
      throw reader.failure(.unknownValue, expected: Self.expectation)
    }
    self = value
  }

  public func _write(to writer: inout _UIGen1.Writer) {
    rawValue._write(to: &writer)
  }
}

extension WireEnum where RawValue: WireConvertible {
  static var expectation: String {
    let shown = allCases.prefix(12).map { Fragment($0.rawValue).json }
    let others = allCases.count - shown.count
    return "one of " + shown.joined(separator: ", ") + (others > 0 ? " or \(others) more" : "")
  }
}
