import UIGenCodeGen
import UIGenSchemaModel

/// A folder that a command fills with generated files, beside whatever else its owner keeps there.
package struct OutputFolder {
  private let root: String
  private let files: [GeneratedFile]
  private let depth: Int
  private let mayRemove: (String) -> Bool
  private static let draftSuffix = ".uigen-draft"

  /// - Parameters:
  ///   - depth: How many folders below `root` the command's files lie, at most.
  ///   - mayRemove: Whether the command could have written a file at this relative path. Only such a file, and only
  ///     if it bears a banner, is removed when it is no longer generated.
  package init(_ root: String, files: [GeneratedFile], depth: Int, mayRemove: @escaping (String) -> Bool) {
    self.root = root
    self.files = files
    self.depth = depth
    self.mayRemove = mayRemove
  }

  /// What `write` would do.
  package func changes() throws(Failure) -> OutputChanges {
    var changes = OutputChanges()
    let existing = existingPaths()
    let spellings = Set(existing)
    // A volume that ignores case, or a link, can show one file under two names.
    var seen: Set<[UInt64]> = []
    for file in files {
      let path = root / file.path
      if !FileSystem.hasEntry(path) {
        changes.missing.append(path)
      } else if try Self.isForeign(path) {
        changes.foreign.append(path)
      } else if spellings.contains(file.path), Self.isSame(try FileSystem.read(path), file.bytes) {
        changes.unchanged += 1
        seen.insert(try FileSystem.info(path).identity)
      } else {
        changes.outdated.append(path)
      }
    }
    let current = Set(files.map(\.path))
    let candidates = existing.filter { !current.contains($0) && mayRemove($0) }.map { root / $0 }
    let nested = Set(candidates.map(FileSystem.parent)).filter(holdsAnotherOutput)
    for path in candidates where !nested.contains(FileSystem.parent(of: path)) && Self.isOurs(path) {
      if !FileSystem.isLink(path), seen.insert(try FileSystem.info(path).identity).inserted {
        changes.stale.append(path)
      }
    }
    return changes
  }

  /// Throws if writing would replace anything that uigen didn't write.
  package func checkOwnership() throws(Failure) {
    for path in files.map({ root / $0.path }) where FileSystem.hasEntry(path) {
      guard try Self.isForeign(path) else { continue }
      throw Failure("'\(path)' was not written by uigen; move it away, or choose another folder")
    }
  }

  /// Brings the folder up to date. All new contents are on the disk before the first file is replaced.
  @discardableResult
  package func write(jobs: Int = 1) throws -> OutputChanges {
    try FileSystem.createFolder(root)
    return try FileSystem.locking(root) {
      try checkOwnership()
      let drafted = Set(files.compactMap { $0.path.split(separator: ".").last.map { ".\($0)\(Self.draftSuffix)" } })
      for path in existingPaths() where drafted.contains(where: path.hasSuffix) { FileSystem.remove(root / path) }
      try respellFolders()
      let changes = try changes()
      let due = Set(changes.missing + changes.outdated)
      let outcomes = concurrentMap(files.filter { due.contains(root / $0.path) }, jobs: jobs) { [root] file in
        Result { (draft: try Self.writeDraft(file.bytes, for: root / file.path), path: root / file.path) }
      }
      var drafts = outcomes.compactMap { try? $0.get() }
      defer { for (draft, _) in drafts { FileSystem.remove(draft) } }
      for outcome in outcomes { _ = try outcome.get() }
      // Stale files go first: where case is ignored, one may be a new file's twin.
      for path in changes.stale {
        guard FileSystem.remove(path) else { throw FileSystem.failure("remove", path) }
        if FileSystem.parent(of: path).count > root.count { FileSystem.removeIfEmpty(FileSystem.parent(of: path)) }
      }
      while let (draft, path) = drafts.last {
        try FileSystem.move(draft, to: path)
        drafts.removeLast()
      }
      return changes
    }
  }

  /// Writes a file for the user to edit, unless it exists. Returns whether it did.
  package static func createOnce(_ path: String, bytes: [UInt8]) throws -> Bool {
    try FileSystem.createFolder(FileSystem.parent(of: path))
    return try FileSystem.locking(FileSystem.parent(of: path)) {
      guard !FileSystem.hasEntry(path) else { return false }
      try FileSystem.move(writeDraft(bytes, for: path), to: path)
      return true
    }
  }

  private static func writeDraft(_ bytes: [UInt8], for path: String) throws(Failure) -> String {
    try FileSystem.createFolder(FileSystem.parent(of: path))
    FileSystem.remove(path + draftSuffix)
    try FileSystem.create(path + draftSuffix, bytes: bytes, shownPath: path)
    return path + draftSuffix
  }

  private func existingPaths() -> [String] {
    var level = ["."]
    var paths: [String] = []
    for _ in 0...depth {
      level = level.flatMap { folder in ((try? FileSystem.names(in: root / folder)) ?? []).map { folder / $0 } }
      paths += level
    }
    return paths
  }

  /// Where case is ignored, a renamed module would go on being written into the folder of its old name.
  private func respellFolders() throws(Failure) {
    let names = try FileSystem.names(in: root)
    for wanted in Set(files.map { FileSystem.parent(of: $0.path) }).subtracting(names + ["."]) {
      guard FileSystem.exists(root / wanted), let twin = names.first(where: { $0.lowercased() == wanted.lowercased() })
      else { continue }
      try FileSystem.move(root / twin, to: root / wanted)
    }
  }

  /// Whether a subfolder has generated files deeper down than this output has any.
  private func holdsAnotherOutput(_ folder: String) -> Bool {
    func entries(of folder: String) -> [String] { ((try? FileSystem.names(in: folder)) ?? []).map { folder / $0 } }
    return depth > 0 && folder != FileSystem.parent(of: root / "file")
      && entries(of: folder).lazy.flatMap(entries).contains(where: Self.isOurs)
  }

  private static func isOurs(_ path: String) -> Bool {
    (try? FileSystem.info(path).isRegularFile && Banner.opens(FileSystem.read(path, limit: Banner.reach))) == true
  }

  /// An empty file has nothing to lose.
  private static func isForeign(_ path: String) throws(Failure) -> Bool {
    guard let info = try? FileSystem.info(path), info.isRegularFile else { return true }
    return try info.size == 0 ? FileSystem.isLink(path) : !Banner.opens(FileSystem.read(path, limit: Banner.reach))
  }

  /// Git may have checked the file out with CRLF.
  private static func isSame(_ saved: [UInt8], _ generated: [UInt8]) -> Bool {
    saved == generated || saved.count > generated.count && saved.lazy.filter { $0 != 0x0D }.elementsEqual(generated)
  }
}
