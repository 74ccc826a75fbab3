/// A transport with no web view, for tests and for relays: the caller plays the page, in JSON text.
@MainActor
public final class InMemoryTransport: JSONChannelTransport {
  public let inbox = ChannelInbox()
  /// Whether a page is there. Setting it to false ends the open requests, and nothing can be sent until it is true.
  public var isPageOpen = true {
    didSet { if !isPageOpen { inbox.pageDidGoAway() } }
  }
  private let onSend: @MainActor (String) throws -> Void

  /// - Parameter onSend: Takes the JSON of each envelope that the app sends.
  public init(onSend: @escaping @MainActor (_ json: String) throws -> Void) {
    self.onSend = onSend
  }

  /// Gives the app the JSON of an envelope, as the page would.
  public func receive(json: String) {
    inbox.receive(json: json)
  }

  public func connect(_ channel: ChannelDescription) {}

  public func send(_ envelope: ChannelEnvelope, on channel: ChannelDescription) throws {
    try send(json: envelope.jsonString())
  }

  public func send(_ delivery: ChannelDelivery) throws {
    try send(json: delivery.json)
  }

  private func send(json: String) throws {
    guard isPageOpen else { throw MessageError(.undeliverable, "the page has gone away") }
    try onSend(json)
  }
}
