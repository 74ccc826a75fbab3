internal import CWebKitGTK
import Foundation

@MainActor
public protocol WKScriptMessageHandler: NSObjectProtocol {
  func userContentController(_ userContentController: WKUserContentController, didReceive message: WKScriptMessage)
}

public struct WKSecurityOrigin: Decodable {
  public let `protocol`: String
  public let host: String
  public let port: Int
}

public struct WKFrameInfo: Decodable {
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

@MainActor
public final class WKContentWorld {
  public static let page = WKContentWorld(name: nil)
  let name: String?

  private init(name: String?) {
    self.name = name
  }

  public static func world(name: String) -> WKContentWorld { WKContentWorld(name: name) }
}

public enum WKUserScriptInjectionTime: Int32 { case atDocumentStart, atDocumentEnd }

@MainActor
public struct WKUserScript {
  public let source: String
  let script: Object?

  public init(
    source: String, injectionTime time: WKUserScriptInjectionTime, forMainFrameOnly: Bool, in world: WKContentWorld
  ) {
    self.source = source
    let frames: Int32 = forMainFrameOnly ? 1 : 0
    script =
      world.name.map { webkit_user_script_new_for_world(source, frames, time.rawValue, $0, nil, nil) }
      ?? webkit_user_script_new(source, frames, time.rawValue, nil, nil)
  }
}

@MainActor
public final class WKUserContentController {
  /// WebKitGTK doesn't say which frame posted, so each frame notes that before any script of its page runs.
  private static let frameTagger = """
    {
      const url = self.origin === "null" ? undefined : new URL(self.origin);
      const securityOrigin = { protocol: url?.protocol.slice(0, -1) ?? "", host: url?.hostname ?? "", port: +(url?.port ?? 0) };
      const frame = JSON.stringify({ isMainFrame: window === top, securityOrigin });
      const prototype = Object.getPrototypeOf(webkit.messageHandlers.NAME);
      const post = prototype.postMessage;
      prototype.postMessage = function (body) { return post.call(this, frame + "\\n" + body); };
    }
    """

  public private(set) var userScripts: [WKUserScript] = []
  let manager = webkit_user_content_manager_new()
  weak var webView: WKWebView?
  private var handlers: [String: any WKScriptMessageHandler] = [:]
  private var taggers: [String?: WKUserScript] = [:]

  public func addUserScript(_ script: WKUserScript) { userScripts.append(script) }

  public func removeScriptMessageHandler(forName name: String, contentWorld: WKContentWorld) { handlers[name] = nil }

  public func add(_ handler: any WKScriptMessageHandler, contentWorld world: WKContentWorld, name: String) {
    handlers[name] = handler
    taggers[world.name] = WKUserScript(
      source: Self.frameTagger.replacing("NAME", with: name), injectionTime: .atDocumentStart, forMainFrameOnly: false,
      in: world)
    let callback = Closure { [unowned self] result in
      let parts = text(of: webkit_javascript_result_get_js_value(result)).split(separator: "\n", maxSplits: 1)
      guard let frame = try? JSONDecoder().decode(WKFrameInfo.self, from: Data(parts[0].utf8)) else {
        fatalError("a message has no frame: \(parts)")
      }
      let message = WKScriptMessage(
        name: name, body: String(parts[1]), frameInfo: frame, world: world, webView: webView)
      handlers[name]?.userContentController(self, didReceive: message)
    }
    g_signal_connect_data(manager, "script-message-received::\(name)", Closure.call, callback.context, nil, 0)
    if let world = world.name {
      webkit_user_content_manager_register_script_message_handler_in_world(manager, name, world)
    } else {
      webkit_user_content_manager_register_script_message_handler(manager, name)
    }
  }

  /// Once, before the first page. The taggers must run first.
  func installScripts() {
    for script in Array(taggers.values) + userScripts { webkit_user_content_manager_add_script(manager, script.script) }
  }
}
