import UIGenCore

extension TreeChecker {
  /// Checks the styles at the values.scanner, and keeps them for the nodes of the layout.
  mutating func checkStyles(_ layout: Styles, _ values: inout ValueChecker) throws(SyntaxError) {
    let start = values.scanner
    // A style may inherit from one that comes later, so the names come first.
    try values.scanner.enter()
    while let key = try values.scanner.nextKey() {
      if layout.positions[key.utf8] == nil { layout.positions[key.utf8] = layout.positions.count }
      try values.scanner.skipValue()
    }
    layout.areKnown = true

    values.scanner = start
    values.notes.show(values.scanner.offset)
    try values.scanner.enter()
    while let key = try values.scanner.nextKey() {
      guard layout.positions[key.utf8] == layout.styles.count else {
        try values.skipRepeat(at: key.offset)
        continue
      }
      guard try values.scanner.peek() == .array else {
        layout.styles.append(Styles.Style())
        try values.check(tables.builtIn.style, &self)
        continue
      }
      let (base, before) = (pairs.count, messages.checkpoint)
      let isComplete = try checkPairs(of: .anyComponent, &values)
      let own = (base..<pairs.count).map { pairs[$0] }
      layout.styles.append(Styles.Style(own: own, isComplete: isComplete && messages.isComplete(since: before)))
      pairs.truncate(to: base)
    }
  }

  mutating func checkStyleName(_ value: Bytes, at offset: Int, _ notes: inout Notes) {
    guard let styles, styles.areKnown, value[0] == .quote, styles.position(of: value) == nil else { return }
    notes.report(.unknownStyle, at: offset, detail: Link(hashOf: value))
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
