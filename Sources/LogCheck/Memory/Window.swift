/// A view of the next 24 bytes of a text, for the shortcuts. The optimiser drops the checks against its fixed size, so
/// the text's own bounds are checked only once.
struct Window {
  @inline(__always) static var size: Int { 24 }

  private let start: UnsafeRawPointer

  /// Nil near the end of the text.
  @inline(__always) init?(_ bytes: Bytes, at offset: Int) {
    let limit = UInt(bitPattern: max(bytes.count &- Self.size &+ 1, 0))
    guard UInt(bitPattern: offset) < limit,
      let base = bytes.withContiguousStorageIfAvailable({ $0.baseAddress.unsafelyUnwrapped })
    else { return nil }
    start = UnsafeRawPointer(base) + offset
  }

  @inline(__always) subscript(index: Int) -> UInt8 {
    precondition(index >= 0 && index < Self.size)
    return start.load(fromByteOffset: index, as: UInt8.self)
  }

  /// Eight bytes, of which the first is the lowest.
  @inline(__always) func word(at index: Int) -> UInt64 {
    precondition(index >= 0 && index <= Self.size - 8)
    return UInt64(littleEndian: start.loadUnaligned(fromByteOffset: index, as: UInt64.self))
  }
}
