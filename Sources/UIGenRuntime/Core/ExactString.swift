typealias ExactString = _UIGen1.ExactString

extension _UIGen1 {
  /// A string that compares as the wire does: byte by byte, where `String` would normalise Unicode.
  public struct ExactString: Hashable, Sendable {
    public let string: String

    public init(_ string: String) {
      self.string = string
    }

    public static func == (left: Self, right: Self) -> Bool { left.string.hasSameBytes(as: right.string) }
  }
}

extension String {
  @inline(__always) func withBytes<Result>(_ body: (_UIGen1.Bytes) throws -> Result) rethrows -> Result {
    var copy = self
    return try copy.withUTF8 { try body(_UIGen1.Bytes($0)) }
  }

  func hasSameBytes(as other: String) -> Bool {
    utf8.count == other.utf8.count && withBytes { left in other.withBytes { left == $0 } }
  }
}
