// What needs no engine. Tests/WebKit runs the transport's scripts in a real one.
#if os(Linux)
  import Studio
  import UIGenRuntime
  import WebKit
  import WebViewDouble
  import XCTest

  /// A web view that shows an allowed page, and how the promises of its messages were settled.
  @MainActor private final class Browser {
    let webView = WKWebView()
    let transport: WebViewTransport
    private var replies: [String] = []

    init() throws {
      transport = try WebViewTransport(webView: webView, allowedOrigins: ["https://*.example.com"])
      show("a")
    }

    func show(_ site: String) { webView.show(WKSecurityOrigin("https", site + ".example.com")) }

    func post(_ body: Any, to name: String, from origin: WKSecurityOrigin? = nil, isMainFrame: Bool = true) {
      webView.post(body, to: name, from: origin, isMainFrame: isMainFrame) { [unowned self] value, error in
        let object = (value as? [String: Any]).flatMap {
          try? JSONSerialization.data(withJSONObject: $0, options: .sortedKeys)
        }
        let text = object.map { "object " + String(decoding: $0, as: UTF8.self) } ?? value as? String
        replies.append(error.map { _ in "rejected" } ?? text ?? "nothing")
      }
    }

    func takeReplies() async -> [String] {
      await settle()
      defer { replies = [] }
      return replies
    }
  }

  final class RouteTests: XCTestCase {
    private func confirm(_ id: String, count: Int) -> String {
      #"{"id":"\#(id)","prompt":"confirm","options":{"urgent":true,"count":\#(count)}}"#
    }

    @MainActor func testAPromiseGetsTheAnswerAsThePagePosted() async throws {
      let (spy, browser) = (Spy(), try Browser())
      let host = PrompterHost(Workbench(), transport: browser.transport)
      browser.post(confirm("a", count: 1), to: "prompter")
      let options: NSDictionary = ["urgent": NSNumber(value: false), "count": NSNumber(value: 1.0)]
      browser.post(
        ["id": NSNumber(value: 1.0), "prompt": "confirm", "options": options] as NSDictionary, to: "prompter")
      let replies = await browser.takeReplies()
      XCTAssertEqual(replies, [#"{"id":"a","answer":true}"#, #"object {"answer":false,"id":1}"#])
      XCTAssertEqual([browser.webView.scripts.count, spy.errors.count, host.pendingRequests.count], [0, 0, 0])
    }

    @MainActor func testEveryPromiseIsSettledOnce() async throws {
      let (spy, browser) = (Spy(), try Browser())
      let host = PrompterHost(Workbench(), transport: browser.transport)
      func expect(_ count: Int, _ reply: String = "nothing", line: UInt = #line, after act: () -> Void) async {
        act()
        let replies = await browser.takeReplies()
        XCTAssertEqual(replies, Array(repeating: reply, count: count), line: line)
      }
      for record in [#"{"note":"shown"}"#, "{}", confirm("a", count: 0), #"{"id":"a","prompt":"lost"}"#] {
        await expect(1) { browser.post(record, to: "prompter") }
      }
      await expect(0) { for id in ["a", "b"] { browser.post(confirm(id, count: 2), to: "prompter") } }
      await expect(1) { browser.post(confirm("a", count: 2), to: "prompter") }
      await expect(2) { browser.post(#"{"id":"a","dismiss":true}"#, to: "prompter") }
      await expect(1) { browser.show("b") }
      await expect(0) { browser.post(confirm("a", count: 2), to: "prompter") }
      await expect(1) { host.close() }
      await expect(1) { browser.post(confirm("a", count: 1), to: "prompter") }
      spy.errors = []
      await expect(2, "rejected") {
        browser.post(confirm("a", count: 1), to: "prompter", from: WKSecurityOrigin("https", "example.org"))
        browser.post(confirm("a", count: 1), to: "prompter", isMainFrame: false)
      }
      XCTAssertEqual(spy.takeCodes(), [.undeliverable, .undeliverable])
    }

    @MainActor func testGBGBridgesEnvelopeTakesARouteToo() async throws {
      let (spy, browser) = (Spy(), try Browser())
      let host = ScaleHost(Workbench(), transport: browser.transport)
      browser.post(envelope("request", "a", "weigh"), to: "scale")
      let replies = await browser.takeReplies()
      XCTAssertEqual(try replies.map { try ChannelEnvelope(json: $0).status }, [.acknowledged])
      XCTAssertEqual(browser.webView.scripts.map { $0.contains(#"new MessageEvent("message", { data: "{"#) }, [true])
      XCTAssertEqual([spy.errors.count, host.pendingRequests.count], [0, 0])
    }

    @MainActor func testARequestIsBoundToThePageThatIsShown() async throws {
      let (spy, browser) = (Spy(), try Browser())
      let host = EditorHost(Workbench(), transport: browser.transport)
      let asked = await ask { try await host.selection() }
      let script = try XCTUnwrap(browser.webView.scripts.first)
      for part in [#"=== "https://a.example.com""#, #"window["my-app"]"#, #"owner["re\"ceive"](JSON.parse("{"#] {
        XCTAssertTrue(script.contains(part), script)
      }
      browser.post(#"{"seq":1,"ok":true,"value":"x"}"#, to: "editor", from: WKSecurityOrigin("https", "b.example.com"))
      XCTAssertEqual(spy.takeCodes(), [.undeliverable])
      browser.webView.show(WKSecurityOrigin("https", "example.org"))
      await expect(asked, toGive: "undeliverable")
      await expect(Task { try await host.selection() }, toGive: "undeliverable")
      XCTAssertEqual(browser.webView.scripts.count, 1)

      browser.show("a")
      browser.webView.scriptError = Broken()
      await expect(Task { try await host.selection() }, toGive: "undeliverable")
    }

    @MainActor func testAChannelWithNoRouteOnIOSCannotSend() async throws {
      let browser = try Browser()
      XCTAssertThrowsError(try RobotHost(Workbench(), transport: browser.transport).send(.beep))
      XCTAssertEqual(browser.webView.scripts, [])
    }
  }
#endif
