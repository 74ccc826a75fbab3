import Bridges
import HotwireNative
import UIGenRuntime
import Vault
import XCTest

import class Strada.Screen

@MainActor private var sheets: [(Int) -> Void] = []
@MainActor private func showSheet(_ items: [MenuItem], _ pick: @escaping (Int) -> Void) { sheets.append(pick) }

private final class MenuComponent: MenuBridgeComponent {
  func onDisplay(_ data: MenuBridge.Display, reply: MenuBridge.DisplayReplier) {
    showSheet(data.items) { reply(selectedIndex: $0) }
  }
}

private final class StradaMenu: MenuBridge.StradaComponent {
  func onDisplay(_ data: MenuBridge.Display, reply: MenuBridge.DisplayReplier) {
    showSheet(data.items) { _ in reply.dismissed() }
  }
}

private final class Keychain: AcmeKeychainBridgeComponent {
  func onStore(_ data: AcmeKeychainBridge.Store, reply: AcmeKeychainBridge.StoreReplier) throws {
    guard data.label != "throw" else { throw Broken() }
    reply(token: "hunter2", count: data.accounts.count - 1)
  }

  func onEcho(_ data: AcmeNote, reply: AcmeKeychainBridge.EchoReplier) { reply(data) }
}

final class BridgeTests: XCTestCase {
  private let display = #"{"title":"T","items":[],"metadata":{"url":"https://app.test/"}}"#

  @MainActor func testRepliesBearTheirOwnMessagesId() async throws {
    let (spy, screen) = (Spy(), HotwireNative.Screen([MenuComponent.self]))
    sheets = []
    for id in ["1", "2"] { screen.receive(id, "menu", "display", display) }
    for (sheet, index) in [(0, 7), (1, 8), (0, 9)] { sheets[sheet](index) }
    await settle()
    XCTAssertEqual(
      screen.replies, [(1, 7), (2, 8), (1, 9)].map { #"\#($0) menu display {"selectedIndex":\#($1)}"# })
    XCTAssertEqual(spy.takeCodes(), [])
    XCTAssertEqual(spy.lines.count, 5)
    XCTAssertEqual(try diagnostics(of: spy.log), [])
  }

  @MainActor func testStradaRepliesAndOutlivesItsScreen() async {
    let spy = Spy()
    var screen: Strada.Screen? = Strada.Screen([StradaMenu.self])
    sheets = []
    screen?.receive("1", "menu", "display", display)
    sheets[0](0)
    await settle()
    XCTAssertEqual(screen?.replies, ["1 menu dismissed {}"])
    screen = nil
    sheets[0](0)
    await settle()
    XCTAssertEqual(spy.takeCodes(), [.undeliverable])
  }

  @MainActor func testAReplyNeverReachesAnotherPage() async throws {
    let (spy, webView) = (Spy(), WebView())
    let screens = [webView, webView, WebView()].map { HotwireNative.Screen([MenuComponent.self], webView: $0) }
    sheets = []
    for screen in screens { screen.receive("1", "menu", "display", display) }
    screens[2].webView = nil
    for pick in sheets { pick(0) }
    await settle()
    XCTAssertEqual(screens.map(\.replies.count), [0, 1, 0])
    XCTAssertEqual(spy.takeCodes(), [.lateReply, .undeliverable])
    XCTAssertEqual(Set(try spy.lines.map { try WireValue(json: $0)["session"] }).count, 2)
  }

  @MainActor func testEachFaultReachesTheHookAndNoSecretTheLog() async throws {
    let (spy, screen) = (Spy(), HotwireNative.Screen([Keychain.self]))
    let sends = [
      ("store", #"{"accounts":[{"user":7,"password":"hunter2"}],"label":"a","pin":"hunter2"}"#),
      ("store", #"{"pin":"hunter2"#), ("store", #"["hunter2"]"#), ("stroe", #"{"pin":"hunter2"}"#),
      ("store", #"{"accounts":[],"label":"throw"}"#), ("store", #"{"accounts":[],"label":"count is -1"}"#),
    ]
    for (id, (event, data)) in sends.enumerated() { screen.receive("\(id)", "keychain", event, data) }
    await settle()
    XCTAssertEqual(
      spy.errors.first?.description,
      #"the event "store" of the bridge "keychain" doesn't fit: "#
        + "expected a string at /data/accounts/0/user, found the number 7 [wrong-type]")
    XCTAssertFalse("\(spy.log) \(spy.errors)".contains("hunter2"))
    XCTAssertEqual(
      spy.takeCodes(),
      [.invalidMessage, .invalidMessage, .invalidMessage, .unknownEvent, .handlerFailed, .invalidMessage])
    XCTAssertEqual(screen.replies, [])
    XCTAssertEqual(try diagnostics(of: spy.log), ["wrong-type", "wrong-type", "wrong-type", "unknown-event"])
  }

  @MainActor func testRedactionLeavesTheRestAsItCame() async throws {
    let (spy, screen) = (Spy(), HotwireNative.Screen([Keychain.self]))
    let data = #"{"accounts":[{"user":"jo","password":"hunter2","new":"hunter2"}],"label":"a","pin":null}"#
    screen.receive("1", "keychain", "store", data)
    await settle()
    XCTAssertEqual(screen.replies, [#"1 keychain store {"token":"hunter2","count":0}"#])
    XCTAssertEqual(
      try spy.lines.map { try WireValue(json: $0)["body"]?["data"]?.description },
      [data.replacingOccurrences(of: "hunter2", with: "$redacted"), #"{"token":"$redacted","count":0}"#])
    XCTAssertEqual(try diagnostics(of: spy.log), ["unknown-field"])
  }

  @MainActor func testHardValuesCrossIntact() async {
    let screen = HotwireNative.Screen([Keychain.self])
    screen.receive("1", "keychain", "echo", hardNote)
    await settle()
    XCTAssertEqual(screen.replies, ["1 keychain echo " + hardNote])
  }
}
