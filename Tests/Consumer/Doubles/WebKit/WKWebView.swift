// A double of the part of WebKit that `WebViewTransport` uses. It is also the allow-list of the check for Apple's
// systems, so add only Objective-C methods that iOS 14 has, and nothing of WebKit's Swift overlay.
import Foundation

@MainActor
public protocol WKScriptMessageHandler: NSObjectProtocol {
  func userContentController(_ userContentController: WKUserContentController, didReceive message: WKScriptMessage)
}

@MainActor
public protocol WKScriptMessageHandlerWithReply: NSObjectProtocol {
  func userContentController(
    _ userContentController: WKUserContentController, didReceive message: WKScriptMessage,
    replyHandler: @escaping @MainActor @Sendable (Any?, String?) -> Void)
}

public struct WKSecurityOrigin {
  public let `protocol`: String
  public let host: String
  public let port: Int

  public init(_ scheme: String, _ host: String, _ port: Int = 0) {
    (self.protocol, self.host, self.port) = (scheme, host, port)
  }
}

public struct WKFrameInfo {
  public let isMainFrame: Bool
  public let securityOrigin: WKSecurityOrigin
}

@MainActor
public struct WKScriptMessage {
  public let name: String
  public let body: Any
  public let frameInfo: WKFrameInfo
  public let world: WKContentWorld
  public private(set) weak var webView: WKWebView?
}

public enum WKUserScriptInjectionTime { case atDocumentStart, atDocumentEnd }

@MainActor
public final class WKContentWorld {
  public static let page = WKContentWorld()
  private static var named: [String: WKContentWorld] = [:]

  public static func world(name: String) -> WKContentWorld {
    let world = named[name] ?? WKContentWorld()
    named[name] = world
    return world
  }
}

@MainActor
public struct WKUserScript {
  public let source: String
  let world: WKContentWorld

  public init(
    source: String, injectionTime: WKUserScriptInjectionTime, forMainFrameOnly: Bool, in world: WKContentWorld
  ) {
    self.source = source
    self.world = world
  }
}

@MainActor
public final class WKUserContentController {
  public private(set) var userScripts: [WKUserScript] = []
  var handlers: [(name: String, world: WKContentWorld, handler: any NSObjectProtocol)] = []

  public func addUserScript(_ script: WKUserScript) { userScripts.append(script) }

  public func removeScriptMessageHandler(forName name: String, contentWorld: WKContentWorld) {
    handlers.removeAll { $0.name == name && $0.world === contentWorld }
  }

  public func add(_ handler: any WKScriptMessageHandler, contentWorld: WKContentWorld, name: String) {
    register(handler, contentWorld: contentWorld, name: name)
  }

  public func addScriptMessageHandler(
    _ handler: any WKScriptMessageHandlerWithReply, contentWorld: WKContentWorld, name: String
  ) {
    register(handler, contentWorld: contentWorld, name: name)
  }

  private func register(_ handler: any NSObjectProtocol, contentWorld: WKContentWorld, name: String) {
    precondition(!handlers.contains { $0.name == name && $0.world === contentWorld }, "the name is taken")
    handlers.append((name, contentWorld, handler))
  }
}

@MainActor
public final class WKWebViewConfiguration {
  public let userContentController = WKUserContentController()

  public init() {}
}

@MainActor
public final class WKWebView {
  public let configuration: WKWebViewConfiguration
  public private(set) var scripts: [String] = []
  public var scriptError: (any Error)?
  private var origin = WKSecurityOrigin("", "")

  public init(configuration: WKWebViewConfiguration = WKWebViewConfiguration()) {
    self.configuration = configuration
  }

  public func evaluateJavaScript(
    _ script: String, completionHandler: (@MainActor @Sendable (Any?, (any Error)?) -> Void)? = nil
  ) {
    scripts.append(script)
    completionHandler?(scriptError == nil ? "delivered" : nil, scriptError)
  }

  /// Plays a new page, in which each user script posts to the handlers of its world.
  public func show(_ origin: WKSecurityOrigin) {
    self.origin = origin
    let controller = configuration.userContentController
    for script in controller.userScripts {
      for entry in controller.handlers where entry.world === script.world {
        post(0, to: entry.name, in: script.world)
      }
    }
  }

  /// Plays the page, or another one that has just left.
  public func post(
    _ body: Any, to name: String, from other: WKSecurityOrigin? = nil, isMainFrame: Bool = true,
    in world: WKContentWorld = .page, onReply: @escaping @MainActor @Sendable (Any?, String?) -> Void = { _, _ in }
  ) {
    let controller = configuration.userContentController
    let frame = WKFrameInfo(isMainFrame: isMainFrame, securityOrigin: other ?? origin)
    let message = WKScriptMessage(name: name, body: body, frameInfo: frame, world: world, webView: self)
    let handler = controller.handlers.first { $0.name == name && $0.world === world }?.handler
    (handler as? any WKScriptMessageHandler)?.userContentController(controller, didReceive: message)
    (handler as? any WKScriptMessageHandlerWithReply)?
      .userContentController(controller, didReceive: message, replyHandler: onReply)
  }
}
