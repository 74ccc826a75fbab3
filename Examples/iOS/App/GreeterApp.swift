import SwiftUI
import UIGenRuntime
import WebKit

@main
struct GreeterApp: App {
  var body: some Scene {
    WindowGroup { Page(origin: ProcessInfo.processInfo.environment["PAGE_ORIGIN"] ?? "http://localhost:8000") }
  }
}

struct Page: UIViewRepresentable {
  /// Keeps the host for as long as the page is shown.
  final class Coordinator {
    var host: DoorHost?
  }

  let origin: String

  func makeCoordinator() -> Coordinator { Coordinator() }

  func makeUIView(context: Context) -> WKWebView {
    let webView = WKWebView()
    do {
      guard let url = URL(string: origin) else { throw URLError(.badURL) }
      let transport = try WebViewTransport(webView: webView, allowedOrigins: [origin])
      context.coordinator.host = DoorHost(Doorman(), transport: transport)
      webView.load(URLRequest(url: url))
    } catch {
      fatalError("PAGE_ORIGIN is '\(origin)': \(error)")
    }
    return webView
  }

  func updateUIView(_ webView: WKWebView, context: Context) {}
}
