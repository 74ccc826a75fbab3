import Foundation
import StandardViews
import UIGenRuntime
import XCTest

final class RealTreeTests: XCTestCase {
  func testSwiftUIMLSamples() throws {
    guard let folder = ProcessInfo.processInfo.environment["SWIFTUIML_TREES"],
      let names = try? FileManager.default.contentsOfDirectory(atPath: folder)
    else { throw XCTSkip("Set SWIFTUIML_TREES to a folder of SwiftUIML's sample trees.") }

    var messageCount = 0
    for name in names {
      let data = try Data(contentsOf: URL(fileURLWithPath: folder).appendingPathComponent(name))
      let raw = try RawNode(json: data)
      // Foundation is the judge, so that a fault in our reader can't hide itself.
      let original = try JSONSerialization.jsonObject(with: data) as? NSDictionary
      XCTAssertEqual(
        try JSONSerialization.jsonObject(with: raw.jsonData()) as? NSDictionary, try XCTUnwrap(original), name)

      let tree = try ViewNode<WireValue>(raw, using: [StandardViews.catalog])
      let wrapped = tree.map { message -> WireValue in
        messageCount += 1
        return ["wrapped": message]
      }
      let read = try ViewNode<WireValue>(json: wrapped.jsonData(), using: [StandardViews.catalog])
      XCTAssertEqual(try tree.jsonData(), try raw.jsonData(), name)
      XCTAssertEqual(try read.map { try XCTUnwrap($0["wrapped"]) }.jsonData(), try raw.jsonData(), name)
    }
    XCTAssertEqual(names.count, 328)
    XCTAssertGreaterThan(messageCount, 0)
  }
}
