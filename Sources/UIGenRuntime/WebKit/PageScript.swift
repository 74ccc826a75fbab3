#if (canImport(Darwin) && canImport(WebKit)) || UIGEN_WEBKIT_DOUBLE
  #if UIGEN_WEBKIT_DOUBLE
    import UIGenRuntime
  #endif

  /// The JavaScript that `WebViewTransport` runs in a page.
  enum PageScript {
    /// What a delivery gives back.
    enum Outcome: String {
      case delivered, otherOrigin, noReceiver
    }

    static let announcementHandler = "uigenPage"

    /// Tells the app of each page. One that returns from the back/forward cache doesn't run its scripts again.
    static let announcement = """
      {
        const announce = () => webkit.messageHandlers.\(announcementHandler).postMessage(0);
        addEventListener("pageshow", (event) => event.isTrusted && event.persisted && announce(), true);
        announce();
      }
      """

    /// The page may change while the script is on its way, so the script itself checks where it has arrived.
    static func delivery(of json: String, to receiver: ChannelDescription.Route.Receiver, onlyIn origin: WebOrigin?)
      -> String
    {
      """
      (() => {
        "use strict";
        if (!(\(origin.map(test) ?? "true"))) return "\(Outcome.otherOrigin)";
      \(handing(json, to: receiver))
        return "\(Outcome.delivered)";
      })()
      """
    }

    private static func handing(_ json: String, to receiver: ChannelDescription.Route.Receiver) -> String {
      switch receiver {
      case .event(let name):
        return "  window.dispatchEvent(new MessageEvent(\(literal(name)), { data: \(literal(json)) }));"
      case .function(let path):
        let steps = path.map { "[\(literal($0))]" }
        let function = steps.last ?? ""
        return """
            const owner = window\(steps.dropLast().joined(separator: "?."));
            if (typeof owner?.\(function) !== "function") return "\(Outcome.noReceiver)";
            owner\(function)(JSON.parse(\(literal(json))));
          """
      }
    }

    /// A page can replace any function, and its own `origin`, but nothing of `location`.
    private static func test(for origin: WebOrigin) -> String {
      let name = literal(origin.description)
      // Only the rule `*` admits a page without an origin, and one such is as good as another.
      guard !origin.scheme.isEmpty else { return "self.origin === \(name)" }
      // Under `file:` and an app's own scheme, `location.origin` may be "null".
      return #"location.origin === \#(name) || location.protocol + "//" + location.host === \#(name)"#
    }

    /// The runtime's JSON strings are JavaScript's too: they have no raw line separator.
    private static func literal(_ text: String) -> String { WireValue.string(text).description }
  }
#endif
