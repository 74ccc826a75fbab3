import UIGenCodeGen
import UIGenSchemaModel

/// A folder that a command fills with generated files, beside whatever else its owner keeps there.
package struct OutputFolder {
  package struct Changes {
    package var missing: [String] = []
    package var outdated: [String] = []
    package var stale: [String] = []
    package var unchanged = 0

    package init() {}

    package var isEmpty: Bool { missing.isEmpty && outdated.isEmpty && stale.isEmpty }

    /// `2 written, 1 removed, 5 unchanged`.
    package var summary: String {
      let counts = [(missing.count + outdated.count, "written"), (stale.count, "removed"), (unchanged, "unchanged")]
      return counts.filter { $0.0 > 0 || $0.1 == "written" }.map { "\($0) \($1)" }.joined(separator: ", ")
    }

    package static func + (left: Changes, right: Changes) -> Changes {
      var sum = left
      sum.missing += right.missing
      sum.outdated += right.outdated
      sum.stale += right.stale
      sum.unchanged += right.unchanged
      return sum
    }
  }

  private let root: String
  private let files: [GeneratedFile]
  private let depth: Int
  private let mayRemove: (String) -> Bool
  private static let draftSuffix = ".uigen-draft"

  /// - Parameters:
  ///   - depth: How many folders below `root` the command's files lie, at most.
  ///   - mayRemove: Whether the command could have written a file at this relative path. Only such a file, and only
  ///     if it bears the marker, is removed when it is no longer generated.
  package init(_ root: String, files: [GeneratedFile], depth: Int, mayRemove: @escaping (String) -> Bool) {
    self.root = root
    self.files = files
    self.depth = depth
    self.mayRemove = mayRemove
  }

  /// What `write` would do.
  package func changes() throws(Failure) -> Changes {
    var changes = Changes()
    for file in files {
      let path = root / file.path
      if !FileSystem.exists(path) {
        changes.missing.append(path)
      } else if Self.isSame(try FileSystem.read(path), file.bytes) {
        changes.unchanged += 1
      } else {
        changes.outdated.append(path)
      }
    }
    let current = Set(files.map(\.path))
    changes.stale = existingPaths().filter { !current.contains($0) && mayRemove($0) }.map { root / $0 }.filter(
      Self.isMarked)
    return changes
  }

  /// Brings the folder up to date. All new contents are on the disk before the first file is replaced.
  @discardableResult
  package func write(jobs: Int = 1) throws -> Changes {
    try FileSystem.createFolder(root)
    return try FileSystem.locking(root) {
      let existing = existingPaths().map { root / $0 }
      for path in existing where path.hasSuffix(Self.draftSuffix) { FileSystem.remove(path) }
      let changes = try changes()
      // In a folder that we have written before, a file at one of our paths is ours even if it was damaged.
      if let foreign = changes.outdated.first(where: { !Self.isMarked($0) && (try? FileSystem.info($0).size) != 0 }),
        !existing.contains(where: Self.isMarked)
      {
        throw Failure("'\(foreign)' was not written by uigen; move it away, or choose another folder")
      }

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
        if FileSystem.parent(of: path).count > root.count { FileSystem.remove(FileSystem.parent(of: path)) }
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
      guard !FileSystem.exists(path) else { return false }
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

  private static func isMarked(_ path: String) -> Bool {
    guard (try? FileSystem.info(path).isRegularFile) == true, let head = try? FileSystem.read(path, limit: 256)
    else { return false }
    return head.indices.contains { head[$0...].starts(with: GeneratedFile.marker.utf8) }
  }

  /// Git may have checked the file out with CRLF.
  private static func isSame(_ saved: [UInt8], _ generated: [UInt8]) -> Bool {
    saved == generated || saved.count > generated.count && saved.lazy.filter { $0 != 0x0D }.elementsEqual(generated)
  }
}
