import UIGenCore
import UIGenSchemaModel

/// What an object has at the positions of all templates, as one pass over its bytes finds it.
struct Outline: ~Copyable {
  struct Slot {
    /// The pass that filled it.
    fileprivate var pass = 0
    var start: Int32 = 0
    /// `none` until the value has been read to its end.
    var end = Int32.none
    /// Which constant or action it is: a member, the index of a compound constant, or 1 for `true`.
    fileprivate var word = Int32.none
    var kind = Scanner.Kind.null
    /// Whether a string has no escapes, or a number has its plain spelling.
    var isPlain = false
    /// Whether it has a key or an item that no template has, or a key twice.
    fileprivate var hasStrangers = false
  }

  /// How many requests are remembered, to guess what their answers hold.
  private static var requestCount: Int { 1024 }

  private let tables: Tables
  private let matcher: TemplateMatcher?
  private var slots: Buffer<Slot>
  private var pass = 0
  /// A hash of all that the choice of a template depends on.
  private(set) var signature: UInt64 = 0
  private var isBrokenOff = false

  /// Data is checked on the way if what came before it tells its shape. That is a guess, which the caller may undo.
  private(set) var data = Record.Data()
  private var isGuessing = false
  private var likelyPayload = PayloadID.none
  private var latestID = PositionID.none
  /// By the hash of an id, the result of this thread's latest request with it.
  private var likelyResults: Buffer<PayloadID>

  init(_ compiled: CompiledSchema) {
    tables = compiled.tables
    matcher = compiled.matcher
    slots = Buffer(repeating: Slot(), count: Int(tables.envelopes.positions.count))
    likelyResults = Buffer(repeating: .none, count: tables.envelopes.isEmpty ? 0 : Self.requestCount)
  }

  /// Nil if the object has no whole value there.
  @inline(__always) subscript(position: PositionID) -> Slot? {
    guard position != .none, case let slot = slots[Int(position)], slot.pass == pass, slot.end != .none else {
      return nil
    }
    return slot
  }

  /// Reads the object at the scanner.
  @inline(__always) mutating func read(isGuessing: Bool, _ values: inout ValueChecker, _ trees: inout TreeChecker)
    throws(SyntaxError)
  {
    pass &+= 1
    (signature, isBrokenOff, data) = (0, false, Record.Data())
    (self.isGuessing, likelyPayload, latestID) = (isGuessing, .none, .none)
    slots[0] = Slot(pass: pass, start: Int32(truncatingIfNeeded: values.scanner.offset), kind: .object)
    try readMembers(at: PositionID(0), &values, &trees)
    slots[0].end = Int32(truncatingIfNeeded: values.scanner.offset)
  }

  /// Reads as much as there is of an object that may be broken.
  mutating func readStart(_ values: inout ValueChecker, _ trees: inout TreeChecker) {
    guard (try? read(isGuessing: false, &values, &trees)) == nil else { return }
    isBrokenOff = true
    for index in 0..<slots.count where slots[index].pass == pass {
      // A number at the very end may have lost digits.
      if slots[index].kind == .number, slots[index].end == values.scanner.bytes.count { slots[index].end = .none }
      if slots[index].end == .none { note(PositionID(index), slots[index].kind, word: -3) }
    }
  }

  /// A string's UTF-8, or a number's plain spelling. Valid until the chunk is done.
  @inline(__always) func text(of slot: Slot, _ values: borrowing ValueChecker) -> Bytes? {
    let (start, end) = (Int(slot.start), Int(slot.end))
    guard slot.kind == .string else {
      guard slot.kind == .number else { return nil }
      let digits = values.scanner.bytes.part(from: start, to: end)
      return slot.isPlain ? digits : values.arena.respelling(digits)
    }
    let raw = values.scanner.bytes.part(from: start &+ 1, to: end &- 1)
    return values.lastingUTF8(of: Text(raw: raw, offset: start, hasEscapes: !slot.isPlain))
  }

  @inline(__always) mutating func expect(_ result: PayloadID, for id: Bytes) { likelyResults[Self.bucket(id)] = result }

  @inline(__always) func likelyResult(for id: Bytes) -> PayloadID { likelyResults[Self.bucket(id)] }

  @inline(never) func match(from senders: Sides, isWrapped: Bool) -> TemplateMatcher.Result {
    guard let matcher, let json = sketch(at: PositionID(0)) else { return (Match(outcome: .otherKind), []) }
    return isBrokenOff
      ? matcher.match(start: json, from: senders, isWrapped: isWrapped, in: tables)
      : matcher.match(json, from: senders, isWrapped: isWrapped, in: tables)
  }

  @inline(__always) private static func bucket(_ id: Bytes) -> Int {
    Int(truncatingIfNeeded: id.hash) & (requestCount &- 1)
  }

  private mutating func readMembers(at parent: PositionID, _ values: inout ValueChecker, _ trees: inout TreeChecker)
    throws(SyntaxError)
  {
    var cursor = try values.keys.enterObject(tables.envelopes.positions[parent].keys, &values.scanner)
    while try values.keys.next(&cursor, &values.scanner) {
      let position = cursor.link.position
      if position != .none, slots[Int(position)].pass != pass {
        try readValue(at: position, &values, &trees)
      } else {
        try skipStranger(in: parent, &values)
      }
    }
  }

  @inline(never) private mutating func readItems(
    at parent: PositionID, _ values: inout ValueChecker, _ trees: inout TreeChecker
  ) throws(SyntaxError) {
    var items = tables.lists[tables.envelopes.positions[parent].items].members.makeIterator()
    try values.scanner.enter()
    while try values.scanner.nextElement() {
      if let item = items.next() {
        try readValue(at: tables.members[item].link.position, &values, &trees)
      } else {
        try skipStranger(in: parent, &values)
      }
    }
  }

