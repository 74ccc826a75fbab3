import Onboarding
import UIGenRuntime
import XCTest

final class OriginTests: XCTestCase {
  func testRulesAdmitJustWhatTheyName() throws {
    typealias Origin = (scheme: String, host: String, port: Int)
    let rows: [(rule: String, allowed: [Origin], refused: [Origin])] = [
      (
        "HTTPS://Example.com", [("https", "example.com", 0), ("https", "EXAMPLE.com", 443)],
        [
          ("http", "example.com", 0), ("https", "example.com", 8443), ("https", "a.example.com", 0),
          ("https", "example.com.test", 0), ("https", "example.com.", 0), ("", "", 0),
        ]
      ),
      (
        "https://*.example.com", [("https", "a.example.com", 0), ("https", "a.b.example.com", 0)],
        [("https", "example.com", 0), ("https", "badexample.com", 0), ("https", "a.example.com", 1)]
      ),
      ("http://localhost:80", [("http", "localhost", 0)], [("http", "localhost", 443)]),
      ("http://[::1]:3000", [("http", "[::1]", 3000)], [("http", "[::1]", 0)]),
      ("file://", [("file", "", 0)], [("https", "file", 0), ("", "", 0)]),
      ("my-app://", [("my-app", "home", 0)], [("my-app2", "home", 0)]),
      ("*", [("http", "example.com", 1), ("", "", 0)], []),
    ]
    for (rule, allowed, refused) in rows {
      let rules = try AllowedOrigins([rule])
      let verdicts = (allowed + refused).map { rules.allows(WebOrigin(scheme: $0, host: $1, port: $2)) }
      XCTAssertEqual(verdicts, allowed.map { _ in true } + refused.map { _ in false }, rule)
    }
  }

  func testAMalformedRuleNamesItsFault() {
    let faults = [
      "scheme": ["", "example.com", "localhost:3000", "*.example.com", "*://a.com", " https://a.com", "null"],
      "path": ["https://a.com/", "https://a.com/app", "https://a.com?x", "https://a.com#x", "file:///app"],
      "user": ["https://a.com@b.com"],
      "port": ["https://a.com:", "https://a.com:0", "https://a.com:65536", "https://a.com:*", "https://a.com:+1"],
      "subdomains": ["https://*", "https://*a.com", "https://a.*.com", "https://*.*.com", "http://*.0.0.1"],
      "host": ["https://", "https://*.", "https://a..com", "https://a.com ", "https://a.com,b.com", "http://[]"],
      "xn--": ["https://café.example"],
    ]
    for (word, rules) in faults {
      for rule in rules {
        XCTAssertThrowsError(try AllowedOrigins(["https://example.com", rule]), rule) { error in
          let error = error as? AllowedOrigins.InvalidRule
          XCTAssertEqual(error?.rule, rule)
          XCTAssertEqual(error?.reason.contains(word), true, "\(rule): \(error?.reason ?? "")")
        }
      }
    }
    XCTAssertThrowsError(try AllowedOrigins([]))
  }

  /// As a view controller is that handles its own channel.
  private final class Screen: JourneyHandler {
    var host: JourneyHost?
    var callers: [WebOrigin?] = []

    func cameraCapture(_ request: Journey.CameraCapture, call: Journey.CameraCaptureCall) throws -> Capture {
      throw Broken()
    }
    func nfcRead(call: Journey.NfcReadCall) async throws -> Journey.NfcReadResult { try await call.waitForAnswer() }
    func journeyComplete(_ request: Journey.JourneyComplete, call: Journey.JourneyCompleteCall) {}
    func onJourneyProgress(_ data: Journey.JourneyProgress) {}
    func onPing() { callers.append(WebOrigin.caller) }
  }

  @MainActor func testAnEventsHandlerIsToldWhoSentIt() async {
    let (page, screen, origin) = (Page(), Screen(), WebOrigin(scheme: "https", host: "example.com"))
    screen.host = JourneyHost(screen, transport: page.transport)
    page.transport.inbox.receive(json: envelope("event", "a", "ping"), from: origin)
    await page.send(envelope("event", "b", "ping"))
    XCTAssertEqual(screen.callers, [origin, nil])
  }

  @MainActor func testAHandlerThatKeepsItsHostIsFreedOnceThatIsClosed() async {
    let page = Page()
    weak var screen: Screen?
    do {
      let strong = Screen()
      strong.host = JourneyHost(strong, transport: page.transport)
      screen = strong
    }
    await page.send(envelope("request", "a", "nfc.read"))
    XCTAssertNotNil(screen)
    screen?.host?.close()
    let answers = await page.send()
    XCTAssertEqual(answers, ["a nfc.read cancelled CANCELLED"])
    XCTAssertNil(screen)
  }
}
