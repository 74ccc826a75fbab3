import Foundation
import PackagePlugin

// Plugins cannot share a library, so UIGenCommand has a link to this file.

/// A target's schemas and its `uigen.yaml`.
struct TargetSchemas {
  let moduleName: String
  /// The target's own schemas, and those that its `uigen.yaml` lists.
  let schemas: [URL]
  let settings: URL?
  /// The schemas under the `include` folders of its `uigen.yaml`.
  let included: [URL]

  init(moduleName: String, files: [URL]) {
    self.moduleName = moduleName
    let settings = files.filter { ["uigen.yaml", "uigen.yml"].contains($0.lastPathComponent) }
      .min { $0.pathComponents.count < $1.pathComponents.count }
    func listed(_ key: String) -> [URL] {
      settings.map { Self.paths(under: key, in: $0).flatMap(Self.files).filter(Self.isSchema) } ?? []
    }
    self.settings = settings
    schemas = Set(files.filter(Self.isSchema) + listed("schemas")).sorted { $0.filePath < $1.filePath }
    included = listed("include")
  }

  /// Also looks at the files that the manifest excludes, as it does where the output is checked in.
  init(everyFileOf target: any SourceModuleTarget) {
    let built = TargetSchemas(target)
    self =
      built.schemas.isEmpty ? .init(moduleName: target.moduleName, files: Self.files(at: target.directoryURL)) : built
  }

  init(_ target: any SourceModuleTarget) {
    self.init(moduleName: target.moduleName, files: target.sourceFiles.flatMap { Self.files(at: $0.url) })
  }

  /// The targets with schemas that `target` depends on, directly or not, in any package.
  static func dependencies(of target: any Target) -> [TargetSchemas] {
    target.recursiveTargetDependencies.compactMap(\.sourceModule).map(TargetSchemas.init(everyFileOf:))
      .filter { !$0.schemas.isEmpty }
  }

  /// The tool's arguments for this target.
  func arguments(dependencies: [TargetSchemas]) -> [String] {
    ["generate-target", "--target=\(moduleName)", "--config=\(settings?.filePath ?? "/dev/null")"]
      + schemas.map { "--target-schema=\($0.filePath)" }
      + dependencies.flatMap { other in other.schemas.map { "--dependency=\(other.moduleName)=\($0.filePath)" } }
  }

  private static func isSchema(_ url: URL) -> Bool {
    url.lastPathComponent.hasSuffix(".uigen.yaml") || url.lastPathComponent.hasSuffix(".uigen.yml")
  }

  /// The file itself, or all files under the folder.
  private static func files(at url: URL) -> [URL] {
    var isFolder: ObjCBool = false
    guard FileManager.default.fileExists(atPath: url.filePath, isDirectory: &isFolder) else { return [] }
    guard isFolder.boolValue else { return [url] }
    let entries = FileManager.default.enumerator(
      at: url.resolvingSymlinksInPath(), includingPropertiesForKeys: nil, options: .skipsHiddenFiles)
    return (entries?.allObjects as? [URL] ?? []).filter { !$0.pathComponents.contains("node_modules") }
  }

  /// The paths under a top-level key, as one value, a `[…]` list or a block list.
  ///
  /// A plugin has no YAML parser. The tool has, and stops the build if it finds a schema that this missed.
  private static func paths(under key: String, in settings: URL) -> [URL] {
    let lines = ((try? String(contentsOf: settings, encoding: .utf8)) ?? "").split(whereSeparator: \.isNewline)
      .map { $0.components(separatedBy: " #")[0].trimmingCharacters(in: ["\u{FEFF}"]) }.filter { !$0.hasPrefix("#") }
    guard let start = lines.firstIndex(where: { $0.hasPrefix(key + ":") }) else { return [] }
    let continued = lines[(start + 1)...].prefix { $0.first.map { " -]".contains($0) } ?? true }
    // In steps: as one expression this takes seconds to type-check, in every user's first build.
    let text = String(lines[start].dropFirst(key.count + 1)) + "," + continued.joined(separator: ",")
    return text.components(separatedBy: ",").compactMap { (item: String) -> URL? in
      var path = item.trimmingCharacters(in: .whitespaces)
      if path.hasPrefix("- ") { path.removeFirst(2) }
      path = path.trimmingCharacters(in: CharacterSet(charactersIn: " []\"'"))
      if path.isEmpty { return nil }
      return URL(fileURLWithPath: path, relativeTo: settings.deletingLastPathComponent()).standardizedFileURL
    }
  }
}

extension URL {
  var filePath: String { path(percentEncoded: false) }
}
