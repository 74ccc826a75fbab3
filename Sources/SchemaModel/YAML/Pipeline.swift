import Dispatch

/// Hands what `produce` makes to `consume`, in order, until either stops. `consume` returns false to stop.
///
/// With `isConcurrent`, `produce` runs on a thread of its own, a few items ahead.
func pipeline<Item: Sendable>(
  isConcurrent: Bool, produce: @escaping @Sendable (_ send: (Item) -> Bool) -> Void, consume: (Item) -> Bool
) {
  guard isConcurrent else { return produce(consume) }
  let ring = Ring<Item>()
  DispatchQueue.global().async {
    produce(ring.put)
    _ = ring.put(nil)
  }
  var isWanted = true
  while let item = ring.take(stopping: !isWanted) { isWanted = isWanted && consume(item) }
}

/// A bounded queue for one writer and one reader. The semaphores give each slot to one of them at a time.
private final class Ring<Item>: @unchecked Sendable {
  private final class Slot {
    var item: Item?
    var isStopped = false
  }

  private let slots = (0..<16).map { _ in Slot() }
  private let filled = DispatchSemaphore(value: 0)
  private let vacant = DispatchSemaphore(value: 0)
  private var putCount = 0
  private var takenCount = 0

  init() {
    // A semaphore traps if it is released with less than it started with.
    for _ in slots { vacant.signal() }
  }

  /// Returns false once the reader has asked to stop.
  func put(_ item: Item?) -> Bool {
    vacant.wait()
    defer { filled.signal() }
    let slot = slots[putCount % slots.count]
    putCount += 1
    slot.item = item
    return !slot.isStopped
  }

  func take(stopping: Bool) -> Item? {
    filled.wait()
    defer { vacant.signal() }
    let slot = slots[takenCount % slots.count]
    takenCount += 1
    slot.isStopped = stopping
    return slot.item.take()
  }
}
