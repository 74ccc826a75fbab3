/// Every key that a wrapper, a body or a channel's payload can have.
enum EnvelopeKey: UInt8, CaseIterable {
  case body, from, time, session
  case version, correlationId, type, timestamp, payload
  case id, component, event, data
  case styles, content, message, context, nodeId, attributes, children
  case action, status, error, options, payloadData

  var name: String { self == .payloadData ? "data" : "\(self)" }
}

struct EnvelopeKeys: OptionSet {
  let rawValue: UInt32

  @inline(__always) init(rawValue: UInt32) {
    self.rawValue = rawValue
  }

  @inline(__always) init(_ first: EnvelopeKey, through last: EnvelopeKey? = nil) {
    rawValue = 2 &<< (last ?? first).rawValue &- 1 &<< first.rawValue
  }

  static var wrapper: Self { Self(.body, through: .session) }
  static var body: Self { Self(.version, through: .children) }
  static var payload: Self { Self(.action, through: .payloadData) }
  static var channel: Self { Self(.version, through: .payload).union(.payload) }
  static var bridge: Self { Self(.id, through: .data) }
  static var layout: Self { Self(.styles, through: .content) }
  static var outbound: Self { Self(.message, through: .context) }
  static var inbound: Self { Self(.message).union(Self(.nodeId)) }

  @inline(__always) func contains(_ key: EnvelopeKey) -> Bool { rawValue &>> key.rawValue & 1 == 1 }
}

/// Where the values of a record's known keys are. One pass finds them, in whatever order they come.
struct Envelope: ~Copyable {
  struct Slot {
    var key: Int32 = 0
    var start: Int32 = 0
    /// `none` until the value has been read to its end.
    var end = Int32.none
    var kind = Scanner.Kind.null
    var hasEscapes = false
    var number = 0.0
  }

  var present: EnvelopeKeys = []
  /// Whether the body has been checked as a tree already.
  var isCheckedTree = false
  /// Whether a bridge message's data has `metadata`, once that has been asked.
  var hasMetadata: Bool?
  /// What a channel message's envelope came to, when it had these keys.
  var channelAction: (keys: EnvelopeKeys, action: ChannelAction)?
  private var slots = Buffer<Slot>()

  init() {
    for _ in EnvelopeKey.allCases { slots.append(Slot()) }
  }

  /// Only meaningful for a key that is present.
  subscript(key: EnvelopeKey) -> Slot {
    @inline(__always) _read { yield slots[Int(key.rawValue)] }
    @inline(__always) _modify { yield &slots[Int(key.rawValue)] }
  }

  @inline(__always) func has(_ key: EnvelopeKey) -> Bool { present.contains(key) }

  @inline(__always) func has(_ key: EnvelopeKey, _ kind: Scanner.Kind) -> Bool { has(key) && self[key].kind == kind }

  /// Whether it is there and not `null`.
  @inline(__always) func hasValue(_ key: EnvelopeKey) -> Bool { has(key) && self[key].kind != .null }

  @inline(__always) func offset(of key: EnvelopeKey) -> Int { Int(self[key].start) }

  mutating func keep(only keys: EnvelopeKeys) {
    present.formIntersection(keys)
    (isCheckedTree, hasMetadata, channelAction) = (false, nil, nil)
  }
}

extension Checker {
  @inline(__always) func member(for key: EnvelopeKey) -> Member {
    tables.members[tables.builtIn.envelopeMembers[Int32(key.rawValue)]]
  }

  /// The UTF-8 of the string under a key.
  @inline(__always) func string(_ key: EnvelopeKey) -> Bytes? {
    let slot = envelope[key]
    guard envelope.has(key), slot.kind == .string, slot.end != .none else { return nil }
    let raw = scanner.bytes.part(from: Int(slot.start) &+ 1, to: Int(slot.end) &- 1)
    return lastingUTF8(of: Text(raw: raw, offset: Int(slot.start), hasEscapes: slot.hasEscapes))
  }

  /// The JSON under a key.
  mutating func json(_ key: EnvelopeKey) -> Bytes? {
    guard envelope.has(key), envelope[key].end != .none else { return nil }
    return scanner.bytes.part(from: envelope.offset(of: key), to: Int(envelope[key].end))
  }

  /// An id of the wrong type still pairs with its like.
  @inline(__always) mutating func identifier(_ key: EnvelopeKey) -> Bytes? {
    string(key) ?? (envelope.has(key, .number) ? json(key) : nil)
  }

  /// The position of the word under a key among those that it may have.
  @inline(__always) func word(_ key: EnvelopeKey) -> UInt8? {
    string(key).flatMap { UInt8(exactly: tables.link($0, in: tables.shapes[member(for: key).shape].target)) }
  }

  @inline(__always) func scanner(at key: EnvelopeKey) -> Scanner {
    Scanner(scanner.bytes, offset: envelope.offset(of: key))
  }

  /// Checks the value under a key in full, or reports that the object at `owner` lacks it.
  @inline(never) mutating func checkValue(_ key: EnvelopeKey, in owner: Int) throws(SyntaxError) {
    guard envelope.has(key) else {
      if member(for: key).isRequired { reportMissing(key, in: owner) }
      return
    }
    scanner = scanner(at: key)
    try check(member(for: key).shape)
  }

  /// The same, but with no second look at a value that is known to be sound.
  @inline(__always) mutating func checkValue(_ key: EnvelopeKey, in owner: Int, unless isSound: Bool)
    throws(SyntaxError)
  {
    if isSound { show(envelope.offset(of: key)) } else { try checkValue(key, in: owner) }
  }

  mutating func reportMissing(_ key: EnvelopeKey, in owner: Int) {
    let list = EnvelopeKeys.payload.contains(key) ? tables.builtIn.payloadKeys : .none
    report(.missingField, at: owner, list, detail: tables.builtIn.envelopeMembers[Int32(key.rawValue)])
  }

  /// Reports the keys that belong to other kinds of record.
  @inline(__always) mutating func allow(only keys: EnvelopeKeys) {
    var strays = envelope.present.subtracting(keys)
    if envelope.has(.body) { strays.subtract(.wrapper) }
    guard !strays.isEmpty else { return }
    for key in EnvelopeKey.allCases where strays.contains(key) {
      report(.unknownField, at: Int(envelope[key].key), tables.builtIn.bodyKeys, naming: member(for: key).key)
    }
  }
}
