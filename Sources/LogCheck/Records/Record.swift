import UIGenSchemaModel

/// What the check of one record leaves for the conversation and the report. Its bytes last until the chunk is done.
struct Record {
  enum Kind: UInt8 {
    case other, tree, outbound, inbound, bridge, channel, document
    /// Of a channel that declares its `envelope`.
    case templated
  }

  enum Condition: UInt8 {
    case whole
    /// The console cut it short. What can be read of it takes its place in the conversation.
    case truncated
    /// It isn't JSON. What can be read of it spares other records an error, but gives none itself.
    case broken
    /// `--only` leaves it out.
    case skipped
    /// It only holds faults about a wrapper or an array, and is not counted.
    case noRecord
  }

  /// How offsets in `text` relate to the chunk, where the record's source starts at `start`.
  enum Encoding {
    case direct
    /// The text is what the JSON string there holds.
    case string
    /// The text was written from the debug line there.
    case marker
    /// The same for a debug line inside a JSON string, where every offset maps to its start.
    case markerInString
  }

  /// The part of a record whose shape depends on the conversation. It is checked at once against the likeliest one.
  struct Data {
    /// `none` where it is absent.
    var offset = Int32.none
    /// The object that lacks it.
    var owner: Int32 = 0
    /// `none` where it goes unchecked.
    var shape = ShapeID.none
    /// In a declared envelope, what the shape is of.
    var payload = PayloadID.none
    var faults = 0..<0
    var marks = 0..<0
    var faultCount: Int32 = 0
    var fits = true
  }

  var text = Bytes.empty
  var start: Int32 = 0
  var encoding = Encoding.direct
  /// Where the body starts in `text`.
  var body: Int32 = 0
  var location = LogLocation()
  var kind = Kind.other
  var condition = Condition.whole
  var from: Side?
  var session: Bytes?
  /// The error with which the page dropped the message.
  var dropped: Bytes?
  var faults = 0..<0
  var marks = 0..<0
  var data = Data()

  /// The id of a bridge message, a channel message or a node, and where it is.
  var id: Bytes?
  var idOffset: Int32 = 0
  /// A bridge message's event, or a node message's message, and where it or a channel's action is.
  var name = Bytes.empty
  var nameOffset: Int32 = 0

  // Bridges.
  var bridge = BridgeRowID.none
  var event = BridgeEventID.none
  var direction = BridgeDirection.send
  var url: Bytes?

  // Channels.
  /// The one that the action names or completes.
  var request = RequestID.none
  var role = ChannelMessage.Role.event
  var isCompletion = false
  var status: ChannelMessage.Status?
  var hasNumericID = false
  /// Whether `timestamp` is a template's `$time`.
  var hasOwnTime = false
  /// A bridge message has its wrapper's time here.
  var timestamp = Double.nan
  var timeout = Double.nan
  /// Where the code of an `error` is.
  var errorCode = Int32.none
  var template = TemplateID.none
  /// Its index in the checker's `matches`, if the templates have taken it or found it a misfit.
  var match = Int32.none

  // Nodes.
  var knownNodes = 0..<0
  /// Whether some of the tree's nodes went unread.
  var hasOpaqueNodes = false
  var isPresented = false
  var hasFaultyMessage = false
}

enum BridgeDirection {
  case send, reply
  /// A reply if the latest send of its id allows one of this name.
  case likelyReply
}
