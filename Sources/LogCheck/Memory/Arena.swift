/// A bounds-checked row of plain values that an `Arena` owns. Threads share it without counting references.
struct Table<Element> {
  fileprivate var elements = UnsafeBufferPointer<Element>(start: nil, count: 0)

  var count: Int32 { Int32(truncatingIfNeeded: elements.count) }

  @inline(__always) subscript(id: RowID<Element>) -> Element { self[at: id.raw] }

  @inline(__always) subscript(at index: Int32) -> Element {
    precondition(UInt32(bitPattern: index) < UInt32(truncatingIfNeeded: elements.count))
    return elements[Int(index)]
  }
}

/// Memory that never moves, so that views of it stay valid until `reset()` or the arena's end.
final class Arena {
  private static var pageSize: Int { 1 << 16 }
  private var pages: [UnsafeMutableRawPointer] = []
  private var free = UnsafeMutableRawBufferPointer(start: nil, count: 0)

  deinit { reset() }

  func reset() {
    for page in pages { page.deallocate() }
    pages.removeAll(keepingCapacity: true)
    free = UnsafeMutableRawBufferPointer(start: nil, count: 0)
  }

  func bytes(_ source: some Collection<UInt8>) -> Bytes { Bytes(table(source).elements) }

  func bytes(_ text: String) -> Bytes { bytes(text.utf8) }

  /// The elements must hold no references: they are never released.
  func table<Element>(_ elements: some Collection<Element>) -> Table<Element> {
    let memory = take(elements.count * MemoryLayout<Element>.stride)
    return Table(elements: UnsafeBufferPointer(memory.initializeMemory(as: Element.self, fromContentsOf: elements)))
  }

  /// Room for one value, which the caller must fill. It too must hold no references.
  func allocate<Element>(_: Element.Type) -> UnsafeMutablePointer<Element> {
    take(MemoryLayout<Element>.stride).baseAddress.unsafelyUnwrapped.bindMemory(to: Element.self, capacity: 1)
  }

  @inline(__always) private func take(_ byteCount: Int) -> UnsafeMutableRawBufferPointer {
    let size = (byteCount + 15) & ~15
    if size > free.count {
      free = .allocate(byteCount: max(size, Self.pageSize), alignment: 16)
      free.baseAddress.map { pages.append($0) }
    }
    defer { free = UnsafeMutableRawBufferPointer(rebasing: free[size...]) }
    return UnsafeMutableRawBufferPointer(rebasing: free[..<size])
  }
}
