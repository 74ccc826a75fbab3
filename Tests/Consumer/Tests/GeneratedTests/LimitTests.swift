import Foundation
import Kinds
import UIGenRuntime
import XCTest

import enum Values.ProbeBridge

final class LimitTests: XCTestCase {
  func testValuesAtTheDepthLimitOnASmallStack() {
    @Sendable func check<Value: WireCodable>(_: Value.Type, _ json: String) throws {
      let value = try Value(json: json, using: [Kinds.catalog])
      XCTAssertEqual(try value.jsonString(), json)
      XCTAssertEqual(try value.redactedJSONString(), json)
      XCTAssertEqual(Set([value, try Value(json: json)]).count, 1)
    }
    onSmallStack {
      try check(WireValue.self, nested("[", "", "]", times: 512))
      try check(WireValue.self, nested(#"{"a":"#, "1", "}", times: 512))
      try check(Comment.self, nested(#"{"text":"","parent":"#, #"{"text":""}"#, "}", times: 511))

      let leaf = #"{"type":"Box","attributes":[["onShow","tap"]]}"#
      let tall = nested(#"{"type":"Box","attributes":[],"children":["#, leaf, "]}", times: 254)
      let layered = nested(
        #"{"type":"Box","attributes":[["overlay",{"$type":"node","value":"#, leaf, "}]]}", times: 127)
      for json in [tall, layered] {
        try check(RawNode.self, json)
        try check(ViewNode<Inner>.self, json)
        let tree = try ViewNode<Inner>(json: json, using: [Kinds.catalog]).map { _ in Outer.done }.addingStableIds()
        XCTAssert(try tree.jsonString().contains(#"["onShow","done"]"#))
      }
    }
  }

  func testPastTheDepthLimit() {
    onSmallStack {
      XCTAssertEqual(wireError { try WireValue(json: nested("[", "", "]", times: 513)) }?.code, .limitExceeded)
      XCTAssertEqual(wireError { try WireValue(json: String(repeating: "[", count: 1_000_000)) }?.code, .limitExceeded)
      let deep = (0..<512).reduce(Comment(text: "")) { parent, _ in Comment(text: "", parent: parent) }
      XCTAssertEqual(wireError { try deep.jsonData() }?.code, .limitExceeded)
    }
  }

  func testWritersKeepTheLimitsOfNumbersAndDates() throws {
    let (greatest, lastSecond) = (1 << 53 - 1, 253_402_300_799.0)
    XCTAssertEqual(try ProbeBridge.Set(count: -greatest).jsonString(), #"{"count":-9007199254740991}"#)
    let date = try WireValue(encoding: ProbeBridge.Set(date: Date(timeIntervalSince1970: lastSecond + 0.999)))["date"]
    XCTAssertEqual(date, "9999-12-31T23:59:59.999Z")
    let past =
      [greatest + 1, .min].map { ProbeBridge.Set(count: $0) }
      + [lastSecond + 1, -62_167_219_200.001].map { ProbeBridge.Set(date: Date(timeIntervalSince1970: $0)) }
    for value in past { XCTAssertEqual(wireError { try value.jsonData() }?.code, .outOfRange) }
  }

  /// Each level's first branch fails only after reading all that is inside it.
  func testNestedOneOfTakesNoExponentialTime() throws {
    let json = nested(#"{"inner":"#, "1", "}", times: 200)
    XCTAssertEqual(try Nest(json: json).jsonString(), json)
    XCTAssertEqual(wireError { try Nest(json: nested(#"{"inner":"#, "true", "}", times: 200)) }?.code, .noMatch)
  }

  func testBrokenJSON() {
    for bytes in ["", "{", #"{"x":1}x"#, #"{"x":1,}"#, #"{"x":NaN}"#].map({ Array($0.utf8) }) + [[0x22, 0xFF, 0x22]] {
      XCTAssertEqual(wireError { try Point(json: bytes) }?.code, .invalidJSON)
    }
    for json in [#"{"x":1e999}"#, #"{"x":-1e999}"#] {
      XCTAssertEqual(wireError { try Point(json: json) }?.code, .outOfRange)
      XCTAssertEqual(wireError { try WireValue(json: json) }?.code, .outOfRange)
    }
  }
}
