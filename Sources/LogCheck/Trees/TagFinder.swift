import UIGenCore

/// Looks ahead for the tags of flat nodes. It remembers those of the objects that it passes on the way, so a tree is
/// read ahead once, and not once for each level, where tags come last.
struct TagFinder {
  /// Where the value of an object's tag starts, or `none`, by where the object starts and by the layout.
  private var known: [Int: Int32] = [:]

  @inline(__always) mutating func reset() {
    if !known.isEmpty { known = [:] }
  }

  /// A scanner at the value of the tag, if the object at `object` has one.
  mutating func find(_ tag: Bytes, of layout: LayoutID, in object: Scanner) throws(SyntaxError) -> Scanner? {
    var scanner = object
    try scanner.enter()
    var isFirst = true
    while let key = try scanner.nextKey() {
      scanner.skipWhitespace()
      if key.withUTF8({ $0 == tag }) { return scanner }
      if isFirst, let offset = known[Self.key(object.offset, layout)] {
        return offset == .none ? nil : Scanner(scanner.bytes, offset: Int(offset), depth: scanner.depth)
      }
      isFirst = false
      _ = try pass(&scanner, noting: tag, of: layout)
    }
    return nil
  }

  /// The place for the object at the scanner as a root, if its tag names a flat component, or with `isDeclared`
  /// false, if it is any string.
  @inline(never) mutating func root(at object: Scanner, isDeclared: Bool, in tables: Tables) -> PlaceID? {
    for index in 0..<tables.layouts.count {
      let layout = tables.layouts[at: index]
      guard var value = try? find(layout.tag, of: LayoutID(raw: index), in: object),
        value.skipWhitespace() == .quote, let name = try? value.readString()
      else { continue }
      if !isDeclared || name.withUTF8({ tables.member($0, in: layout.names) }) != .none { return layout.root }
    }
    return nil
  }

  /// Passes over a value, and says whether it is or holds an object.
  private mutating func pass(_ scanner: inout Scanner, noting tag: Bytes, of layout: LayoutID) throws(SyntaxError)
    -> Bool
  {
    var holdsObject = false
    switch try scanner.peek() {
    case .null, .bool, .number, .string:
      try scanner.skipValue()
      return false
    case .array:
      try scanner.enter()
      while try scanner.nextElement() {
        if try pass(&scanner, noting: tag, of: layout) { holdsObject = true }
      }
      return holdsObject
    case .object:
      let start = scanner.offset
      var found = Int32.none
      try scanner.enter()
      while let key = try scanner.nextKey() {
        scanner.skipWhitespace()
        if found == .none, key.withUTF8({ $0 == tag }) { found = Int32(scanner.offset) }
        if try pass(&scanner, noting: tag, of: layout) { holdsObject = true }
      }
      // A leaf is cheaper to search again than to remember.
      if holdsObject { known[Self.key(start, layout)] = found }
      return true
    }
  }

  private static func key(_ offset: Int, _ layout: LayoutID) -> Int { offset << 32 | Int(layout) }
}
