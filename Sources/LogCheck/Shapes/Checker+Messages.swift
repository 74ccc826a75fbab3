import UIGenCore

/// A message inside an attribute, or a value that went unchecked and may hold one.
struct Carried {
  var value: Bytes
  var isLoose: Bool
}

/// The messages that a node carries, packed into one run of bytes: for each a context, a length and its JSON.
struct CarriedMessages: Sequence, IteratorProtocol {
  /// In the place of a context's shape, for a value that may hold the message at any depth.
  static var loose: ShapeID { -2 }

  var rest: Bytes

  static func append(_ value: Bytes, context: ShapeID, to packed: inout Buffer<UInt8>) {
    let header = UInt64(UInt32(bitPattern: context)) | UInt64(value.count) << 32
    for index in 0..<8 { packed.append(UInt8(truncatingIfNeeded: header >> (index * 8))) }
    packed.append(contentsOf: value)
  }

  mutating func next() -> (value: Bytes, context: ShapeID)? {
    guard !rest.isEmpty else { return nil }
    let header = UInt64(littleEndian: rest.load(UInt64.self, at: 0))
    let end = 8 + Int(header >> 32)
    defer { rest = rest.part(from: end) }
    return (rest.part(from: 8, to: end), ShapeID(truncatingIfNeeded: header))
  }
}

extension Checker {
  /// What is kept of a value that only might be a message.
  private static var looseValueLimit: Int { 512 }

  mutating func checkMessage() throws(SyntaxError) {
    let (start, depth) = (scanner.offset, attributeDepth)
    attributeDepth = 0
    try check(tables.builtIn.message)
    attributeDepth = depth
    if depth > 0 { carried.append(Carried(value: scanner.bytes.part(from: start, to: scanner.offset), isLoose: false)) }
  }

  /// Notes the value just passed as one that may hold a message.
  mutating func carryLoosely(from start: Int) {
    guard attributeDepth > 0 else { return }
    if scanner.offset - start > Self.looseValueLimit {
      tally.opaqueValues &+= 1
    } else {
      carried.append(Carried(value: scanner.bytes.part(from: start, to: scanner.offset), isLoose: true))
    }
  }

  mutating func packMessages(ofPairsFrom base: Int) -> Bytes {
    scratch.truncate(to: 0)
    for position in base..<pairs.count {
      let pair = pairs[position]
      if pair.member != .none, case let member = tables.members[pair.member], member.role == .event {
        guard !(pair.value == "null") else { continue }
        markUsed(member.use)
        CarriedMessages.append(pair.value, context: member.link, to: &scratch)
        continue
      }
      for index in pair.carried {
        let context = carried[index].isLoose ? CarriedMessages.loose : .none
        CarriedMessages.append(carried[index].value, context: context, to: &scratch)
      }
    }
    return scratch.count == 0 ? .empty : arena.bytes(scratch.bytes)
  }
}
