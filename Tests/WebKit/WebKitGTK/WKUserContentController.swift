internal import CWebKitGTK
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
      prototype.postMessage = function (body) { return post.call(this, frame + "\\n" + JSON.stringify(body)); };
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
    addTagger(to: world, knownBy: name)
    let callback = Closure { [unowned self] result in
      let message = message(webkit_javascript_result_get_js_value(result), to: name, in: world)
      handlers[name]?.userContentController(self, didReceive: message)
    }
    g_signal_connect_data(manager, "script-message-received::\(name)", Closure.call, callback.context, nil, 0)
    if let world = world.name {
      webkit_user_content_manager_register_script_message_handler_in_world(manager, name, world)
    } else {
      webkit_user_content_manager_register_script_message_handler(manager, name)
    }
  }

  public func addScriptMessageHandler(
    _ handler: any WKScriptMessageHandlerWithReply, contentWorld world: WKContentWorld, name: String
  ) {
    addTagger(to: world, knownBy: name)
    let callback = ReplyClosure { [unowned self] value, reply in
      let (context, reply) = (g_object_ref(jsc_value_get_context(value)), webkit_script_message_reply_ref(reply))
      handler.userContentController(self, didReceive: message(value, to: name, in: world)) { answer, error in
        if let error { return webkit_script_message_reply_return_error_message(reply, error) }
        let json = answer.flatMap { try? JSONSerialization.data(withJSONObject: $0, options: .fragmentsAllowed) }
        let value = json.map { jsc_value_new_from_json(context, String(decoding: $0, as: UTF8.self)) }
        webkit_script_message_reply_return_value(reply, value ?? jsc_value_new_undefined(context))
      }
    }
    let signal = "script-message-with-reply-received::\(name)"
    g_signal_connect_data(manager, signal, ReplyClosure.call, callback.context, nil, 0)
    webkit_user_content_manager_register_script_message_handler_with_reply(manager, name, world.name)
  }

  private func addTagger(to world: WKContentWorld, knownBy name: String) {
    taggers[world.name] = WKUserScript(
      source: Self.frameTagger.replacing("NAME", with: name), injectionTime: .atDocumentStart, forMainFrameOnly: false,
      in: world)
  }

  /// Its body is made of Foundation's objects, as on Apple's systems.
  private func message(_ value: Object?, to name: String, in world: WKContentWorld) -> WKScriptMessage {
    let parts = text(of: value).utf8.split(separator: UInt8(ascii: "\n"), maxSplits: 1).map { Data($0) }
    guard let frame = try? JSONDecoder().decode(WKFrameInfo.self, from: parts[0]),
      let body = try? JSONSerialization.jsonObject(with: parts[1], options: .fragmentsAllowed)
    else { fatalError("a message has no frame or no body: \(text(of: value))") }
    return WKScriptMessage(name: name, body: body, frameInfo: frame, world: world, webView: webView)
  }

  /// Once, before the first page. The taggers must run first.
  func installScripts() {
    for script in Array(taggers.values) + userScripts { webkit_user_content_manager_add_script(manager, script.script) }
  }
}
