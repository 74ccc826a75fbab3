extension _UIGen1 {
  /// Why some bytes aren't JSON, and where.
  public struct SyntaxError: Error, Hashable, CustomStringConvertible {
    public enum Reason: UInt8, Sendable {
      case unexpectedEnd, expectedValue, expectedKey, expectedColon, expectedCommaOrBrace, expectedCommaOrBracket
      case invalidNumber, invalidEscape, controlCharacter, invalidUTF8, trailingText, tooDeep
    }

    public let reason: Reason
    /// The offset of the first byte that can't be read.
    public let offset: Int

    public init(_ reason: Reason, at offset: Int) {
      self.reason = reason
      self.offset = offset
    }

    public var description: String {
      switch reason {
      case .unexpectedEnd: "the JSON ends too early"
      case .expectedValue: "expected a JSON value"
      case .expectedKey: "expected a key in double quotes"
      case .expectedColon: "expected ':' after the key"
      case .expectedCommaOrBrace: "expected ',' or '}'"
      case .expectedCommaOrBracket: "expected ',' or ']'"
      case .invalidNumber: "the number is malformed"
      case .invalidEscape: "the string holds an escape that JSON doesn't have"
      case .controlCharacter: "the string holds a raw control character or line break"
      case .invalidUTF8: "the string isn't valid UTF-8"
      case .trailingText: "unexpected text after the JSON value"
      case .tooDeep: "the JSON is nested over \(Scanner.depthLimit) deep"
      }
    }
  }
}
