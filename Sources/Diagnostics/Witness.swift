/// The proof of a break between two schemas: a record that one allows and the other refuses.
package struct Witness: Hashable, Sendable {
  /// `old` or `new`.
  package var writer: String
  package var reader: String
  /// `web` or `native`.
  package var from: String
  /// The body of the refused record, as JSON.
  package var body: String
  /// The shortest valid conversation around that record, as the lines of a log.
  package var log: [String]

  package init(writer: String, reader: String, from: String, body: String, log: [String]) {
    self.writer = writer
    self.reader = reader
    self.from = from
    self.body = body
    self.log = log
  }

  /// The body, cut short if it would swamp a report that people read.
  package var excerpt: String {
    body.utf8.count <= 400 ? body : "\(body.prefix(300))…\(body.suffix(60)) (whole with --format json)"
  }
}
