/// Growing storage for plain values, without an array's checks for sharing. Its one owner must call `deallocate()`.
struct Buffer<Element: BitwiseCopyable> {
  private(set) var start: UnsafeMutablePointer<Element>
  private(set) var count = 0
  private var capacity: Int

  init(capacity: Int) {
    self.capacity = capacity
    start = .allocate(capacity: capacity)
  }

  func deallocate() { start.deallocate() }

  var contents: UnsafeBufferPointer<Element> { UnsafeBufferPointer(start: start, count: count) }

  @inline(__always) subscript(index: Int) -> Element {
    get { address(of: index).pointee }
    nonmutating _modify { yield &address(of: index).pointee }
  }

  @inline(__always) mutating func append(_ element: Element) {
    extend(by: 1).pointee = element
  }

  /// Adds room at the end, which the caller must fill.
  @inline(__always) mutating func extend(by extra: Int) -> UnsafeMutablePointer<Element> {
    if _slowPath(extra > capacity &- count) { grow(by: extra) }
    count &+= extra
    return start + (count &- extra)
  }

  @inline(__always) mutating func truncate(to length: Int) {
    precondition(length >= 0 && length <= count)
    count = length
  }

  @inline(__always) private func address(of index: Int) -> UnsafeMutablePointer<Element> {
    precondition(UInt(bitPattern: index) < UInt(bitPattern: count))
    return start + index
  }

  @inline(never) private mutating func grow(by extra: Int) {
    capacity = max(capacity * 2, count + extra)
    let larger = UnsafeMutablePointer<Element>.allocate(capacity: capacity)
    larger.update(from: start, count: count)
    start.deallocate()
    start = larger
  }
}
