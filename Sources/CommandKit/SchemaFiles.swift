import UIGenDiagnostics
import UIGenSchemaModel

/// Finds schemas on the disk and hands them to the loader.
package final class SchemaFiles {
  /// By identity, so that a file which is reached twice keeps its first path.
  private var cache: [[UInt64]: SourceFile] = [:]

  /// Freeing a large model piece by piece takes longer than exiting with it. Only the main thread loads.
  private nonisolated(unsafe) static var latest: SchemaLoader.Result?

  package static func isSchema(_ name: String) -> Bool {
    name.hasSuffix(".uigen.yaml") || name.hasSuffix(".uigen.yml")
  }

  /// Checks the schemas at these paths, with what they import. Faults are in the result, not thrown.
  /// - Parameter dependencies: For a package's target, the schemas of the targets that it depends on. They take the
  ///   place of an importing file's neighbours, which no other target would compile.
  package static func load(_ paths: [String], include: [String], dependencies: [String]? = nil) throws
    -> SchemaLoader.Result
  {
    for folder in include where try !FileSystem.info(folder).isFolder {
      throw Failure("-I takes a folder, and '\(folder)' is a file")
    }
    let files = SchemaFiles()
    let given = try paths.flatMap(expand).map(files.read)
    let included = include.map { files.listing($0, recursively: true) }
    var search = SchemaLoader.ImportSearch { importer in
      included + [files.listing(FileSystem.parent(of: importer.path), recursively: false)]
    }
    if let sources = try dependencies?.map(files.read) {
      search.folders = { _ in [.init(name: "", list: { sources })] + included }
      search.advice = "put its schema into this target, or into a target that this one depends on"
    }
    let result = SchemaLoader.load(given, search: search)
    latest = result
    return result
  }

  /// A file stands for itself, and a folder for every schema under it.
  package static func expand(_ path: String) throws -> [String] {
    guard try FileSystem.info(path).isFolder else { return [path] }
    let paths = try FileSystem.files(under: path, where: isSchema)
    guard !paths.isEmpty else {
      throw Failure("there is no schema under '\(path)': their names end in .uigen.yaml or .uigen.yml")
    }
    if let special = paths.first(where: FileSystem.isSpecial) { throw Failure("'\(special)' is not a regular file") }
    return paths
  }

  fileprivate static func isFolderWithoutSchemas(_ path: String) throws -> Bool {
    try FileSystem.info(path).isFolder && FileSystem.files(under: path, where: isSchema).isEmpty
  }

  private func read(_ path: String) throws -> SourceFile {
    let identity = try FileSystem.info(path).identity
    let file = try cache[identity] ?? SourceFile(reading: path)
    cache[identity] = file
    return file
  }

  /// A neighbour that cannot be read is no concern of the importer's.
  private func listing(_ folder: String, recursively: Bool) -> SchemaLoader.ImportSearch.Folder {
    SchemaLoader.ImportSearch.Folder(name: recursively ? folder / "**" : folder) {
      let paths = (try? FileSystem.files(under: folder, recursively: recursively, where: Self.isSchema)) ?? []
      return paths.compactMap { FileSystem.isSpecial($0) ? nil : try? self.read($0) }
    }
  }
}

extension Invocation {
  /// The operands, or `--schema` for a command that has it, or else `schemas` in `uigen.yaml`.
  package var namedSchemaPaths: [String] { takes(.schema) || operands.isEmpty ? values(.schema) : operands }

  /// The same, of which there must be one.
  package func schemaPaths() throws(Failure) -> [String] {
    guard !namedSchemaPaths.isEmpty || worksWithoutSchemas else {
      throw Failure(
        "name a schema or a folder\(takes(.schema) ? " with --schema" : ""), or list 'schemas' in uigen.yaml")
    }
    return namedSchemaPaths
  }

  /// The inspector is how a project comes by its first schema.
  private var worksWithoutSchemas: Bool { takes(.inspector) && has(.inspector) }

  private func takes(_ flag: Flag) -> Bool { command.flags.contains { $0.name == flag.name } }

  /// Whether `uigen.yaml` has schemas that this run leaves out, and sends their output to this folder too.
  /// - Parameter configuredFolder: Finds the folder that a run without arguments would write into.
  package func isPartial(in folder: String, configuredFolder: (Invocation) throws -> String?) -> Bool {
    func identity(_ path: String?) -> [UInt64]? { path.flatMap { try? FileSystem.info($0).identity } }
    func identities(_ paths: [String]) -> Set<[UInt64]?> {
      Set(paths.flatMap { (try? SchemaFiles.expand($0)) ?? [$0] }.map(identity))
    }
    return !operands.isEmpty && identity(folder) == identity(try? configuredFolder(withoutArguments))
      && !identities(values(.schema)).isSubset(of: identities(operands))
  }

  package func loadSchemas() throws -> SchemaLoader.Result {
    let paths = try schemaPaths().filter { try !worksWithoutSchemas || !SchemaFiles.isFolderWithoutSchemas($0) }
    return try SchemaFiles.load(paths, include: values(.include))
  }

  /// The checked model, for a command that cannot run without it. A schema's errors go to standard error.
  package func checkedSchema() throws -> Schema {
    try loadSchemas().checkedSchema()
  }
}

extension SchemaLoader.Result {
  package var report: Report { Report(diagnostics, subject: counted(fileCount, "schema file")) }

  /// The model, or a failure after its errors have gone to standard error.
  package func checkedSchema() throws(Failure) -> Schema {
    if let schema { return schema }
    diagnostics.print()
    throw Failure("the schemas have \(counted(report.errors, "error"))")
  }

  /// Prints the diagnostics to standard error, and returns the model unless one is an error.
  package func schemaToGenerate() -> Schema? {
    diagnostics.print()
    if schema == nil {
      Console.error.write("\(counted(report.errors, "error")) in \(report.subject); nothing was written.\n")
    }
    return schema
  }
}

extension [Diagnostic] {
  /// To standard error, for a command whose output is something else.
  package func print() {
    let text = TextReport(colored: Console.error.isColored)
    Console.error.write(map { text.render($0) + "\n" }.joined())
  }
}
