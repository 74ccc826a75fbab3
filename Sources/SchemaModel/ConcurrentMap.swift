import Dispatch

/// Maps on up to `jobs` threads. The results are in the order of the items, whatever the number.
package func concurrentMap<Item: Sendable, Output: Sendable>(
  _ items: [Item], jobs: Int, _ transform: @Sendable (Item) -> Output
) -> [Output] {
  let threadCount = min(jobs, items.count)
  guard threadCount > 1 else { return items.map(transform) }
  return Array(unsafeUninitializedCapacity: items.count) { buffer, count in
    // Each index is written by one thread only.
    nonisolated(unsafe) let results = buffer
    DispatchQueue.concurrentPerform(iterations: threadCount) { thread in
      for index in stride(from: thread, to: items.count, by: threadCount) {
        results.initializeElement(at: index, to: transform(items[index]))
      }
    }
    count = items.count
  }
}
