import UIGenRuntime
import XCTest

final class ScannerTests: XCTestCase {
  func scan<Value>(_ bytes: some Collection<UInt8>, _ read: (inout _UIGen1.Scanner) throws -> Value) throws -> Value {
    try _UIGen1.Bytes.borrowing(bytes) {
      var scanner = _UIGen1.Scanner($0)
      _ = try scanner.peek()
      let value = try read(&scanner)
      try scanner.finish()
      return value
    }
  }

  func fault(_ bytes: some Collection<UInt8>) -> _UIGen1.SyntaxError.Reason? {
    do { try scan(bytes) { try $0.skipValue() } } catch { return (error as? _UIGen1.SyntaxError)?.reason }
    return nil
  }

  func testNamesEachFault() {
    let faults: [String: _UIGen1.SyntaxError.Reason] = [
      "[1,]": .expectedValue, "[,1]": .expectedValue, "nul ": .expectedValue, #"{"a":1,}"#: .expectedKey,
      #"{"a" 1}"#: .expectedColon, #"{"a":1]"#: .expectedCommaOrBrace, "[[] 2]": .expectedCommaOrBracket,
      "01": .invalidNumber, "[1.]": .invalidNumber, "[-]": .invalidNumber, "[1e+]": .invalidNumber,
      #""\x""#: .invalidEscape, #""\u12g4""#: .invalidEscape, "\"a\nb\"": .controlCharacter, "1 2": .trailingText,
    ]
    for (text, reason) in faults { XCTAssertEqual(fault(text.utf8), reason, text) }
    for bytes: [UInt8] in [[0xC0, 0x80], [0xED, 0xA0, 0x80], [0xF4, 0x90, 0x80, 0x80], [0xE0, 0x9F, 0x80], [0xC3]] {
      XCTAssertEqual(fault([0x22] + bytes + [0x22]), .invalidUTF8)
    }
  }

  func testEveryCutIsAnUnexpectedEnd() {
    let json = Array(
      #"{"a long key, past sixteen":  [true,false,null,-1.5e+3,"é😀\u00e9\n",{}],                  "b":[]}"#.utf8)
    XCTAssertNil(fault(json))
    for end in json.indices { XCTAssertEqual(fault(json[..<end]), .unexpectedEnd, "\(end)") }
  }

  func testDepthLimit() {
    let nested = String(repeating: #"[{"a":"#, count: 256) + "1" + String(repeating: "}]", count: 256)
    XCTAssertNil(fault(nested.utf8))
    XCTAssertEqual(fault("[\(nested)]".utf8), .tooDeep)
  }

  func testUnescapes() throws {
    let text = try scan(#""é\/\ud83d\ude00\ud83d\u0041\udc00\t""#.utf8) { try $0.readString().string }
    XCTAssertEqual(text, "é/😀\u{FFFD}A\u{FFFD}\t")
    XCTAssertTrue(try scan(#""\u0069d""#.utf8) { try $0.readString() == "id" })
  }

  func testNumbersRoundAsTheStandardLibraryDoes() throws {
    var texts = [
      "-0", "1e999", "1e-999", "9007199254740993", "9007199254740993.0", "4.9e-324", "0e99999999999999999999",
    ]
    var state: UInt64 = 1
    for round in 0..<20000 {
      state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
      texts.append("\(state >> (round % 23))e\(round % 47 - 23)")
    }
    for text in texts {
      XCTAssertEqual(try scan(text.utf8) { try $0.readNumber() }.bitPattern, Double(text)?.bitPattern, text)
    }
    XCTAssertEqual(try scan(("1." + String(repeating: "0", count: 40000)).utf8) { try $0.readNumber() }, 1)
  }
}
