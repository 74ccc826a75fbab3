import UIGenCommandKit
import UIGenCompatibility
import UIGenDiagnostics
import UIGenReports
import UIGenSchemaModel

extension Command {
  static let diff = Command(
    "diff", operands: "OLD NEW", summary: "Say whether a change of schemas breaks the apps in the field",
    details: """
      Shipped apps stay on OLD while the web and the server move to NEW. Each break comes with a witness: a record that \
      one side may send and the other refuses. OLD and NEW are each a schema, a folder, or git:REV:PATH. Without NEW, it \
      is 'schemas' in uigen.yaml, and git:REV alone stands for the other side's paths at that revision. With \
      --type, NEW writes that one value and OLD reads it.
      """,
    flags: [.type, .both, .reportFormat] + Flag.severitiesOfDiff + [.accept],
    examples: ["uigen diff git:v2.3:schemas schemas", "uigen diff shipped/ schemas/ --both --format github"]
  ) { invocation in
    let operands = invocation.operands
    let newPaths = operands.count == 1 ? invocation.values(.schema) : Array(operands.dropFirst())
    guard operands.count <= 2, let oldPath = operands.first, !newPaths.isEmpty else {
      throw Failure("name the old schemas and the new ones, as in 'uigen diff git:main:schemas schemas'")
    }
    let (old, new) = (try SchemaVersion([oldPath]), try SchemaVersion(newPaths))
    let severities = try Severities(invocation, flags: Flag.severitiesOfDiff)
    let include = invocation.values(.include)
    let paths = new.paths.isEmpty ? old.paths.isEmpty ? invocation.values(.schema) : old.paths : new.paths
    let schemas = (
      old: try old.load(orElse: paths, include: include), new: try new.load(orElse: paths, include: include)
    )

    let judgesBoth = invocation.has(.both)
    let (found, remarks) =
      if let old = try invocation.document(in: schemas.old, called: printable("OLD (\(oldPath))")),
        let new = try invocation.document(
          in: schemas.new, called: printable("NEW (\(listed(newPaths, joinedBy: "and")))"))
      {
        Comparison.compare(old: (schemas.old, old), new: (schemas.new, new), judgesBoth: judgesBoth)
      } else {
        Comparison.compare(old: schemas.old, new: schemas.new, judgesBoth: judgesBoth)
      }
    let accepted = Set(invocation.values(.accept))
    let standing = found.filter { !accepted.contains($0.name ?? "") }
    var report = Report(
      standing.compactMap(severities.applied),
      subject: printable("the change from \(oldPath) to \(listed(newPaths, joinedBy: "and"))"))
    let unused = accepted.subtracting(found.compactMap(\.name)).sorted().map(quoted)
    if standing.count < found.count { report.remarks.append("\(grouped(found.count - standing.count)) accepted") }
    if !unused.isEmpty { report.remarks.append("nothing to accept by the name \(listed(unused, most: 4))") }
    report.remarks = (report.remarks + remarks).map(printable)
    report.files = schemas.new.files.map(\.path)
    let format = invocation.choice(.reportFormat) ?? ReportFormat.text
    Console.output.write(report.rendered(as: format, colored: Console.output.isColored))
    return report.errors > 0 ? .faulty : .fine
  }
}

extension Flag {
  fileprivate static let both = Flag("both", help: "Also judge a NEW app against an OLD web.")
  /// At the top of `uigen.yaml`, these keys are for `validate`.
  fileprivate static let severitiesOfDiff = Severities.flags.map(\.unshared)
  fileprivate static let accept = Flag(
    "accept", .text("NAME"), repeats: true, help: "Let one break pass, by the name that the report gives it."
  ).unshared
}

/// One side of a comparison: paths on the disk, or at a revision.
private struct SchemaVersion {
  private var revision: GitRevision?
  private(set) var paths: [String]

  init(_ operands: [String]) throws {
    paths = operands
    guard operands.count == 1, operands[0].starts(with: "git:") else { return }
    let parts = operands[0].dropFirst(4).split(separator: ":", maxSplits: 1, omittingEmptySubsequences: false)
    revision = try GitRevision(String(parts[0]))
    paths = parts.dropFirst().map { $0.isEmpty ? "." : String($0) }
  }

  func load(orElse otherPaths: [String], include: [String]) throws -> Schema {
    let paths = paths.isEmpty ? otherPaths : paths
    guard !paths.isEmpty else { throw Failure("say where the schemas are, as in git:REV:PATH") }
    return try (revision?.loadSchemas(at: paths, include: include) ?? SchemaFiles.load(paths, include: include))
      .checkedSchema()
  }
}
