import Foundation
import UIGenRuntime
import Values
import XCTest

final class ValueConformanceTests: XCTestCase {
  /// Warnings, and the one rule that only the validator knows.
  let accepted: Set<Substring> = ["unknown-field", "unlisted-value", "duplicate-key"]

  func testEachValueGetsTheValidatorsVerdict() throws {
    let cases = try String(
      contentsOf: repository.appendingPathComponent("Tests/conformance/values.cases"), encoding: .utf8)
    var (checked, hasFlags) = (0, false)
    for line in cases.split(separator: "\n") {
      if line.hasPrefix("==") { hasFlags = line.contains("--") }
      guard !hasFlags, let start = line.range(of: #""data":"#)?.upperBound else { continue }
      let parts = line[start...].components(separatedBy: "  #=> ")
      let data = String(parts[0].dropLast(2))
      let codes = parts.dropFirst().flatMap { $0.split(separator: " ") }.filter { !accepted.contains($0) }

      let error =
        line.contains(#""event":"need""#)
        ? try verdict(ProbeBridge.Need.self, data) : try verdict(ProbeBridge.Set.self, data)
      XCTAssertEqual(error?.code.rawValue, codes.first.map(String.init), data)
      checked += 1
    }
    XCTAssertGreaterThan(checked, 80)
  }

  /// A value that is accepted must also survive being written and read again.
  private func verdict<Value: WireCodable>(_: Value.Type, _ json: String) throws -> WireError? {
    if let error = wireError({ try Value(json: json) }) { return error }
    let written = try Value(json: json).jsonString()
    XCTAssertEqual(try Value(json: written).jsonString(), written)
    return nil
  }
}
