// A double of the part of WebKit that `WebViewTransport` uses.
import Foundation

@MainActor
public protocol WKScriptMessageHandler: NSObjectProtocol {
  func userContentController(_ userContentController: WKUserContentController, didReceive message: WKScriptMessage)
}

public struct WKFrameInfo { public let isMainFrame: Bool }

public struct WKScriptMessage {
  public let name: String
  public let body: Any
  public let frameInfo: WKFrameInfo
}

public enum WKUserScriptInjectionTime { case atDocumentStart, atDocumentEnd }

public enum WKContentWorld { case page }

public struct WKUserScript {
  public let source: String

  public init(source: String, injectionTime: WKUserScriptInjectionTime, forMainFrameOnly: Bool) { self.source = source }
}

@MainActor
public final class WKUserContentController {
  public private(set) var userScripts: [WKUserScript] = []
  public private(set) var handlers: [String: any WKScriptMessageHandler] = [:]

  public func addUserScript(_ script: WKUserScript) { userScripts.append(script) }
  public func removeScriptMessageHandler(forName name: String) { handlers[name] = nil }

  public func add(_ handler: any WKScriptMessageHandler, name: String) {
    precondition(handlers.updateValue(handler, forKey: name) == nil, "the name is taken")
  }
}

@MainActor
public final class WKWebViewConfiguration { public let userContentController = WKUserContentController() }

@MainActor
public final class WKWebView {
  public let configuration = WKWebViewConfiguration()
  public private(set) var calls: [(script: String, arguments: [String: Any])] = []
  public var scriptError: (any Error)?

  public init() {}

  public func callAsyncJavaScript(
    _ functionBody: String, arguments: [String: Any] = [:], in frame: WKFrameInfo? = nil, in world: WKContentWorld,
    completionHandler: (@MainActor @Sendable (Result<Any, any Error>) -> Void)? = nil
  ) {
    calls.append((functionBody, arguments))
    completionHandler?(scriptError.map(Result.failure) ?? .success(0))
  }

  /// Plays the page.
  public func post(_ body: Any, to name: String, fromMainFrame: Bool = true) {
    let controller = configuration.userContentController
    let message = WKScriptMessage(name: name, body: body, frameInfo: WKFrameInfo(isMainFrame: fromMainFrame))
    controller.handlers[name]?.userContentController(controller, didReceive: message)
  }
}
