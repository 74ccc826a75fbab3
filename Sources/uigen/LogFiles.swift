import UIGenCommandKit
import UIGenDiagnostics
import UIGenLibC
import UIGenLogCheck

/// The logs that a command's operands stand for: files, folders, and `-` for standard input.
struct LogFiles {
  private let extensions: [String]
  /// What messages call a file.
  private let noun: String

  private(set) var logs: [Log] = []
  /// Of all together; nil if one is a stream.
  private(set) var size: Int? = 0
  /// About the files in a folder that look like logs, and that can't be read as they are.
  private(set) var warnings: [Diagnostic] = []
  private var otherFiles: [String] = []

  /// About the rest of the files that a folder had.
  var remark: String? {
    otherFiles.isEmpty ? nil : printable("not read: " + listed(otherFiles, joinedBy: "and", most: 4))
  }

  /// - Parameter holdsDocuments: Whether they are plain JSON, as under `--type`.
  init(_ operands: [String], holdsDocuments: Bool = false) throws(Failure) {
    extensions = [".jsonl", ".ndjson", ".json"] + (holdsDocuments ? [] : [".log", ".logcat", ".txt"])
    noun = holdsDocuments ? "document" : "log"
    guard !operands.isEmpty else { throw Failure("name a \(noun): a file, a folder, or - for standard input") }
    var seen: Set<[UInt64]> = []
    for operand in operands {
      if operand == "-" {
        if seen.insert([]).inserted {
          logs.append(Log(name: "<stdin>") { OpenFile(STDIN_FILENO, "standard input").read })
        }
        size = nil
        continue
      }
      for path in try expand(operand) {
        let info = try FileSystem.info(path)
        guard seen.insert(info.identity).inserted else { continue }
        logs.append(Log(name: path) { try OpenFile(path).read })
        size = info.isRegularFile ? size.map { $0 + info.size } : nil
      }
    }
    let names = Set(logs.map(\.name))
    warnings.removeAll { names.contains($0.location.file) }
    otherFiles.removeAll(where: names.contains)
  }

  /// Why a file in a folder isn't read though it seems to be a log, and what to do about it.
  private func obstacle(to path: String) -> (reason: String, hint: String)? {
    let parts = FileSystem.name(of: path).lowercased().split(separator: ".").dropFirst().map { "." + $0 }
    if [".gz", ".tgz", ".zip", ".zst", ".bz2", ".xz", ".7z"].contains(parts.last) {
      return ("it is compressed", "unpack it, or pipe its text into 'uigen validate -'")
    }
    guard parts.contains(where: { part in extensions.contains { part == $0 || part.hasPrefix($0 + "-") } }) else {
      return nil
    }
    if FileSystem.isSpecial(path) { return ("it is not a regular file", "to wait for its text, name it") }
    guard !extensions.contains(parts.last ?? "") else { return nil }
    return ("its name doesn't end as a \(noun)'s does", "name it, or join it to the \(noun) that continues it")
  }

  private mutating func expand(_ path: String) throws(Failure) -> [String] {
    if SchemaFiles.isSchema(path) {
      throw Failure("'\(path)' is a schema, not a \(noun): give each schema with --schema")
    }
    guard try FileSystem.info(path).isFolder else { return [path] }
    var paths: [String] = []
    for file in try FileSystem.files(under: path, where: { !SchemaFiles.isSchema($0) && $0 != "uigen.yaml" }) {
      if let (reason, hint) = obstacle(to: file) {
        let location = Location(file: file, line: 1, column: 1)
        warnings.append(Diagnostic(.unreadLog, "this file was not read: \(reason)", at: location, hint: hint))
      } else if extensions.contains(where: file.lowercased().hasSuffix) {
        paths.append(file)
      } else {
        otherFiles.append(file)
      }
    }
    guard !paths.isEmpty else {
      let unread = warnings.last.map { "; '\($0.location.file)' can't be read as it is: \($0.hint ?? "")" }
      throw Failure("there is no \(noun) under '\(path)': their names end in \(listed(extensions))" + (unread ?? ""))
    }
    return paths
  }
}

private final class OpenFile {
  private let descriptor: Int32
  private let name: String

  init(_ descriptor: Int32, _ name: String) {
    self.descriptor = descriptor
    self.name = name
  }

  convenience init(_ path: String) throws(Failure) {
    let (descriptor, code) = (open(path, O_RDONLY), errno)
    guard descriptor >= 0 else { throw Failure("cannot read '\(path)'", code: code) }
    self.init(descriptor, "'\(path)'")
  }

  deinit { close(descriptor) }

  func read(into space: UnsafeMutableRawBufferPointer) throws -> Int {
    while true {
      let (count, code) = (systemRead(descriptor, space.baseAddress, space.count), errno)
      if count >= 0 { return count }
      if code == EAGAIN { usleep(1000) } else if code != EINTR { throw Failure("cannot read \(name)", code: code) }
    }
  }
}
