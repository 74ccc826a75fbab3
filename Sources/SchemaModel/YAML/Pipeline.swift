import UIGenCore

/// Hands what `produce` makes to `consume`, in order, until either stops. `consume` returns false to stop.
///
/// With `isConcurrent`, `produce` runs on a thread of its own, a few items ahead.
func pipeline<Item: Sendable>(
  isConcurrent: Bool, produce: @escaping @Sendable (_ send: (Item) -> Bool) -> Void, consume: (Item) -> Bool
) {
  let queue = BoundedQueue<Item?>()
  let producer =
    !isConcurrent
    ? nil
    : Worker {
      produce(queue.put)
      _ = queue.put(nil)
    }
  guard let producer else { return produce(consume) }
  while let item = queue.take(), consume(item) {}
  queue.close()
  producer.join()
}

/// For one writer and one reader.
private final class BoundedQueue<Item> {
  private let monitor = Monitor()
  private var items: [Item] = []
  private var isClosed = false

  /// Returns false once the reader has closed it.
  func put(_ item: Item) -> Bool {
    monitor.enter(when: items.count < 16 || isClosed) {
      if !isClosed { items.append(item) }
      return !isClosed
    }
  }

  func take() -> Item { monitor.enter(when: !items.isEmpty) { items.removeFirst() } }

  func close() { monitor.enter { isClosed = true } }
}
