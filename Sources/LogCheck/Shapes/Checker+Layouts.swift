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

extension Checker {
  /// Checks the styles at the scanner, and keeps them for the nodes of the layout.
  mutating func checkStyles(_ layout: Styles) throws(SyntaxError) {
    let start = scanner
    // A style may inherit from one that comes later, so the names come first.
    try scanner.enter()
    while let key = try scanner.nextKey() {
      if layout.positions[key.utf8] == nil { layout.positions[key.utf8] = layout.positions.count }
      try scanner.skipValue()
    }
    layout.areKnown = true

    scanner = start
    show(scanner.offset)
    try scanner.enter()
    while let key = try scanner.nextKey() {
      guard layout.positions[key.utf8] == layout.styles.count else {
        try skipRepeat(of: key)
        continue
      }
      guard try scanner.peek() == .array else {
        layout.styles.append(Styles.Style())
        try check(tables.builtIn.style)
        continue
      }
      let (base, opaqueValues) = (pairs.count, tally.opaqueValues)
      let isComplete = try checkPairs(of: .anyComponent)
      let own = (base..<pairs.count).map { pairs[$0] }
      layout.styles.append(Styles.Style(own: own, isComplete: isComplete && tally.opaqueValues == opaqueValues))
      pairs.truncate(to: base)
    }
  }

  mutating func checkStyleName(_ value: Bytes, at offset: Int) {
    guard let styles, styles.areKnown, value[0] == .quote, styles.position(of: value) == nil else { return }
    report(.unknownStyle, at: offset, naming: value)
  }

  /// Puts a node's style in the place of its `style` pair; the first of each key wins. False if the style is unsound.
  mutating func applyStyle(toPairsFrom base: Int, of list: ListID) -> Bool {
    let position = (base..<pairs.count).first { index in
      let pair = pairs[index]
      return pair.key == "style" && (pair.member == .none || tables.members[pair.member].role == .styleName)
    }
    guard let styles, let position, !(pairs[position].value == "null") else { return true }
    guard let style = styles.position(of: pairs[position].value).map(styles.resolve) else { return false }

    var merged = (base..<position).map { pairs[$0] }
    for var pair in style.resolved ?? [] {
      pair.member = list == .none ? .none : tables.member(pair.key, in: list)
      merged.append(pair)
    }
    merged += (position + 1..<pairs.count).map { pairs[$0] }
    pairs.truncate(to: base)
    for pair in Styles.firstOfEachKey(merged) { pairs.append(pair) }
    return style.isComplete
  }
}
