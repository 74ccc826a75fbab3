import UIGenSchemaModel

/// The rows of the channels that declare an `envelope`.
struct TemplateTables {
  /// The keys of all templates, laid over each other. The record itself comes first.
  var positions = Table<PositionRow>()
  var templates = Table<TemplateRow>()
  var parts = Table<PartRow>()
  var calls = Table<CallRow>()
  var payloads = Table<PayloadRow>()
  /// Each links to its `EnvelopeKey`.
  var wrapperKeys = ListID.none
  /// Whether an object with a wrapper's keys alone could fit a template.
  var mayLookLikeWrapper = false
  /// The results that hold something sensitive.
  var secretResults = Table<PayloadID>()

  @inline(__always) var isEmpty: Bool { templates.count == 0 }
}

/// A place in a record where some template has something.
struct PositionRow {
  /// In these two, each member links to a position.
  var keys = ListID.none
  var items = ListID.none
  /// The constants and the actions that may stand here. An action links to its likeliest payload.
  var strings = ListID.none
  var numbers = ListID.none
  /// Whether a list or an object is a constant here.
  var hasCompoundConstants = false
  var holdsID = false
  /// Whether data may stand here, and no template looks inside it.
  var holdsData = false
}

struct TemplateRow {
  /// The model's kinds again, since comparing another module's enum is a call.
  enum Kind: UInt8 {
    case request, event, cancel, failure, success
  }

  var kind: Kind
  var senders: Sides
  var channel: Int32
  /// The same for channels that share their ids.
  var transport: Int32
  /// The first template that is of the same kind and looks the same.
  var twin: TemplateID
  /// False if `--only` leaves its channel out.
  var isChecked: Bool
  /// Whether a recorder hides an answer that it can't pair.
  var mayBeRedacted: Bool
  var hasNumericCodes: Bool
  var root: PartID
  var id = PositionID.none
  var action = PositionID.none
  var code = PositionID.none
  /// `none` too if the other half of an exchange has no time to compare it with.
  var time = PositionID.none
  var data = PositionID.none
  /// The actions that its channel declares as its kind. Each links to its `CallRow`.
  var calls = ListID.none
  /// Those of any kind, in all channels that have such a template.
  var actionNames = ListID.none
}

/// A value of one template, for the records that need a closer look.
struct PartRow {
  enum Form {
    case constant, data
    /// A placeholder other than the data.
    case value
    case object, spread, list
  }

  var form: Form
  var shape = ShapeID.none
  /// Each links to its part.
  var members = ListID.none
}

/// A request or an event, in one template.
struct CallRow {
  var member: MemberID
  var payload: PayloadID
  var senders: Sides
  /// `none` for an event.
  var request = RequestID.none
}

/// Data or a result, as one template carries it.
struct PayloadRow {
  var shape: ShapeID
  var position: PositionID
  /// What a record without the data lacks: those of these members that are required.
  var needs: ListID
  /// Whether `null` is a value, and not the lack of one.
  var keepsNull: Bool
  /// Whether it stands as JSON text.
  var isText: Bool
}

/// The sides that may have sent a record.
struct Sides: Equatable {
  let bits: UInt8

  static var neither: Sides { Sides(bits: 0) }
  static var web: Sides { Sides(bits: 1) }
  static var native: Sides { Sides(bits: 2) }
  static var both: Sides { Sides(bits: 3) }

  @inline(__always) var opposite: Sides { Sides(bits: bits &>> 1 | (bits & 1) &<< 1) }
  var isEmpty: Bool { bits == 0 }
  /// Nil unless it is just one.
  var side: Side? { self == .web ? .web : self == .native ? .native : nil }

  @inline(__always) func intersection(_ other: Sides) -> Sides { Sides(bits: bits & other.bits) }
  func union(_ other: Sides) -> Sides { Sides(bits: bits | other.bits) }
  @inline(__always) func overlaps(_ other: Sides) -> Bool { bits & other.bits != 0 }
}

extension Sides {
  /// Both, for nil.
  @inline(__always) init(_ side: Side?) {
    self =
      switch side {
      case .web: .web
      case .native: .native
      case nil: .both
      }
  }
}
