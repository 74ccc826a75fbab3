import UIGenCore
import UIGenDiagnostics
import UIGenSchemaModel

/// Reads a file into nodes.
struct JSONReader {
  private struct TooManyValues: Error {}

  private var scanner: _UIGen1.Scanner
  private let file: Int
  private let faults: ImportFaults
  private var count = 0

  static func root(of source: SourceFile, file: Int, faults: ImportFaults) -> JSONNode? {
    let start = JSONNode.Span(file: file, bytes: 0..<0)
    guard source.bytes.count <= SchemaLimits.fileBytes else {
      faults.add(.limitExceeded, "the file is larger than \(SchemaLimits.fileBytes >> 20) MiB", at: start)
      return nil
    }
    return _UIGen1.Bytes.borrowing(source.bytes) { bytes in
      var reader = JSONReader(scanner: _UIGen1.Scanner(bytes), file: file, faults: faults)
      do {
        let root = try reader.node()
        try reader.scanner.finish()
        return root
      } catch let error as _UIGen1.SyntaxError {
        let isYAML = source.name.hasSuffix(".yaml") || source.name.hasSuffix(".yml")
        faults.add(
          error.reason == .tooDeep ? .limitExceeded : .invalidJSON, error.description,
          at: JSONNode.Span(file: file, bytes: error.offset..<error.offset + 1),
          hint: isYAML ? "'import' reads JSON only: convert the file first" : nil)
      } catch {
        faults.add(.limitExceeded, "the file holds more than \(grouped(ImportLimits.values)) values", at: start)
      }
      return nil
    }
  }

  private mutating func node(under key: _UIGen1.Text? = nil) throws -> JSONNode {
    count += 1
    guard count <= ImportLimits.values else { throw TooManyValues() }
    let kind = try scanner.peek()
    let start = scanner.offset
    let head = try head(of: kind)
    let bytes = key.map { $0.offset..<$0.offset + $0.raw.count + 2 } ?? start..<scanner.offset
    let node = JSONNode(head, key: key?.string, at: JSONNode.Span(file: file, bytes: bytes))
    while kind == .array, try scanner.nextElement() { node.add(try self.node()) }
    while kind == .object, let key = try scanner.nextKey() {
      let member = try self.node(under: key)
      if let first = node[key.string] {
        faults.widen("\(quoted(key.string)) is left out, as it comes again", at: first)
      }
      node.add(member)
    }
    return node
  }

  private mutating func head(of kind: _UIGen1.Scanner.Kind) throws -> WireValue {
    switch kind {
    case .null:
      try scanner.readNull()
      return .null
    case .bool: return .bool(try scanner.readBool())
    case .number: return .number(try scanner.readNumber())
    case .string: return .string(try scanner.readString().string)
    case .array, .object:
      try scanner.enter()
      return kind == .array ? [] : [:]
    }
  }
}
