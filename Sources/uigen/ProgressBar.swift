import UIGenCommandKit
import UIGenLibC

/// A line on standard error that shows how far a long run is. It appears only on a terminal, and only after a while.
final class ProgressBar {
  private let total: Int?
  private let isWanted = Console.error.isTerminal
  private var nextDrawing = ProgressBar.milliseconds + 400
  private var isDrawn = false

  /// - Parameter total: In bytes, if it is known.
  init(total: Int?) {
    self.total = total
  }

  func show(_ done: Int) {
    guard isWanted, Self.milliseconds >= nextDrawing else { return }
    (nextDrawing, isDrawn) = (Self.milliseconds + 100, true)
    var line = "\(done / 1_000_000) MB"
    if let total, total > 0 {
      let percent = min(100, done * 100 / total)
      let bar =
        String(repeating: "=", count: percent * 30 / 100) + String(repeating: " ", count: 30 - percent * 30 / 100)
      line = "[\(bar)] \(percent)% of \(total / 1_000_000) MB"
    }
    Console.error.write("\rChecking \(line)")
  }

  func erase() {
    if isDrawn { Console.error.write("\r" + String(repeating: " ", count: 64) + "\r") }
  }

  private static var milliseconds: Int {
    var now = timespec()
    clock_gettime(CLOCK_MONOTONIC, &now)
    return now.tv_sec * 1000 + now.tv_nsec / 1_000_000
  }
}
