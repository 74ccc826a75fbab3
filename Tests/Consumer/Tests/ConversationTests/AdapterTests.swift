import SwiftUIMLCore
import UIGenRuntime
import Vault
import XCTest

final class AdapterTests: XCTestCase {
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
