/// A record as one of the hosts that share a transport would read it.
@MainActor
struct RecordMatch {
  let host: DeclaredChannelHost
  let record: IncomingRecord

  /// The best template among those of all the hosts. If none fits, it is the one with most of its constants there.
  ///
  /// - Parameter hosts: The first wins a tie.
  static func best(for json: WireValue, among hosts: [DeclaredChannelHost]) -> RecordMatch? {
    let all = hosts.flatMap { host in
      host.envelope.pageTemplates.map { RecordMatch(host: host, record: IncomingRecord(json, as: $0)) }
    }
    let fits = all.filter(\.record.fits).sorted { $1.record.rank.lexicographicallyPrecedes($0.record.rank) }
    guard let best = fits.first else { return all.max { $0.record.constantCount < $1.record.constantCount } }
    guard best.record.template.kind.isCall else {
      return fits.first { $0.record.rank == best.record.rank && $0.isExpected } ?? best
    }
    // Between a request and an event, the action's declaration decides.
    let calls = fits.filter { $0.record.template.kind.isCall && $0.record.constantCount == best.record.constantCount }
    return calls.first { $0.isExpected } ?? calls.first { $0.isDeclared } ?? best
  }

  /// Whether it is this host's beyond doubt, so that a channel in GBGBridge's envelope needn't be asked.
  var isCertain: Bool { record.fits && (record.constantCount > 0 || isDeclared || isExpected) }

  /// Whether the host has a handler for it, or the request that it is about.
  private var isExpected: Bool {
    switch record.template.kind {
    case .request: record.action.map { host.routes.requests[ExactString($0)] != nil } ?? false
    case .event: record.action.map { host.routes.webEvents[ExactString($0)] != nil } ?? false
    case .cancel: record.id.map { host.openRequests[$0] != nil } ?? false
    case .success, .failure: record.id.map(host.outgoing.expectsAnswer) ?? false
    }
  }

  private var isDeclared: Bool { record.template.kind.isCall && redaction != nil }

  /// That of its data. Nil if no declaration says what the data is.
  var redaction: Redaction? {
    guard record.fits else { return nil }
    return switch record.template.kind {
    case .request: record.action.flatMap { host.routes.redaction(of: $0, as: .request) }
    case .event: record.action.flatMap { host.routes.redaction(of: $0, as: .event) }
    case .success: record.id.flatMap { host.outgoing[$0]?.resultRedaction }
    case .failure: record.id.flatMap { host.outgoing[$0] }.map { _ in Redaction() }
    case .cancel: Redaction()
    }
  }

  /// The record for a log.
  ///
  /// - Parameter neighbours: The secrets of all the transport's channels. What none declares may be meant for any.
  func redact(_ json: WireValue, among neighbours: [Secrets]) -> WireValue {
    let known = redaction
    guard let secrets = (known == nil ? neighbours : [host.routes.secrets]).first(where: \.exist) else { return json }
    let isUnknownCall = record.fits && record.template.kind.isCall
    return RecordRedaction(data: known ?? (isUnknownCall ? Redaction() : nil), secrets: secrets)
      .apply(to: json, as: record.template.root)
  }
}
