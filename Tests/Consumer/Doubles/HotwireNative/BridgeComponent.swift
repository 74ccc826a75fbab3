// A double of Hotwire Native's bridge API and, with STRADA, of Strada's.

#if STRADA
  /// The real module has a type of its own name too, which hides the module.
  public enum Strada {}
#endif

public struct Message {
  public let id: String
  public let component: String
  public let event: String
  public let jsonData: String

  public init(id: String, component: String, event: String, jsonData: String) {
    (self.id, self.component, self.event, self.jsonData) = (id, component, event, jsonData)
  }

  public func replacing(event: String? = nil, jsonData: String? = nil) -> Message {
    Message(id: id, component: component, event: event ?? self.event, jsonData: jsonData ?? self.jsonData)
  }
}

public final class WebView {
  public init() {}
}

public protocol BridgeDestination: AnyObject {}

@MainActor
public protocol BridgingDelegate: AnyObject {
  var webView: WebView? { get }
  func reply(with message: Message) async throws -> Bool
}

@MainActor
open class BridgeComponent {
  #if STRADA
    public unowned let delegate: any BridgingDelegate
  #else
    public weak var delegate: (any BridgingDelegate)?
  #endif

  open nonisolated class var name: String { fatalError("a component must have a name") }

  public required init(destination: any BridgeDestination, delegate: any BridgingDelegate) {
    self.delegate = delegate
  }

  open func onReceive(message: Message) { fatalError("a component must handle its messages") }
  open func onViewDidLoad() {}
}

/// One screen: it makes each component on its first message, and keeps the replies.
@MainActor
public final class Screen: BridgingDelegate, BridgeDestination {
  public var webView: WebView?
  public private(set) var components: [String: BridgeComponent] = [:]
  public private(set) var replies: [String] = []
  private let types: [BridgeComponent.Type]

  public init(_ types: [BridgeComponent.Type], webView: WebView = WebView()) {
    self.types = types
    self.webView = webView
  }

  public func receive(_ id: String, _ name: String, _ event: String, _ jsonData: String = "{}") {
    components[name] = components[name] ?? types.first { $0.name == name }?.init(destination: self, delegate: self)
    components[name]?.onReceive(message: Message(id: id, component: name, event: event, jsonData: jsonData))
  }

  public func reply(with message: Message) async throws -> Bool {
    guard webView != nil else { return false }
    replies.append("\(message.id) \(message.component) \(message.event) \(message.jsonData)")
    return true
  }
}
