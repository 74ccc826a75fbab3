import GBGBridge
import Onboarding
import SwiftUIMLCore
import UIGenRuntime
import Vault
import XCTest

final class AdapterTests: XCTestCase {
  private final class AppDelegate: BridgeHostDelegate {
    var heard: [String] = []
    func bridgeHost(_ host: BridgeHost, didReceive message: BridgeMessage) { heard.append(message.correlationId) }
    func bridgeHost(_ host: BridgeHost, unhandledRequest request: BridgeMessage) { heard.append("unhandled") }
  }

  @MainActor func testGBGServesTheSameHandlersBesideTheAppsOwn() async throws {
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
      await gbg.receive(kind, "\(delegate.heard.count)", action, data)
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
    XCTAssertEqual(gbg.listedCapabilities, journey.channel.capabilities.union(wallet.channel.capabilities))
    XCTAssertEqual(camera.heard + delegate.heard, ["step 1", "0", "1", "2", "3", "4", "5", "unhandled"])
    XCTAssertEqual(spy.takeCodes(), [])
    gbg.isAttached = false
    XCTAssertThrowsError(try journey.send(.ping))
  }

  func testSwiftUIMLTakesTreesAndCommandsAndGivesOutboundMessages() throws {
    typealias Adapter = AcmeVaultSwiftUIML
    let spy = Spy()
    let keypad = AcmeKeypadNode<AcmeVaultMessage>(
      hint: "hunter2", scale: .infinity, onType: .typed, onDone: .unlock(pin: "hunter2"))
    let tree = keypad.node.addingStableIds()
    let node = try Adapter.node(from: tree)
    XCTAssertEqual(node.attributes[1], [.string("scale"), .number(.infinity)])
    XCTAssertEqual(
      try AcmeKeypadNode(node: Adapter.tree(from: node, sending: AcmeVaultMessage.self)).onDone, keypad.onDone)
    let layout = NodeLayout(styles: [:], content: tree)
    XCTAssertEqual(try Adapter.layout(from: Adapter.layout(from: layout), sending: AcmeVaultMessage.self), layout)

    let context = AttributeValue.dict(["nodeId": .string("Keypad0"), "digits": .string("hunter2")])
    let value = AttributeValue.dict(["message": .string("typed"), "context": context])
    let outbound = try Adapter.outbound(from: value, as: AcmeVaultMessage.self)
    XCTAssertEqual(try outbound.context(as: AcmeKeypadContext.OnType.self).digits, "hunter2")
    XCTAssertEqual(try Adapter.value(from: outbound), value)
    let command = AcmeKeypadCommand.fill(digits: "hunter2")
    let inbound = try Adapter.inbound(
      from: Adapter.value(fromCommand: command, to: "Keypad0"), as: AcmeKeypadCommand.self)
    XCTAssertEqual(inbound, Inbound(command, to: "Keypad0"))
    XCTAssertEqual(try diagnostics(of: spy.log), [])

    let unknown = AttributeValue.dict(["message": .dict(["unlokc": .string("hunter2")]), "context": context])
    XCTAssertThrowsError(try Adapter.outbound(from: unknown, as: AcmeVaultMessage.self))
    XCTAssertEqual(try diagnostics(of: spy.log).first, "unknown-value")
    XCTAssertEqual(spy.lines.count, 5)
    XCTAssertFalse(spy.log.contains("hunter2"))
  }
}
