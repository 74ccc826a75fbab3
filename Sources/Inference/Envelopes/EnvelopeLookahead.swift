import UIGenCore

/// Takes the records of protocols with an envelope of their own out of a log, and hands the others on in order.
///
/// A home-made protocol shows only in many records together, so those that may be its are held back.
final class EnvelopeLookahead {
  private let traffic: TrafficSummary
  private let next: Lookahead
  private var dialect: PlainDialect?
  private var held: [ParsedRecord] = []
  private var size = 0

  init(feeding traffic: TrafficSummary) {
    self.traffic = traffic
    next = Lookahead(feeding: traffic)
  }

  func add(_ record: ParsedRecord) {
    guard traffic.documentType == nil else { return next.add(record) }
    guard dialect == nil, !held.isEmpty || PlainDialect.mayStart(with: record) else { return route(record) }
    held.append(record)
    size += record.size
    if size >= Lookahead.sampleSize { decide() }
  }

  func flush() {
    if !held.isEmpty { decide() }
    next.flush()
  }

  private func decide() {
    dialect = PlainDialect(held)
    traffic.plain.knownRequests = dialect?.requests ?? []
    held.forEach(route)
    (held, size) = ([], 0)
  }

  private func route(_ record: ParsedRecord) {
    let isUsable: Bool
    if JSONRPC.isRecord(record.body) {
      traffic.count(record)
      isUsable = JSONRPC.message(record.body).map { traffic.rpc.add($0, of: record, to: traffic) } ?? false
    } else if let message = dialect?.message(record.message, isOpen: { traffic.plain.isOpen($0, $1, in: record) }) {
      traffic.count(record)
      isUsable = traffic.plain.add(message, of: record, to: traffic)
    } else {
      return next.add(record)
    }
    if !isUsable { traffic.faultyRecords += 1 }
  }
}
