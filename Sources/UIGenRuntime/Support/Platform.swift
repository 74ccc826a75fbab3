#if canImport(Darwin)
  import Darwin
#elseif canImport(Glibc)
  import Glibc
#elseif canImport(Musl)
  import Musl
#elseif canImport(Android)
  import Android
#endif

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

/// Gives deeply nested values the stack that they need: a secondary thread on iOS has only 512 KiB.
enum LargeStack {
  /// How deep JSON may be nested and still be coded on the caller's own stack.
  static let threshold = 48
  private static let size = 64 << 20

  private final class Job {
    var work: (() -> Void)?
  }

  /// Runs `body` on a new thread and waits for it.
  static func run<Value>(_ body: () -> Value) -> Value {
    var value: Value?
    withoutActuallyEscaping(body) { body in
      let job = Job()
      job.work = { value = body() }
      runOnThread(job)
      job.work = nil
    }
    return value ?? body()
  }

  private static func runOnThread(_ job: Job) {
    var attributes = pthread_attr_t()
    pthread_attr_init(&attributes)
    defer { pthread_attr_destroy(&attributes) }
    pthread_attr_setstacksize(&attributes, size)
    #if canImport(Darwin) || canImport(Musl)
      var thread: pthread_t! = nil
    #else
      var thread = pthread_t()
    #endif
    let status = pthread_create(
      &thread, &attributes,
      { (argument: UnsafeMutableRawPointer?) in
        if let argument { Unmanaged<Job>.fromOpaque(argument).takeUnretainedValue().work?() }
        return nil
      }, Unmanaged.passUnretained(job).toOpaque())
    if status == 0 { pthread_join(thread, nil) }
  }
}
