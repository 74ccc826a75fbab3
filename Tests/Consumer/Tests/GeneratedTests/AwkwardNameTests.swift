import Awkward
import Result
import UIGenRuntime
import XCTest

final class AwkwardNameTests: XCTestCase {
  func testWireNamesAreUnchanged() throws {
    try assertCodes(
      Words(self_: 1, description: 2, hashValue_: 3, default: 4, writer: 5, _2x: 6, _16_9: 7, empty: 8),
      as: #"{"self":1,"description":2,"hashValue":3,"default":4,"writer":5,"2x":6,"16:9":7,"":8}"#)
    try assertCodes(Cases.words(writer: 1, transform: 2), as: #"{"words":{"writer":1,"transform":2}}"#)
    try assertCodes(Cases.none_, as: #""none""#)
    try assertCodes(
      Error_(data: Data_(swift: Swift_(codable: Codable_(string: 1, real: "")))),
      as: #"{"data":{"swift":{"codable":{"string":1,"real":""}}}}"#)
    XCTAssertEqual(
      [Values.init_, .none_, .rawValue_, ._2x, ._16_9].map(\.rawValue), ["init", "none", "rawValue", "2x", "16:9"])
    XCTAssertEqual(wireError { try Values(json: #""\u212A""#) }?.code, .unknownValue, "The Kelvin sign is no K")
    XCTAssertEqual(try Awkward.ViewNode<Only>(node_: 1).jsonString(), #"{"type":"View","attributes":[["node",1]]}"#)
  }

  func testTextStaysText() throws {
    let text = "*/ /* \\(x) ${x} \"\"\" #\" \rCR\u{2028}LS\0 é"
    XCTAssertEqual(Text().text, text)
    XCTAssertEqual(Text().list, ["k": text])
    XCTAssertEqual(try WireValue(encoding: Text())[text], .string(text))
  }

  func testDeprecatedValuesStillWork() throws {
    XCTAssertEqual(try UsesOld<Only>().jsonString(), #"{"fading":"old","cases":{"old":{"a":1}},"forms":3}"#)
    XCTAssertEqual(Fading.allCases.map(\.rawValue), ["new", "old"])
  }

  func testPrefix() throws {
    let outcome: Outcome = AcmeOutcome(at: Date(timeIntervalSince1970: 0))
    XCTAssertEqual(Leaving(AcmeDone.done(outcome)).none_, .done(outcome))
  }
}
