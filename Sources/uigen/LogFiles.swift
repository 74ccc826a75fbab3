import UIGenCommandKit
import UIGenLibC
import UIGenLogCheck

/// The logs that a command's operands stand for: files, folders, and `-` for standard input.
struct LogFiles {
  private static let extensions = [".jsonl", ".ndjson", ".json", ".log", ".txt"]

  private(set) var logs: [Log] = []
  /// Of all together; nil if one is a stream.
  private(set) var size: Int? = 0

  init(_ operands: [String]) throws(Failure) {
    guard !operands.isEmpty else { throw Failure("name a log: a file, a folder, or - for standard input") }
    var seen: Set<[UInt64]> = []
    for operand in operands {
      if operand == "-" {
        if seen.insert([]).inserted {
          logs.append(Log(name: "<stdin>") { OpenFile(STDIN_FILENO, "standard input").read })
        }
        size = nil
        continue
      }
      for path in try Self.expand(operand) {
        let info = try FileSystem.info(path)
        guard seen.insert(info.identity).inserted else { continue }
        logs.append(Log(name: path) { try OpenFile(path).read })
        size = info.isRegularFile ? size.map { $0 + info.size } : nil
      }
    }
  }

  private static func expand(_ path: String) throws(Failure) -> [String] {
    if SchemaFiles.isSchema(path) { throw Failure("'\(path)' is a schema, not a log: give each schema with --schema") }
    guard try FileSystem.info(path).isFolder else { return [path] }
    let paths = try FileSystem.files(under: path) { extensions.contains(where: $0.lowercased().hasSuffix) }
    guard !paths.isEmpty else {
      throw Failure("there is no log under '\(path)': their names end in .jsonl, .ndjson, .json, .log or .txt")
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
