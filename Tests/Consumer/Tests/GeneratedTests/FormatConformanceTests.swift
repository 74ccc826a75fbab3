import Boxes
import Forms
import Foundation
import Panels
import UIGenRuntime
import XCTest

final class FormatConformanceTests: XCTestCase {
  private struct Case {
    var schema: Substring
    var json: String
    /// The errors that the validator finds, but for the one that only it knows.
    var codes: [String]
  }

  private func cases(in file: String) throws -> [Case] {
    let accepted = ["unknown-field", "unknown-attribute", "unknown-component", "duplicate-key"]
    let path = repository.appendingPathComponent("Tests/conformance/formats/" + file)
    var schema: Substring = ""
    return try String(contentsOf: path, encoding: .utf8).split(separator: "\n").compactMap { line in
      guard !line.hasPrefix("==") else {
        schema = line.split(separator: " | ")[1]
        return nil
      }
      let parts = line.components(separatedBy: "  #=> ")
      let codes = parts.dropFirst().flatMap { $0.components(separatedBy: " ") }
      return Case(schema: schema, json: parts[0], codes: codes.filter { !accepted.contains($0) })
    }
  }

  func testEachValueGetsTheValidatorsVerdict() throws {
    let cases = try cases(in: "wire-values.cases")
    for item in cases {
      XCTAssertEqual(wireError { try Probe(json: item.json) }?.diagnosticCode, item.codes.first, item.json)
      guard let value = try? Probe(json: item.json) else { continue }
      XCTAssertEqual(try Probe(json: value.jsonString()), value, item.json)
    }
    XCTAssertGreaterThan(cases.count, 100)
  }

  func testEachSalvagedTreeHasTheValidatorsFaultsAndIsWrittenBackAsItCame() throws {
    let cases = try cases(in: "wire-trees.cases")
    for item in cases {
      let catalogs = [item.schema == "panels" ? Panels.catalog : Boxes.catalog]
      let salvage = try ViewNode<PanelMessage>.salvage(json: item.json, using: catalogs)
      // An event keeps a message whose case this build doesn't know.
      let codes = item.json.contains(#""onPress":"push""#) ? [] : item.codes
      XCTAssertEqual(salvage.faults.map(\.diagnosticCode), codes, item.json)
      XCTAssertEqual(try WireValue(encoding: salvage.tree), try WireValue(json: item.json))
      guard codes.isEmpty else { continue }
      XCTAssertEqual(try ViewNode<PanelMessage>(json: item.json, using: catalogs), salvage.tree, item.json)
    }
    XCTAssertGreaterThan(cases.count, 50)
  }
}
