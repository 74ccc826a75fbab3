#if (canImport(Darwin) && canImport(WebKit)) || UIGEN_WEBKIT_DOUBLE
  import Foundation
  import WebKit

  /// Hands each message of one content controller to the transport of the web view that posted it.
  ///
  /// A controller has one handler for a name, though a popup shares it with its opener.
  @MainActor
  final class ScriptMessageRouter: NSObject, WKScriptMessageHandler {
    private struct Entry {
      weak var controller: WKUserContentController?
      /// The controller keeps it alive.
      weak var router: ScriptMessageRouter?
    }

    private static var entries: [Entry] = []
    /// The newest comes first, so that it takes over from an older one of the same web view.
    private var transports: [WebViewTransport] = []

    /// Routes a web view's messages of this name to the transport or, without a name, tells it of each new page.
    static func add(_ transport: WebViewTransport, to webView: WKWebView, listeningTo name: String? = nil) {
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
      guard !isInUse else { return }
      // WebKit raises an exception for a name that is taken.
      controller.removeScriptMessageHandler(forName: name ?? PageScript.announcementHandler, contentWorld: world)
      controller.add(router, contentWorld: world, name: name ?? PageScript.announcementHandler)
    }

    private static func router(of controller: WKUserContentController) -> ScriptMessageRouter {
      entries.removeAll { $0.controller == nil || $0.router == nil }
      if let known = entries.first(where: { $0.controller === controller })?.router { return known }
      let router = ScriptMessageRouter()
      entries.append(Entry(controller: controller, router: router))
      return router
    }

    func userContentController(_ controller: WKUserContentController, didReceive message: WKScriptMessage) {
      let own = transports.filter { $0.webView != nil && $0.webView === message.webView }
      guard message.world === WKContentWorld.page else {
        for transport in own { transport.pageDidChange(to: message.origin) }
        return
      }
      // Another web view's transport refuses the message, and so reports it.
      let listener = (own + transports).first { $0.handlerNames.contains(message.name) } ?? transports.first
      listener?.userContentController(controller, didReceive: message)
    }
  }
#endif
