import UIGenCodeGen
import UIGenSchemaModel

/// An output language of `generate`. Its raw value is its name in `--lang`, and its folder under `--out`.
enum Language: String, CaseIterable {
  case swift, js

  var folderFlag: Flag {
    switch self {
    case .swift: Flag("swift-out", .path("DIR"), help: "Write Swift here, a folder for each module, not under --out.")
    case .js: Flag("js-out", .path("DIR"), help: "Write JavaScript here, not under --out.")
    }
  }

  func output(in folder: String, for schema: Schema, options: GeneratorOptions) -> OutputFolder {
    // Another run may generate the modules that this one only imports.
    let imported = Set(schema.modules.filter { !$0.isGenerated }.map { Substring($0.name) })
    func isOurs(_ path: String) -> Bool { !imported.contains(path.prefix { $0 != "/" && $0 != "." }) }

    switch self {
    case .swift:
      return OutputFolder(folder, files: SwiftGenerator.files(for: schema, options: options), depth: 1) {
        $0.hasSuffix(".swift") && $0.utf8.contains(0x2F) && isOurs($0)
      }

    case .js:
      return OutputFolder(folder, files: JavaScriptGenerator.files(for: schema, options: options), depth: 0) {
        ($0.hasSuffix(".js") || $0.hasSuffix(".d.ts")) && isOurs($0)
      }
    }
  }
}
