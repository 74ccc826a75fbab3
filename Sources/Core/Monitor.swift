import UIGenLibC

/// A lock that threads can also wait on.
package final class Monitor: @unchecked Sendable {
  private let mutex = UnsafeMutablePointer<pthread_mutex_t>.allocate(capacity: 1)
  private let condition = UnsafeMutablePointer<pthread_cond_t>.allocate(capacity: 1)

  package init() {
    pthread_mutex_init(mutex, nil)
    pthread_cond_init(condition, nil)
  }

  deinit {
    pthread_cond_destroy(condition)
    pthread_mutex_destroy(mutex)
    condition.deallocate()
    mutex.deallocate()
  }

  package func enter<Result>(_ body: () -> Result) -> Result { enter(when: true, body) }

  /// Runs `body` alone, once `isReady` holds, and then lets the waiting threads look again.
  package func enter<Result>(when isReady: @autoclosure () -> Bool, _ body: () -> Result) -> Result {
    pthread_mutex_lock(mutex)
    while !isReady() { pthread_cond_wait(condition, mutex) }
    let result = body()
    pthread_mutex_unlock(mutex)
    pthread_cond_broadcast(condition)
    return result
  }
}
