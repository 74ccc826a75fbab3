/// Carries envelopes between one web view and the hosts of its channels.
@MainActor
public protocol ChannelTransport: AnyObject {
  /// Where the transport puts what the page sends. A new `ChannelInbox()` will do; hosts join it by themselves.
  var inbox: ChannelInbox { get }

  /// Starts to listen for a channel's messages. Each host calls it once.
  func connect(_ channel: ChannelDescription)

  /// Passes an envelope to the page. A failure that shows only later goes to `inbox.report(_:)`.
  func send(_ envelope: ChannelEnvelope, on channel: ChannelDescription) throws

  /// Passes on the answer to a request from `origin`, which no page of another origin may get.
  ///
  /// Only a transport that names origins to its inbox needs this. By default it calls `send(_:on:)`.
  func send(_ envelope: ChannelEnvelope, on channel: ChannelDescription, to origin: WebOrigin) throws
}

extension ChannelTransport {
  public func send(_ envelope: ChannelEnvelope, on channel: ChannelDescription, to origin: WebOrigin) throws {
    try send(envelope, on: channel)
  }
}

/// What a transport may need to know of a channel.
public struct ChannelDescription: Hashable, Sendable {
  /// The built-in request for the app's capabilities.
  public static let capabilityQuery = "capability.query"

  /// The channel's name in the schema.
  public let name: String
  /// The page posts to `webkit.messageHandlers` under this name.
  public let handlerName: String
  /// The app calls `receive` on the page's global of this name.
  public let globalName: String
  /// The actions of its requests, without the built-in one.
  public internal(set) var requestActions: [String] = []
  /// The actions of its events, whoever sends them, completions included.
  public internal(set) var eventActions: [String] = []
  /// The keys of its requests' capabilities.
  public internal(set) var capabilities: Set<String> = []
  var requestActionsByCompletion: [String: String] = [:]

  /// The action of the request whose result an event of this action brings, if there is one.
  public func requestAction(completedBy eventAction: String) -> String? { requestActionsByCompletion[eventAction] }
}
