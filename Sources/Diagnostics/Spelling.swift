package enum Spelling {
  /// The candidate that `word` is most likely a slip for, if any is close enough. Of equals, the first in order wins.
  package static func nearest(to word: String, among candidates: some Sequence<String>) -> String? {
    let typed = Array(word.lowercased().utf8)
    guard typed.count <= 128 else { return nil }
    var best: (name: String, distance: Int)?
    for candidate in candidates {
      let limit = best?.distance ?? max(1, (typed.count + 1) / 3)
      guard abs(candidate.utf8.count - typed.count) <= limit else { continue }
      let distance = distance(typed, Array(candidate.lowercased().utf8))
      guard distance <= limit, distance < max(typed.count, 1) else { continue }
      if let best, (best.distance, best.name) < (distance, candidate) { continue }
      best = (candidate, distance)
    }
    return best?.name
  }

  /// `did you mean 'x'?`, if there is such an x.
  package static func hint(for word: String, among candidates: some Sequence<String>) -> String? {
    nearest(to: word, among: candidates).map { "did you mean \(quoted($0))?" }
  }

  /// Edits, where swapping two neighbours is one.
  private static func distance(_ left: [UInt8], _ right: [UInt8]) -> Int {
    var older = [Int](repeating: 0, count: right.count + 1)
    var previous = Array(0...right.count)
    var current = older
    for i in left.indices {
      current[0] = i + 1
      for j in right.indices {
        current[j + 1] = min(previous[j + 1] + 1, current[j] + 1, previous[j] + (left[i] == right[j] ? 0 : 1))
        if i > 0, j > 0, left[i] == right[j - 1], left[i - 1] == right[j] {
          current[j + 1] = min(current[j + 1], older[j - 1] + 1)
        }
      }
      swap(&older, &previous)
      swap(&previous, &current)
    }
    return previous[right.count]
  }
}
