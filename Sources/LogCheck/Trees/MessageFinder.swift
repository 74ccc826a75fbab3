import UIGenCore

/// Keeps the messages inside a record's attributes, and the values that went unchecked there and may hold one.
struct MessageFinder: ~Copyable {
  struct Checkpoint: Equatable {
    var count = 0
    /// How many values might be messages but are too large to keep.
    var opaqueCount = 0
  }

  /// What is kept of a value that only might be a message.
  private static var looseValueLimit: Int { 512 }

  /// How many attributes the scanner is inside, with no message between.
  var attributeDepth = 0
  private var found = Buffer<(value: Bytes, isLoose: Bool)>()
  private var opaqueCount = 0
  private var packed = Buffer<UInt8>()

  @inline(__always) var checkpoint: Checkpoint { Checkpoint(count: found.count, opaqueCount: opaqueCount) }

  @inline(__always) mutating func rollBack(to checkpoint: Checkpoint) {
    found.truncate(to: checkpoint.count)
    opaqueCount = checkpoint.opaqueCount
  }

  /// Lets go of the values since then, but remembers if any was too large.
  mutating func discard(since checkpoint: Checkpoint) { found.truncate(to: checkpoint.count) }

  /// Whether every value since then was kept.
  func isComplete(since checkpoint: Checkpoint) -> Bool { opaqueCount == checkpoint.opaqueCount }

  mutating func add(_ message: Bytes) { found.append((message, false)) }

  mutating func addLoose(_ value: Bytes) {
    if value.count > Self.looseValueLimit { opaqueCount &+= 1 } else { found.append((value, true)) }
  }

  /// The messages of a node's attributes, as `CarriedMessages` reads them. It notes each event that is set as used.
  mutating func pack(_ pairs: borrowing Buffer<Pair>, from base: Int, _ values: inout ValueChecker) -> Bytes {
    packed.truncate(to: 0)
    for position in base..<pairs.count {
      let pair = pairs[position]
      if pair.member != .none, case let member = values.tables.members[pair.member], member.role == .event {
        guard !(pair.value == "null") else { continue }
        values.notes.markUsed(member.use)
        CarriedMessages.append(pair.value, context: member.link.shape, to: &packed)
        continue
      }
      for index in pair.messages {
        CarriedMessages.append(found[index].value, context: found[index].isLoose ? .loose : .none, to: &packed)
      }
    }
    return packed.count == 0 ? .empty : values.arena.bytes(packed.bytes)
  }
}

/// The messages that a node carries, packed into one run of bytes: for each a context, a length and its JSON.
struct CarriedMessages: Sequence, IteratorProtocol {
  var rest: Bytes

  fileprivate static func append(_ value: Bytes, context: ShapeID, to packed: inout Buffer<UInt8>) {
    let header = UInt64(UInt32(bitPattern: context.raw)) | UInt64(value.count) << 32
    for index in 0..<8 { packed.append(UInt8(truncatingIfNeeded: header >> (index * 8))) }
    packed.append(value)
  }

  /// The context is `none` for a message that is no event's.
  mutating func next() -> (value: Bytes, context: ShapeID)? {
    guard !rest.isEmpty else { return nil }
    let header = UInt64(littleEndian: rest.load(UInt64.self, at: 0))
    let end = 8 + Int(header >> 32)
    defer { rest = rest.part(from: end) }
    return (rest.part(from: 8, to: end), ShapeID(raw: Int32(truncatingIfNeeded: header)))
  }
}

extension ShapeID {
  /// Stands for the context of a value that may hold a message at any depth.
  static var loose: ShapeID { ShapeID(raw: -2) }
}
