import Foundation
import UIGenDiagnostics
import UIGenSchemaModel
import XCTest

/// The lines of a file from one `== ` header to the next.
struct Block {
  let file: StaticString
  let line: UInt
  /// The header's parts, between its bars.
  let header: [String]
  let lines: [String]

  init(_ file: StaticString, line: UInt) throws {
    (self.file, self.line) = (file, line)
    let rest = try Self.lines(of: file).dropFirst(Int(line) - 1)
    header = try XCTUnwrap(rest.first).dropFirst(3).split(separator: "|", omittingEmptySubsequences: false)
      .map { $0.trimmingCharacters(in: .whitespaces) }
    lines = rest.dropFirst().prefix { !$0.hasPrefix("== ") }.reversed().drop(while: \.isEmpty).reversed()
  }

  static func lines(of file: StaticString) throws -> [String] {
    try Data(contentsOf: URL(fileURLWithPath: "\(file)")).split(separator: 0x0A, omittingEmptySubsequences: false)
      .map { String(decoding: $0, as: UTF8.self) }
  }
}

extension SourceFile {
  init(_ path: String, lines: [String]) {
    self.init(path: path, bytes: Array(lines.map { $0 + "\n" }.joined().utf8))
  }
}

/// A module of these declarations, which must have no fault but a branch that readers never take.
func checkedSchema(_ declarations: String) throws -> Schema {
  let result = SchemaLoader.load([SourceFile("m.uigen.yaml", lines: ["uigen: 1", "module: M", declarations])])
  XCTAssertEqual(result.diagnostics.filter { $0.code != .unreachableBranch }.map(\.message), [])
  return try XCTUnwrap(result.schema)
}
