import Foundation
import UIGenRuntime
import XCTest

let repository = (0..<5).reduce(URL(fileURLWithPath: #filePath)) { url, _ in url.deletingLastPathComponent() }

/// Checks a value's JSON, that it reads back, and that Foundation's coders agree whatever their strategies.
func assertCodes<Value: WireCodable>(
  _ value: Value, as json: String, file: StaticString = #filePath, line: UInt = #line
)
  throws
{
  XCTAssertEqual(try value.jsonString(), json, file: file, line: line)
  XCTAssertEqual(try Value(json: value.jsonData()), value, file: file, line: line)
  let encoder = JSONEncoder()
  encoder.keyEncodingStrategy = .convertToSnakeCase
  encoder.dateEncodingStrategy = .secondsSince1970
  XCTAssertEqual(try WireValue(json: encoder.encode(value)), try WireValue(json: json), file: file, line: line)
  XCTAssertEqual(try JSONDecoder().decode(Value.self, from: Data(json.utf8)), value, file: file, line: line)
}

func wireError(_ body: () throws -> some Any) -> WireError? {
  do {
    _ = try body()
    return nil
  } catch {
    return error as? WireError
  }
}

/// Runs `body` on a thread with the stack that iOS gives one.
func onSmallStack(_ body: @escaping @Sendable () throws -> Void) {
  let done = DispatchSemaphore(value: 0)
  let thread = Thread {
    do { try body() } catch { XCTFail("\(error)") }
    done.signal()
  }
  thread.stackSize = 512 << 10
  thread.start()
  done.wait()
}

func nested(_ opening: String, _ core: String, _ closing: String, times: Int) -> String {
  String(repeating: opening, count: times) + core + String(repeating: closing, count: times)
}

/// SplitMix64.
struct SeededGenerator: RandomNumberGenerator {
  var state: UInt64

  mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    var bits = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    bits = (bits ^ bits >> 27) &* 0x94D0_49BB_1331_11EB
    return bits ^ bits >> 31
  }
}
