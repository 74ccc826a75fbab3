extension _UIGen1.Scanner {
  /// Passes over the next value, checking its syntax. It needs no `peek()` first, and doesn't recurse.
  @inlinable @inline(__always) public mutating func skipValue() throws(_UIGen1.SyntaxError) {
    offset = try Self.endOfValue(in: bytes, from: offset, depth: depth)
  }

  @usableFromInline
  static func endOfValue(in bytes: _UIGen1.Bytes, from start: Int, depth: Int) throws(_UIGen1.SyntaxError) -> Int {
    var scanner = Self(bytes, offset: start, depth: depth)
    var open = OpenContainers()
    repeat {
      let kind = try scanner.peek()
      switch kind {
      case .string: _ = try scanner.readString()
      case .number: try scanner.skipNumber()
      case .bool: _ = try scanner.readBool()
      case .null: try scanner.readNull()
      case .array, .object:
        try scanner.enter()
        open.push(isObject: kind == .object)
      }
      while scanner.depth > depth {
        if try open.isInObject ? scanner.nextKey() != nil : scanner.nextElement() { break }
        open.pop()
      }
    } while scanner.depth > depth
    return scanner.offset
  }
}

/// A stack with one bit for each open container. The innermost ones stay in a register.
private struct OpenContainers {
  private var innermost: UInt64 = 0
  private var outer = SIMD8<UInt64>.zero
  private var count = 0

  var isInObject: Bool { innermost & 1 == 1 }

  mutating func push(isObject: Bool) {
    if count & 63 == 0, count > 0 { outer[(count &>> 6) & 7] = innermost }
    innermost = innermost &<< 1 | (isObject ? 1 : 0)
    count &+= 1
  }

  mutating func pop() {
    count &-= 1
    innermost &>>= 1
    if count & 63 == 0, count > 0 { innermost = outer[(count &>> 6) & 7] }
  }
}
