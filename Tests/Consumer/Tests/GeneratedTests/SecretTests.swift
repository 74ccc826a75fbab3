import Kinds
import UIGenRuntime
import XCTest

final class SecretTests: XCTestCase {
  private let account = Account(name: "ada", password: "hunter2", pins: ["hunter2"])

  func testAPrintedValueShowsAllButItsSecrets() {
    let values: [Any] = [
      account, [account], Outer.inner(.logIn(account)), Visitor.member(account), Desk(visitor: .member(account)),
      FieldNode<Inner>(text: "hunter2", owner: account), SpacerNode().onShow(Inner.logIn(account)).node,
    ]
    for value in values {
      var dumped = ""
      dump(value, to: &dumped)
      for text in ["\(value)", String(reflecting: value), dumped] {
        XCTAssertFalse(text.contains("hunter2"), text)
        XCTAssertTrue(text.contains("ada"), text)
      }
    }
    XCTAssertEqual("\(account)", #"Account(name: "ada", password: "$redacted", pins: "$redacted")"#)
  }

  func testJSONTextInThePlaceOfAnObjectIsNotQuoted() {
    let json = #"{"visitor":{"name":"ada"},"owner":"{\"password\":\"hunter2\"}"}"#
    XCTAssertEqual(wireError { try Desk(json: json) }?.found, "a string")
  }

  func testAnEarlierBranchDoesNotShowALaterOnesSecret() throws {
    let tree = try ViewNode<Inner>(
      json: #"{"type":"Spacer","attributes":[["visitor",{"name":"ada","password":"hunter2"}]]}"#, using: [Kinds.catalog]
    )
    for node in [tree, SpacerNode().visitor(.member(account)).node] {
      let json = try node.redactedJSONString()
      XCTAssertTrue(json.contains("$redacted") && !json.contains("hunter2"), json)
    }
  }
}
