/// A file that takes whole lines and buffers nothing, so that a crash loses none.
final class LineFile: Sendable {
  static let standardOutput = LineFile(.standardOutput)
  static let standardError = LineFile(.standardError)

  private let descriptor: Locked<FileDescriptor>

  init(_ descriptor: FileDescriptor) {
    self.descriptor = Locked(descriptor)
  }

  deinit {
    descriptor.withLock { $0.closeFile() }
  }

  func append(_ line: String) throws {
    var line = line + "\n"
    try descriptor.withLock { try line.withUTF8($0.writeAll) }
  }
}
