import UIGenCodeGen
import UIGenCommandKit
import UIGenJavaScriptGen
import UIGenKotlinGen
import UIGenSchemaModel
import UIGenSwiftGen

extension Language {
  /// - Parameter isPartial: Whether the folder is known to hold other modules that are still in use.
  func output(in folder: String, for schema: Schema, options: GeneratorOptions, isPartial: Bool) -> OutputFolder {
    let isGenerated = Dictionary(schema.modules.map { ($0.name.lowercased(), $0.isGenerated) }) { $0 && $1 }
    // Another run may generate the modules that this one only imports.
    func isOurs(_ module: Substring) -> Bool {
      module.allSatisfy { $0.isLetter || $0.isNumber || $0 == "_" } && isGenerated[module.lowercased()] ?? !isPartial
    }

    switch self {
    case .swift:
      return OutputFolder(folder, files: SwiftGenerator.files(for: schema, options: options), depth: 1) { path in
        let (module, name) = (FileSystem.parent(of: path).lowercased(), FileSystem.name(of: path).lowercased())
        let stem = name.dropLast(".swift".count)
        return name.hasSuffix(".swift") && isOurs(module[...])
          && (stem == module || stem.hasPrefix(module + "+") && !stem.contains { $0 == " " || $0 == "." })
      }

    case .js:
      return OutputFolder(folder, files: JavaScriptGenerator.files(for: schema, options: options), depth: 0) { path in
        [".js", ".d.ts"].contains { suffix in
          path == JavaScriptGenerator.inspectorName + suffix
            ? !isPartial : path.hasSuffix(suffix) && isOurs(path.dropLast(suffix.count))
        }
      }

    case .kotlin:
      let packages = KotlinPackages(schema: schema, options: options)
      let modules = Dictionary(
        schema.modules.indices.map { (FileSystem.name(of: packages[ModuleID($0)].folder), schema.modules[$0].name) }
      ) { first, _ in first }
      let files =
        KotlinGenerator.files(for: schema, options: options) + KotlinRuntimeFiles.files(for: schema, options: options)
      // Only the folder of --kotlin-package is ours to tidy: other runs may fill other packages of one source folder.
      let base = packages.base.folder
      let relative = files.map {
        GeneratedFile(path: String($0.path.dropFirst(base.count).drop { $0 == "/" }), bytes: $0.bytes)
      }
      return OutputFolder(base.isEmpty ? folder : folder / base, files: relative, depth: 1) { path in
        let (package, name) = (FileSystem.parent(of: path), FileSystem.name(of: path))
        return name.hasSuffix(".kt") && name.dropLast(".kt".count).allSatisfy { $0.isLetter || $0.isNumber }
          && isOurs((modules[package] ?? package)[...])
      }
    }
  }
}
