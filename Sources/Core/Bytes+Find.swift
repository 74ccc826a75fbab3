import UIGenLibC

extension _UIGen1.Bytes {
  @inlinable @inline(__always) package func part(from lower: Int) -> Self { part(from: lower, to: count) }

  @inlinable @inline(__always) package func find(_ byte: UInt8, from start: Int) -> Int? {
    let distance = part(from: start).withContiguousStorageIfAvailable { rest -> Int in
      guard let base = rest.baseAddress, let match = memchr(base, Int32(byte), rest.count) else { return -1 }
      return UnsafeRawPointer(match) - UnsafeRawPointer(base)
    }
    guard let distance, distance >= 0 else { return nil }
    return start &+ distance
  }

  @inlinable package func find(_ word: StaticString, from start: Int = 0) -> Int? {
    var index = start
    while let candidate = find(Self(word)[0], from: index) {
      if has(word, at: candidate) { return candidate }
      index = candidate + 1
    }
    return nil
  }

  @inlinable @inline(__always) package func has(_ word: StaticString, at index: Int) -> Bool {
    let end = index &+ word.utf8CodeUnitCount
    return index >= 0 && end <= count && part(from: index, to: end) == word
  }
}
