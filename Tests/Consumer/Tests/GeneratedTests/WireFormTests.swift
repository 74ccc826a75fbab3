import Agenda
import Foundation
import UIGenRuntime
import XCTest

final class WireFormTests: XCTestCase {
  private let march = Date(timeIntervalSince1970: 1_772_323_200)

  func testANullIsWrittenAndDiffersFromAnAbsentKey() throws {
    try assertCodes(Chore(id: 1, owner: nil), as: #"{"id":1,"owner":null}"#)
    try assertCodes(Chore(id: 1, owner: "a", due: .null), as: #"{"id":1,"owner":"a","due":null}"#)
    try assertCodes(Chore(id: 1, owner: "a", due: .value(march)), as: #"{"id":1,"owner":"a","due":"2026-03-01"}"#)
    try assertCodes(
      Slot(deputy: .null, helpers: ["a", .null], later: .value(Slot(later: .null))),
      as: #"{"deputy":null,"helpers":["a",null],"later":{"later":null}}"#)
    XCTAssertEqual(try Slot(helpers: [nil]).jsonString(), #"{"helpers":[null]}"#)
  }

  func testOnlyAnAbsentKeyTakesANullableDefault() throws {
    let json = #"{"day":"2026-03-01","count":5,"owner":null,"marks":[1,null],"room":"{\"floor\":2}","urgency":"high"}"#
    try assertCodes(Presets(), as: json)
    XCTAssertEqual(try Presets(json: #"{"day":null,"urgency":"URGENT"}"#), Presets())
    XCTAssertEqual(try Presets(json: #"{"count":null}"#), Presets(count: nil))
  }

  func testDatesKeepTheirForms() throws {
    try assertCodes(
      Slot(made: march + 0.25, seen: ["a": [march + 0.25, nil]]),
      as: #"{"made":1772323200.25,"seen":{"a":[1772323200250,null]}}"#)
    XCTAssertEqual(try Slot(json: #"{"made":-0.0005}"#).jsonString(), #"{"made":-0.001}"#)
    XCTAssertEqual(try Plan.move(march - 1).jsonString(), #"{"move":"2026-02-28"}"#)
    for date in [Date(timeIntervalSince1970: 3e11), Date(timeIntervalSince1970: .nan)] {
      XCTAssertEqual(wireError { try Slot(made: date).jsonString() }?.code, .outOfRange)
      XCTAssertEqual(wireError { try Plan.move(date).jsonString() }?.code, .outOfRange)
    }
  }

  func testPayloadsAndBranchesHaveForms() throws {
    try assertCodes(Visit.day(march), as: #"{"kind":"day","value":"2026-03-01"}"#)
    try assertCodes(Visit.owner(nil), as: #"{"kind":"owner","value":null}"#)
    try assertCodes(Plan.assign(owner: nil, due: .null), as: #"{"assign":{"owner":null,"due":null}}"#)
    try assertCodes(When.day(march), as: #""2026-03-01""#)
    try assertCodes(When.time(march), as: "1772323200")
    try assertCodes(When.owner(nil), as: "null")
  }

  func testATagIsWrittenOnceAndFirst() throws {
    let call = Call(pin: "1", after: "2")
    try assertCodes(call, as: #"{"pin":"1","kind":"call","after":"2"}"#)
    try assertCodes(Visit.call(call), as: #"{"kind":"call","pin":"1","after":"2"}"#)
    try assertCodes(Visit.walk(steps: 3), as: #"{"kind":"walk","steps":3}"#)
    try assertCodes(Visit.room(Room(floor: 1)), as: #"{"kind":"room","floor":1}"#)
    XCTAssertEqual(
      try Visit.call(call).redactedJSONString(), #"{"kind":"call","pin":"$redacted","after":"$redacted"}"#)
  }

  func testAnOpenEnumKeepsTheSpellingOfAnUnlistedValueOnly() throws {
    XCTAssertEqual(try Mood(json: #""CALM""#), .calm)
    XCTAssertEqual(try Mood(json: #""Cross""#), .unlisted("Cross"))
  }

  func testAPointerGoesOnIntoJSONText() {
    XCTAssertEqual(
      wireError { try Slot(json: ##"{"tints":"[\"#000000\",\"red\"]"}"##) }?.description,
      ##"expected a string that matches "^#[0-9a-f]{6}$" at /tints/1, found the string "red" [invalid-format]"##)
    XCTAssertEqual(
      wireError { try Slot(json: ##"{"tints":"[\"#000000\",\"#000000\",\"#000000\"]"}"##) }?.code, .outOfRange)
    let forbidden = wireError { try Slot(json: #"{"packed":"{\"room\":\"{\\\"floor\\\":1,\\\"a/b\\\":null}\"}"}"#) }
    XCTAssertEqual(forbidden?.code, .wrongType)
    XCTAssertEqual(forbidden?.diagnosticCode, "forbidden-field")
    XCTAssertEqual(forbidden?.pointer, "/packed/room/a~1b")
  }

  func testASecretInJSONTextIsHiddenThere() throws {
    let slot = Slot(room: Room(floor: 1, code: "4711"))
    try assertCodes(slot, as: #"{"room":"{\"floor\":1,\"code\":\"4711\"}"}"#)
    XCTAssertEqual(try slot.redactedJSONString(), #"{"room":"{\"floor\":1,\"code\":\"$redacted\"}"}"#)
    XCTAssertFalse("\(Slot(later: .value(slot)))".contains("4711"))
    for text in [#"{\"floor\":1,\"code\":\"x4711\"}"#, #"{\"code\":\"4711"#] {
      let error = try XCTUnwrap(wireError { try Slot(json: #"{"room":"\#(text)"}"#) })
      XCTAssertFalse(error.description.contains("4711"), error.description)
    }
  }

  @MainActor func testARecorderHidesWhatJSONTextDoesNotDeclare() async {
    final class Desk: DeskBridgeHandler {
      func onBook(_ data: DeskBridge.Book) {}
    }
    let fields = #""pin":"1","kind":"call","after":"2""#
    let hidden = #"{"pin":"$redacted","kind":"call","after":"$redacted","more":"$redacted"}"#
    for (more, expected) in [("3", hidden), ("1e999", "$redacted")] {
      let recorded = expectation(description: "a record")
      var connection = BridgeConnection { _ in true }
      connection.recorder = Recorder { line in
        XCTAssertEqual(try WireValue(json: line)["body"]?["data"], ["call": .string(expected)])
        recorded.fulfill()
      }
      let data: WireValue = ["call": .string(#"{\#(fields),"more":\#(more)}"#)]
      let envelope = BridgeEnvelope(id: "1", component: "desk", event: "book", jsonData: data.description)
      DeskBridge.dispatch(envelope, to: Desk(), over: connection)
      await fulfillment(of: [recorded], timeout: 1)
    }
  }

  func testJSONTextCountsTowardsTheLimits() {
    onSmallStack {
      func packed(_ json: String) -> String { WireValue.object(["packed": .string(json)]).description }
      func later(_ core: String, times: Int) -> String { nested(#"{"later":"#, core, "}", times: times) }
      let deep = packed(later("{}", times: 300))
      XCTAssertEqual(try Slot(json: later(deep, times: 40)).jsonString(), later(deep, times: 40))
      XCTAssertEqual(wireError { try Slot(json: later(deep, times: 300)) }?.code, .limitExceeded)

      let json = (0..<16).reduce("{}") { json, _ in packed(json) }
      XCTAssertEqual(try Slot(json: json).jsonString(), json)
      XCTAssertEqual(wireError { try Slot(json: packed(json)) }?.code, .limitExceeded)
      XCTAssertEqual(wireError { try Slot(packed: Slot(json: json)).jsonString() }?.code, .limitExceeded)
    }
  }
}
