// The part of Apple's WebKit API that `WebViewTransport` uses, over WebKitGTK: one web view, with JSON for messages.
internal import CWebKitGTK
import Foundation

public struct WKError: Error, CustomStringConvertible {
  public let description: String
}

@MainActor
public final class WKWebViewConfiguration {
  public let userContentController = WKUserContentController()
}

@MainActor
public final class WKWebView {
  public let configuration: WKWebViewConfiguration
  private let view: Object?
  private var hasLoaded = false

  /// GTK must stay on one thread, so the program must run `RunLoop.main` and have no async `main`.
  public init() {
    gtk_init(nil, nil)
    configuration = WKWebViewConfiguration()
    view = webkit_web_view_new_with_user_content_manager(configuration.userContentController.manager)
    configuration.userContentController.webView = self
    let window = gtk_offscreen_window_new()
    gtk_container_add(window, view)
    gtk_widget_show_all(window)
    Task {
      while true {
        while g_main_context_iteration(nil, 0) != 0 {}
        try await Task.sleep(for: .milliseconds(1))
      }
    }
  }

  public func load(_ url: String) {
    if !hasLoaded { configuration.userContentController.installScripts() }
    hasLoaded = true
    webkit_web_view_load_uri(view, url)
  }

  public func terminateWebContentProcess() { webkit_web_view_terminate_web_process(view) }

  public func evaluateJavaScript(
    _ script: String, completionHandler: (@MainActor @Sendable (Any?, (any Error)?) -> Void)? = nil
  ) {
    let callback = Closure { [view] result in
      var error: UnsafeMutablePointer<GError>?
      let value = webkit_web_view_evaluate_javascript_finish(view, result, &error)
      defer { value.map(g_object_unref) }
      completionHandler?(value.map(text), error.map { WKError(description: String(cString: $0.pointee.message)) })
    }
    webkit_web_view_evaluate_javascript(view, script, script.utf8.count, nil, nil, nil, Closure.call, callback.context)
  }
}

/// A Swift closure as a C callback and its context. It is never freed.
final class Closure {
  static var call: Callback {
    { _, result, context in context.map { Unmanaged<Closure>.fromOpaque($0).takeUnretainedValue().body(result) } }
  }

  private let body: (Object?) -> Void

  init(_ body: @escaping (Object?) -> Void) {
    self.body = body
  }

  var context: UnsafeMutableRawPointer { Unmanaged.passRetained(self).toOpaque() }
}

/// The same for a message that waits for a reply.
final class ReplyClosure {
  /// GLib takes a callback of any type as one of this.
  static var call: Callback {
    let call: ReplyCallback = { _, value, reply, context in
      context.map { Unmanaged<ReplyClosure>.fromOpaque($0).takeUnretainedValue().body(value, reply) }
      return 1
    }
    return unsafeBitCast(call, to: Callback.self)
  }

  private let body: (_ value: Object?, _ reply: Object?) -> Void

  init(_ body: @escaping (Object?, Object?) -> Void) {
    self.body = body
  }

  var context: UnsafeMutableRawPointer { Unmanaged.passRetained(self).toOpaque() }
}

func text(of value: Object?) -> String {
  guard let characters = jsc_value_to_string(value) else { return "" }
  defer { g_free(characters) }
  return String(cString: characters)
}
