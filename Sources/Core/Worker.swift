/// Work on a thread of its own, with room for the deepest value. It is the tool's one way to use another core.
package struct Worker {
  private let thread: _UIGen1.Thread

  /// Nil if the system has no thread to give.
  package init?(_ work: @escaping () -> Void) {
    guard let thread = _UIGen1.Thread(stackSize: 8 << 20, work) else { return nil }
    self.thread = thread
  }

  /// Must be called before the last copy goes.
  package func join() { thread.join() }

  /// Runs `work` on this thread and on up to `count - 1` others, and waits for all.
  package static func run(count: Int, _ work: () -> Void) {
    withoutActuallyEscaping(work) { work in
      let others = (1..<max(count, 1)).compactMap { _ in Worker(work) }
      work()
      for worker in others { worker.join() }
    }
  }
}
