typealias Buffer = _UIGen1.Buffer

extension _UIGen1 {
  /// A growing row of plain values, without an array's checks for sharing. A large one grows by remapping, with no
  /// second copy in memory. Its elements must hold no references: they are never released.
  public struct Buffer<Element>: ~Copyable {
    @usableFromInline var start: UnsafeMutablePointer<Element>?
    @usableFromInline var capacity = 0
    @usableFromInline var length = 0

    @inlinable public init() {}

    @inlinable public init(capacity: Int) {
      reserve(capacity)
    }

    @inlinable public init(repeating element: Element, count: Int) {
      reserve(count)
      start?.initialize(repeating: element, count: count)
      length = count
    }

    @inlinable deinit { _UIGen1.freeMemory(start) }

    @inlinable @inline(__always) public var count: Int { length }

    /// Valid until the buffer next changes.
    @inlinable public var contents: UnsafeBufferPointer<Element> { UnsafeBufferPointer(start: start, count: length) }

    /// Reaches an element in place, so that using one field of a large one copies nothing.
    @inlinable public subscript(index: Int) -> Element {
      @inline(__always) unsafeAddress { UnsafePointer(address(of: index)) }
      @inline(__always) unsafeMutableAddress { address(of: index) }
    }

    @inlinable @inline(__always) public mutating func append(_ element: Element) {
      extend(by: 1).initialize(to: element)
    }

    /// Adds room at the end, which the caller must fill or truncate.
    @inlinable @inline(__always) public mutating func extend(by extra: Int) -> UnsafeMutablePointer<Element> {
      if _slowPath(extra >= capacity &- length) { reserve(length + extra + 1) }
      length &+= extra
      return start.unsafelyUnwrapped + (length &- extra)
    }

    @inlinable @inline(__always) public mutating func truncate(to count: Int) {
      precondition(UInt(bitPattern: count) <= UInt(bitPattern: length))
      length = count
    }

    @inlinable public mutating func remove(_ range: Range<Int>) {
      guard !range.isEmpty else { return }
      for index in range.upperBound..<length { self[index - range.count] = self[index] }
      length -= range.count
    }

    @inlinable @inline(__always) func address(of index: Int) -> UnsafeMutablePointer<Element> {
      precondition(UInt(bitPattern: index) < UInt(bitPattern: length))
      return start.unsafelyUnwrapped + index
    }

    @inlinable @inline(never) mutating func reserve(_ needed: Int) {
      capacity = max(needed, capacity + capacity / 2, 16)
      let memory = _UIGen1.resizeMemory(start, to: capacity * MemoryLayout<Element>.stride)
      start = memory.bindMemory(to: Element.self, capacity: capacity)
    }
  }
}

extension _UIGen1.Buffer<UInt8> {
  /// Valid until the buffer next changes.
  @inlinable public var bytes: _UIGen1.Bytes { _UIGen1.Bytes(contents) }

  @inlinable @inline(__always) public mutating func append(_ bytes: _UIGen1.Bytes) {
    extend(by: bytes.count).update(from: bytes.start, count: bytes.count)
  }
}
