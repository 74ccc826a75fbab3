// The tests compile this file a second time, outside the runtime and against a double of WebKit.
#if (canImport(Darwin) && canImport(WebKit)) || UIGEN_WEBKIT_DOUBLE
  import Foundation
  import WebKit

  #if UIGEN_WEBKIT_DOUBLE
    import UIGenRuntime
  #endif

  /// Connects channels to the page in a `WKWebView`. Make it, and its hosts, before the page loads.
  ///
  /// All channels of a web view share one. It takes messages from the main frame only, and doesn't keep the web view
  /// alive.
  @MainActor
  public final class WebViewTransport: NSObject, ChannelTransport {
    public let inbox = ChannelInbox()
    private weak var webView: WKWebView?
    private var handlerNames: Set<String> = []
    /// A script tells this handler of each new page, so that the app keeps the navigation delegate for itself.
    private let pageHandlerName = "uigenPage\(UInt32.random(in: 0...UInt32.max))"

    /// The envelope is an argument and never source text, so nothing in it needs escaping.
    private static let deliveryScript = """
      if (typeof window[name]?.receive !== "function") throw new Error(`window.${name}.receive is not there yet`);
      window[name].receive(JSON.parse(json));
      """

    public init(webView: WKWebView) {
      self.webView = webView
      super.init()
      let source = "webkit.messageHandlers.\(pageHandlerName)?.postMessage(0)"
      let script = WKUserScript(source: source, injectionTime: .atDocumentStart, forMainFrameOnly: true)
      webView.configuration.userContentController.addUserScript(script)
      listen(to: pageHandlerName)
    }

    public func connect(_ channel: ChannelDescription) {
      listen(to: channel.handlerName)
    }

    public func send(_ envelope: ChannelEnvelope, on channel: ChannelDescription) throws {
      guard let webView else { throw MessageError(.undeliverable, "the web view has gone away") }
      let arguments: [String: Any] = ["name": channel.globalName, "json": try envelope.jsonString()]
      let subject = "the \(envelope.kind.rawValue) \(envelope.action.debugDescription)"
      webView.callAsyncJavaScript(Self.deliveryScript, arguments: arguments, in: nil, in: .page) { [inbox] result in
        guard case .failure(let error) = result else { return }
        inbox.report(MessageError(.undeliverable, "\(subject) couldn't be delivered", underlyingError: error))
      }
    }

    private func listen(to name: String) {
      guard handlerNames.insert(name).inserted, let controller = webView?.configuration.userContentController else {
        return
      }
      // WebKit raises an exception for a name that is taken.
      controller.removeScriptMessageHandler(forName: name)
      controller.add(self, name: name)
    }
  }

  extension WebViewTransport: WKScriptMessageHandler {
    public func userContentController(_ controller: WKUserContentController, didReceive message: WKScriptMessage) {
      guard message.frameInfo.isMainFrame else {
        return inbox.report(MessageError(.undeliverable, "a message from a frame inside the page was dropped"))
      }
      if message.name == pageHandlerName {
        inbox.pageDidGoAway()
      } else if let json = message.body as? String {
        inbox.receive(json: json, postedTo: message.name)
      } else if JSONSerialization.isValidJSONObject(message.body),
        let json = try? JSONSerialization.data(withJSONObject: message.body)
      {
        inbox.receive(json: String(decoding: json, as: UTF8.self), postedTo: message.name)
      } else {
        let error = WireError(.invalidJSON, expected: "an envelope or its JSON", found: "a value that JSON can't hold")
        inbox.report(MessageError(.invalidMessage, "a message has a faulty envelope", underlyingError: error))
      }
    }
  }
#endif
