/// Takes what a page sends, and hands each message to the host whose channel declares it.
///
/// It doesn't keep its hosts alive.
@MainActor
public final class ChannelInbox {
  private struct Member {
    weak var host: ChannelHost?
  }

  /// The name of the web view's conversation in a log.
  let session = Recorder.newSessionName()
  private var members: [Member] = []
  /// Those of any one channel that has had a host here. The page may go on sending them once that is closed.
  private(set) var secrets: [Secrets] = []
  private var count = 0
  /// The message handlers of the channels with declared envelopes, in the order that they joined.
  private var handlerNames: [String] = []

  public init() {}

  /// Whether any host still listens: one that is neither closed nor freed.
  public var hasHosts: Bool { members.contains { $0.host != nil } }

  /// Takes the JSON of an envelope.
  ///
  /// - Parameters:
  ///   - json: The text that the page posted.
  ///   - handlerName: The message handler that it was posted to, if the transport has several.
  public func receive(json: String, postedTo handlerName: String? = nil) {
    receive(json: json, postedTo: handlerName, from: nil)
  }

  /// Takes the JSON of an envelope from a page whose origin is known. Handlers are told it, and answers are bound to it.
  public func receive(json: String, postedTo handlerName: String? = nil, from origin: WebOrigin?) {
    receive(json, postedTo: handlerName, from: origin, reply: nil)
  }

  /// Takes JSON that came with a way back, such as the promise of `postMessage`.
  ///
  /// `reply` is called exactly once: with the answer's JSON if the channel's route has `replies`, and otherwise with nil.
  public func receive(
    json: String, postedTo handlerName: String? = nil, from origin: WebOrigin? = nil,
    reply: @escaping @MainActor (_ json: String?) -> Void
  ) {
    let reply = Reply(reply)
    receive(json, postedTo: handlerName, from: origin, reply: reply)
    if !reply.isHeld { reply.finish() }
  }

  private func receive(_ json: String, postedTo handlerName: String?, from origin: WebOrigin?, reply: Reply?) {
    let listeners = hosts.filter { handlerName == nil || $0.channel.route?.handlerName == handlerName }
    guard !listeners.isEmpty else {
      return MessageError.hook(MessageError(.undeliverable, "the page sent a message, but its host is closed or freed"))
    }
    let declared = listeners.compactMap { $0 as? DeclaredChannelHost }
    let others = listeners.filter { !($0 is DeclaredChannelHost) }
    // The handlers' tasks start in here, and so inherit it.
    WebOrigin.currentCaller.withValue(origin) {
      guard let first = declared.first else { return receive(envelope: json, among: others, reply: reply) }
      let outcome = Result { try WireValue(json: json) }
      let value = (try? outcome.get()) ?? .string(json)
      let match = RecordMatch.best(for: value, among: declared)
      if !others.isEmpty, match?.isCertain != true { return receive(envelope: json, among: others, reply: reply) }
      guard let match, match.record.fits else { return refuse(outcome, value, nearest: match, through: first) }
      match.host.recorder?.record(from: .web) { try match.redact(value, among: secrets).jsonString() }
      match.host.onRecord?(value, .web)
      match.host.receive(match.record, reply: match.host.usable(reply), among: declared)
    }
  }

  /// Records and reports a message that no declared envelope takes.
  private func refuse(
    _ outcome: Result<WireValue, any Error>, _ value: WireValue, nearest: RecordMatch?, through host: ChannelHost
  ) {
    host.recorder?.record(from: .web) {
      let hidden = secrets.isEmpty ? value : value.outline
      return try (nearest?.redact(value, among: secrets) ?? hidden).jsonString()
    }
    switch outcome {
    case .success: host.report(.invalidMessage, "a message", "fits no template of its envelope")
    case .failure(let error): host.report(.invalidMessage, "a message", "can't be read", error)
    }
  }

  /// - Parameter hosts: Those that speak GBGBridge's envelope.
  private func receive(envelope json: String, among hosts: [ChannelHost], reply: Reply?) {
    let outcome = Result { try ChannelEnvelope(json: json) }
    let head = (try? outcome.get()) ?? (try? ChannelEnvelope(salvaging: json))
    guard let host = hosts.first(where: { $0.routes.declares(head?.action) }) ?? hosts.first else { return }
    host.recorder?.record(from: .web) {
      let message = (try? WireValue(json: json)) ?? .string(json)
      return try host.routes.redact(message, besides: secrets).jsonString()
    }
    let reply = host.usable(reply)
    switch outcome {
    case .success(let envelope): host.receive(envelope, reply: reply, among: hosts)
    case .failure(let error): host.refuse(malformed: head, for: error, reply: reply)
    }
  }

  /// Takes an envelope that another library has already read.
  public func receive(_ envelope: ChannelEnvelope) {
    do {
      receive(json: try envelope.jsonString())
    } catch {
      report(MessageError(.invalidMessage, "\(envelope.subject) doesn't fit", underlyingError: error))
    }
  }

  /// Ends the page's open requests and cancels their handlers' tasks, and fails the app's.
  public func pageDidGoAway() {
    for host in hosts { host.pageDidGoAway() }
  }

  /// Passes a fault of the transport to the first host's `onError`.
  public func report(_ error: MessageError) {
    guard let host = hosts.first else { return MessageError.hook(error) }
    host.onError(error)
  }

  private var hosts: [ChannelHost] { members.compactMap(\.host) }

  /// The page counts its ids anew for each message handler, so each is a conversation of its own in a log.
  func session(of handlerName: String) -> String {
    if !handlerNames.contains(handlerName) { handlerNames.append(handlerName) }
    let position = handlerNames.prefix { $0 != handlerName }.count
    return position == 0 ? session : "\(session)/\(position + 1)"
  }

  /// The app has one counter for its ids, whatever the channel.
  func nextNumber() -> Int {
    count += 1
    return count
  }

  /// The newest comes first, so that it takes over from an older host of the same channel.
  func add(_ host: ChannelHost) {
    members = ([host] + hosts).map(Member.init)
    if host.routes.secrets.exist { secrets = [host.routes.secrets] }
  }

  func remove(_ host: ChannelHost) {
    members = hosts.filter { $0 !== host }.map(Member.init)
  }
}

extension ChannelEnvelope {
  /// As much of a malformed envelope as it takes to answer it.
  fileprivate init(salvaging json: String) throws {
    self = try json.withBytes { bytes in
      try Document.read(bytes) { reader in
        try ChannelEnvelope(
          reader.read("type"), correlationId: reader.read("correlationId"),
          action: reader.required("payload").read("action"))
      }
    }
  }
}
