import UIGenSchemaModel

/// A record of a log, taken out of its wrapper, its string or its debug line.
package struct LogRecord {
  /// The name of its log.
  package let log: String
  /// From 1.
  package let line: Int
  /// Whether it stood in a wrapper, and so was surely meant as a record.
  package let isWrapped: Bool
  /// JSON, valid only while the record is being visited.
  package let body: Bytes
  /// The same with its wrapper, if it has one. A flat node with a `body` looks like that.
  package let text: Bytes
  package let from: Side?
  package let session: String?
  /// The page that a debug line names.
  package let url: String?
  /// Its wrapper's.
  package let time: Double?

  /// How much an object of no built-in kind looks like a record.
  package enum Likeness {
    case unlike
    /// A log that starts with it is no logger's.
    case likely
    /// It is a record even among other text.
    case sure
  }

  /// Visits every whole record in order, and returns how many were broken or cut short.
  /// - Parameter asDocuments: Whether each top-level value is a body, as under `--type`.
  @discardableResult
  package static func forEach(
    in logs: [Log], asDocuments: Bool = false, recognising likeness: ((Bytes) -> Likeness)? = nil,
    _ visit: (LogRecord) throws -> Void
  ) throws
    -> Int
  {
    let builder = TableBuilder(Schema(), options: ValidationOptions())
    builder.compiled.likeness = likeness
    if asDocuments {
      builder.compiled.tables.builtIn.document = builder.add(Shape(.ignored), Label(name: "the document"))
    }
    let compiled = try builder.build()
    return try withoutActuallyEscaping(visit) { visit in
      let visitor = Visitor(logs: logs, visit: visit)
      try Pipeline(logs, compiled: compiled, consumer: visitor).run()
      return visitor.unreadable
    }
  }

  private final class Visitor: ChunkConsumer {
    let logs: [Log]
    let visit: (LogRecord) throws -> Void
    var base = LogLocation()
    var unreadable = 0

    init(logs: [Log], visit: @escaping (LogRecord) throws -> Void) {
      (self.logs, self.visit) = (logs, visit)
    }

    func consume(_ chunk: Chunk, _ summary: ChunkSummary, in bytes: Bytes, from checker: inout ChunkChecker) throws {
      for index in 0..<checker.records.count {
        let record = checker.records[index]
        if record.condition == .broken || record.condition == .truncated { unreadable += 1 }
        guard record.condition == .whole else { continue }
        var scanner = Scanner(record.text, offset: Int(record.body))
        try scanner.skipValue()
        let time =
          record.body > 0
          ? Scanner(record.text).number(under: "time") : record.encoding == .string ? record.timestamp : nil
        try visit(
          LogRecord(
            log: logs[chunk.log].name, line: Int(record.location.after(base).line) + 1, isWrapped: record.body > 0,
            body: record.text.part(from: Int(record.body), to: scanner.offset), text: record.text, from: record.from,
            session: record.session?.string, url: record.url?.string, time: time.flatMap { $0.isFinite ? $0 : nil }))
      }
      base = chunk.isLast ? LogLocation() : summary.end.after(base)
    }
  }
}
