import UIGenRuntime
import XCTest

final class RulesTests: XCTestCase {
  typealias Rules = _UIGen1.Rules

  func apply<Value>(_ rule: (_UIGen1.Bytes) -> Value, _ text: String) -> Value {
    _UIGen1.Bytes.borrowing(text.utf8, rule)
  }

  func written(_ seconds: Double?) -> String? {
    var output: [UInt8] = []
    return Rules.appendDate(seconds ?? .nan, to: &output) ? String(decoding: output, as: UTF8.self) : nil
  }

  func testDates() {
    XCTAssertEqual(apply(Rules.date, "2001-09-09T03:46:40.5+02:00"), 1_000_000_000.5)
    XCTAssertEqual(written(apply(Rules.date, "2024-02-29T23:59:59.123999-00:30")), "2024-03-01T00:29:59.123Z")
    for second in ["0000-01-01T00:00:00", "1970-01-01T00:00:00", "2031-03-04T05:06:07", "9999-12-31T23:59:59"] {
      XCTAssertEqual(written(apply(Rules.date, second + ".9999999Z")), second + ".999Z")
    }
    for year in ["0000", "1600", "1969", "1970", "2026", "9999"] {
      for rest in ["01-01T00:00:00.000Z", "02-28T12:00:01.001Z", "03-01T00:00:00.123Z", "12-31T23:59:59.999Z"] {
        XCTAssertEqual(written(apply(Rules.date, "\(year)-\(rest)")), "\(year)-\(rest)")
      }
    }
    for time in ["00:00:60Z", "24:00:00Z", "00:00:00", "00:00:00z", "00:00:00.Z", "00:00:00+0100", "00:00:00+24:00"] {
      XCTAssertNil(apply(Rules.date, "2026-01-01T\(time)"), time)
    }
    XCTAssertNil(apply(Rules.date, "1900-02-29T00:00:00Z"))
    XCTAssertNil(written(1e12))
  }

  func testBase64AgreesWithFoundation() {
    for count in 0..<70 {
      let bytes = (0..<count).map { UInt8(truncatingIfNeeded: $0 * 97 + count) }
      let text = Data(bytes).base64EncodedString()
      var output: [UInt8] = []
      _UIGen1.Bytes.borrowing(bytes) { Rules.appendBase64($0, to: &output) }
      XCTAssertEqual(output, Array(text.utf8))
      XCTAssertEqual(apply(Rules.decodeBase64, text), bytes)
      XCTAssertEqual(apply(Rules.decodeBase64, text.filter { $0 != "=" }), bytes)
    }
    for text in ["A", "AA=", "A===", "====", "AA=A", "AA-_", "AA A"] {
      XCTAssertNil(apply(Rules.base64ByteCount, text), text)
    }
  }

  func testOtherRules() {
    XCTAssertEqual([1e3, 1.5, 9_007_199_254_740_992, .infinity].map(Rules.int), [1000, nil, nil, nil])
    XCTAssertEqual([1.5, 1e300, .infinity].map(Rules.isWhole), [false, true, true])
    XCTAssertEqual(
      ["a+b:é", "a:", "1a:b", "a:b c", "/a"].map { apply(Rules.isURL, $0) }, [true, false, false, false, false])
    XCTAssertTrue(apply(Rules.isUUID, "123e4567-E89B-12d3-a456-426614174000"))
    XCTAssertFalse(apply(Rules.isUUID, "123e4567-E89B-12d3-a456-42661417400g"))
    XCTAssertEqual(apply(Rules.scalarCount, "e\u{301}😀"), 3)
    for length in 0...17 {
      XCTAssertEqual(apply(Rules.scalarCount, String(repeating: "a", count: length) + "é€😀😀z"), length + 5)
    }
    XCTAssertEqual(apply(Rules.specialDouble, "$-infinity"), -.infinity)
  }
}
