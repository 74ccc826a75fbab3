/// Sorts all scalars into classes whose members a pattern can't tell apart.
package struct Alphabet: Sendable {
  /// The first code point of each range, from 0 up.
  package private(set) var starts: [UInt32] = []
  /// The class of each range. Classes are numbered as they first appear.
  package private(set) var classes: [Int] = []
  package private(set) var classCount = 0

  /// Ranges with equal keys share a class.
  package init<Key: Hashable>(starts: [UInt32], keys: [Key]) {
    var numbers: [Key: Int] = [:]
    for (start, key) in zip(starts, keys) {
      let number = numbers[key] ?? numbers.count
      numbers[key] = number
      guard number != classes.last else { continue }
      self.starts.append(start)
      classes.append(number)
    }
    classCount = numbers.count
  }

  /// The fewest classes that make up each set, and those of each set.
  static func dividing(
    _ sets: [ScalarSet], budget: inout PatternBudget
  ) throws(Pattern.Failure) -> (alphabet: Alphabet, members: [[Int]]) {
    var bounds: Set<UInt32> = [0, 0xD800, 0xE000, 0xFFFD, ScalarSet.end]
    for set in sets {
      try budget.spend(set.ranges.count * 4)
      for range in set.ranges { bounds.formUnion([range.lowerBound, range.upperBound]) }
    }
    let starts = bounds.filter { !(0xD801..<0xE000).contains($0) && $0 < ScalarSet.end }.sorted()
    var owners = [[Int]](repeating: [], count: starts.count)
    for (number, set) in sets.enumerated() {
      for range in set.ranges {
        let covered = starts.count(below: range.lowerBound)..<starts.count(below: range.upperBound)
        try budget.spend(covered.count)
        for index in covered { owners[index].append(number) }
      }
    }
    // A lone surrogate, which only JavaScript can hold, is read as U+FFFD.
    owners[starts.count(below: 0xD800)] = owners[starts.count(below: 0xFFFD)]
    let alphabet = Alphabet(starts: starts, keys: owners)
    var members = [[Int]](repeating: [], count: sets.count)
    var seen = 0
    for (start, scalarClass) in zip(alphabet.starts, alphabet.classes) where scalarClass == seen {
      for owner in owners[starts.count(below: start)] { members[owner].append(scalarClass) }
      seen += 1
    }
    return (alphabet, members)
  }

  package func scalarClass(of point: UInt32) -> Int { classes[starts.count(below: point + 1) - 1] }
}

extension [UInt32] {
  /// The array must be sorted.
  fileprivate func count(below point: UInt32) -> Int {
    var low = 0
    var high = count
    while low < high {
      let middle = (low + high) / 2
      if self[middle] < point { low = middle + 1 } else { high = middle }
    }
    return low
  }
}
