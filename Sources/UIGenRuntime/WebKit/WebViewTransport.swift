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
  public final class WebViewTransport: NSObject, JSONChannelTransport {
    public let inbox = ChannelInbox()
    private(set) weak var webView: WKWebView?
    private(set) var handlerNames: Set<String> = []
    private let allowedOrigins: AllowedOrigins
    /// Of the page that is shown. Nil until one has loaded.
    public private(set) var pageOrigin: WebOrigin?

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
      guard let webView, let route = channel.route else { return }
      guard handlerNames.insert(route.handlerName).inserted || route.replies else { return }
      ScriptMessageRouter.add(self, to: webView, listeningTo: route.handlerName, replying: route.replies)
    }

    public func send(_ envelope: ChannelEnvelope, on channel: ChannelDescription) throws {
      try send(envelope, on: channel, onlyTo: nil)
    }

    public func send(_ envelope: ChannelEnvelope, on channel: ChannelDescription, to origin: WebOrigin) throws {
      try send(envelope, on: channel, onlyTo: origin)
    }

    public func send(_ delivery: ChannelDelivery) throws {
      try deliver(delivery.json, on: delivery.channel, onlyTo: delivery.origin) { reason, error in
        delivery.fail(with: error ?? MessageError(.undeliverable, reason ?? "the page's script gave no outcome"))
      }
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

    private func send(_ envelope: ChannelEnvelope, on channel: ChannelDescription, onlyTo origin: WebOrigin?) throws {
      let failure = "the \(envelope.kind.rawValue) \(envelope.action.debugDescription) couldn't be delivered"
      try deliver(envelope.jsonString(), on: channel, onlyTo: origin) { [inbox] reason, error in
        inbox.report(MessageError(.undeliverable, failure + (reason.map { ": " + $0 } ?? ""), underlyingError: error))
      }
    }

    /// The origin that a message is bound to: the one that it asks for, or else the page's. Nil if any page may get it.
    private func recipient(_ wanted: WebOrigin?) throws -> WebOrigin? {
      if wanted == nil, allowedOrigins.allowsAny { return nil }
      guard let origin = wanted ?? pageOrigin else {
        throw MessageError(.undeliverable, "the web view has loaded no page yet")
      }
      // The script checks too, but the data shouldn't even reach the process of a page that is known to be refused.
      if let refused = [pageOrigin ?? origin, origin].first(where: { !allowedOrigins.allows($0) }) {
        throw MessageError(.undeliverable, "the page is of \(refused), which is not among the allowed origins")
      }
      return origin
    }

    private func deliver(
      _ json: String, on channel: ChannelDescription, onlyTo origin: WebOrigin?,
      onFailure: @escaping @MainActor (_ reason: String?, (any Error)?) -> Void
    ) throws {
      let origin = try recipient(origin)
      guard let webView else { throw MessageError(.undeliverable, "the web view has gone away") }
      guard let receiver = channel.route?.receiver else {
        throw MessageError(.undeliverable, "the channel's transport has no 'receive' for iOS")
      }
      webView.evaluateJavaScript(PageScript.delivery(of: json, to: receiver, onlyIn: origin)) { result, error in
        switch ((result as? String).flatMap(PageScript.Outcome.init(rawValue:)), receiver) {
        case (.delivered, _): break
        case (.otherOrigin, _): onFailure("the web view has moved to another origin", error)
        case (.noReceiver, .function(let path)):
          onFailure("window.\(path.joined(separator: ".")) is not there yet", error)
        default: onFailure(nil, error)
        }
      }
    }
  }

  extension WebViewTransport: WKScriptMessageHandler {
    public func userContentController(_ controller: WKUserContentController, didReceive message: WKScriptMessage) {
      guard let json = admit(message) else { return }
      inbox.receive(json: json, postedTo: message.name, from: message.origin)
    }

    /// Takes a message whose promise waits. The answer is text or an object, as the message was.
    func receive(_ message: WKScriptMessage, replyHandler: @escaping ScriptMessageRouter.ReplyHandler) {
      guard let json = admit(message) else { return replyHandler(nil, ScriptMessageRouter.refusal) }
      let isText = message.body is String
      inbox.receive(json: json, postedTo: message.name, from: message.origin) { answer in
        guard let answer else { return replyHandler(nil, nil) }
        // The page takes text too, should Foundation refuse what the runtime wrote.
        replyHandler((isText ? nil : try? JSONSerialization.jsonObject(with: Data(answer.utf8))) ?? answer, nil)
      }
    }

    /// The message's JSON. Nil if it is refused, which is reported.
    private func admit(_ message: WKScriptMessage) -> String? {
      if let reason = reasonToRefuse(message) {
        inbox.report(MessageError(.undeliverable, "a message from \(message.origin) was refused: \(reason)"))
        return nil
      }
      // The transport was made after this page had loaded.
      if pageOrigin == nil { pageOrigin = message.origin }
      if let json = Self.json(of: message.body) { return json }
      let error = WireError(.invalidJSON, expected: "an envelope or its JSON", found: "a value that JSON can't hold")
      inbox.report(MessageError(.invalidMessage, "a message has a faulty envelope", underlyingError: error))
      return nil
    }

    private func reasonToRefuse(_ message: WKScriptMessage) -> String? {
      guard let webView, message.webView === webView else { return "its web view has no transport of its own" }
      guard message.frameInfo.isMainFrame else { return "it came from a frame inside the page" }
      return allowedOrigins.allows(message.origin) ? nil : "that is not among the allowed origins"
    }

    /// Foundation tells the `NSNumber` of a boolean from that of a number, which a cast in Swift doesn't.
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
