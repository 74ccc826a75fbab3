import UIGenCore

extension RecordChecker {
  @inline(__always) func member(for key: EnvelopeKey) -> Member {
    tables.members[tables.builtIn.envelopeMembers[at: Int32(key.rawValue)]]
  }

  /// The UTF-8 of the string under a key.
  @inline(__always) func string(_ key: EnvelopeKey) -> Bytes? {
    let slot = envelope[key]
    guard envelope.has(key), slot.kind == .string, slot.end != .none else { return nil }
    let raw = values.scanner.bytes.part(from: Int(slot.start) &+ 1, to: Int(slot.end) &- 1)
    return values.lastingUTF8(of: Text(raw: raw, offset: Int(slot.start), hasEscapes: slot.hasEscapes))
  }

  /// The JSON under a key.
  mutating func json(_ key: EnvelopeKey) -> Bytes? {
    guard envelope.has(key), envelope[key].end != .none else { return nil }
    return values.scanner.bytes.part(from: envelope.offset(of: key), to: Int(envelope[key].end))
  }

  /// An id of the wrong type still pairs with its like.
  @inline(__always) mutating func identifier(_ key: EnvelopeKey) -> Bytes? {
    string(key) ?? (envelope.has(key, .number) ? json(key) : nil)
  }

  /// Which of these words is under a key.
  @inline(__always) func word<Word>(_ key: EnvelopeKey, of words: Words<Word>) -> Word? {
    guard let text = string(key) else { return nil }
    for index in 0..<words.count where words[at: index].text == text { return words[at: index].word }
    return nil
  }

  @inline(__always) func scanner(at key: EnvelopeKey) -> Scanner {
    Scanner(values.scanner.bytes, offset: envelope.offset(of: key))
  }

  /// Checks the value under a key in full, or reports that the object at `owner` lacks it.
  @inline(never) mutating func checkValue(_ key: EnvelopeKey, in owner: Int) throws(SyntaxError) {
    guard envelope.has(key) else {
      if member(for: key).isRequired { reportMissing(key, in: owner) }
      return
    }
    values.scanner = scanner(at: key)
    try values.check(member(for: key).shape, &trees)
  }

  /// The same, but with no second look at a value that is known to be sound.
  @inline(__always) mutating func checkValue(_ key: EnvelopeKey, in owner: Int, unless isSound: Bool)
    throws(SyntaxError)
  {
    if isSound { values.notes.show(envelope.offset(of: key)) } else { try checkValue(key, in: owner) }
  }

  mutating func reportMissing(_ key: EnvelopeKey, in owner: Int) {
    let list = EnvelopeKeys.payload.contains(key) ? tables.builtIn.payloadKeys : .none
    values.notes.report(
      .missingField, at: owner, list, detail: Link(tables.builtIn.envelopeMembers[at: Int32(key.rawValue)]))
  }

  /// Reports the keys that belong to other kinds of record.
  @inline(__always) mutating func allow(only keys: EnvelopeKeys) {
    var strays = envelope.present.subtracting(keys)
    if envelope.has(.body) { strays.subtract(.wrapper) }
    guard !strays.isEmpty else { return }
    for key in EnvelopeKey.allCases where strays.contains(key) {
      values.notes.report(
        .unknownField, at: Int(envelope[key].key), tables.builtIn.bodyKeys, detail: Link(hashOf: member(for: key).key))
    }
  }
}
