import UIGenLibC

/// The few system calls that the commands need. They report the system's own reason, and start faster than Foundation.
package enum FileSystem {
  package struct Info: Hashable {
    package var isFolder: Bool
    package var isRegularFile: Bool
    package var size: Int
    /// The same for every path to one file.
    package var identity: [UInt64]
    package var modified: [Int]
  }

  /// Follows symbolic links.
  package static func info(_ path: String) throws(Failure) -> Info {
    var status = stat()
    guard stat(path, &status) == 0 else { throw failure("read", path) }
    #if canImport(Darwin)
      let time = status.st_mtimespec
    #else
      let time = status.st_mtim
    #endif
    return Info(
      isFolder: status.st_mode & S_IFMT == S_IFDIR, isRegularFile: status.st_mode & S_IFMT == S_IFREG,
      size: Int(status.st_size), identity: [UInt64(truncatingIfNeeded: status.st_dev), UInt64(status.st_ino)],
      modified: [time.tv_sec, time.tv_nsec])
  }

  package static func exists(_ path: String) -> Bool { access(path, F_OK) == 0 }

  /// Whether anything has this name, be it a link that leads nowhere.
  static func hasEntry(_ path: String) -> Bool { exists(path) || isLink(path) }

  static func isLink(_ path: String) -> Bool {
    var status = stat()
    return lstat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFLNK
  }

  /// Whether it is a pipe, a socket or a device, which could keep a reader waiting for ever.
  package static func isSpecial(_ path: String) -> Bool {
    (try? info(path)).map { !$0.isFolder && !$0.isRegularFile } ?? false
  }

  /// The file's first `limit` bytes.
  package static func read(_ path: String, limit: Int = .max) throws(Failure) -> [UInt8] {
    let descriptor = open(path, O_RDONLY)
    guard descriptor >= 0 else { throw failure("read", path) }
    defer { close(descriptor) }
    var bytes = [UInt8](repeating: 0, count: min(limit, try info(path).size + 1))
    var filled = 0
    while filled < limit {
      if filled == bytes.count { bytes += repeatElement(0, count: min(max(filled, 1 << 16), limit - filled)) }
      let count = bytes[filled...].withUnsafeMutableBytes { systemRead(descriptor, $0.baseAddress, $0.count) }
      if count == 0 { break }
      guard count > 0 || errno == EINTR else { throw failure("read", path) }
      filled += max(count, 0)
    }
    bytes.removeLast(bytes.count - filled)
    return bytes
  }

  /// A folder's entries, sorted.
  package static func names(in folder: String) throws(Failure) -> [String] {
    guard let stream = opendir(folder) else { throw failure("read", folder) }
    defer { closedir(stream) }
    var names: [String] = []
    let nameOffset = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
    while let entry = readdir(stream) {
      // An entry is only as long as its name, so it must not be copied whole.
      names.append(String(cString: (UnsafeRawPointer(entry) + nameOffset).assumingMemoryBound(to: CChar.self)))
    }
    return names.filter { $0 != "." && $0 != ".." }.sorted()
  }

  /// The matching files under a folder, sorted. Hidden entries and `node_modules` are passed over.
  package static func files(
    under root: String, recursively: Bool = true, where isWanted: (_ name: String) -> Bool
  ) throws(Failure) -> [String] {
    var found: [String] = []
    var visited: Set = [try info(root).identity]
    var pending = [root]
    while let folder = pending.popLast() {
      for name in try names(in: folder) where name.first != "." && name != "node_modules" {
        guard let info = try? info(folder / name), info.isFolder else {
          if isWanted(name) { found.append(folder / name) }
          continue
        }
        if recursively, visited.insert(info.identity).inserted { pending.append(folder / name) }
      }
    }
    return found.sorted()
  }

  /// Creates the folder and those above it.
  package static func createFolder(_ path: String) throws(Failure) {
    if let info = try? info(path) {
      guard info.isFolder else { throw Failure("cannot write into '\(path)': it is a file, not a folder") }
      return
    }
    if parent(of: path) != path { try createFolder(parent(of: path)) }
    guard mkdir(path, 0o777) == 0 || errno == EEXIST else { throw failure("create the folder", path) }
  }

  /// Writes a file that must not exist yet. `shownPath` is the name to blame.
  static func create(_ path: String, bytes: [UInt8], shownPath: String) throws(Failure) {
    let descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, 0o666)
    guard descriptor >= 0 else { throw failure("write", shownPath) }
    let writeError = writeAll(bytes, to: descriptor)
    if let code = close(descriptor) == 0 ? writeError : errno {
      remove(path)
      throw Failure("cannot write '\(shownPath)'", code: code)
    }
  }

  /// Returns the `errno` if it fails.
  static func writeAll(_ bytes: [UInt8], to descriptor: Int32) -> Int32? {
    var written = 0
    while written < bytes.count {
      let count = bytes[written...].withUnsafeBytes { write(descriptor, $0.baseAddress, $0.count) }
      if count < 0, errno == EAGAIN { usleep(1000) } else if count < 0, errno != EINTR { return errno }
      written += max(count, 0)
    }
    return nil
  }

  static func move(_ path: String, to destination: String) throws(Failure) {
    guard rename(path, destination) == 0 else { throw failure("write", destination) }
  }

  /// Removes a file, and says whether it could.
  @discardableResult
  static func remove(_ path: String) -> Bool { unlink(path) == 0 }

  static func removeIfEmpty(_ folder: String) {
    rmdir(folder)
  }

  /// Runs `body` while no other run of uigen writes into the folder.
  static func locking<Result>(_ folder: String, _ body: () throws -> Result) rethrows -> Result {
    let descriptor = open(folder, O_RDONLY)
    defer { close(descriptor) }
    // Some network file systems have no locks. Each file is still replaced in one step there.
    while flock(descriptor, LOCK_EX) != 0, errno == EINTR {}
    return try body()
  }

  package static func parent(of path: String) -> String {
    guard let slash = path.utf8.lastIndex(of: 0x2F) else { return "." }
    return slash == path.startIndex ? "/" : String(path[..<slash])
  }

  package static func name(of path: String) -> String {
    path.utf8.lastIndex(of: 0x2F).map { String(decoding: path.utf8[$0...].dropFirst(), as: UTF8.self) } ?? path
  }

  static func failure(_ verb: String, _ path: String) -> Failure {
    let code = errno
    return Failure("cannot \(verb) '\(path)'", code: code)
  }
}

/// Joins two paths. An absolute one on the right stands alone.
package func / (folder: String, name: String) -> String {
  if folder == "." || name.utf8.first == 0x2F { return name }
  return folder.utf8.last == 0x2F ? folder + name : folder + "/" + name
}
