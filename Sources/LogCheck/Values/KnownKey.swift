/// A key that a log has had, what it stands for, and the keys that have followed it. It lies in a `KeyReader`'s arena.
struct KnownKey {
  typealias Reference = UnsafeMutablePointer<KnownKey>

  /// A key that has come next, and how it was spelled.
  struct Successor {
    var spelling = KeySpelling()
    var key: Reference
  }

  /// `none` for the start of an object, and for all the keys that the list lacks.
  private(set) var member = MemberID.none
  private(set) var link = Link.none
  private(set) var isRequired = false
  private(set) var shortcut = Shape.Shortcut.none
  /// Its bit in a `MemberSet`, if it is among the first 64 members and its shortcut is a scalar's. Otherwise 0.
  private(set) var plainBit: UInt64 = 0
  /// Two, since an optional key or a second kind of message makes a fork.
  var latest: Successor
  var earlier: Successor

  static func make(_ id: MemberID, in list: MemberList, _ tables: Tables, _ arena: Arena) -> Reference {
    let reference = arena.allocate(KnownKey.self)
    var key = KnownKey(latest: Successor(key: reference), earlier: Successor(key: reference))
    if id != .none, case let member = tables.members[id] {
      (key.member, key.link, key.isRequired) = (id, member.link, member.isRequired)
      if member.shape != .none { key.shortcut = tables.shapes[member.shape].shortcut }
      if key.shortcut.isScalar, list.position(of: id) < 64 { key.plainBit = 1 << list.position(of: id) }
    }
    reference.initialize(to: key)
    return reference
  }
}
