// The tests compile this folder again outside the runtime, on a double of WebKit and on WebKitGTK.
//
// Call only WebKit's Objective-C methods here. Its Swift overlay, which has `callAsyncJavaScript` and the forms of
// `evaluateJavaScript` that take a world, links a library that the iOS 18.4 and 18.5 simulators lack.
#if (canImport(Darwin) && canImport(WebKit)) || UIGEN_WEBKIT_DOUBLE
  import Foundation
  import WebKit

  #if UIGEN_WEBKIT_DOUBLE
    import UIGenRuntime
  #endif

  /// Connects channels to the page in a `WKWebView`. Make it, and its hosts, before the page loads.
  ///
  /// All channels of a web view share one. It doesn't keep the web view alive, and leaves its delegates to the app.
  @MainActor
  public final class WebViewTransport: NSObject, ChannelTransport {
    public let inbox = ChannelInbox()
    private(set) weak var webView: WKWebView?
    private(set) var handlerNames: Set<String> = []
    private let allowedOrigins: AllowedOrigins
    /// Of the page that is shown. Nil until one has loaded.
    private var pageOrigin: WebOrigin?

    /// Takes messages from the main frame, while that shows one of these origins. All others go to the host's `onError`.
    ///
    /// - Parameters:
    ///   - webView: It may share its configuration with others, each with a transport of its own.
    ///   - allowedOrigins: Rules such as `https://example.com` and `https://*.example.com`. See `AllowedOrigins`.
    /// - Throws: An `AllowedOrigins.InvalidRule`.
    public convenience init(webView: WKWebView, allowedOrigins: [String]) throws {
      self.init(webView, allowing: try AllowedOrigins(allowedOrigins))
    }

    @available(*, deprecated, message: "any site can call the app; use init(webView:allowedOrigins:)")
    public convenience init(webView: WKWebView) {
      self.init(webView, allowing: .any)
    }

    private init(_ webView: WKWebView, allowing allowedOrigins: AllowedOrigins) {
      self.webView = webView
      self.allowedOrigins = allowedOrigins
      super.init()
      ScriptMessageRouter.add(self, to: webView)
    }

    public func connect(_ channel: ChannelDescription) {
      guard let webView, handlerNames.insert(channel.handlerName).inserted else { return }
      ScriptMessageRouter.add(self, to: webView, listeningTo: channel.handlerName)
    }

    public func send(_ envelope: ChannelEnvelope, on channel: ChannelDescription) throws {
      guard !allowedOrigins.allowsAny else { return try deliver(envelope, on: channel, onlyTo: nil) }
      guard let pageOrigin else { throw MessageError(.undeliverable, "the web view has loaded no page yet") }
      try send(envelope, on: channel, to: pageOrigin)
    }

    public func send(_ envelope: ChannelEnvelope, on channel: ChannelDescription, to origin: WebOrigin) throws {
      // The script checks too, but the data shouldn't even reach the process of a page that is known to be refused.
      if let refused = [pageOrigin ?? origin, origin].first(where: { !allowedOrigins.allows($0) }) {
        throw MessageError(.undeliverable, "the page is of \(refused), which is not among the allowed origins")
      }
      try deliver(envelope, on: channel, onlyTo: origin)
    }

    /// Ends the open requests. Call it from the navigation delegate's `webViewWebContentProcessDidTerminate(_:)`.
    ///
    /// Without this call they end when the next page loads.
    public func webContentProcessDidTerminate() {
      pageDidChange(to: nil)
    }

    func pageDidChange(to origin: WebOrigin?) {
      pageOrigin = origin
      inbox.pageDidGoAway()
    }

    private func deliver(_ envelope: ChannelEnvelope, on channel: ChannelDescription, onlyTo origin: WebOrigin?) throws
    {
      guard let webView else { throw MessageError(.undeliverable, "the web view has gone away") }
      let script = PageScript.delivery(of: try envelope.jsonString(), to: channel.globalName, onlyIn: origin)
      let failure = "the \(envelope.kind.rawValue) \(envelope.action.debugDescription) couldn't be delivered"
      webView.evaluateJavaScript(script) { [inbox] result, error in
        let outcome = (result as? String).flatMap(PageScript.Outcome.init(rawValue:))
        let reason: String
        switch outcome {
        case .delivered: return
        case .otherOrigin: reason = ": the web view has moved to another origin"
        case .noReceiver: reason = ": window.\(channel.globalName).receive is not there yet"
        case nil: reason = ""
        }
        inbox.report(MessageError(.undeliverable, failure + reason, underlyingError: error))
      }
    }
  }

  extension WebViewTransport: WKScriptMessageHandler {
    public func userContentController(_ controller: WKUserContentController, didReceive message: WKScriptMessage) {
      let origin = message.origin
      if let reason = reasonToRefuse(message) {
        return inbox.report(MessageError(.undeliverable, "a message from \(origin) was refused: \(reason)"))
      }
      // The transport was made after this page had loaded.
      if pageOrigin == nil { pageOrigin = origin }
      guard let json = Self.json(of: message.body) else {
        let error = WireError(.invalidJSON, expected: "an envelope or its JSON", found: "a value that JSON can't hold")
        return inbox.report(MessageError(.invalidMessage, "a message has a faulty envelope", underlyingError: error))
      }
      inbox.receive(json: json, postedTo: message.name, from: origin)
    }

    private func reasonToRefuse(_ message: WKScriptMessage) -> String? {
      guard let webView, message.webView === webView else { return "its web view has no transport of its own" }
      guard message.frameInfo.isMainFrame else { return "it came from a frame inside the page" }
      return allowedOrigins.allows(message.origin) ? nil : "that is not among the allowed origins"
    }

    private static func json(of body: Any) -> String? {
      if let text = body as? String { return text }
      guard JSONSerialization.isValidJSONObject(body), let data = try? JSONSerialization.data(withJSONObject: body)
      else { return nil }
      return String(decoding: data, as: UTF8.self)
    }
  }

  extension WKScriptMessage {
    /// As WebKit knows it, whatever the page says of itself.
    var origin: WebOrigin {
      let origin = frameInfo.securityOrigin
      return WebOrigin(scheme: origin.protocol, host: origin.host, port: origin.port)
    }
  }
#endif
