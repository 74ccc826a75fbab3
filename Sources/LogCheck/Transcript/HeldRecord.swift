/// A record that outlives its chunk, since a later fault may call for it. It is put into words only then.
final class HeldRecord {
  /// Of a larger record, only the start is held.
  static var sizeLimit: Int { 256 << 10 }

  let id: Int
  let scope: Int
  /// How many records of its session came before it.
  let position: Int
  let location: LogLocation
  let placement: Placement
  /// What it answers.
  var send: HeldRecord?
  var isAnswered = false
  var keptAnswers = 0
  var faults: Transcript.FaultCount?
  /// Its index among the entries, once it is kept.
  private(set) var entry: Int?

  /// Its own views of bytes are gone.
  private var record: Record
  private var text: [UInt8] = []
  let isCut: Bool

  init(_ record: Record, id: Int, scope: Int, position: Int, at location: LogLocation, as placement: Placement) {
    (self.id, self.scope, self.position, self.location, self.placement) = (id, scope, position, location, placement)
    isCut = record.text.count > Self.sizeLimit
    record.text.part(from: 0, to: min(record.text.count, Self.sizeLimit)).append(to: &text)
    self.record = record
    (self.record.text, self.record.name, self.record.start) = (.empty, .empty, 0)
    (self.record.id, self.record.session, self.record.url, self.record.dropped) = (nil, nil, nil, nil)
  }

  /// Roughly the memory that it keeps alive.
  var size: Int { 400 + text.count + (send?.size ?? 0) }

  /// By the clocks that the validator goes by.
  var latency: Double? {
    guard let send = send?.record, send.hasOwnTime == record.hasOwnTime else { return nil }
    let latency = record.timestamp - send.timestamp
    return latency.isFinite && record.condition == .whole && send.condition == .whole ? latency : nil
  }

  func withRecord<Result>(_ body: (Record) -> Result) -> Result {
    Bytes.borrowing(text) { text in
      var record = record
      record.text = text
      return body(record)
    }
  }

  func markKept(as entry: Int) {
    (self.entry, text) = (entry, [])
  }
}
