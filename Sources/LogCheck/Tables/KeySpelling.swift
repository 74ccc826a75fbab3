import UIGenCore

/// A short key as JSON usually spells it, quotes and colon included, ready to compare in two steps.
struct KeySpelling {
  private var low: UInt64 = 1
  private var high: UInt64 = 0
  private var lowMask: UInt64 = 0
  private var highMask: UInt64 = 0
  private(set) var count = 0

  /// A key that is long, or that needs escapes, gets a spelling that nothing matches.
  init(_ key: Bytes) {
    guard key.count <= 13, Scanner.endOfPlainText(in: key, from: 0) == key.count else { return }
    (low, count) = (0, key.count + 3)
    for index in 0..<count {
      let byte = index == 0 || index == count - 2 ? .quote : index == count - 1 ? UInt8(ascii: ":") : key[index - 1]
      (low, lowMask) = (low | UInt64(byte) << (index * 8), lowMask | 0xFF << (index * 8))
      if index >= 8 {
        (high, highMask) = (high | UInt64(byte) << (index * 8 - 64), highMask | 0xFF << (index * 8 - 64))
      }
    }
  }

  @inline(__always) func matches(_ bytes: Bytes, at offset: Int) -> Bool {
    guard offset <= bytes.count &- 16 else { return false }
    let first = UInt64(littleEndian: bytes.load(UInt64.self, at: offset))
    let second = UInt64(littleEndian: bytes.load(UInt64.self, at: offset &+ 8))
    return (first & lowMask ^ low) | (second & highMask ^ high) == 0
  }
}
