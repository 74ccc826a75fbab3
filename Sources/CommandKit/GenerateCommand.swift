import UIGenCodeGen
import UIGenDiagnostics
import UIGenSchemaModel

extension Command {
  package static let generate = Command(
    "generate", operands: "SCHEMA...", summary: "Write Swift and JavaScript from schemas",
    details: """
      Writes DIR/swift/MODULE/*.swift, and DIR/js/MODULE.js with its .d.ts. Nothing is written if a schema has an \
      error. Unchanged files are left untouched, and files that an earlier run wrote and this one doesn't are removed.
      """,
    flags: [.out] + Language.allCases.map(\.folderFlag) + [
      .lang, .check, .watch, .access, .singleModule, .jsPrefix, .host, .jobs,
    ],
    examples: ["uigen generate schemas --out Generated", "uigen generate schemas --out Generated --check"]
  ) { invocation in
    let generation = try Generation(invocation)
    guard invocation.has(.watch) else { return try generation.run() }
    guard !invocation.has(.check) else { throw Failure("--check and --watch cannot be used together") }
    try Watcher(invocation).repeating(generation.run)
  }
}

extension Flag {
  fileprivate static let lang = Flag(
    "lang", .choice(of: Language.self), repeats: true, help: "The languages to write. The default is both.")
  fileprivate static let check = Flag("check", help: "Write nothing, and fail if the output is not up to date.")
  fileprivate static let watch = Flag("watch", help: "Keep running, and generate again whenever a schema changes.")
  fileprivate static let access = Flag(
    "access", .choice(of: GeneratorOptions.Access.self), help: "The access level in Swift. The default is public.")
  fileprivate static let singleModule = Flag(
    "single-module", help: "For an app of one target: the Swift modules don't import each other.")
  fileprivate static let jsPrefix = Flag(
    "js-prefix", .text("TEXT"), help: "Replaces the ./ of imports between JavaScript files, as an import map needs.")
  fileprivate static let host = Flag(
    "host", .choice(of: GeneratorOptions.Host.self), repeats: true, help: "Add the Swift adapter for a host library.")
}

extension GeneratorOptions {
  package init(_ invocation: Invocation) {
    self.init()
    access = invocation.choice(.access) ?? access
    isSingleModule = invocation.has(.singleModule)
    jsPrefix = invocation.value(.jsPrefix) ?? jsPrefix
    hosts = Set(invocation.choices(.host))
    jobs = invocation.jobs
  }
}

private struct Generation {
  let invocation: Invocation
  var folders: [(language: Language, path: String)] = []

  init(_ invocation: Invocation) throws {
    self.invocation = invocation
    _ = try invocation.schemaPaths()
    let chosen: [Language] = invocation.choices(.lang)
    for language in Language.allCases where chosen.isEmpty || chosen.contains(language) {
      if let path = invocation.value(language.folderFlag) ?? invocation.value(.out).map({ $0 / language.rawValue }) {
        folders.append((language, path))
      } else if !chosen.isEmpty {
        throw Failure("say where to write \(language.rawValue), with --out DIR or --\(language.folderFlag.name) DIR")
      }
    }
    guard !folders.isEmpty else { throw Failure("say where to write, with --out DIR or 'out' in uigen.yaml") }
  }

  func run() throws -> Status {
    let result = try invocation.loadSchemas()
    result.printDiagnostics()
    guard let schema = result.schema else {
      Console.error.write(
        "\(counted(result.report.errors, "error")) in \(result.report.subject); nothing was written.\n")
      return .faulty
    }
    let options = GeneratorOptions(invocation)
    let outputs = folders.map { $0.language.output(in: $0.path, for: schema, options: options) }
    if invocation.has(.check) { return report(try outputs.map { try $0.changes() }.reduce(.init(), +)) }

    for folder in folders { try FileSystem.createFolder(folder.path) }
    let changes = try outputs.map { try $0.write() }.reduce(.init(), +)
    let modules = counted(schema.modules.count(where: \.isGenerated), "module")
    Console.output.write("Generated \(modules) into \(places): \(changes.summary).\n")
    return .fine
  }

  private var places: String { printable(listed(folders.map(\.path), joinedBy: "and")) }

  private func report(_ changes: OutputFolder.Changes) -> Status {
    guard !changes.isEmpty else {
      Console.output.write("Up to date: \(counted(changes.unchanged, "file")) in \(places).\n")
      return .fine
    }
    let lines =
      changes.missing.map { "\($0): missing" } + changes.outdated.map { "\($0): out of date" }
      + changes.stale.map { "\($0): no longer generated" }
    Console.output.write(lines.sorted().map { printable($0) + "\n" }.joined())
    Console.output.write("The output is stale. Run the same command without --check to update it.\n")
    return .faulty
  }
}
