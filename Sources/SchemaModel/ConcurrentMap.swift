import Dispatch

/// Maps on up to `jobs` threads. The results are in the order of the items, whatever the number.
package func concurrentMap<Item: Sendable, Output: Sendable>(
  _ items: [Item], jobs: Int, _ transform: @Sendable (Item) -> Output
) -> [Output] {
  let threadCount = min(jobs, items.count)
  guard threadCount > 1 else { return items.map(transform) }
  // Threads take short runs as they come free, since items differ in cost and cores in speed.
  let runLength = max(1, items.count / (threadCount * 64))
  let turn = DispatchSemaphore(value: 1)
  nonisolated(unsafe) var unclaimed = items.indices
  @Sendable func claim() -> Range<Int> {
    turn.wait()
    defer { turn.signal() }
    let run = unclaimed.prefix(runLength)
    unclaimed = run.upperBound..<unclaimed.upperBound
    return run
  }
  return Array(unsafeUninitializedCapacity: items.count) { buffer, count in
    // Each index is written by one thread only.
    nonisolated(unsafe) let results = buffer
    DispatchQueue.concurrentPerform(iterations: threadCount) { _ in
      while case let run = claim(), !run.isEmpty {
        for index in run { results.initializeElement(at: index, to: transform(items[index])) }
      }
    }
    count = items.count
  }
}
