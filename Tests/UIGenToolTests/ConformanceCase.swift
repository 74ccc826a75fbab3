import Foundation
import UIGenDiagnostics
import UIGenLogCheck
import UIGenReports
import UIGenSchemaModel
import XCTest

@testable import UIGenCommandKit
@testable import uigen

/// A case starts with `== title`, for `check`, or with `== title | SCHEMA… [| FLAG…]`, for `validate`, where a SCHEMA is
/// a file in schemas/, less its extension. Its lines are the file to check, and `-- NAME` starts a further schema file.
/// A line that must be reported ends with `#=> CODE…`, and no other line may be.
struct ConformanceCase {
  private static let warnings = Set(
    """
    unknown-field unknown-attribute deprecated truncated-record unknown-node unexpected-message ignored-message \
    late-reply unknown-error-code unlisted-value message-key unreachable-branch ambiguous-name curly-quotes \
    dropped-message private-record rounded-number wrong-event duplicate-id
    """.split(separator: " ").map(String.init))

  private let block: Block
  private let flags: [String]
  private var files: [(name: String, lines: [String])]
  private var expected: [String] = []

  init(_ block: Block) {
    self.block = block
    flags = block.header.dropFirst(2).flatMap { $0.components(separatedBy: " ") }
    files = [(block.header.count > 1 ? "case.log" : "case.uigen.yaml", [])]
    for line in block.lines {
      guard !line.hasPrefix("-- ") else {
        files.append((line.dropFirst(3).trimmingCharacters(in: .whitespaces), []))
        continue
      }
      let parts = line.components(separatedBy: "#=>")
      let text = parts.count > 1 ? String(parts[0].reversed().drop(while: \.isWhitespace).reversed()) : line
      files[files.count - 1].lines.append(text)
      let (name, lines) = files[files.count - 1]
      expected += parts.dropFirst().joined().split(separator: " ").map {
        "\(name):\(lines.count): \(severity(of: String($0))) \($0)"
      }
    }
  }

  func run() throws {
    let report = try block.header.count > 1 ? validate() : check()
    let found = report.diagnostics.map { "\($0.location.file):\($0.location.line): \($0.severity) \($0.code.rawValue)" }
    XCTAssertEqual(
      found.sorted(), expected.sorted(), "\n" + report.rendered(as: .text, colored: false), file: block.file,
      line: block.line)
    XCTAssertEqual(report.errors, expected.count { $0.contains(": error ") }, file: block.file, line: block.line)
  }

  private func severity(of code: String) -> Severity {
    let isLowered = zip(flags, flags.dropFirst()).contains { $0 == "--warn" && $1 == code }
    return isLowered || Self.warnings.contains(code) && !flags.contains("--strict") ? .warning : .error
  }

  private func check() throws -> Report {
    let sources = try files.map { try SourceFile(path: $0.name, saved: SourceFile($0.name, lines: $0.lines).bytes) }
    return SchemaLoader.load(sources).report
  }

  private func validate() throws -> Report {
    let folder = FileSystem.parent(of: "\(block.file)")
    let paths = block.header[1].split(separator: " ").map { "\(folder)/schemas/\($0).uigen.yaml" }
    let sources = try paths.map { try SourceFile(reading: $0) }
    let neighbours = try SchemaFiles.expand(folder / "schemas").map { try SourceFile(reading: $0) }
    let schema = try XCTUnwrap(
      SchemaLoader.load(sources, search: .init { _ in [.init(name: "schemas") { neighbours }] }).schema)
    let invocation = try Invocation(.validate, arguments: ["--limit", "0"] + flags)
    var options = try ValidationOptions(invocation)
    options.document = try invocation.document(in: schema)
    let log = Log(name: files[0].name, bytes: SourceFile("", lines: files[0].lines).bytes)
    return try Validator(schema, options: options).validate([log])
  }
}
