/// Indices into `Tables`. They are plain integers so that rows stay small; `none` marks the lack of one.
typealias ShapeID = Int32
typealias ListID = Int32
typealias MemberID = Int32

extension Int32 {
  static var none: Int32 { -1 }
}

/// One use of a type, with its aliases, `?` and bounds folded in.
struct Shape {
  enum Kind: UInt8 {
    case string, bool, int, double, date, url, uuid, bytes, any
    /// Any string, number or bool.
    case scalar
    /// A value that belongs to the transport, and goes unchecked.
    case ignored
    /// `target` is a shape.
    case list, map, message
    /// `target` is a list of members.
    case enumeration, numberEnumeration, fields, cases, taggedCases, oneOf
    /// Several declarations, any of which may apply. `target` is a list of members.
    case anyOf
    /// A node itself, without the wrapper that it has inside an attribute.
    case node
    case attributes
  }

  /// The plainest shapes, whose usual values are checked without a call.
  enum Shortcut: UInt8 {
    case none, string, bool, int, double
  }

  var kind: Kind
  private(set) var shortcut = Shortcut.none
  /// The JSON types that can fit.
  var accepted: JSONKinds
  var isOptional = false
  var isSensitive = false
  /// Whether a misplaced value here might be a sensitive one.
  var holdsSensitive = false
  /// Whether `min` and `max` apply: to a number's value, or else to the length.
  var isBounded = false
  var isConstant = false
  /// Whether unlisted values only warn, or for `fields`, whether unknown keys pass.
  var isOpen = false
  var target = Int32.none
  var notice = Notice()
  var min = -Double.infinity
  var max = Double.infinity

  init(_ kind: Kind, target: Int32 = .none) {
    self.kind = kind
    self.target = target
    accepted =
      switch kind {
      case .string, .date, .url, .uuid, .bytes, .enumeration: [.string]
      case .bool: [.bool]
      case .int, .numberEnumeration: [.number]
      case .double: [.number, .string]
      case .scalar: [.string, .number, .bool]
      case .list, .attributes: [.array]
      case .map, .fields, .taggedCases, .node: [.object]
      case .cases: [.string, .object]
      case .any, .ignored, .message, .oneOf, .anyOf: [.null, .bool, .number, .string, .array, .object]
      }
  }

  mutating func chooseShortcut() {
    guard !isBounded, !isSensitive, notice.isEmpty else { return }
    shortcut =
      kind == .string ? .string : kind == .bool ? .bool : kind == .int ? .int : kind == .double ? .double : .none
  }
}

struct JSONKinds: ExpressibleByArrayLiteral {
  private var bits: UInt8 = 0

  init(arrayLiteral kinds: Scanner.Kind...) {
    for kind in kinds { bits |= 1 &<< kind.rawValue }
  }

  @inline(__always) func contains(_ kind: Scanner.Kind) -> Bool { bits &>> kind.rawValue & 1 == 1 }
}

/// What using a declaration earns: the headings, if any, that are too new or deprecated.
struct Notice: Hashable {
  var tooNew = Int32.none
  var deprecated = Int32.none

  /// `none` has every bit set, and no index has the sign bit.
  @inline(__always) var isEmpty: Bool { tooNew & deprecated == .none }

  func or(_ other: Notice) -> Notice {
    Notice(
      tooNew: tooNew == .none ? other.tooNew : tooNew, deprecated: deprecated == .none ? other.deprecated : deprecated)
  }
}

/// Something with a name on the wire: a field, a value, a case, an attribute, a component, an event or an action.
struct Member {
  /// What an attribute or a case means besides its value.
  enum Role: UInt8 {
    case plain, styleName, event, modifier, embedding
  }

  var key: Bytes
  var shape = ShapeID.none
  /// For an event, and a case that names one, the shape of the context. Otherwise an index into its kind's table.
  var link = Int32.none
  /// Its entry in the coverage.
  var use = Int32.none
  var notice = Notice()
  var isRequired = false
  var role = Role.plain
}

/// A run of members, with a hash table over their keys.
struct MemberList {
  var first: MemberID = 0
  var count: Int32 = 0
  var requiredCount: Int32 = 0
  var firstSlot: Int32 = 0
  var slotMask: Int32 = 0
  /// For tagged cases, the tag as a field.
  var tag = MemberID.none

  var members: Range<MemberID> { first..<first + count }
}
