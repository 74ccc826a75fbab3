import UIGenCore

extension ValueChecker {
  /// Checks the keys and the placeholders of a record that fits a template. Its data is left to the caller.
  mutating func check(part id: PartID, _ trees: inout TreeChecker) throws(SyntaxError) {
    let (part, kind) = (tables.envelopes.parts[id], try scanner.peek())
    switch (part.form, kind) {
    case (.value, _): try check(part.shape, &trees)
    case (.constant, _), (_, .null):
      notes.show(scanner.offset)
      try scanner.skipValue()
    case (.object, .object), (.spread, .object): try checkMembers(of: part, &trees)
    case (.list, .array): try checkItems(of: part, &trees)
    case (.object, _), (.list, _): try check(part.shape, &trees)
    case (.data, _), (.spread, _): try scanner.skipValue()
    }
  }

  /// In a spread, the other keys are the data's, whose check also finds those that come twice.
  private mutating func checkMembers(of part: PartRow, _ trees: inout TreeChecker) throws(SyntaxError) {
    notes.show(scanner.offset)
    var cursor = try keys.enterObject(part.members, &scanner)
    var seen = keys.newMemberSet()
    var strangers = keys.newKeySet()
    while try keys.next(&cursor, &scanner) {
      if cursor.member != .none, keys.insert(cursor.list.position(of: cursor.member), into: &seen) {
        try check(part: cursor.link.part, &trees)
      } else if part.form == .spread {
        try scanner.skipValue()
      } else if cursor.member != .none {
        try skipRepeat(at: cursor.start)
      } else {
        if try scanner.peek() != .null { try reportStranger(at: cursor.start, among: &strangers, in: part.members) }
        try scanner.skipValue()
      }
    }
    keys.discard(seen)
    keys.discard(strangers)
  }

  private mutating func checkItems(of part: PartRow, _ trees: inout TreeChecker) throws(SyntaxError) {
    notes.show(scanner.offset)
    var items = tables.lists[part.members].members.makeIterator()
    try scanner.enter()
    while try scanner.nextElement() {
      if let item = items.next() {
        try check(part: tables.members[item].link.part, &trees)
      } else {
        if try scanner.peek() != .null { notes.report(.extraItem, at: scanner.offset, part.members) }
        try scanner.skipValue()
      }
    }
  }
}
