#if (canImport(Darwin) && canImport(WebKit)) || UIGEN_WEBKIT_DOUBLE
  import Foundation
  import WebKit

  /// Hands each message of one content controller to the transport of the web view that posted it.
  ///
  /// A controller has one handler for a name, though a popup shares it with its opener.
  @MainActor
  final class ScriptMessageRouter: NSObject, WKScriptMessageHandler {
    typealias ReplyHandler = @MainActor @Sendable (Any?, String?) -> Void

    /// The router's handler for the names whose messages wait for a reply.
    @MainActor
    private final class Replier: NSObject, WKScriptMessageHandlerWithReply {
      private let router: ScriptMessageRouter

      init(_ router: ScriptMessageRouter) {
        self.router = router
      }

      func userContentController(
        _ controller: WKUserContentController, didReceive message: WKScriptMessage, replyHandler: @escaping ReplyHandler
      ) {
        guard let listener = router.listener(to: message) else { return replyHandler(nil, ScriptMessageRouter.refusal) }
        listener.receive(message, replyHandler: replyHandler)
      }
    }

    private struct Entry {
      weak var controller: WKUserContentController?
      /// The controller keeps it alive.
      weak var router: ScriptMessageRouter?
    }

    /// Why a page's promise is rejected. The app's reasons are its own business.
    static let refusal = "The app refused the message."

    private static var entries: [Entry] = []
    /// The newest comes first, so that it takes over from an older one of the same web view.
    private var transports: [WebViewTransport] = []
    private var replyingNames: Set<String> = []

    /// Routes a web view's messages of this name to the transport or, without a name, tells it of each new page.
    static func add(
      _ transport: WebViewTransport, to webView: WKWebView, listeningTo name: String? = nil, replying: Bool = false
    ) {
      let controller = webView.configuration.userContentController
      let router = router(of: controller)
      router.transports = [transport] + router.transports.filter { $0 !== transport && $0.webView != nil }

      // No page can see or forge a message of another world.
      let world = name == nil ? WKContentWorld.world(name: "uigen") : .page
      if name == nil, !controller.userScripts.contains(where: { $0.source == PageScript.announcement }) {
        controller.addUserScript(
          WKUserScript(
            source: PageScript.announcement, injectionTime: .atDocumentStart, forMainFrameOnly: true, in: world))
      }
      // To replace a handler would lose the messages that another web view has on their way.
      let isInUse = router.transports.contains { $0.webView !== webView && name.map($0.handlerNames.contains) != false }
      let handlerName = name ?? PageScript.announcementHandler
      let startsReplying = replying && router.replyingNames.insert(handlerName).inserted
      guard !isInUse || startsReplying else { return }
      // WebKit raises an exception for a name that is taken.
      controller.removeScriptMessageHandler(forName: handlerName, contentWorld: world)
      if name != nil, router.replyingNames.contains(handlerName) {
        controller.addScriptMessageHandler(Replier(router), contentWorld: world, name: handlerName)
      } else {
        controller.add(router, contentWorld: world, name: handlerName)
      }
    }

    private static func router(of controller: WKUserContentController) -> ScriptMessageRouter {
      entries.removeAll { $0.controller == nil || $0.router == nil }
      if let known = entries.first(where: { $0.controller === controller })?.router { return known }
      let router = ScriptMessageRouter()
      entries.append(Entry(controller: controller, router: router))
      return router
    }

    func userContentController(_ controller: WKUserContentController, didReceive message: WKScriptMessage) {
      guard message.world === WKContentWorld.page else {
        for transport in transports(of: message) { transport.pageDidChange(to: message.origin) }
        return
      }
      listener(to: message)?.userContentController(controller, didReceive: message)
    }

    private func transports(of message: WKScriptMessage) -> [WebViewTransport] {
      transports.filter { $0.webView != nil && $0.webView === message.webView }
    }

    /// Another web view's transport refuses the message, and so reports it.
    private func listener(to message: WKScriptMessage) -> WebViewTransport? {
      (transports(of: message) + transports).first { $0.handlerNames.contains(message.name) } ?? transports.first
    }
  }
#endif
