import UIGenCore
import UIGenSchemaModel
import XCTest

@testable import UIGenLogCheck

final class WireTests: XCTestCase {
  func testEachTextHasExamplesThatFitIt() {
    for scalar in Scalar.allCases where scalar.row.kind == .text {
      XCTAssertFalse(scalar.row.examples.isEmpty, scalar.row.name)
      XCTAssertEqual(scalar.row.examples.filter { !scalar.accepts(.string($0)) }, [])
      XCTAssertEqual(scalar.row.hint != nil, scalar.isFormat, scalar.row.name)
    }
  }

  func testConstraintsNarrowKindByKind() {
    let own: [Constraint] = [.length(Limits(min: 1, max: 9))]
    XCTAssertEqual(
      own.narrowed(by: [.range(Limits(min: 0)), .length(Limits(max: 4))]),
      [.range(Limits(min: 0)), .length(Limits(min: 1, max: 4))])
  }

  func testEachKindOfFaultHasAnIndexOfItsOwn() {
    let indices = Set(FaultKind.allCases.map(\.index))
    XCTAssertEqual(indices.count, FaultKind.allCases.count)
    XCTAssertTrue(indices.allSatisfy((0..<FaultKind.indexCount).contains))
  }

  func testUTF16IsReadTheSameWhereverItIsCut() throws {
    let text = "\u{FEFF}a😀é😀"
    let bytes = text.utf16.flatMap { [UInt8($0 >> 8), UInt8($0 & 0xFF)] }
    let order = try XCTUnwrap(UTF16Order(of: bytes, asciiCount: 2))
    for cut in 0...bytes.count {
      let (head, used) = order.decode(bytes[..<cut], isWhole: false)
      XCTAssertEqual(head + order.decode(bytes[used...]).text, text)
    }
  }
}
