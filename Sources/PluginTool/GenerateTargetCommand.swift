import UIGenCodeGen
import UIGenCommandKit
import UIGenSchemaModel
import UIGenSwiftGen

// BuildTool has a link to this file: a target of its own would lengthen each first build.

extension Command {
  /// - Parameter runCommandPlugin: What to do when no `--output-file` is given.
  static func generateTarget(
    runCommandPlugin: @escaping @Sendable (Invocation, PackageTarget) throws -> Status
  ) -> Command {
    Command(
      "generate-target", operands: "", summary: "Generate for one target of a package",
      details: "All of a target's schema modules become part of its one Swift module.",
      flags: [.target, .targetSchema, .dependency, .outputFile, .targetFolder]
        + Flag.ofGenerate.filter { $0.name != Flag.watch.name },
      examples: ["swift package generate-ui --target App"]
    ) { invocation in
      let target = try PackageTarget(invocation)
      return try invocation.isGiven(.outputFile)
        ? runBuildPlugin(invocation, target) : runCommandPlugin(invocation, target)
    }
  }

  /// Writes Swift alone, and only into the plugin's work folder, whatever else `uigen.yaml` asks for.
  private static func runBuildPlugin(_ invocation: Invocation, _ target: PackageTarget) throws -> Status {
    let outputs = invocation.values(.outputFile)
    guard let schema = target.result.schemaToGenerate() else { return .faulty }
    var options = GeneratorOptions(invocation)
    options.swiftModules = target.swiftModules
    options.swiftFileCount = outputs.count
    SwiftGenerator.warnings(for: schema, options: options).print()
    var contents = SwiftGenerator.files(for: schema, options: options).map(\.bytes)[...]
    let empty = Array("\(Banner.placeholder)\n".utf8)
    let files = outputs.map { GeneratedFile(path: FileSystem.name(of: $0), bytes: contents.popFirst() ?? empty) }
    try OutputFolder(FileSystem.parent(of: outputs[0]), files: files, depth: 0) { $0.hasSuffix(".swift") }.write()
    return .fine
  }
}

extension Flag {
  fileprivate static let target = Flag("target", .text("NAME"), help: "The target's Swift module.")
  fileprivate static let targetSchema = Flag("target-schema", .path("FILE"), repeats: true, help: "A schema of it.")
  fileprivate static let dependency = Flag(
    "dependency", .text("NAME=FILE"), repeats: true, help: "A schema of a target that it depends on.")
  fileprivate static let outputFile = Flag(
    "output-file", .path("FILE"), repeats: true, help: "Spread the Swift over exactly these files, in one folder.")
  static let targetFolder = Flag(
    "target-folder", .path("DIR"), help: "Where Swift goes if no other flag says.")
}

/// A target's checked schemas, and the Swift module that each schema module ends up in.
struct PackageTarget {
  let result: SchemaLoader.Result
  private(set) var swiftModules: [String: String] = [:]

  init(_ invocation: Invocation) throws {
    try Self.checkThatInputsAreKnown(invocation)
    let dependencies = invocation.values(.dependency).map { argument in
      let name = argument.prefix { $0 != "=" }
      return (name: String(name), path: String(argument.dropFirst(name.count + 1)))
    }
    result = try SchemaFiles.load(
      invocation.values(.targetSchema), include: invocation.values(.include), dependencies: dependencies.map(\.path))
    guard let schema = result.schema else { return }
    for module in schema.modules {
      let path = schema.files[Int(module.location.file)].path
      swiftModules[module.name] =
        module.isGenerated ? invocation.value(.target) : dependencies.first { $0.path == path }?.name
    }
  }

  /// A schema that the plugin didn't declare as an input would go stale in silence.
  private static func checkThatInputsAreKnown(_ invocation: Invocation) throws {
    let known = Set(try invocation.values(.targetSchema).map { try FileSystem.info($0).identity })
    for path in try invocation.values(.schema).flatMap(SchemaFiles.expand)
    where try !known.contains(FileSystem.info(path).identity) {
      throw Failure(
        "the plugin missed '\(path)'; in \(invocation.value(.config) ?? "uigen.yaml"), list 'schemas' at the top level, "
          + "as plain paths without commas")
    }
  }
}
