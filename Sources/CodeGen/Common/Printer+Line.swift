extension Printer {
  /// A line that is written as a literal. It is put together on the stack, where a `String` would allocate.
  package struct Line: ExpressibleByStringInterpolation, StringInterpolationProtocol {
    private typealias Chunk = (UInt64, UInt64, UInt64, UInt64)

    private var storage = (Chunk(0, 0, 0, 0), Chunk(0, 0, 0, 0), Chunk(0, 0, 0, 0), Chunk(0, 0, 0, 0))
    private var count = 0
    /// What didn't fit into `storage`.
    private var overflow: [UInt8]?

    package init(literalCapacity: Int, interpolationCount: Int) {}

    package init(stringLiteral text: StaticString) {
      appendLiteral(text)
    }

    package init(stringInterpolation line: Line) {
      self = line
    }

    package mutating func appendLiteral(_ text: StaticString) {
      append(UnsafeRawBufferPointer(start: text.utf8Start, count: text.utf8CodeUnitCount))
    }

    package mutating func appendInterpolation(_ text: String) {
      var text = text
      text.withUTF8 { append(UnsafeRawBufferPointer($0)) }
    }

    package mutating func appendInterpolation(_ value: some CustomStringConvertible) {
      appendInterpolation(value.description)
    }

    var isEmpty: Bool { count == 0 && overflow == nil }

    func append(to bytes: inout [UInt8]) {
      withUnsafeBytes(of: storage) {
        bytes.append(
          contentsOf: UnsafeBufferPointer(start: $0.assumingMemoryBound(to: UInt8.self).baseAddress, count: count))
      }
      if let overflow { bytes += overflow }
    }

    private mutating func append(_ text: UnsafeRawBufferPointer) {
      guard let source = text.baseAddress else { return }
      guard overflow == nil, count + text.count <= MemoryLayout.size(ofValue: storage) else {
        overflow = (overflow.take() ?? []) + text
        return
      }
      withUnsafeMutablePointer(to: &storage) { [count] in
        (UnsafeMutableRawPointer($0) + count).copyMemory(from: source, byteCount: text.count)
      }
      count += text.count
    }
  }
}
