/// Growing bytes without an array's checks for sharing. Its one owner must call `deallocate()`.
struct ByteBuffer {
  private var capacity = 512
  private var start = UnsafeMutablePointer<UInt8>.allocate(capacity: 512)
  private(set) var count = 0

  func deallocate() { start.deallocate() }

  /// The last byte, or 0.
  @inline(__always) var last: UInt8 { count > 0 ? start[count &- 1] : 0 }

  var string: String { withBuffer { String(decoding: $0, as: UTF8.self) } }

  func withBuffer<Result>(_ body: (UnsafeBufferPointer<UInt8>) -> Result) -> Result {
    body(UnsafeBufferPointer(start: start, count: count))
  }

  @inline(__always) mutating func append(_ character: Unicode.Scalar) {
    append(byte: UInt8(truncatingIfNeeded: character.value))
  }

  @inline(__always) mutating func append(byte: UInt8) {
    reserve(1)
    start[count] = byte
    count &+= 1
  }

  @inline(__always) mutating func append(_ bytes: _UIGen1.Bytes) {
    reserve(bytes.count)
    (start + count).update(from: bytes.start, count: bytes.count)
    count &+= bytes.count
  }

  /// Appends a number's decimal digits, with zeros in front up to `width`.
  mutating func append(digits number: UInt64, width: Int = 1) {
    var (length, rest) = (1, number / 10)
    while rest > 0 || length < width { (length, rest) = (length &+ 1, rest / 10) }
    reserve(length)
    rest = number
    for index in (count..<count &+ length).reversed() {
      start[index] = 0x30 &+ UInt8(truncatingIfNeeded: rest % 10)
      rest /= 10
    }
    count &+= length
  }

  @inline(__always) mutating func truncate(to length: Int) {
    precondition(length >= 0 && length <= count)
    count = length
  }

  mutating func replace(at index: Int, with character: Unicode.Scalar) {
    precondition(index >= 0 && index < count)
    start[index] = UInt8(truncatingIfNeeded: character.value)
  }

  @inline(__always) private mutating func reserve(_ extra: Int) {
    if _slowPath(extra > capacity &- count) { grow(by: extra) }
  }

  @inline(never) private mutating func grow(by extra: Int) {
    capacity = max(capacity * 2, count + extra)
    let larger = UnsafeMutablePointer<UInt8>.allocate(capacity: capacity)
    larger.update(from: start, count: count)
    start.deallocate()
    start = larger
  }
}
