import UIGenSchemaModel

/// An index into one of the tables. It is as small as an `Int32`, and `none` marks the lack of one.
struct RowID<Row>: Hashable, Strideable {
  let raw: Int32

  @inline(__always) static var none: Self { Self(raw: -1) }

  @inline(__always) init(raw: Int32) {
    self.raw = raw
  }

  init(_ index: Int) {
    raw = Int32(index)
  }

  @inline(__always) func advanced(by distance: Int32) -> Self { Self(raw: raw &+ distance) }
  @inline(__always) func distance(to other: Self) -> Int32 { other.raw &- raw }
  @inline(__always) static func == (left: Self, right: Self) -> Bool { left.raw == right.raw }
  @inline(__always) static func < (left: Self, right: Self) -> Bool { left.raw < right.raw }
}

typealias ShapeID = RowID<Shape>
typealias ListID = RowID<MemberList>
typealias MemberID = RowID<Member>
typealias ConstraintID = RowID<Limits>
typealias LayoutID = RowID<LayoutRow>
typealias PlaceID = RowID<PlaceRow>
typealias HeadingID = RowID<Heading>
typealias UseID = RowID<Use>
typealias ComponentRowID = RowID<ComponentRow>
typealias BridgeRowID = RowID<BridgeRow>
typealias BridgeEventID = RowID<BridgeEventRow>
typealias ActionID = RowID<ActionRow>
typealias RequestID = RowID<RequestRow>
typealias PositionID = RowID<PositionRow>
typealias TemplateID = RowID<TemplateRow>
typealias PartID = RowID<PartRow>
typealias CallID = RowID<CallRow>
typealias PayloadID = RowID<PayloadRow>

/// A row of whichever table its holder says, or a plain number.
struct Link: Equatable {
  let number: Int32

  static var none: Link { Link(number: -1) }

  init(number: Int32) {
    self.number = number
  }

  init<Row>(_ id: RowID<Row>) {
    number = id.raw
  }

  /// Tells one name from another, without keeping it.
  init(hashOf name: Bytes) {
    number = Int32(truncatingIfNeeded: name.hash)
  }

  var shape: ShapeID { RowID(raw: number) }
  var list: ListID { RowID(raw: number) }
  var member: MemberID { RowID(raw: number) }
  var constraint: ConstraintID { RowID(raw: number) }
  var place: PlaceID { RowID(raw: number) }
  var heading: HeadingID { RowID(raw: number) }
  var use: UseID { RowID(raw: number) }
  var component: ComponentRowID { RowID(raw: number) }
  var bridge: BridgeRowID { RowID(raw: number) }
  var event: BridgeEventID { RowID(raw: number) }
  var action: ActionID { RowID(raw: number) }
  var request: RequestID { RowID(raw: number) }
  var position: PositionID { RowID(raw: number) }
  var template: TemplateID { RowID(raw: number) }
  var part: PartID { RowID(raw: number) }
  var call: CallID { RowID(raw: number) }
  var payload: PayloadID { RowID(raw: number) }
}

extension Int {
  @inline(__always) init<Row>(_ id: RowID<Row>) {
    self = Int(id.raw)
  }
}

extension Int32 {
  /// The lack of an offset or a position.
  static var none: Int32 { -1 }
}
