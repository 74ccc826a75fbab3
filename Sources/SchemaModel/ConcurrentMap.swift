import UIGenCore

/// Maps on up to `jobs` threads. The results are in the order of the items, whatever the number.
package func concurrentMap<Item: Sendable, Output: Sendable>(
  _ items: [Item], jobs: Int, _ transform: @Sendable (Item) -> Output
) -> [Output] {
  let threadCount = min(jobs, items.count)
  guard threadCount > 1 else { return items.map(transform) }
  // Threads take short runs as they come free, since items differ in cost and cores in speed.
  let runLength = max(1, items.count / (threadCount * 64))
  let monitor = Monitor()
  var unclaimed = stride(from: 0, to: items.count, by: runLength).makeIterator()
  var results = [[Output]](repeating: [], count: items.count / runLength + 1)
  Worker.run(count: threadCount) {
    while let start = monitor.enter({ unclaimed.next() }) {
      let outputs = items[start...].prefix(runLength).map(transform)
      monitor.enter { results[start / runLength] = outputs }
    }
  }
  return results.flatMap(\.self)
}
