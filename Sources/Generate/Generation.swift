import UIGenCodeGen
import UIGenCommandKit
import UIGenDiagnostics
import UIGenKotlinGen
import UIGenSchemaModel
import UIGenSwiftGen

extension GeneratorOptions {
  /// One Swift module cannot use the `internal` types of another.
  fileprivate func checkAccess(for schema: Schema) throws {
    guard access == .internal, !isSingleModule else { return }
    let target = { (module: Module) in swiftModules[module.name] ?? module.name }
    for module in schema.modules where module.isGenerated {
      for other in module.imports.map({ schema[$0] }) where other.isGenerated && target(other) != target(module) {
        throw Failure(
          "\(quoted(module.name)) imports \(quoted(other.name)), whose types --access internal would hide from it: "
            + "add --single-module, or use --access package")
      }
    }
  }
}

extension Invocation {
  package func kotlinPackage() throws(Failure) -> String? {
    guard let name = value(.kotlinPackage) else { return nil }
    guard let fault = KotlinPackages.fault(inPrefix: name) else { return name }
    throw Failure("--kotlin-package can't be \(quoted(name)): \(fault)")
  }
}

/// One run of `generate`: where each language goes, and writing or checking it there.
package struct Generation {
  private let invocation: Invocation
  private var folders: [(language: Language, path: String)] = []

  /// - Parameter swiftFolder: Where Swift goes if no flag says.
  package init(_ invocation: Invocation, swiftFolder: String? = nil) throws {
    self.invocation = invocation
    let chosen: [Language] = invocation.choices(.lang)
    func isAsked(_ language: Language) -> Bool {
      chosen.isEmpty ? language.isDefault || invocation.value(language.folderFlag) != nil : chosen.contains(language)
    }
    for language in Language.allCases.filter(isAsked) {
      if let path = language.folder(in: invocation) ?? (language == .swift ? swiftFolder : nil) {
        folders.append((language, path))
      } else if !chosen.isEmpty {
        throw Failure("say where to write \(language.rawValue), with --out DIR or --\(language.folderFlag.name) DIR")
      }
    }
    if invocation.isGiven(.inspector), invocation.has(.inspector), !writes(.js) {
      throw Failure(
        "--inspector is JavaScript: say where to write that with --out DIR or --js-out DIR, and keep js in --lang")
    }
    let wantsStubs = [Flag.stubs, .kotlinStubs].contains { invocation.value($0) != nil }
    guard !folders.isEmpty || wantsStubs && !invocation.has(.check) else {
      throw Failure("say where to write, with --out DIR or 'out' in uigen.yaml")
    }
    for flag in [Flag.kotlinPackage, .kotlinStubs] where invocation.isGiven(flag) && !isForKotlin {
      throw Failure("--\(flag.name) is for Kotlin, which this run doesn't write: add --lang kotlin or --kotlin-out DIR")
    }
    _ = try invocation.kotlinPackage()
  }

  /// - Parameter swiftModules: The Swift module that holds each schema module, where that is not its own name.
  package func run(on result: SchemaLoader.Result, swiftModules: [String: String] = [:]) throws -> Status {
    guard let schema = result.schemaToGenerate() else { return .faulty }
    var options = GeneratorOptions(invocation)
    options.swiftModules = swiftModules
    if writes(.swift) {
      try options.checkAccess(for: schema)
      SwiftGenerator.warnings(for: schema, options: options).print()
    }
    let outputs = folders.map { language, path in
      // A run that names no schema writes only the inspector, and knows nothing of the modules that are there.
      let isPartial =
        result.fileCount == 0 && invocation.namedSchemaPaths.isEmpty
        || invocation.isPartial(in: path, configuredFolder: language.folder)
      return language.output(in: path, for: schema, options: options, isPartial: isPartial)
    }
    if invocation.has(.check) { return report(try outputs.map { try $0.changes() }.reduce(.init(), +)) }

    // Each checks again as it writes, which is too late only if another has written.
    for output in outputs where outputs.count > 1 { try output.checkOwnership() }
    for folder in folders { try FileSystem.createFolder(folder.path) }
    let changes = try outputs.map { try $0.write(jobs: options.jobs) }.reduce(.init(), +)
    let modules = counted(schema.modules.count(where: \.isGenerated), "module")
    let hasInspector = options.includesInspector && writes(.js)
    let subject = hasInspector ? "\(modules) and the inspector" : modules
    if !folders.isEmpty { Console.output.write("Generated \(subject) into \(places): \(changes.summary).\n") }
    try writeStubs(for: schema, options: options)
    return .fine
  }

  private func writes(_ language: Language) -> Bool { folders.contains { $0.language == language } }

  /// Whether the run writes Kotlin, be it only the stubs.
  private var isForKotlin: Bool { writes(.kotlin) || folders.isEmpty && invocation.value(.kotlinStubs) != nil }

  private func writeStubs(for schema: Schema, options: GeneratorOptions) throws {
    if let folder = invocation.value(.stubs), writes(.swift) || !writes(.kotlin) {
      try SwiftStubs(for: schema, options: options).write(into: folder)
    }
    if let folder = invocation.value(.kotlinStubs) ?? invocation.value(.stubs), isForKotlin {
      try KotlinStubs(for: schema, options: options).write(into: folder)
    }
  }

  private var places: String { printable(listed(folders.map(\.path), joinedBy: "and")) }

  private func report(_ changes: OutputChanges) -> Status {
    guard !changes.isEmpty else {
      Console.output.write("Up to date: \(counted(changes.unchanged, "file")) in \(places).\n")
      return .fine
    }
    let lines =
      changes.missing.map { "\($0): missing" } + changes.outdated.map { "\($0): out of date" }
      + changes.stale.map { "\($0): no longer generated" } + changes.foreign.map { "\($0): not written by uigen" }
    Console.output.write(lines.sorted().map { printable($0) + "\n" }.joined())
    let run = changes.foreign.isEmpty ? "Run" : "Move away what uigen didn't write, and run"
    Console.output.write("The output is stale. \(run) the same command without --check to update it.\n")
    return .faulty
  }
}
