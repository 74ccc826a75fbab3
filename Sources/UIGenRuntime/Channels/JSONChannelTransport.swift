/// A transport that carries JSON text, and so serves a channel in any envelope.
///
/// It needs an `inbox`, to which it passes what the page sends, and `send(_:)`.
@MainActor
public protocol JSONChannelTransport: ChannelTransport {
  /// Passes a message to the page.
  func send(_ delivery: ChannelDelivery) throws

  /// The origin of the page that is shown. The app's requests are bound to it, and no other origin may answer them.
  ///
  /// Only a transport that names origins to its inbox needs this. By default it is nil.
  var pageOrigin: WebOrigin? { get }
}

extension JSONChannelTransport {
  public var pageOrigin: WebOrigin? { nil }

  public func connect(_ channel: ChannelDescription) {}

  public func send(_ envelope: ChannelEnvelope, on channel: ChannelDescription) throws {
    try send(envelope, on: channel, onlyTo: nil)
  }

  public func send(_ envelope: ChannelEnvelope, on channel: ChannelDescription, to origin: WebOrigin) throws {
    try send(envelope, on: channel, onlyTo: origin)
  }

  private func send(_ envelope: ChannelEnvelope, on channel: ChannelDescription, onlyTo origin: WebOrigin?) throws {
    try send(
      ChannelDelivery(json: envelope.jsonString(), channel: channel, origin: origin) { [inbox] in
        inbox.report(.undelivered(envelope.subject, $0))
      })
  }
}

/// A message on its way to the page.
public struct ChannelDelivery: Sendable {
  public let json: String
  public let channel: ChannelDescription
  /// If it is set, no page of another origin may get the message.
  public let origin: WebOrigin?
  let onFailure: @MainActor (any Error) -> Void

  /// Tells of a failure that shows only after `send(_:)` has returned. A request then fails without waiting.
  @MainActor public func fail(with error: any Error) {
    onFailure(error)
  }
}

extension MessageError {
  static func undelivered(_ subject: String, _ cause: any Error) -> MessageError {
    MessageError(.undeliverable, "\(subject) couldn't be delivered", underlyingError: cause)
  }
}
