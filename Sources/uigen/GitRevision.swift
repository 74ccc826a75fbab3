import UIGenCommandKit
import UIGenDiagnostics
import UIGenSchemaModel

/// Reads schemas out of the repository around the working folder, without touching its work tree.
final class GitRevision {
  private struct Entry {
    var isLink: Bool
    var object: String
    /// From the working folder.
    var path: String
  }

  private let name: String
  private let tree: String
  private var cache: [String: SourceFile] = [:]

  init(_ name: String) throws(Failure) {
    self.name = name
    guard try Subprocess.run(["git", "rev-parse", "--git-dir"]).succeeded else {
      throw Failure("git:\(name) needs a repository, and git finds none that it can use around the working folder")
    }
    let result = try Subprocess.run(["git", "rev-parse", "--verify", "--quiet", "--end-of-options", name + "^{tree}"])
    guard result.succeeded, !name.isEmpty else {
      let isShallow = try Subprocess.run(["git", "rev-parse", "--is-shallow-repository"]).line == "true"
      throw Failure(
        "git knows no revision \(quoted(name))" + (isShallow ? "; this clone is shallow, so fetch it first" : ""))
    }
    tree = result.line
  }

  func loadSchemas(at paths: [String], include: [String]) throws -> SchemaLoader.Result {
    let given = try paths.flatMap { path in
      // Git itself would take the path from the repository's root, so that is tried too.
      var files = try schemas(at: path)
      if files.isEmpty, let root = try? Subprocess.run(["git", "rev-parse", "--show-cdup"]).line, !root.isEmpty {
        files = try schemas(at: root / path)
      }
      guard !files.isEmpty else { throw Failure("there is no schema at '\(path)' in the revision \(quoted(name))") }
      return files
    }
    let search = SchemaLoader.ImportSearch { [self] importer in
      let folder = FileSystem.parent(of: String(importer.path.dropFirst(name.count + 1)))
      let isOurs = importer.path.hasPrefix(name + ":")
      let neighbours = SchemaLoader.ImportSearch.Folder(
        name: isOurs ? "\(name):\(folder)/*" : FileSystem.parent(of: importer.path) / "*"
      ) {
        isOurs
          ? (try? self.schemas(at: folder, recursively: false)) ?? []
          : Self.onDisk(FileSystem.parent(of: importer.path), recursively: false)
      }
      return include.map { folder in .init(name: folder) { self.included(folder) } } + [neighbours]
    }
    return SchemaLoader.load(given, search: search)
  }

  /// A folder that git doesn't track, such as a dependency's, is read as it is now.
  private func included(_ folder: String) -> [SourceFile] {
    let tracked = (try? schemas(at: folder)) ?? []
    return tracked.isEmpty ? Self.onDisk(folder, recursively: true) : tracked
  }

  private static func onDisk(_ folder: String, recursively: Bool) -> [SourceFile] {
    let paths = try? FileSystem.files(under: folder, recursively: recursively, where: SchemaFiles.isSchema)
    return paths?.compactMap { try? SourceFile(reading: $0) } ?? []
  }

  private func schemas(at path: String, recursively: Bool = true) throws -> [SourceFile] {
    let inside = try entries(at: path / "", recursively: recursively)
    guard !inside.isEmpty else { return try entries(at: path, recursively: false).map { try read($0) } }
    let depth = path.split(separator: "/").count { $0 != "." }
    return try inside.filter { entry in
      SchemaFiles.isSchema(entry.path)
        && !entry.path.split(separator: "/").dropFirst(depth).contains {
          $0.first == "." && $0 != ".." || $0 == "node_modules"
        }
    }.map { try read($0) }
  }

  private func entries(at path: String, recursively: Bool) throws -> [Entry] {
    let options = recursively ? ["-z", "-r"] : ["-z"]
    let listing = try Subprocess.run(["git", "ls-tree"] + options + [tree, "--", path.isEmpty ? "." : path]).output
    return listing.split(separator: 0).compactMap { line in
      let parts = line.split(separator: 0x09, maxSplits: 1).map { String(decoding: $0, as: UTF8.self) }
      let facts = parts[0].split(separator: " ")
      guard parts.count == 2, facts.count == 3, facts[1] == "blob" else { return nil }
      return Entry(isLink: facts[0] == "120000", object: String(facts[2]), path: parts[1])
    }
  }

  private func read(_ entry: Entry, linksFollowed: Int = 0) throws -> SourceFile {
    if let known = cache[entry.path] { return known }
    let shownPath = "\(name):\(entry.path)"
    let blob = try Subprocess.run(["git", "cat-file", "blob", entry.object], limit: SchemaLimits.fileBytes + 4)
    guard blob.succeeded else { throw Failure("git cannot read '\(shownPath)'") }
    guard !entry.isLink else {
      let target = try entries(at: FileSystem.parent(of: entry.path) / blob.line, recursively: false).first
      guard let target, linksFollowed < 16 else {
        throw Failure("'\(shownPath)' is a link to no file of that revision")
      }
      return try read(target, linksFollowed: linksFollowed + 1)
    }
    let file = try SourceFile(path: shownPath, saved: blob.output)
    cache[entry.path] = file
    return file
  }
}
