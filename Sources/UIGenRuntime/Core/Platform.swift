// The runtime's only way to the C library. It is not re-exported, since every app would get its names.
#if canImport(Darwin)
  import Darwin
#elseif canImport(Glibc)
  import Glibc
#elseif canImport(Musl)
  import Musl
#elseif canImport(Android)
  import Android
#endif

extension _UIGen1 {
  @usableFromInline static func resizeMemory(_ memory: UnsafeMutableRawPointer?, to size: Int)
    -> UnsafeMutableRawPointer
  {
    guard let resized = realloc(memory, size) else { fatalError("out of memory") }
    return resized
  }

  @usableFromInline static func freeMemory(_ memory: UnsafeMutableRawPointer?) { free(memory) }

  /// A thread with a stack of a chosen size. Dispatch's have only 512 KiB on Apple's systems.
  public final class Thread {
    private var handle: pthread_t?
    private var work: (() -> Void)?

    /// Starts the thread, which must be joined. Nil if the system has none to give.
    public init?(stackSize: Int, _ work: @escaping () -> Void) {
      self.work = work
      var attributes = pthread_attr_t()
      pthread_attr_init(&attributes)
      defer { pthread_attr_destroy(&attributes) }
      pthread_attr_setstacksize(&attributes, stackSize)
      #if canImport(Darwin) || canImport(Musl)
        var started: pthread_t?
      #else
        var started = pthread_t()
      #endif
      // The closure's parameter is optional on some systems only, so its type must be left out.
      let status = pthread_create(
        &started, &attributes,
        { context in
          Thread.run(context)
          return nil
        }, Unmanaged.passUnretained(self).toOpaque())
      guard status == 0 else { return nil }
      handle = started
    }

    /// Waits for the work to end, and lets go of it.
    public func join() {
      if let handle = handle.take() { pthread_join(handle, nil) }
      work = nil
    }

    private static func run(_ context: UnsafeMutableRawPointer?) {
      if let context { Unmanaged<Thread>.fromOpaque(context).takeUnretainedValue().work?() }
    }
  }
}

/// State behind a mutex. The standard library's `Mutex` needs iOS 18.
final class Locked<State>: @unchecked Sendable {
  private let mutex = UnsafeMutablePointer<pthread_mutex_t>.allocate(capacity: 1)
  private var state: State

  init(_ state: State) {
    self.state = state
    pthread_mutex_init(mutex, nil)
  }

  deinit {
    pthread_mutex_destroy(mutex)
    mutex.deallocate()
  }

  func withLock<Result>(_ body: (inout State) throws -> Result) rethrows -> Result {
    pthread_mutex_lock(mutex)
    defer { pthread_mutex_unlock(mutex) }
    return try body(&state)
  }
}

/// An open file that takes bytes without buffering them.
struct FileDescriptor {
  static let standardOutput = FileDescriptor(number: STDOUT_FILENO)
  static let standardError = FileDescriptor(number: STDERR_FILENO)

  private struct SystemError: Error, CustomStringConvertible {
    let description = String(cString: strerror(errno))
  }

  private let number: Int32

  /// Opens a file for appending, and makes it and its folders if they are missing.
  static func appending(to path: String) throws -> FileDescriptor {
    for end in path.indices.dropFirst() where path[end] == "/" { mkdir(String(path[..<end]), 0o777) }
    let number = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0o666)
    guard number >= 0 else { throw SystemError() }
    return FileDescriptor(number: number)
  }

  func writeAll(_ bytes: UnsafeBufferPointer<UInt8>) throws {
    // Half a line of the app's own `print` may still be waiting in its buffer.
    if number == STDOUT_FILENO { fflush(nil) }
    var rest = bytes
    while !rest.isEmpty {
      let count = write(number, rest.baseAddress, rest.count)
      guard count >= 0 || errno == EINTR else { throw SystemError() }
      rest = UnsafeBufferPointer(rebasing: rest.dropFirst(max(count, 0)))
    }
  }

  func closeFile() { close(number) }
}
