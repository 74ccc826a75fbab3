extension _UIGen1 {
  /// A bounds-checked view of borrowed bytes, indexed from 0. It must not outlive the closure that lent it.
  public struct Bytes: RandomAccessCollection {
    @usableFromInline let start: UnsafePointer<UInt8>
    public let count: Int

    @inlinable public var startIndex: Int { 0 }
    @inlinable public var endIndex: Int { count }

    @inlinable init(start: UnsafePointer<UInt8>, count: Int) {
      self.start = start
      self.count = count
    }

    /// Views memory that the caller keeps alive.
    @inlinable public init(_ buffer: UnsafeBufferPointer<UInt8>) {
      self.init(start: buffer.baseAddress ?? ("" as StaticString).utf8Start, count: buffer.count)
    }

    /// Views a string literal, which lives as long as the program.
    @inlinable public init(_ literal: StaticString) {
      self.init(start: literal.utf8Start, count: literal.utf8CodeUnitCount)
    }

    /// Lends the bytes of an array, a `Data` or a string's `utf8`, copying them only if they aren't contiguous.
    @inlinable public static func borrowing<Result>(
      _ source: some Collection<UInt8>, _ body: (Bytes) throws -> Result
    ) rethrows -> Result {
      if let result = try source.withContiguousStorageIfAvailable({ try body(Bytes($0)) }) { return result }
      return try Array(source).withUnsafeBufferPointer { try body(Bytes($0)) }
    }

    @inlinable public subscript(index: Int) -> UInt8 {
      precondition(UInt(bitPattern: index) < UInt(bitPattern: count))
      return start[index]
    }

    /// The byte at `index`, or 0 past either end, which no grammar here accepts.
    @inlinable public subscript(orZero index: Int) -> UInt8 {
      UInt(bitPattern: index) < UInt(bitPattern: count) ? start[index] : 0
    }

    /// The bytes from `lower` up to `upper`, indexed from 0 again.
    @inlinable public func part(from lower: Int, to upper: Int) -> Bytes {
      precondition(UInt(bitPattern: lower) <= UInt(bitPattern: upper) && upper <= count && upper >= 0)
      return Bytes(start: start + lower, count: upper &- lower)
    }

    /// The bytes as text, with U+FFFD for whatever isn't UTF-8.
    @inlinable public var string: String {
      String(decoding: UnsafeBufferPointer(start: start, count: count), as: UTF8.self)
    }

    @inlinable public func append(to output: inout [UInt8]) {
      output.append(contentsOf: UnsafeBufferPointer(start: start, count: count))
    }

    @inlinable public func withContiguousStorageIfAvailable<Result>(
      _ body: (UnsafeBufferPointer<UInt8>) throws -> Result
    ) rethrows -> Result? {
      try body(UnsafeBufferPointer(start: start, count: count))
    }

    /// Reads a word or a vector of plain integers at any alignment.
    @inlinable @inline(__always) public func load<Value: BitwiseCopyable>(_: Value.Type, at index: Int) -> Value {
      precondition(index >= 0 && index <= count &- MemoryLayout<Value>.size)
      return UnsafeRawPointer(start).loadUnaligned(fromByteOffset: index, as: Value.self)
    }

    /// The lanes that are set in either mask. The optimiser often leaves `.|` as a loop over the sixteen.
    @inlinable @inline(__always) public static func either(
      _ left: SIMDMask<SIMD16<Int8>>, _ right: SIMDMask<SIMD16<Int8>>
    ) -> SIMDMask<SIMD16<Int8>> {
      let (left, right) = (unsafeBitCast(left, to: SIMD2<UInt64>.self), unsafeBitCast(right, to: SIMD2<UInt64>.self))
      return unsafeBitCast(SIMD2(left[0] | right[0], left[1] | right[1]), to: SIMDMask<SIMD16<Int8>>.self)
    }

    /// The first lane that is set, or 16.
    @inlinable @inline(__always) public static func firstLane(of mask: SIMDMask<SIMD16<Int8>>) -> Int {
      let halves = unsafeBitCast(mask, to: SIMD2<UInt64>.self)
      if halves[0] != 0 { return halves[0].littleEndian.trailingZeroBitCount &>> 3 }
      return 8 &+ halves[1].littleEndian.trailingZeroBitCount &>> 3
    }

    @inlinable @inline(__always) public static func == (left: Bytes, right: Bytes) -> Bool {
      let count = left.count
      guard count == right.count else { return false }
      if count >= 8 {
        var index = 0
        while index < count &- 8 {
          if left.load(UInt64.self, at: index) != right.load(UInt64.self, at: index) { return false }
          index &+= 8
        }
        return left.load(UInt64.self, at: count &- 8) == right.load(UInt64.self, at: count &- 8)
      }
      if count >= 4 {
        return left.load(UInt32.self, at: 0) == right.load(UInt32.self, at: 0)
          && left.load(UInt32.self, at: count &- 4) == right.load(UInt32.self, at: count &- 4)
      }
      return count == 0
        || left[0] == right[0] && left[count &>> 1] == right[count &>> 1] && left[count &- 1] == right[count &- 1]
    }

    @inlinable @inline(__always) public static func == (bytes: Bytes, literal: StaticString) -> Bool {
      bytes == Bytes(literal)
    }

    /// Lets a `switch` match string literals byte by byte.
    @inlinable @inline(__always) public static func ~= (literal: StaticString, bytes: Bytes) -> Bool {
      bytes == Bytes(literal)
    }
  }
}
