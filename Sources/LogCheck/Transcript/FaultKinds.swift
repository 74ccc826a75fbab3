import UIGenDiagnostics

/// Counts faults by their cause, so that a flood of one kind leaves room for the first of each other.
struct FaultKinds {
  /// How much a fault deserves a place in a transcript.
  enum Rank: Comparable {
    /// Its kind came after the limit, and its code has been seen.
    case excluded
    case common
    /// One of the first few repeats.
    case early
    case first
  }

  /// Where a diagnostic is in a transcript.
  struct Position {
    /// Nil among the loose faults.
    var entry: Int?
    var index: Int
  }

  private struct Kind {
    var count = 0
    var shown = 0
    var first: Position?
  }

  private static var earlyRepeats: Int { 3 }

  private let limit: Int
  private var kinds: [UInt64: Kind] = [:]
  private var codes: Set<Code> = []

  init(limit: Int) {
    self.limit = limit
  }

  mutating func count(_ fault: Fault) -> Rank {
    let before = kinds[fault.identity]?.count ?? 0
    // A flood of warnings about different keys must not hide the only error.
    guard before > 0 || codes.insert(fault.kind.code).inserted || kinds.count < limit else { return .excluded }
    kinds[fault.identity, default: Kind()].count += Int(fault.count)
    return before == 0 ? .first : before <= Self.earlyRepeats ? .early : .common
  }

  mutating func markShown(_ fault: Fault, at position: Position) {
    kinds[fault.identity]?.shown += 1
    if kinds[fault.identity]?.first == nil { kinds[fault.identity]?.first = position }
  }

  /// Tells the first of each kind how many like it are missing.
  func noteRepeats(in transcript: inout Transcript) {
    for kind in kinds.values {
      guard let first = kind.first else { continue }
      if let entry = first.entry {
        transcript.entries[entry].faults[first.index].repeats.count = kind.count - kind.shown
      } else {
        transcript.looseFaults[first.index].repeats.count = kind.count - kind.shown
      }
    }
  }
}
