import GBGBridge
import Onboarding
import UIGenRuntime
import Vault
import XCTest

import protocol AwkwardTalk.EmptyHandler
import class AwkwardTalk.EmptyHost

final class GBGTests: XCTestCase {
  private final class Idle: EmptyHandler {}

  private final class AppDelegate: BridgeHostDelegate {
    var heard: [String] = []
    func bridgeHost(_ host: BridgeHost, didReceive message: BridgeMessage) { heard.append(message.correlationId) }
    func bridgeHost(_ host: BridgeHost, unhandledRequest request: BridgeMessage) { heard.append("unhandled") }
  }

  @MainActor func testServesTheSameHandlersBesideTheAppsOwn() async throws {
    let (spy, gbg, delegate, camera) = (Spy(), BridgeHost(hostVersion: "1"), AppDelegate(), Camera())
    gbg.delegate = delegate
    let journey = JourneyHost(camera, bridgeHost: gbg)
    let wallet = AcmeWalletHost(Till(), bridgeHost: gbg, answersCapabilityQuery: true)
    let extra: JSONValue = .object(["__proto__": .array([.null, .bool(true), .number(1.5)])])
    let note = ["text": .string("\u{2028}"), "number": .string("$nan"), "extra": extra]
    for (kind, action, data) in [
      (BridgeMessageType.request, "camera.capture", ["side": JSONValue.string("front")]),
      (.request, "camera.capture", ["side": .string("back")]), (.request, "echo", note),
      (.request, "capability.query", [:]), (.event, "journey.progress", ["step": .number(1)]), (.request, "own", [:]),
    ] {
      await gbg.receive(kind, "\(delegate.heard.count)", action, data)?.value
      await settle()
    }
    XCTAssertEqual(
      gbg.sent.map { "\($0.correlationId) \($0.payload.action) \($0.payload.status?.rawValue ?? "-")" },
      [
        "0 camera.capture acknowledged", "event camera.capture.complete -", "1 camera.capture acknowledged",
        "1 camera.capture error", "2 echo success", "3 capability.query success",
      ])
    XCTAssertEqual(gbg.sent[1].payload.data?["correlationId"], .string("0"))
    XCTAssertEqual(gbg.sent[3].payload.error?.code, "PERMISSION_DENIED")
    XCTAssertEqual(gbg.sent[4].payload.data, note)
    XCTAssertEqual(Set(gbg.listedCapabilities.keys), journey.channel.capabilities.union(wallet.channel.capabilities))
    XCTAssertEqual(camera.heard + delegate.heard, ["step 1", "0", "1", "2", "3", "4", "5", "unhandled"])
    XCTAssertEqual(spy.takeCodes(), [])
  }

  @MainActor func testEverySendWithoutAWebViewThrows() async throws {
    let gbg = BridgeHost(hostVersion: "1")
    let journey = JourneyHost(Camera(), bridgeHost: gbg)
    gbg.isAttached = false
    for _ in 1...2 {
      XCTAssertThrowsError(try journey.send(.ping)) {
        XCTAssertEqual("\($0)", #"the event "ping" couldn't be delivered: no web view [undeliverable]"#)
      }
    }
    gbg.isAttached = true
    try journey.send(.ping)
    XCTAssertEqual(gbg.lastError, "no web view")
  }

  @MainActor func testTheAppsDelegateOutlastsEveryHost() async {
    let (spy, gbg, delegate) = (Spy(), BridgeHost(hostVersion: "1"), AppDelegate())
    gbg.delegate = delegate
    let journey = { JourneyHost(Camera(), bridgeHost: gbg) as ChannelHost }
    let wallet = { AcmeWalletHost(Till(), bridgeHost: gbg) as ChannelHost }
    let withoutRequests = { EmptyHost(Idle(), bridgeHost: gbg) as ChannelHost }
    for (index, makeHost) in [journey, journey, wallet, journey, withoutRequests].enumerated() {
      makeHost().close()
      gbg.receive(.event, "\(index)", "ping")
    }
    XCTAssertEqual(delegate.heard, ["0", "1", "2", "3", "4"])
    XCTAssertEqual(spy.takeCodes(), [])
  }

  @MainActor func testRequestsAreAnsweredAfterClosing() async {
    let gbg = BridgeHost(hostVersion: "7.7")
    gbg.capabilities = ["own": true]
    JourneyHost(Camera(), bridgeHost: gbg, answersCapabilityQuery: true).close()
    await gbg.receive(.request, "a", "nfc.read")?.value
    await gbg.receive(.request, "b", "capability.query")?.value
    let successor = JourneyHost(Camera(), bridgeHost: gbg)
    successor.capabilities = ["new": ChannelCapability()]
    await gbg.receive(.request, "c", "capability.query")?.value
    XCTAssertEqual(gbg.sent.map(\.payload.status), [.unsupported, .success, .success])
    let supported = JSONValue.object(["supported": .bool(true), "version": .string("1.0")])
    for (answer, name) in zip(gbg.sent.dropFirst(), ["own", "new"]) {
      XCTAssertEqual(answer.payload.data?["capabilities"], .object([name: supported]))
      XCTAssertEqual(answer.payload.data?["hostVersion"], .string("7.7"))
    }
    successor.close()
  }

  @MainActor func testEventsAreCheckedAndMayOvertakeARequest() async {
    let (spy, gbg, camera) = (Spy(), BridgeHost(hostVersion: "1"), Camera())
    let journey = JourneyHost(camera, bridgeHost: gbg)
    let request = gbg.receive(.request, "a", "journey.complete", ["result": .null])
    for action in ["journey.progress", "host.ready", "camera.capture.complete", "own"] {
      gbg.receive(.event, "e", action, ["step": .number(1)])
    }
    await request?.value
    await settle()
    XCTAssertEqual(camera.heard, ["step 1", "complete"])
    XCTAssertEqual(spy.takeCodes(), [.wrongDirection, .wrongDirection])
    journey.close()
  }

  @MainActor func testTheGBGHostListsWhatWasRegisteredLast() async {
    let gbg = BridgeHost(hostVersion: "1")
    let journey = JourneyHost(Camera(), bridgeHost: gbg)
    gbg.registerCustomCapability("nfc.read", version: "2.5") { _, _ in }
    journey.capabilities["nfc.read"]?.isSupported = false
    await gbg.receive(.request, "a", "nfc.read")?.value
    XCTAssertEqual([gbg.listedCapabilities["nfc.read"], gbg.sent.first?.payload.error?.code], ["2.5", "UNSUPPORTED"])
    journey.close()
  }

  @MainActor func testACancelledRequestIsRecoverable() async {
    let (gbg, camera) = (BridgeHost(hostVersion: "1"), Camera())
    let journey = JourneyHost(camera, bridgeHost: gbg)
    for error: any Error in [
      AcmeWallet.PayError.cancelled, CancellationError(), ChannelError(code: "CANCELLED"), AcmeWallet.PayError.busy,
      ChannelError(code: "CANCELLED", recoverable: false),
    ] {
      camera.read = { _ in throw error }
      await gbg.receive(.request, "a", "nfc.read")?.value
      await settle()
    }
    XCTAssertEqual(gbg.sent.map(\.payload.error?.recoverable), [true, true, true, false, false])
    journey.close()
  }
}
