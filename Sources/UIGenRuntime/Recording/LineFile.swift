#if canImport(Darwin)
  import Darwin
#elseif canImport(Glibc)
  import Glibc
#elseif canImport(Musl)
  import Musl
#elseif canImport(Android)
  import Android
#endif

/// A file that takes whole lines and buffers nothing, so that a crash loses none.
final class LineFile: Sendable {
  static let standardOutput = LineFile(descriptor: STDOUT_FILENO)
  static let standardError = LineFile(descriptor: STDERR_FILENO)

  private struct SystemError: Error, CustomStringConvertible {
    let description = String(cString: strerror(errno))
  }

  private let descriptor: Locked<Int32>

  private init(descriptor: Int32) {
    self.descriptor = Locked(descriptor)
  }

  /// Opens a file for appending, and makes it and its folders if they are missing.
  convenience init(path: String) throws {
    for end in path.indices.dropFirst() where path[end] == "/" { mkdir(String(path[..<end]), 0o777) }
    let descriptor = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0o666)
    guard descriptor >= 0 else { throw SystemError() }
    self.init(descriptor: descriptor)
  }

  deinit {
    _ = descriptor.withLock { close($0) }
  }

  func append(_ line: String) throws {
    var line = line + "\n"
    try descriptor.withLock { descriptor in
      // Half a line of the app's own `print` may still be waiting in its buffer.
      if descriptor == STDOUT_FILENO { fflush(nil) }
      try line.withUTF8 { bytes in
        var rest = bytes
        while !rest.isEmpty {
          let count = write(descriptor, rest.baseAddress, rest.count)
          guard count >= 0 || errno == EINTR else { throw SystemError() }
          rest = UnsafeBufferPointer(rebasing: rest.dropFirst(max(count, 0)))
        }
      }
    }
  }
}
