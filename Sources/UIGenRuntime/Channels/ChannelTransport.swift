/// Carries envelopes between one web view and the hosts of its channels.
///
/// It serves only channels in GBGBridge's envelope. A `JSONChannelTransport` serves any, and is less to write.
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
  /// How a channel's messages cross between the page and the app: its `transport` on iOS.
  public struct Route: Hashable, Sendable {
    /// Where the page hears the app.
    public enum Receiver: Hashable, Sendable {
      /// The names that lead from `window` to a function, which gets each message as an object.
      case function([String])
      /// The name of a DOM event, which holds the message's text.
      case event(String)
    }

    /// The page posts to `webkit.messageHandlers` under this name.
    public let handlerName: String
    /// Nil if the app has nothing to say but the answers that `replies` carries.
    public let receiver: Receiver?
    /// Whether the page's request is answered through the promise of `postMessage`.
    public let replies: Bool

    public init(post handlerName: String, receive receiver: Receiver? = nil, replies: Bool = false) {
      (self.handlerName, self.receiver, self.replies) = (handlerName, receiver, replies)
    }
  }

  /// The built-in request for the app's capabilities.
  public static let capabilityQuery = "capability.query"

  /// The channel's name in the schema.
  public let name: String
  /// Nil if the channel's `transport` has none for iOS.
  public let route: Route?
  /// The page posts to `webkit.messageHandlers` under this name. It is empty without a route.
  public let handlerName: String
  /// The app calls `receive` on the page's global of this name. It is empty if the route has another receiver.
  public let globalName: String
  /// The actions of its requests, without the built-in one.
  public internal(set) var requestActions: [String] = []
  /// The actions of its events, whoever sends them, completions included.
  public internal(set) var eventActions: [String] = []
  /// The keys of its requests' capabilities.
  public internal(set) var capabilities: Set<String> = []
  var requestActionsByCompletion: [String: String] = [:]

  init(_ name: String, route: Route?) {
    (self.name, self.route, handlerName) = (name, route, route?.handlerName ?? "")
    if case .function(let path) = route?.receiver, path.dropFirst() == ["receive"] {
      globalName = path[0]
    } else {
      globalName = ""
    }
  }

  /// The action of the request whose result an event of this action brings, if there is one.
  public func requestAction(completedBy eventAction: String) -> String? { requestActionsByCompletion[eventAction] }
}
