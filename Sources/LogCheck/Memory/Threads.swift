#if canImport(Darwin)
  import Darwin
#elseif canImport(Glibc)
  import Glibc
#else
  import Musl
#endif

/// A lock that threads can also wait on.
final class Monitor {
  private let mutex = UnsafeMutablePointer<pthread_mutex_t>.allocate(capacity: 1)
  private let condition = UnsafeMutablePointer<pthread_cond_t>.allocate(capacity: 1)

  init() {
    pthread_mutex_init(mutex, nil)
    pthread_cond_init(condition, nil)
  }

  deinit {
    pthread_cond_destroy(condition)
    pthread_mutex_destroy(mutex)
    condition.deallocate()
    mutex.deallocate()
  }

  func enter<Result>(_ body: () -> Result) -> Result { enter(when: true, body) }

  /// Runs `body` alone, once `isReady` holds, and then lets the waiting threads look again.
  func enter<Result>(when isReady: @autoclosure () -> Bool, _ body: () -> Result) -> Result {
    pthread_mutex_lock(mutex)
    while !isReady() { pthread_cond_wait(condition, mutex) }
    let result = body()
    pthread_mutex_unlock(mutex)
    pthread_cond_broadcast(condition)
    return result
  }
}

/// A thread with room for the deepest record. Dispatch's threads have only 512 KiB of stack on Apple's systems.
final class DeepThread {
  private var handle: pthread_t?
  private let work: () -> Void

  /// Nil if the system has no thread to give.
  init?(_ work: @escaping () -> Void) {
    self.work = work
    var attributes = pthread_attr_t()
    pthread_attr_init(&attributes)
    defer { pthread_attr_destroy(&attributes) }
    pthread_attr_setstacksize(&attributes, 8 << 20)
    #if canImport(Glibc)
      var started = pthread_t()
    #else
      var started: pthread_t?
    #endif
    let status = pthread_create(
      &started, &attributes,
      { (context: UnsafeMutableRawPointer?) in
        context.map { Unmanaged<DeepThread>.fromOpaque($0).takeUnretainedValue().work() }
        return nil
      }, Unmanaged.passUnretained(self).toOpaque())
    guard status == 0 else { return nil }
    handle = started
  }

  /// Must be called before the last reference goes.
  func join() {
    if let handle { pthread_join(handle, nil) }
  }
}
