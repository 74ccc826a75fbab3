import UIGenSchemaModel

/// One use of a type, with its aliases, `?` and constraints folded in.
struct Shape {
  enum Kind: UInt8 {
    /// A value of `scalar`.
    case text, bool, int, double, time
    case any
    /// Any string, number or bool.
    case anyScalar
    /// A value that belongs to the transport, and goes unchecked.
    case ignored
    /// These have an `element`.
    case list, map, embedded
    case message
    /// These have `members`.
    case enumeration, numberEnumeration, fields, cases, taggedCases, oneOf
    /// Several declarations, any of which may apply. They are its `members`.
    case anyOf
    /// A node itself, without the wrapper that it has inside an attribute. Its `members`, if any, name the
    /// components that it admits.
    case node, flatNode
    case attributes
  }

  /// The plainest shapes, whose usual values are checked without a look at the rest of the row.
  enum Shortcut: UInt8 {
    case none, string, bool, int, double, fields, list

    var isScalar: Bool { self != .none && self != .fields && self != .list }
  }

  var kind: Kind
  private(set) var shortcut = Shortcut.none
  /// The JSON types that can fit.
  var accepted: JSONKinds
  /// Only meaningful for the kinds that have one.
  private(set) var scalar = Scalar.string
  var takesNull = false
  /// Whether `null` is a value of its own, and so counts as a use.
  var keepsNull = false
  var isSensitive = false
  /// Whether a misplaced value here might be a sensitive one.
  var holdsSensitive = false
  var isConstant = false
  /// Whether unlisted values only warn, or for `fields`, whether unknown keys pass.
  var isOpen = false
  var members = ListID.none
  var element = ShapeID.none
  var constraints = ConstraintID(0)..<ConstraintID(0)
  /// A text's patterns, or a flat node's place.
  var detail = Link.none
  var notice = Notice()
  /// For a field's or an attribute's, its entry in the coverage.
  var use = UseID.none

  init(_ kind: Kind, members: ListID = .none, element: ShapeID = .none) {
    (self.kind, self.members, self.element) = (kind, members, element)
    accepted =
      switch kind {
      case .text, .enumeration, .embedded: [.string]
      case .bool: [.bool]
      case .int, .time, .numberEnumeration: [.number]
      case .double: [.number, .string]
      case .anyScalar: [.string, .number, .bool]
      case .list, .attributes: [.array]
      case .map, .fields, .taggedCases, .node, .flatNode: [.object]
      case .cases: [.string, .object]
      case .any, .ignored, .message, .oneOf, .anyOf: [.null, .bool, .number, .string, .array, .object]
      }
  }

  init(scalar: Scalar) {
    switch scalar.row.kind {
    case .text: self.init(.text)
    case .bool: self.init(.bool)
    case .wholeNumber: self.init(.int)
    case .number: self.init(.double)
    case .time: self.init(.time)
    }
    self.scalar = scalar
  }

  mutating func chooseShortcut() {
    guard constraints.isEmpty, detail == .none, !isSensitive, notice.isEmpty, use == .none, !scalar.isFormat else {
      return
    }
    shortcut =
      switch kind {
      case .text: .string
      case .bool: .bool
      case .int: .int
      case .double: .double
      case .fields: .fields
      case .list: .list
      default: .none
      }
  }
}

struct JSONKinds: ExpressibleByArrayLiteral {
  private var bits: UInt8 = 0

  init(arrayLiteral kinds: Scanner.Kind...) {
    for kind in kinds { bits |= 1 &<< kind.rawValue }
  }

  @inline(__always) func contains(_ kind: Scanner.Kind) -> Bool { bits &>> kind.rawValue & 1 == 1 }
}

/// What using a declaration earns: the headings, if any, that are for another platform, too new or deprecated.
struct Notice: Hashable {
  var wrongPlatform = HeadingID.none
  var tooNew = HeadingID.none
  var deprecated = HeadingID.none

  /// `none` has every bit set, and no index has the sign bit.
  @inline(__always) var isEmpty: Bool { wrongPlatform.raw & tooNew.raw & deprecated.raw == .none }

  func or(_ other: Notice) -> Notice {
    Notice(
      wrongPlatform: wrongPlatform == .none ? other.wrongPlatform : wrongPlatform,
      tooNew: tooNew == .none ? other.tooNew : tooNew, deprecated: deprecated == .none ? other.deprecated : deprecated)
  }
}

/// Something with a name on the wire: a field, a value, a case, an attribute, a component, an event or an action.
struct Member {
  /// What an attribute or a case means besides its value.
  enum Role: UInt8 {
    case plain, styleName, event, modifier, embedding
    /// Another spelling of a value, which messages don't list.
    case spelling
    /// The keys of a flat node that are no attributes.
    case tag, children, properties
    /// A key of a template, beside the data's fields.
    case envelope
  }

  var key: Bytes
  var shape = ShapeID.none
  /// For an event, and a case that names one, the shape of the context. Otherwise its row in its kind's table.
  var link = Link.none
  /// Its entry in the coverage.
  var use = UseID.none
  var notice = Notice()
  var isRequired = false
  var role = Role.plain
}

/// A run of members, with a hash table over their keys.
struct MemberList {
  var first = MemberID(0)
  var count: Int32 = 0
  var requiredCount: Int32 = 0
  var firstSlot: Int32 = 0
  var slotMask: Int32 = 0
  /// For tagged cases, the tag as a field.
  var tag = MemberID.none
  /// For fields, whether any other key is an error.
  var isClosed = false
  /// For values, whether a text that isn't listed is looked up again in lower case.
  var ignoresCase = false

  var members: Range<MemberID> { first..<first.advanced(by: count) }

  @inline(__always) func position(of member: MemberID) -> Int32 { first.distance(to: member) }
}
