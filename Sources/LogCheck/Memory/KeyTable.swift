import UIGenCore

/// A compact map from a scope and some bytes to plain values, for the millions of ids of a long log.
///
/// Entries are numbered in the order of their arrival, and never removed.
struct KeyTable<Value>: ~Copyable {
  private struct Entry {
    var keyEnd: Int
    var scope: UInt64
    var value: Value
  }

  private var keys = Buffer<UInt8>()
  private var entries = Buffer<Entry>()
  /// Half of a hash above an entry's number plus one, or 0 where free.
  private var slots = Buffer<UInt64>(repeating: 0, count: 16)

  /// Keeps the reads of `warm` from being optimised away.
  private var warmed: UInt64 = 0

  var count: Int { entries.count }

  subscript(index: Int) -> Value {
    get { entries[index].value }
    set { entries[index].value = newValue }
  }

  /// Valid until the next insertion.
  func key(at index: Int) -> Bytes {
    keys.bytes.part(from: index == 0 ? 0 : entries[index - 1].keyEnd, to: entries[index].keyEnd)
  }

  @inline(__always) func index(of key: Bytes = .empty, in scope: UInt64) -> Int? {
    let slot = slots[position(of: key, in: scope, tag: Self.tag(key, scope))]
    return slot == 0 ? nil : Self.index(in: slot)
  }

  /// Finds an entry, or adds it with the value given.
  @inline(__always) mutating func insert(_ key: Bytes = .empty, in scope: UInt64, _ value: Value) -> (
    index: Int, isNew: Bool
  ) {
    let tag = Self.tag(key, scope)
    let position = position(of: key, in: scope, tag: tag)
    if slots[position] != 0 { return (Self.index(in: slots[position]), false) }
    if !key.isEmpty { keys.append(key) }
    entries.append(Entry(keyEnd: keys.count, scope: scope, value: value))
    slots[position] = tag &<< 32 | UInt64(count)
    if count * 3 > slots.count * 2 { grow() }
    return (count - 1, true)
  }

  /// Reads the slot that a key will need.
  @inline(__always) mutating func warm(_ key: Bytes, in scope: UInt64) {
    warmed ^= slots[Int(Self.tag(key, scope)) & (slots.count &- 1)]
  }

  mutating func set(_ key: Bytes = .empty, in scope: UInt64, _ value: Value) {
    self[insert(key, in: scope, value).index] = value
  }

  @inline(__always) private static func tag(_ key: Bytes, _ scope: UInt64) -> UInt64 { mix(key.hash, scope) &>> 32 }

  private static func index(in slot: UInt64) -> Int { Int(slot & 0xFFFF_FFFF) - 1 }

  @inline(__always) private func position(of key: Bytes, in scope: UInt64, tag: UInt64) -> Int {
    let mask = slots.count &- 1
    var position = Int(tag) & mask
    while case let slot = slots[position], slot != 0 {
      if slot &>> 32 == tag, case let index = Self.index(in: slot), entries[index].scope == scope,
        keys.count == 0 && key.isEmpty || self.key(at: index) == key
      {
        break
      }
      position = (position &+ 1) & mask
    }
    return position
  }

  @inline(never) private mutating func grow() {
    var larger = Buffer<UInt64>(repeating: 0, count: slots.count * 2)
    let mask = larger.count - 1
    for index in 0..<slots.count where slots[index] != 0 {
      let slot = slots[index]
      var position = Int(slot &>> 32) & mask
      while larger[position] != 0 { position = (position &+ 1) & mask }
      larger[position] = slot
    }
    slots = larger
  }
}
