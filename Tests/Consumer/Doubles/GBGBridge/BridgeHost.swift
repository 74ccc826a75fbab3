// A double of GBGBridge's host.

public enum JSONValue: Sendable, Equatable {
  case null
  case bool(Bool)
  case number(Double)
  case string(String)
  case array([JSONValue])
  case object([String: JSONValue])
}

public enum BridgeMessageType: Sendable { case request, response, event }

public enum BridgeResponseStatus: String, Sendable { case success, error, cancelled, unsupported, acknowledged }

public struct BridgeErrorPayload: Sendable {
  public let code: String
  public let recoverable: Bool

  public init(code: String, message: String, recoverable: Bool) { (self.code, self.recoverable) = (code, recoverable) }
}

public struct BridgeRequestOptions: Sendable {
  public let timeout: Double?
  public let fallbackAllowed: Bool?
}

public struct BridgePayload: Sendable {
  public let action: String
  public var data: [String: JSONValue]?
  public var status: BridgeResponseStatus?
  public var error: BridgeErrorPayload?
  public var options: BridgeRequestOptions?
}

public struct BridgeMessage: Sendable {
  public let correlationId: String
  public let type: BridgeMessageType
  public let timestamp = 1.5
  public let payload: BridgePayload
}

public struct BridgeConfiguration: Sendable {
  public let hostVersion: String
}

public protocol BridgeResponder: Sendable {}

public protocol BridgeCapabilityHandler: AnyObject, Sendable {
  var action: String { get }
  func handle(request: BridgeMessage, responder: any BridgeResponder) async
}

@MainActor
public protocol BridgeHostDelegate: AnyObject {
  func bridgeHost(_ host: BridgeHost, didReceive message: BridgeMessage)
  func bridgeHost(_ host: BridgeHost, unhandledRequest request: BridgeMessage)
}

@MainActor
public class BridgeHost {
  public typealias Handler = @Sendable (BridgeMessage, any BridgeResponder) async -> Void
  private struct Responder: BridgeResponder {}

  public weak var delegate: (any BridgeHostDelegate)?
  public let configuration: BridgeConfiguration
  public var capabilities: [String: Bool] = [:]
  public var lastError: String?
  public var isAttached = true
  /// The version of each custom capability.
  public private(set) var listedCapabilities: [String: String] = [:]
  public private(set) var sent: [BridgeMessage] = []
  private var handlers: [String: Handler] = [:]

  public init(hostVersion: String) { configuration = BridgeConfiguration(hostVersion: hostVersion) }

  public func clearError() { lastError = nil }

  public func register(handler: any BridgeCapabilityHandler) {
    handlers[handler.action] = { await handler.handle(request: $0, responder: $1) }
  }

  public func registerCustomCapability(_ id: String, version: String? = nil, handler: @escaping Handler) {
    listedCapabilities[id] = version ?? "1.0"
    handlers[id] = handlers[id] ?? handler
  }

  public func send(event action: String, data: [String: JSONValue]) {
    post(BridgeMessage(correlationId: "event", type: .event, payload: BridgePayload(action: action, data: data)))
  }

  public func respond(
    to correlationId: String, action: String, status: BridgeResponseStatus, data: [String: JSONValue]? = nil,
    error: BridgeErrorPayload? = nil
  ) {
    let payload = BridgePayload(action: action, data: data, status: status, error: error)
    post(BridgeMessage(correlationId: correlationId, type: .response, payload: payload))
  }

  /// Plays the page. A request reaches its handler later, in the task that is returned.
  @discardableResult
  public func receive(_ type: BridgeMessageType, _ id: String, _ action: String, _ data: [String: JSONValue]? = nil)
    -> Task<Void, Never>?
  {
    let message = BridgeMessage(correlationId: id, type: type, payload: BridgePayload(action: action, data: data))
    delegate?.bridgeHost(self, didReceive: message)
    guard type == .request else { return nil }
    if let handler = handlers[action] { return Task { await handler(message, Responder()) } }
    delegate?.bridgeHost(self, unhandledRequest: message)
    return nil
  }

  private func post(_ message: BridgeMessage) {
    if isAttached { sent.append(message) } else { lastError = "no web view" }
  }
}
