import UIGenCore
import UIGenSchemaModel
import XCTest

final class BinderTests: XCTestCase {
  /// The branches that a default takes, from the outside in, and its JSON.
  private func binding(of value: String, as oneOf: String, types: String = "") throws -> [String] {
    let schema = try checkedSchema(
      """
      types:
        Holder: { fields: { value: { type: Choice, default: \(value) } } }
        Choice: { oneOf: \(oneOf) }
        Colour: { enum: [red], open: true }
        Level: { enum: { 1: low }, type: int, open: true }
        Shape: { cases: { dot: ~ }, tag: type, open: true }
        Small: { fields: { a: int } }
        Big: { fields: { a: int, b: int } }
        \(types)
      """)
    guard case .fields(let fields) = schema.types[0].kind else { return [] }
    let whole = try XCTUnwrap(fields[0].defaultValue)
    var (value, branches) = (whole, [String]())
    while case .branch(_, let branch) = value {
      branches.append(branch.field.heading.key)
      value = branch.value
    }
    return branches + [whole.json.description]
  }

  func testAnOpenTypeTakesWhatItDoesNotList() throws {
    XCTAssertEqual(try binding(of: "blue", as: "{ known: Colour, text: string }"), ["known", #""blue""#])
    XCTAssertEqual(try binding(of: "7", as: "{ known: Colour, level: Level, count: int }"), ["level", "7"])
    XCTAssertEqual(try binding(of: "7.5", as: "{ level: Level, number: double }"), ["number", "7.5"])
    XCTAssertEqual(
      try binding(of: "{ type: ring }", as: "{ shape: Shape, words: map<string> }"), ["shape", #"{"type":"ring"}"#])
  }

  func testAStructIgnoresAKeyThatItDoesNotKnow() throws {
    XCTAssertEqual(try binding(of: "{ a: 1, b: 2 }", as: "{ small: Small, big: Big }"), ["small", #"{"a":1}"#])
    XCTAssertEqual(try binding(of: "{ a: 1, b: 2 }", as: "{ big: Big, small: Small }"), ["big", #"{"a":1,"b":2}"#])
    XCTAssertEqual(
      try binding(of: "{ a: 1, b: 2 }", as: "{ inner: Inner, big: Big }", types: "Inner: { oneOf: { small: Small } }"),
      ["inner", "small", #"{"a":1}"#])
  }

  func testAKeyStaysIfAnEarlierBranchRefusedTheValueForIt() throws {
    let found = try binding(
      of: "{ a: 1, b: 2 }", as: "{ texts: Texts, small: Small, big: Big }",
      types: #"Texts: { fields: { a: int, b: "string?" } }"#)
    XCTAssertEqual(found, ["small", #"{"a":1,"b":2}"#])
  }

  func testAConstantThatIsLeftOutIsSuppliedOnlyIfNoBranchDoesWithoutIt() throws {
    let marked = "Marked: { fields: { kind: { type: string, const: x }, a: int } }"
    XCTAssertEqual(
      try binding(of: "{ a: 1 }", as: "{ marked: Marked, small: Small }", types: marked), ["small", #"{"a":1}"#])
    XCTAssertEqual(
      try binding(of: "{ a: 1 }", as: "{ marked: Marked }", types: marked), ["marked", #"{"kind":"x","a":1}"#])
  }
}
