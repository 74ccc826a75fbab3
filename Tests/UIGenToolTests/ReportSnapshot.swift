import Foundation
import UIGenCommandKit
import UIGenDiagnostics
import UIGenReports
import UIGenSchemaModel
import XCTest

/// Declarations that are at fault, and after `-- report`, what `check` prints. UPDATE_SNAPSHOTS=1 writes that anew.
struct ReportSnapshot {
  private let block: Block

  init(_ block: Block) {
    self.block = block
  }

  func run() throws {
    let divider = try XCTUnwrap(block.lines.firstIndex(of: "-- report"))
    let source = SourceFile("a.uigen.yaml", lines: ["uigen: 1", "module: M"] + block.lines[..<divider])
    let report = SchemaLoader.load([source]).report
    let text = report.rendered(as: .text, colored: false)
    XCTAssertGreaterThan(report.errors, 0, file: block.file, line: block.line)
    guard ProcessInfo.processInfo.environment["UPDATE_SNAPSHOTS"] == nil else {
      return try record(text, after: divider)
    }
    XCTAssertEqual(text, block.lines[(divider + 1)...].map { $0 + "\n" }.joined(), file: block.file, line: block.line)
  }

  /// The other blocks are known by their lines, so the file is only replaced once all have run.
  private func record(_ report: String, after divider: Int) throws {
    let start = Int(block.line) + divider + 1
    Self.updates.append((block.file, start..<Int(block.line) + block.lines.count, String(report.dropLast())))
    if Self.updates.count == 1 { atexit { ReportSnapshot.writeUpdates() } }
  }

  private nonisolated(unsafe) static var updates: [(file: StaticString, lines: Range<Int>, report: String)] = []

  private static func writeUpdates() {
    for (file, range, report) in updates.sorted(by: { $0.lines.lowerBound > $1.lines.lowerBound }) {
      do {
        var lines = try Block.lines(of: file)
        lines.replaceSubrange(range, with: [report])
        try lines.joined(separator: "\n").write(toFile: "\(file)", atomically: true, encoding: .utf8)
      } catch {
        fatalError("\(file) can't be updated: \(error)")
      }
    }
  }
}
