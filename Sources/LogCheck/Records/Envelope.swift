/// Every key that a wrapper, a body or a channel's payload can have.
enum EnvelopeKey: UInt8, CaseIterable {
  case body, from, time, session, uigenDropped
  case version, correlationId, type, timestamp, payload
  case id, component, event, data
  case styles, content, message, context, nodeId, attributes, children
  case action, status, error, options, payloadData

  var name: String { self == .payloadData ? "data" : "\(self)" }
}

/// A bit for each key. Past 32 keys, making the tables traps.
struct EnvelopeKeys: OptionSet {
  let rawValue: UInt32

  @inline(__always) init(rawValue: UInt32) {
    self.rawValue = rawValue
  }

  @inline(__always) init(_ first: EnvelopeKey, through last: EnvelopeKey? = nil) {
    rawValue = 2 &<< (last ?? first).rawValue &- 1 &<< first.rawValue
  }

  static var wrapper: Self { Self(.body, through: .uigenDropped) }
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
  /// Whether its tag shows that it is a flat one.
  var isFlatTree = false
  /// Whether the body has a key that no kind of record has.
  var hasStrayKeys = false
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
    (isCheckedTree, isFlatTree, hasMetadata, channelAction) = (false, false, nil, nil)
  }
}
