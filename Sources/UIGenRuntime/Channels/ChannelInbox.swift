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
    let hosts = hosts.filter { handlerName == nil || $0.channel.handlerName == handlerName }
    guard let first = hosts.first else {
      return MessageError.hook(MessageError(.undeliverable, "the page sent a message, but its host is closed or freed"))
    }
    let outcome = Result { try ChannelEnvelope(json: json) }
    let head = (try? outcome.get()) ?? (try? ChannelEnvelope(salvaging: json))
    let host = hosts.first { $0.routes.declares(head?.action) } ?? first
    host.recorder?.record(from: .web) {
      let message = (try? WireValue(json: json)) ?? .string(json)
      return try host.routes.redact(message, besides: hosts.map(\.routes.secrets)).jsonString()
    }
    // The handlers' tasks start in here, and so inherit it.
    WebOrigin.currentCaller.withValue(origin) {
      switch outcome {
      case .success(let envelope): host.receive(envelope, among: hosts)
      case .failure(let error): host.refuse(malformed: head, for: error)
      }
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

  /// Ends the open requests, since nobody waits for them any more, and cancels their handlers' tasks.
  public func pageDidGoAway() {
    for host in hosts { host.abandonRequests(because: "its page went away") }
  }

  /// Passes a fault of the transport to the first host's `onError`.
  public func report(_ error: MessageError) {
    guard let host = hosts.first else { return MessageError.hook(error) }
    host.onError(error)
  }

  private var hosts: [ChannelHost] { members.compactMap(\.host) }

  /// The newest comes first, so that it takes over from an older host of the same channel.
  func add(_ host: ChannelHost) {
    members = ([host] + hosts).map(Member.init)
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
