import UIGenCore

/// The named styles of the layout that is being checked.
final class Styles {
  struct Style {
    var own: [Pair] = []
    /// False if it is malformed, or inherits from a style that is malformed or missing.
    var isComplete = false
    /// With its ancestors' pairs, once that has been asked for.
    var resolved: [Pair]?
    var isResolving = false
  }

  var positions: [[UInt8]: Int] = [:]
  var styles: [Style] = []
  /// False if `styles` is missing or no object, which has had its error.
  var areKnown = false

  /// The style that a JSON string names.
  func position(of value: Bytes) -> Int? {
    var scanner = Scanner(value)
    guard value[orZero: 0] == .quote, let name = try? scanner.readString() else { return nil }
    return positions[name.utf8]
  }

  /// Puts the parent's pairs in the place of `inherit`, except for the keys that the child sets.
  func resolve(_ first: Int) -> Style {
    var chain: [(style: Int, inherit: Int?, parent: Int?)] = []
    var next: Int? = first
    while let current = next, styles[current].resolved == nil, !styles[current].isResolving {
      styles[current].isResolving = true
      let inherit = styles[current].own.firstIndex { $0.key == "inherit" }
      next = inherit.flatMap { position(of: styles[current].own[$0].value) }
      chain.append((current, inherit, next))
    }
    for (current, inherit, parent) in chain.reversed() {
      var pairs = styles[current].own
      if let inherit {
        let own = Dictionary(pairs.map { (Array($0.key), $0) }) { _, last in last }
        pairs.replaceSubrange(
          inherit...inherit, with: parent.flatMap { styles[$0].resolved }?.filter { own[Array($0.key)] == nil } ?? [])
        pairs = pairs.map { own[Array($0.key)] ?? $0 }
        if parent.map({ styles[$0].isComplete }) != true { styles[current].isComplete = false }
      }
      // Undeclared keys would let a long chain of styles grow without bound.
      styles[current].resolved = Self.firstOfEachKey(pairs.filter { $0.member != .none })
    }
    return styles[first]
  }

  static func firstOfEachKey(_ pairs: [Pair]) -> [Pair] {
    var seen: Set<[UInt8]> = []
    return pairs.filter { seen.insert(Array($0.key)).inserted }
  }
}
