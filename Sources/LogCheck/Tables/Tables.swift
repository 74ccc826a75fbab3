import UIGenCore
import UIGenDiagnostics
import UIGenSchemaModel

/// A schema as flat rows, which is all that checking reads. A `CompiledSchema` owns the memory.
struct Tables {
  var shapes = Table<Shape>()
  var members = Table<Member>()
  var lists = Table<MemberList>()
  var slots = Table<MemberID>()
  var components = Table<ComponentRow>()
  var bridges = Table<BridgeRow>()
  var bridgeEvents = Table<BridgeEventRow>()
  var actions = Table<ActionRow>()
  var requests = Table<RequestRow>()
  var layouts = Table<LayoutRow>()
  var places = Table<PlaceRow>()
  /// Of a range or a length, as the shape's kind tells.
  var limits = Table<Limits>()
  /// Whether `--ignore` has a kind of fault, by its index.
  var isIgnored = Table<Bool>()
  var builtIn = BuiltIns()
  var envelopes = TemplateTables()
  /// Whether `--only` is in force, so that what isn't declared is skipped.
  var skipsUndeclared = false
  var checksNodes = true
  var checksChannels = true

  @inline(__always) func member(_ key: Bytes, in list: MemberList) -> MemberID { member(key, hash: key.hash, in: list) }

  @inline(__always) func member(_ key: Bytes, hash: UInt64, in list: MemberList) -> MemberID {
    var slot = Int32(truncatingIfNeeded: hash)
    while true {
      let member = slots[at: list.firstSlot &+ slot & list.slotMask]
      if member == .none || members[member].key == key { return member }
      slot &+= 1
    }
  }

  @inline(__always) func member(_ key: Bytes, in list: ListID) -> MemberID { member(key, in: lists[list]) }

  /// What the member with this key links to.
  @inline(__always) func link(_ key: Bytes, in list: ListID) -> Link {
    let member = member(key, in: list)
    return member == .none ? .none : members[member].link
  }
}

/// The rows that every schema has.
struct BuiltIns {
  /// Keys of the envelopes; each links to its `EnvelopeKey`.
  var recordKeys = ListID.none
  var bodyKeys = ListID.none
  var payloadKeys = ListID.none
  /// The member of each `EnvelopeKey`.
  var envelopeMembers = Table<MemberID>()
  /// These list their enums' cases, since making a case from its number is a call.
  var envelopeKeys = Table<EnvelopeKey>()
  var sides = Words<Side>()
  var roles = Words<ChannelMessage.Role>()
  var statuses = Words<ChannelMessage.Status>()
  /// The keys that show a body's kind, in the order in which they count.
  var markers = Table<(EnvelopeKeys, Record.Kind)>()
  /// `type`, `attributes` and `children`, in this order.
  var nodeKeys = ListID.none
  var node = ShapeID.none
  /// What each top-level value must be, under `--type`.
  var document = ShapeID.none
  var style = ShapeID.none
  var rawAttribute = ShapeID.none
  var message = ShapeID.none
  /// For a command that no component has. It lists the names of all.
  var anyCommand = ShapeID.none
  /// Each links to the shape for the commands of that name, whichever component's they are.
  var commandNames = ListID.none
  /// The contexts that hold something sensitive.
  var secretContexts = Table<ShapeID>()
  var emptyContext = ShapeID.none
  /// Checks `nodeId` and lets the rest pass.
  var openContext = ShapeID.none
  /// The modifiers and built-in attributes that every component takes.
  var modifiers = ListID.none
  /// The same for flat components, which have no styles.
  var flatModifiers = ListID.none
  /// Every modifier, property and event, for styles.
  var anyAttribute = ListID.none
  /// Those whose nodes are pairs.
  var componentNames = ListID.none
  var bridgeNames = ListID.none
  var actionNames = ListID.none
}

/// The words that a key may have. They are so few that a search is quicker than a hash.
typealias Words<Word> = Table<(text: Bytes, word: Word)>

