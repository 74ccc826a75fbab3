/// Everything that earlier records of one log mean for later ones. It is fed in order, by one thread at a time.
struct Conversations: ~Copyable {
  let tables: Tables
  /// What the trees of each named session have shown. Its number here, plus one, is its scope in the other tables.
  private var sessions = KeyTable<TreeKnowledge>()
  private var treesOfUnnamedSession = TreeKnowledge.noTree

  var sends = KeyTable<Send>()
  /// The events that others must come after, once they have been sent.
  var prerequisites = KeyTable<Bool>()
  /// By the id and the place of the send.
  var awaitedReplies = KeyTable<AwaitedReply>()
  var requests = KeyTable<Request>()
  var exchanges: Exchanges
  var nodes = KeyTable<Node>()
  var messagesOfNodes: [[UInt8]] = []
  /// For those of `messagesOfNodes` that are long and have been searched.
  var messageIndexes: [Int32: MessageIndex] = [:]
  /// How many records were taken for replies without a `from`, where they could have been sends.
  var guessedReplies = 0

  /// The session and the place of the record being taken.
  private(set) var scope: UInt64 = 0
  private(set) var location = LogLocation()
  /// The record that the latest fault about a pair refers to.
  var earlier: EarlierRecord?

  init(_ tables: Tables) {
    self.tables = tables
    exchanges = Exchanges(tables)
  }

  /// Takes the checker's `record`: reports the faults of its place, and settles which shape its data has.
  mutating func take(from checker: inout RecordChecker, at location: LogLocation) {
    guard checker.record.kind != .other else { return }
    // What the page never sent has no place in the conversation.
    if checker.record.dropped != nil, case .web = checker.record.from { return }
    self.location = location
    scope = scope(of: checker.record.session)
    switch checker.record.kind {
    case .channel: takeChannelMessage(from: &checker)
    case .templated: exchanges.take(from: &checker, in: scope, at: location, earlier: &earlier)
    case .bridge: takeBridgeMessage(from: &checker)
    case .tree: takeTree(from: &checker)
    case .outbound: takeOutbound(from: &checker)
    case .inbound: takeInbound(from: &checker)
    case .other, .document: break
    }
  }

  @inline(__always) mutating func scope(of session: Bytes?) -> UInt64 {
    session.map { UInt64(sessions.insert($0, in: 0, .noTree).index) + 1 } ?? 0
  }

  /// Nil for the records that name none.
  func session(ofScope scope: Int) -> String? { scope == 0 ? nil : sessions.key(at: scope - 1).string }

  var trees: TreeKnowledge {
    get { scope == 0 ? treesOfUnnamedSession : sessions[Int(scope) - 1] }
    set { if scope == 0 { treesOfUnnamedSession = newValue } else { sessions[Int(scope) - 1] = newValue } }
  }
}

enum TreeKnowledge {
  case noTree, complete
  /// A tree couldn't be read, so any node may exist.
  case partial
}

/// What is remembered of a record that a later one is at odds with. Its data is long gone.
struct EarlierRecord {
  enum Kind {
    case send(bridge: BridgeRowID, event: BridgeEventID)
    case reply(bridge: BridgeRowID)
    case request(RequestID, timeout: Double)
    case response(RequestID)
    /// A request or an answer in a declared envelope.
    case exchange(TemplateID, RequestID)
    case node(component: ComponentRowID)
  }

  var kind: Kind
  var location: LogLocation
  /// For a late reply, how long it took.
  var elapsed = 0.0
}
