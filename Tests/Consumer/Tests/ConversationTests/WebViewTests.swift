// What needs no engine. Tests/WebKit runs the transport's scripts in a real one.
#if os(Linux)
  import Onboarding
  import UIGenRuntime
  import Vault
  import WebKit
  import WebViewDouble
  import XCTest

  @MainActor private let (site, shop, stranger) = (
    WKSecurityOrigin("https", "example.com"), WKSecurityOrigin("https", "shop.example.com"),
    WKSecurityOrigin("https", "example.com.test")
  )

  extension WKWebView {
    fileprivate func transport() throws -> WebViewTransport {
      try WebViewTransport(webView: self, allowedOrigins: ["https://example.com", "https://*.example.com"])
    }

    /// The envelopes in the scripts that it was given.
    fileprivate func envelopes() throws -> [ChannelEnvelope] {
      try scripts.map { script in
        let literal = try XCTUnwrap(script.firstMatch(of: /JSON\.parse\((".*")\)\);\n/)).1
        return try ChannelEnvelope(json: XCTUnwrap(WireValue(json: String(literal)).stringValue))
      }
    }

    fileprivate func request(_ id: String, _ action: String = "nfc.read", from other: WKSecurityOrigin? = nil) async {
      post(envelope("request", id, action), to: "gbgBridge", from: other)
      await settle()
    }
  }

  final class WebViewTests: XCTestCase {
    @MainActor func testTakesTextOrObjectsAndKeepsEnvelopesAsText() async throws {
      let (spy, webView) = (Spy(), WKWebView())
      _ = JourneyHost(Camera(), transport: try webView.transport())
      let transport = try webView.transport()
      let hosts = [AcmeWalletHost(Till(), transport: transport), JourneyHost(Camera(), transport: transport)]
      webView.show(site)
      let request = envelope("request", "a", "echo", hardNote)
      for body in [request, try JSONSerialization.jsonObject(with: Data(request.utf8))] {
        webView.post(body, to: "wallet")
        await settle()
      }
      XCTAssertEqual(webView.scripts.map { $0.contains(#"window["\#(hosts[0].channel.globalName)"]"#) }, [true, true])
      XCTAssertEqual(try webView.envelopes().map(\.data), try [hardNote, hardNote].map { try WireObject(json: $0) })
      webView.post(request, to: "wallet", isMainFrame: false)
      webView.post(["timestamp": Double.nan], to: "wallet")
      webView.post(request, to: "gbgBridge")
      XCTAssertEqual(spy.takeCodes(), [.undeliverable, .invalidMessage, .unknownAction])
    }

    @MainActor func testReportsAPageThatIsGone() async throws {
      let spy = Spy()
      var webView: WKWebView? = WKWebView()
      let host = JourneyHost(Camera(), transport: try XCTUnwrap(webView).transport())
      XCTAssertThrowsError(try host.send(.ping), "no page has loaded")
      webView?.show(site)
      await webView?.request("a")
      webView?.show(site)
      XCTAssertEqual(host.pendingRequests.count, 0)
      webView?.scriptError = Broken()
      try host.send(.ping)
      XCTAssertEqual(spy.takeCodes(), [.undeliverable, .undeliverable])
      webView = nil
      XCTAssertThrowsError(try host.send(.ping))
    }

    @MainActor func testARefusedPageIsReportedAndGetsNoScript() async throws {
      let (spy, webView) = (Spy(), WKWebView())
      let host = JourneyHost(Camera(), transport: try webView.transport())
      webView.show(stranger)
      await webView.request("a", "capability.query")
      XCTAssertEqual(
        spy.errors.map(\.message),
        ["a message from https://example.com.test was refused: that is not among the allowed origins"])
      XCTAssertEqual(spy.lines, [])
      XCTAssertThrowsError(try host.send(.ping))
      // A page may still post as it leaves.
      await webView.request("b", "capability.query", from: site)
      XCTAssertEqual(webView.scripts, [])
      XCTAssertEqual(spy.takeCodes(), [.undeliverable, .undeliverable])
    }

    @MainActor func testAnAnswerIsBoundToItsCallerAndNotToThePageThatIsShown() async throws {
      let (camera, webView) = (Camera(), WKWebView())
      var callers: [String?] = []
      camera.read = { call in
        callers = [call.origin?.description, WebOrigin.caller?.description]
        return .init(chipRead: true)
      }
      let host = JourneyHost(camera, transport: try webView.transport())
      webView.show(shop)
      await webView.request("a", from: site)
      try host.send(.ping)
      XCTAssertEqual(callers, ["https://example.com", "https://example.com"])
      XCTAssertNil(WebOrigin.caller)
      XCTAssertEqual(webView.scripts.map { $0.contains(#"=== "https://example.com""#) }, [true, false])
      XCTAssertEqual(webView.scripts.map { $0.contains(#"=== "https://shop.example.com""#) }, [false, true])
    }

    @MainActor func testAPopupThatSharesAConfigurationHasItsOwnConversation() async throws {
      let (spy, opener) = (Spy(), WKWebView())
      let popup = WKWebView(configuration: opener.configuration)
      let first = JourneyHost(Camera(), transport: try opener.transport())
      opener.show(site)
      await opener.request("open")
      popup.show(site)
      await popup.request("early", "capability.query")
      XCTAssertEqual(
        spy.errors.map(\.message),
        ["a message from https://example.com was refused: its web view has no transport of its own"])

      let second = JourneyHost(Camera(), transport: try popup.transport())
      popup.show(site)
      await opener.request("opener's", "capability.query")
      await popup.request("popup's", "capability.query")
      XCTAssertEqual(try opener.envelopes().map(\.correlationId), ["opener's"])
      XCTAssertEqual(try popup.envelopes().map(\.correlationId), ["popup's"])
      XCTAssertEqual([first, second].map(\.pendingRequests.count), [1, 0])
      XCTAssertEqual(opener.configuration.userContentController.userScripts.count, 1)
    }

    @available(*, deprecated)
    @MainActor func testTheFirstInitialiserServesAnySiteButBindsItsAnswers() async throws {
      let (spy, webView) = (Spy(), WKWebView())
      let host = JourneyHost(Camera(), transport: WebViewTransport(webView: webView))
      try host.send(.ping)
      for origin in [stranger, WKSecurityOrigin("", "")] {
        webView.show(origin)
        await webView.request("a", "capability.query")
      }
      XCTAssertEqual(webView.scripts.map { $0.contains("origin ===") }, [false, true, true])
      XCTAssertEqual(spy.takeCodes(), [])
    }

    @MainActor func testAMalformedRuleIsAnErrorAtOnce() async {
      XCTAssertThrowsError(try WebViewTransport(webView: WKWebView(), allowedOrigins: ["https://example.com/"])) {
        XCTAssertEqual(
          "\($0)", #""https://example.com/" is no origin rule: an origin has no path, not even a final '/'"#)
      }
    }
  }
#endif