struct ComponentRow {
  var name: MemberID
  /// False for one that `--only` leaves out.
  var isChecked = false
  /// Its properties and events, and the modifiers that are only for it.
  var attributes = ListID.none
  /// The components that it takes, by name; `none` for any.
  var children = ListID.none
  var commands = ShapeID.none
  var emits = false
  /// `none` for pairs, as are the next two.
  var layout = LayoutID.none
  /// Those of its node's own object. They are its `attributes`, unless the properties have an object to themselves.
  var keys = ListID.none
  var childPlace = PlaceID.none
}

/// One way to write flat nodes.
struct LayoutRow {
  var tag: Bytes
  var tagField: MemberID
  /// Of its components. Each links to its row.
  var names: ListID
  var root: PlaceID
}

/// Where a flat node stands.
struct PlaceRow {
  var layout: LayoutID
  /// The components that may, by name; `none` for any.
  var admitted: ListID
  /// What a node without a tag is.
  var implied: ComponentRowID
}

struct BridgeRow {
  /// Each links to its `BridgeEventRow`.
  var events: ListID
  /// The replies of all its events, to tell a reply from a send.
  var replies: ListID
}

struct BridgeEventRow {
  var name: MemberID
  var replies: ListID
  /// The events of which one must come first; each links to its row.
  var after: ListID
  var isPrerequisite: Bool
  var isOnce: Bool
  /// In milliseconds, or infinite.
  var timeout: Double
}

/// All that one action can be. Each member's shape is that of the data.
struct ActionRow {
  var request = RequestID.none
  var event = MemberID.none
  var eventSender: Side?
  /// The request whose result an event of this name brings.
  var completes = RequestID.none
}

struct RequestRow {
  var request: MemberID
  var success: MemberID
  var acknowledgement: MemberID
  var failure: MemberID
  var completion = MemberID.none
  /// Checks `correlationId` alone, for a completion that reports a failure.
  var failedCompletion = ShapeID.none
  var errors = ListID.none
  var timeout: Double
  /// In a declared envelope: the result in each side's template, and whether `errors` has numbers.
  var results = (web: PayloadID.none, native: PayloadID.none)
  var hasNumberedErrors = false

  @inline(__always) func result(from senders: Sides) -> PayloadID { senders == .web ? results.web : results.native }
}

/// How messages speak of a row, and where the schema declares it.
struct Label {
  var name: String
  var location: SourceLocation?
}

/// Something that `--coverage` counts.
struct Use {
  var kind: Coverage.Kind
  var label: Label
  /// False if the platform or the type of document rules it out.
  var isCounted = true
}

/// The tables, and what reports need to know about their rows.
final class CompiledSchema {
  let arena = Arena()
  let schema: Schema
  let options: ValidationOptions
  var tables = Tables()
  /// Nil if no channel declares an `envelope`.
  var matcher: TemplateMatcher?
  /// Stands in for the templates, where logs are read without a schema.
  var likeness: ((Bytes) -> LogRecord.Likeness)?
  var shapeLabels: [Label] = []
  /// How the schema spells each shape's type.
  var typeNames: [String] = []
  var memberLabels: [Label] = []
  var listLabels: [Label] = []
  /// By the shape of each event's context.
  var eventLabels: [ShapeID: Label] = [:]
  /// What each row of `limits` comes from.
  var constraints: [Constraint] = []
  /// What a text's `detail` indexes.
  var patterns: [[Pattern]] = []
  /// What a `Notice` indexes.
  var headings: [Heading] = []
  /// What a member's `use` indexes.
  var uses: [Use] = []
  /// Whether excerpts must be masked.
  var hasSensitiveValues = false

  /// What reports call a top-level value and a file.
  var nouns: (record: String, log: String) { options.document == nil ? ("record", "log") : ("document", "file") }

  init(schema: Schema, options: ValidationOptions) {
    self.schema = schema
    self.options = options
  }
}
