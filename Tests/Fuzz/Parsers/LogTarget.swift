import Foundation
import UIGenDiagnostics
import UIGenLogCheck
import UIGenSchemaModel

/// The log reader, with the validator and its reports behind it.
enum LogTarget {
  /// Validators that differ only in where they cut a log.
  private struct Pair {
    let whole: Validator
    let inChunks: Validator
  }

  /// An input's first byte picks one; the rest is the log.
  nonisolated(unsafe) private static let pairs = [
    schema(of: ["app", "bridges", "journey", "posts", "values", "widgets"]), schema(of: ["corners"]),
    schema(of: ["widgets"]), schema(of: ["boxes", "kiosk", "panels"], in: "formats/schemas"),
    schema(of: ["forms"], in: "formats/schemas"),
  ].flatMap { schema in [pair(for: schema, usesFlags: false), pair(for: schema, usesFlags: true)] }

  static func run(_ input: [UInt8]) {
    guard let choice = input.first else { return }
    let pair = pairs[Int(choice) % pairs.count]
    let logs = [Log(name: "fuzz.log", bytes: Array(input.dropFirst()))]
    guard let report = try? pair.whole.validate(logs), let other = try? pair.inChunks.validate(logs) else {
      fatalError("a log in memory can't be read")
    }
    require(report.records + report.skipped + report.errors > 0, "an empty log passed")
    // The first chunk shows whether a lone CR ends each line, and a tiny one may see only 512 bytes of that line.
    let firstLine = input.dropFirst().prefix { $0 != 0x0A }
    if firstLine.count < 512 || !firstLine.contains(0x0D) {
      require(gist(of: report) == gist(of: other), "the cuts changed \(gist(of: report)) to \(gist(of: other))")
    }
    checkRendering(of: report, choice: input.count)
  }

  private static func gist(of report: Report) -> [String] {
    ["\(report.records) records, \(report.skipped) skipped, \(report.errors) errors, \(report.warnings) warnings"]
      + report.diagnostics.map { "\($0.location.line):\($0.location.column) \($0.code.rawValue) \($0.pointer ?? "")" }
  }

  private static func schema(of names: [String], in folder: String = "schemas") -> Schema {
    let files = names.map { "Tests/conformance/\(folder)/\($0).uigen.yaml" }.map {
      SourceFile(path: $0, bytes: Array(FileManager.default.contents(atPath: $0) ?? Data()))
    }
    guard let schema = SchemaLoader.load(files).schema else { fatalError("run this from the repository's root") }
    return schema
  }

  private static func pair(for schema: Schema, usesFlags: Bool) -> Pair {
    func validator(chunkSize: Int) -> Validator {
      var options = ValidationOptions()
      options.chunkSize = chunkSize
      options.document = schema.documents(named: "Forms.Probe").first
      if usesFlags {
        (options.limit, options.groupsRepeats, options.appVersion) = (3, true, AppVersion("1.0"))
        options.only = schema.components.prefix(2).map(\.heading.key) + schema.bridges.prefix(1).map(\.heading.key)
      }
      do { return try Validator(schema, options: options) } catch { fatalError(error.description) }
    }
    return Pair(whole: validator(chunkSize: 16 << 10), inChunks: validator(chunkSize: usesFlags ? 2 : 24))
  }
}
