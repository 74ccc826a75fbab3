import Foundation
import Kinds
import UIGenRuntime
import XCTest

final class TypeTests: XCTestCase {
  func testADefaultTakesTheBranchThatReadersTake() throws {
    XCTAssertEqual(Leanings(), try Leanings(json: #"{"tint":"blue","extent":{"a":1,"b":2}}"#))
    XCTAssertEqual(try Leanings(json: "{}"), Leanings(tint: .known(.unlisted("blue")), extent: .narrow(Narrow(a: 1))))
  }

  func testAURLKeepsItsEscapes() throws {
    let urls = [
      "https://x.test/p?ids[]=1&q=a%20b": "https://x.test/p?ids%5B%5D=1&q=a%20b",
      "https://x.test/caf%C3%A9/é": "https://x.test/caf%C3%A9/%C3%A9",
      "https://x.test/100%/a%2Fb#x#y": "https://x.test/100%25/a%2Fb#x%23y",
      "http://[::1]:8080/a|b?q=%7B": "http://[::1]:8080/a%7Cb?q=%7B",
    ]
    for (given, escaped) in urls {
      XCTAssertEqual(try LinkOrDay(json: "\"\(given)\""), .link(try XCTUnwrap(URL(string: escaped))))
    }
  }

  func testEveryBuiltInType() throws {
    let value = Everything(
      text: "a\"\\\n\u{1}\u{2028}é😀", flag: true, count: -9_007_199_254_740_991, ratio: .infinity,
      date: Date(timeIntervalSince1970: 1_930_367_167.5), url: try XCTUnwrap(URL(string: "myapp://a/b")),
      uuid: try XCTUnwrap(UUID(uuidString: "0F8FAD5B-D9CB-469F-A165-70867728950E")), bytes: Data("hi".utf8),
      any: ["camelCase": [.null, 1.5]], holes: [1, nil], scores: ["b": [100], "aB": []], side: .front, level: .low,
      mood: .unlisted("new"), code: .ok)
    try assertCodes(
      value,
      as: #"""
        {"kind":"all","text":"a\"\\\n\u0001\u2028é😀","flag":true,"count":-9007199254740991,"ratio":"$infinity",\#
        "date":"2031-03-04T05:06:07.500Z","url":"myapp://a/b","uuid":"0f8fad5b-d9cb-469f-a165-70867728950e",\#
        "bytes":"aGk=","any":{"camelCase":[null,1.5]},"holes":[1,null],"scores":{"aB":[],"b":[100]},"side":"front",\#
        "level":-1,"mood":"new","code":200}
        """#)

    var wide = value
    wide.scores["a/b"] = [1, 101]
    XCTAssertEqual(
      wireError { try Everything(json: wide.jsonData()) },
      WireError(.outOfRange, pointer: "/scores/a~1b/1", expected: "from 0 to 100", found: "the number 101"))
    wide.date = Date(timeIntervalSince1970: 1e15)
    XCTAssertEqual(wireError { try wide.jsonData() }?.code, .outOfRange)
  }

  func testEnums() throws {
    try assertCodes(Side.back, as: #""back""#)
    try assertCodes(Level.high, as: "1")
    try assertCodes(Mood.calm, as: #""calm""#)
    try assertCodes(Code.unlisted(404), as: "404")
    XCTAssertEqual(Mood.allCases, [.calm, .é])
    guard case .unlisted = try Mood(json: #""e\u0301""#) else { return XCTFail("The wire doesn't normalise Unicode") }
    XCTAssertEqual(
      wireError { try Side(json: #""top""#) }?.description,
      #"expected one of "front", "back", found the string "top" [unknown-value]"#)
    XCTAssertThrowsError(try JSONDecoder().decode(Side.self, from: Data("1".utf8))) { XCTAssert($0 is DecodingError) }
  }

  func testCases() throws {
    try assertCodes(Shape.circle(radius: 2), as: #"{"kind":"circle","radius":2}"#)
    try assertCodes(Shape.dot, as: #"{"kind":"dot"}"#)
    try assertCodes(Shape.named("star"), as: #"{"kind":"named","value":"star"}"#)
    try assertCodes(Shape.maybe(nil), as: #"{"kind":"maybe"}"#)
    try assertCodes(Shape.at(Point(x: 0.25)), as: #"{"kind":"at","x":0.25,"y":0}"#)
    try assertCodes(Shape.nothing(Nothing()), as: #"{"kind":"nothing"}"#)
    try assertCodes(Step.stop, as: #""stop""#)
    try assertCodes(Step.wait, as: #"{"wait":{}}"#)
    try assertCodes(Step.go(to: Point(x: 1)), as: #"{"go":{"to":{"x":1,"y":0},"speed":1}}"#)
    try assertCodes(Step.maybe(nil), as: #"{"maybe":null}"#)
    try assertCodes(Step.unlisted(["jump": 1]), as: #"{"jump":1}"#)
    for wrongForm in [#""go""#, #"{"stop":{}}"#, #"{"wait":1}"#, #"{"a":1,"b":2}"#, "{}", "1"] {
      XCTAssertEqual(wireError { try Step(json: wrongForm) }?.code, .wrongType, wrongForm)
    }
  }

  func testOneOf() throws {
    try assertCodes(4 as Length, as: "4")
    try assertCodes(Length.front, as: #""front""#)
    try assertCodes("wide" as Length, as: #""wide""#)
    try assertCodes(Holder(loose: .number(nil)), as: #"{"loose":null}"#)
    XCTAssertEqual(wireError { try Length(json: "true") }?.code, .noMatch)
  }

  func testDefaults() throws {
    let defaults = Defaults()
    XCTAssertEqual(try Defaults(json: #"{"side":null}"#), defaults)
    let json = try WireValue(encoding: defaults)
    let expected: WireObject = [
      "date": "2031-03-04T05:06:07.089Z", "url": "https://app.test/a", "bytes": "aGk=", "any": ["a": [1, .null]],
      "none": .null, "point": ["x": 1, "y": 0], "side": "back", "sides": ["front"],
      "shape": ["kind": "circle", "radius": 2], "length": 4, "limit": "$-infinity", "maybe": 2,
      "notAURL": "2031-03-04T05:06:07.089Z",
    ]
    for (key, value) in expected { XCTAssertEqual(json[key], value, key) }
  }

  func testRecursiveTypesAreValues() throws {
    let first = Comment(text: "a", parent: Comment(text: "b"))
    var second = first
    second.parent?.text = "c"
    try assertCodes(first, as: #"{"text":"a","parent":{"text":"b"}}"#)
    try assertCodes(second, as: #"{"text":"a","parent":{"text":"c"}}"#)
    try assertCodes(Hen(egg: Egg(hen: Hen())), as: #"{"egg":{"hen":{}}}"#)
    try assertCodes(
      Sum.plus(Terms(left: .number(1), right: .number(2))), as: #"{"plus":{"left":{"number":1},"right":{"number":2}}}"#)
  }

  func testNumbersReadBackExactly() throws {
    var random = SeededGenerator(state: 1)
    for _ in 0..<2000 {
      let short =
        Double(Int.random(in: -1 << 40...1 << 40, using: &random))
        / pow(10, .random(in: 0...9, using: &random).rounded())
      for number in [short, Double(bitPattern: random.next())] where number.isFinite {
        XCTAssertEqual(Double(try WireValue.number(number).jsonString()), number)
      }
    }
  }

  func testSensitiveValuesStayOutOfLogsAndErrors() throws {
    let message = Outer.inner(.logIn(Account(name: "ada", password: "hunter2", pins: ["1234"])))
    XCTAssertEqual(
      try message.redactedJSONString(),
      #"{"inner":{"logIn":{"name":"ada","password":"$redacted","pins":"$redacted"}}}"#)
    let error = wireError { try Account(json: #"{"name":"ada","password":"pw"}"#) }
    XCTAssertEqual(error?.pointer, "/password")
    XCTAssertEqual(error?.description.contains("pw"), false)

    let unknown = Outbound<Inner>(message: .tap, nodeId: "f", rawContext: ["text": "hunter2", "length": 7])
    XCTAssertEqual(
      try unknown.redactedJSONString(using: [Kinds.catalog]),
      #"{"message":"tap","context":{"nodeId":"f","text":"$redacted","length":7}}"#)
    let edit = try Outbound<Inner>(message: nil, nodeId: "f", context: FieldContext.OnEdit(text: "hunter2", length: 7))
    XCTAssertFalse(try edit.redactedJSONString().contains("hunter2"))
    let paste = try Outbound<Inner>(message: nil, nodeId: "f", context: FieldContext.OnPaste(text: "plain"))
    XCTAssert(try paste.redactedJSONString(using: [Kinds.catalog]).contains("plain"))
  }
}