  @inline(__always) private mutating func readValue(
    at position: PositionID, _ values: inout ValueChecker, _ trees: inout TreeChecker
  ) throws(SyntaxError) {
    let (row, index) = (tables.envelopes.positions[position], Int(position))
    let kind = values.scanner.skipWhitespace() == .quote ? .string : try values.scanner.peek()
    let start = values.scanner.offset
    slots[index] = Slot(pass: pass, start: Int32(truncatingIfNeeded: start), kind: kind)
    var word = Int32.none
    if row.holdsData {
      try readData(kind, at: position, &values, &trees)
    } else if kind == .string {
      let string = try values.scanner.readString()
      slots[index].isPlain = !string.hasEscapes
      if row.strings != .none, case let member = tables.member(values.utf8(of: string), in: row.strings),
        member != .none
      {
        word = member.raw
        if tables.members[member].link != .none { likelyPayload = tables.members[member].link.payload }
      }
    } else if kind == .number, row.numbers == .none, values.scanner.skipSmallNumber(allowingFraction: false) {
      slots[index].isPlain = true
    } else {
      word = try readOtherValue(kind, at: position, &values, &trees)
    }
    (slots[index].end, slots[index].word) = (Int32(truncatingIfNeeded: values.scanner.offset), word)
    if row.holdsID { latestID = position }
    note(position, kind, word: word)
  }

  /// - Returns: Its slot's `word`.
  @inline(never) private mutating func readOtherValue(
    _ kind: Scanner.Kind, at position: PositionID, _ values: inout ValueChecker, _ trees: inout TreeChecker
  ) throws(SyntaxError) -> Int32 {
    let (row, start) = (tables.envelopes.positions[position], values.scanner.offset)
    switch kind {
    case .bool: return try values.scanner.readBool() ? 1 : 0
    case .object where row.keys != .none: try readMembers(at: position, &values, &trees)
    case .array where row.items != .none: try readItems(at: position, &values, &trees)
    case .null, .number, .string, .array, .object: try values.scanner.skipValue()
    }
    let json = values.scanner.bytes.part(from: start, to: values.scanner.offset)
    if kind == .number, row.numbers != .none {
      return tables.member(values.arena.respelling(json), in: row.numbers).raw
    }
    guard row.hasCompoundConstants, let value = WireValue(json: json) else { return .none }
    return matcher?.compoundConstants[Int(position)].firstIndex(of: value).map(Int32.init) ?? .none
  }

  @inline(__always) private mutating func readData(
    _ kind: Scanner.Kind, at position: PositionID, _ values: inout ValueChecker, _ trees: inout TreeChecker
  ) throws(SyntaxError) {
    var payload = likelyPayload
    if payload == .none, let slot = self[latestID], let id = text(of: slot, values) { payload = likelyResult(for: id) }
    guard isGuessing, kind != .null, payload != .none, case let row = tables.envelopes.payloads[payload],
      row.position == position, !row.isText
    else { return try values.scanner.skipValue() }
    isGuessing = false
    (data.offset, data.payload) = (Int32(truncatingIfNeeded: values.scanner.offset), payload)
    try values.check(&data, as: row.shape, &trees)
  }

  @inline(never) private mutating func skipStranger(in parent: PositionID, _ values: inout ValueChecker)
    throws(SyntaxError)
  {
    if !slots[Int(parent)].hasStrangers { note(parent, .null, word: -2) }
    slots[Int(parent)].hasStrangers = true
    try values.scanner.skipValue()
  }

  @inline(__always) private mutating func note(_ position: PositionID, _ kind: Scanner.Kind, word: Int32) {
    let place = UInt64(UInt32(bitPattern: position.raw)) &<< 3 | UInt64(kind.rawValue)
    signature = mix(signature, place &<< 32 | UInt64(UInt32(bitPattern: word)))
  }

  /// A value that the templates can't tell from the real one. It is made of what `signature` covers, and nothing else.
  private func sketch(at position: PositionID) -> WireValue? {
    let (slot, row) = (slots[Int(position)], tables.envelopes.positions[position])
    guard slot.pass == pass else { return nil }
    let stranger = "\u{FFFF}"
    func children(_ list: ListID) -> [(key: String, value: WireValue)] {
      guard list != .none else { return [(stranger, true)] }
      let known = tables.lists[list].members.map { tables.members[$0] }.compactMap { member in
        sketch(at: member.link.position).map { (key: member.key.string, value: $0) }
      }
      return slot.hasStrangers ? known + [(key: stranger, value: .bool(true))] : known
    }
    let word =
      slot.word == .none || slot.kind != .string && slot.kind != .number
      ? nil : tables.members[at: slot.word].key.string
    switch slot.kind {
    case .array where slot.word != .none, .object where slot.word != .none:
      return matcher?.compoundConstants[Int(position)][Int(slot.word)]
    case .array: return .array(children(row.items).map(\.value))
    case .object: return .object(children(row.keys))
    case _ where slot.end == .none: return .redacted
    case .null: return .null
    case .bool: return .bool(slot.word == 1)
    case .number: return .number(word.flatMap { Double($0) } ?? .leastNonzeroMagnitude)
    case .string: return .string(word ?? stranger)
    }
  }
}

extension Arena {
  /// A JSON number in its plain spelling. Digits alone stay as they are, so that long ids are never rounded together.
  @inline(never) func respelling(_ number: Bytes) -> Bytes {
    if number.allSatisfy({ $0 &- UInt8(ascii: "0") < 10 }) { return number }
    var scanner = Scanner(number)
    return (try? scanner.readNumber()).map { bytes(plainSpelling(of: $0)) } ?? number
  }
}
