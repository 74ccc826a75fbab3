import UIGenLibC

/// A growing row of plain values. Unlike an array, a large one grows by remapping, without a second copy in memory.
struct Buffer<Element>: ~Copyable {
  private var storage = UnsafeMutableBufferPointer<Element>(start: nil, count: 0)
  private(set) var count = 0

  init() {}

  init(repeating element: Element, count: Int) {
    reserve(count)
    storage.initialize(repeating: element)
    self.count = count
  }

  deinit { free(storage.baseAddress) }

  /// Reaches an element in place, so that using one field of a large one copies nothing.
  subscript(index: Int) -> Element {
    @inline(__always) unsafeAddress { UnsafePointer(address(of: index)) }
    @inline(__always) unsafeMutableAddress { address(of: index) }
  }

  @inline(__always) private func address(of index: Int) -> UnsafeMutablePointer<Element> {
    precondition(UInt(bitPattern: index) < UInt(bitPattern: count))
    return storage.baseAddress.unsafelyUnwrapped + index
  }

  @inline(__always) mutating func append(_ element: Element) {
    if count == storage.count { reserve(count + 1) }
    storage.initializeElement(at: count, to: element)
    count &+= 1
  }

  @inline(__always) mutating func truncate(to newCount: Int) {
    precondition(UInt(bitPattern: newCount) <= UInt(bitPattern: count))
    count = newCount
  }

  mutating func remove(_ range: Range<Int>) {
    guard !range.isEmpty else { return }
    for index in range.upperBound..<count { self[index - range.count] = self[index] }
    count -= range.count
  }

  @inline(never) private mutating func reserve(_ needed: Int) {
    let capacity = max(needed, storage.count + storage.count / 2, 64)
    guard let memory = realloc(storage.baseAddress, capacity * MemoryLayout<Element>.stride) else {
      fatalError("out of memory")
    }
    storage = UnsafeMutableBufferPointer(
      start: memory.bindMemory(to: Element.self, capacity: capacity), count: capacity)
  }
}

extension Buffer where Element == UInt8 {
  /// Valid until the buffer next changes.
  var bytes: Bytes { Bytes(UnsafeBufferPointer(start: storage.baseAddress, count: count)) }

  mutating func append(contentsOf source: Bytes) {
    _ = append(upTo: source.count) { space in
      source.withContiguousStorageIfAvailable { space.copyMemory(from: UnsafeRawBufferPointer($0)) }
      return source.count
    }
  }

  /// Lets `write` fill the start of some free space and say how much of it it filled.
  mutating func append(upTo most: Int, by write: (UnsafeMutableRawBufferPointer) throws -> Int) rethrows -> Int {
    if count + most > storage.count { reserve(count + most) }
    let written = try write(
      UnsafeMutableRawBufferPointer(UnsafeMutableBufferPointer(rebasing: storage[count..<count + most])))
    precondition(written >= 0 && written <= most)
    count += written
    return written
  }
}
