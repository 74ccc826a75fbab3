#if os(Linux)
  import Onboarding
  import UIGenRuntime
  import Vault
  import WebKit
  import WebViewDouble
  import XCTest

  final class WebViewTests: XCTestCase {
    @MainActor func testTakesTextOrObjectsAndPassesEnvelopesAsArguments() async throws {
      let (spy, webView) = (Spy(), WKWebView())
      _ = JourneyHost(Camera(), transport: WebViewTransport(webView: webView))
      let transport = WebViewTransport(webView: webView)
      let hosts = [AcmeWalletHost(Till(), transport: transport), JourneyHost(Camera(), transport: transport)]
      let request = envelope("request", "a", "echo", hardNote)
      for body in [request, try JSONSerialization.jsonObject(with: Data(request.utf8))] {
        webView.post(body, to: "wallet")
        await settle()
      }
      XCTAssertEqual(webView.calls.map { $0.arguments["name"] as? String }, [hosts[0].channel.globalName, "Wallet"])
      for call in webView.calls {
        let json = try XCTUnwrap(call.arguments["json"] as? String)
        XCTAssertEqual(try ChannelEnvelope(json: json).data, try WireObject(json: hardNote))
      }
      webView.post(request, to: "wallet", fromMainFrame: false)
      webView.post(["timestamp": Double.nan], to: "wallet")
      webView.post(request, to: "gbgBridge")
      XCTAssertEqual(spy.takeCodes(), [.undeliverable, .invalidMessage, .unknownAction])
    }

    @MainActor func testReportsAPageThatIsGone() async throws {
      let spy = Spy()
      var webView: WKWebView? = WKWebView()
      let host = JourneyHost(Camera(), transport: WebViewTransport(webView: try XCTUnwrap(webView)))
      webView?.post(envelope("request", "a", "nfc.read"), to: "gbgBridge")
      await settle()
      let controller = try XCTUnwrap(webView).configuration.userContentController
      let name = try XCTUnwrap(controller.handlers.keys.first(where: controller.userScripts[0].source.contains))
      webView?.post(0, to: name)
      XCTAssertEqual(host.pendingRequests.count, 0)
      webView?.scriptError = Broken()
      try host.send(.ping)
      XCTAssertEqual(spy.takeCodes(), [.undeliverable, .undeliverable])
      webView = nil
      XCTAssertThrowsError(try host.send(.ping))
    }
  }
#endif
