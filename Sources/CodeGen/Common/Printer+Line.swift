extension Printer {
  /// A line that is written as a literal. It is put together on the stack, where a `String` would allocate.
  package struct Line: ExpressibleByStringInterpolation, StringInterpolationProtocol {
    private typealias Chunk = (UInt64, UInt64, UInt64, UInt64)

    // With initial values, `init(stringInterpolation:)` would make a line only to replace it.
    private var storage: (Chunk, Chunk, Chunk, Chunk)
    private var count: Int
    /// The whole text, once it no longer fits into `storage`.
    private var overflow: [UInt8]

    package init(literalCapacity: Int, interpolationCount: Int) {
      storage = ((0, 0, 0, 0), (0, 0, 0, 0), (0, 0, 0, 0), (0, 0, 0, 0))
      (count, overflow) = (0, [])
    }

    package init(stringLiteral text: StaticString) {
      self.init(literalCapacity: 0, interpolationCount: 0)
      appendLiteral(text)
    }

    package init(stringInterpolation line: Line) {
      self = line
    }

    package mutating func appendLiteral(_ text: StaticString) {
      append(UnsafeBufferPointer(start: text.utf8Start, count: text.utf8CodeUnitCount))
    }

    package mutating func appendInterpolation(_ text: String) {
      text.withBytes { append($0) }
    }

    package mutating func appendInterpolation(_ value: some CustomStringConvertible) {
      appendInterpolation(value.description)
    }

    package mutating func appendInterpolation(_ line: Line) {
      line.withUTF8 { append($0) }
    }

    /// Writes the items with commas between them.
    package mutating func appendInterpolation(list items: [String]) {
      for index in items.indices {
        if index > 0 { appendLiteral(", ") }
        appendInterpolation(items[index])
      }
    }

    func withUTF8<Result>(_ body: (UnsafeBufferPointer<UInt8>) -> Result) -> Result {
      guard overflow.isEmpty else { return overflow.withUnsafeBufferPointer(body) }
      return withUnsafeBytes(of: storage) {
        body(UnsafeBufferPointer(start: $0.assumingMemoryBound(to: UInt8.self).baseAddress, count: count))
      }
    }

    @inline(__always) private mutating func append(_ text: UnsafeBufferPointer<UInt8>) {
      guard !text.isEmpty, let source = text.baseAddress else { return }
      guard count + text.count <= MemoryLayout.size(ofValue: storage) else { return spill(text) }
      withUnsafeMutablePointer(to: &storage) { [count] in
        (UnsafeMutableRawPointer($0) + count).copyMemory(from: source, byteCount: text.count)
      }
      count += text.count
    }

    @inline(never) private mutating func spill(_ text: UnsafeBufferPointer<UInt8>) {
      if overflow.isEmpty { overflow = withUTF8 { Array($0) } }
      overflow += text
      // With `storage` full, all that follows comes here too.
      count = MemoryLayout.size(ofValue: storage)
    }
  }
}

/// Without this, a `String` that interpolates a line would describe its storage.
extension Printer.Line: CustomStringConvertible {
  package var description: String { withUTF8 { String(decoding: $0, as: UTF8.self) } }
}

extension String {
  /// Allocates once at most, where the interpolation of a `String` grows it part by part.
  package init(line: Printer.Line) {
    self = line.description
  }
}
