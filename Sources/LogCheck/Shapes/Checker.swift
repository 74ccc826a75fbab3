/// Checks JSON against the tables, straight off the bytes. Each thread has its own.
///
/// Helpers on hot paths are `mutating` or inlined even where they only read: else the compiler copies the whole
/// checker for the call.
///
/// All that it notes goes on the end of a few buffers, so a guess that proves wrong is undone by cutting them back.
struct Checker: ~Copyable {
  /// What `rollBack(to:)` restores besides the buffers.
  struct Tally {
    /// All faults, the ignored ones too.
    var faults: Int32 = 0
    /// The sum of their distances.
    var distance: Int32 = 0
    /// How many values inside attributes might be messages but are too large to keep.
    var opaqueValues: Int32 = 0
    /// The context shape that the last message's case names.
    var caseContext = ShapeID.none
  }

  struct Checkpoint {
    var findings, marks, nodes, carried: Int
    var tally: Tally
  }

  let tables: Tables
  /// Whether to mark the values that excerpts may show.
  let isTracing: Bool
  private let ignoredProblems: UInt64
  /// How many findings of one value are kept apart before repeats are merely counted.
  private let findingBudget: Int
  /// Holds unescaped text until the chunk is done.
  let arena = Arena()

  var scanner = Scanner(.empty)
  var findings = Buffer<Finding>()
  var marks = Buffer<Mark>()
  var tally = Tally()
  /// Where the findings that may still be undone as one start.
  var scopeStart = 0
  var sensitiveDepth = 0
  var scratch = Buffer<UInt8>()

  // Objects and choices.
  /// For each member the one that last followed it, and then for each list the one that last came first.
  var successors: Buffer<MemberID>
  var seenKeys = Buffer<Bytes>()
  var largeKeySets: [Set<[UInt8]>] = []
  var seenMembers = Buffer<UInt64>()
  var trialDepth = 0
  var choices: [Int: Choice] = [:]
  /// Where the last value whose case was unknown starts.
  var unknownCaseOffset = -1

  // Trees.
  var nodes = Buffer<NodeRow>()
  var pairs = Buffer<Pair>()
  var carried = Buffer<Carried>()
  var attributeDepth = 0
  var styles: Styles?
  var siblingCounts = SiblingCounts()
  var knownNodes = Buffer<KnownNode>()

  // Records.
  var envelope = Envelope()
  var record = Record()
  var records = Buffer<Record>()

  init(_ compiled: CompiledSchema, isTracing: Bool = false) {
    tables = compiled.tables
    self.isTracing = isTracing
    successors = Buffer(repeating: .none, count: Int(tables.members.count + tables.lists.count))
    ignoredProblems = Problem.allCases.reduce(0) {
      $0 | (compiled.options.ignored.contains($1.code) ? 1 << $1.rawValue : 0)
    }
    findingBudget = compiled.options.limit == 0 ? .max : max(compiled.options.limit, 10_000)
  }

  /// Forgets everything, and frees the arena.
  mutating func reset() {
    rollBack(to: Checkpoint(findings: 0, marks: 0, nodes: 0, carried: 0, tally: Tally()))
    knownNodes.truncate(to: 0)
    records.truncate(to: 0)
    arena.reset()
  }

  /// Moves to a value, leaving behind whatever a syntax error interrupted.
  mutating func start(on text: Bytes, at offset: Int = 0) {
    scanner = Scanner(text, offset: offset)
    (scopeStart, sensitiveDepth, trialDepth, attributeDepth, tally) = (findings.count, 0, 0, 0, Tally())
    seenKeys.truncate(to: 0)
    seenMembers.truncate(to: 0)
    pairs.truncate(to: 0)
    if !largeKeySets.isEmpty { largeKeySets = [] }
    if !choices.isEmpty { choices = [:] }
    if styles != nil { styles = nil }
  }

  @inline(__always) var checkpoint: Checkpoint {
    Checkpoint(findings: findings.count, marks: marks.count, nodes: nodes.count, carried: carried.count, tally: tally)
  }

  mutating func rollBack(to checkpoint: Checkpoint) {
    findings.truncate(to: checkpoint.findings)
    marks.truncate(to: checkpoint.marks)
    nodes.truncate(to: checkpoint.nodes)
    carried.truncate(to: checkpoint.carried)
    tally = checkpoint.tally
  }

  @inline(never) mutating func report(
    _ problem: Problem, at offset: Int, _ subject: Int32 = .none, detail: Int32 = .none
  ) {
    tally.faults &+= 1
    tally.distance &+= problem.distance
    guard ignoredProblems &>> problem.rawValue & 1 == 0 else { return }
    if findings.count - scopeStart - 64 > findingBudget {
      for index in findings.count - 64..<findings.count {
        let earlier = findings[index]
        guard earlier.problem == problem, earlier.subject == subject, earlier.offset <= offset else { continue }
        findings[index].count += 1
        return
      }
    }
    findings.append(Finding(problem: problem, offset: Int32(offset), subject: subject, detail: detail))
  }

  /// Reports a name that isn't declared. Only faults with the same name count as repeats.
  mutating func report(_ problem: Problem, at offset: Int, _ subject: Int32 = .none, naming name: Bytes) {
    report(problem, at: offset, subject, detail: Int32(truncatingIfNeeded: name.hash))
  }

  @inline(__always) mutating func report(_ notice: Notice, at offset: Int) {
    guard !notice.isEmpty else { return }
    if notice.tooNew != .none { report(.tooNew, at: offset, notice.tooNew) }
    if notice.deprecated != .none { report(.deprecated, at: offset, notice.deprecated) }
  }

  /// Notes that a log names this member.
  @inline(__always) mutating func use(_ member: Member, at offset: Int) {
    report(member.notice, at: offset)
    markUsed(member.use)
  }

  @inline(__always) mutating func markUsed(_ use: Int32) {
    if use != .none { marks.append(Mark(kind: .used, value: use)) }
  }

  @inline(__always) mutating func show(_ offset: Int) {
    if isTracing, sensitiveDepth == 0 { marks.append(Mark(kind: .shown, value: Int32(offset))) }
  }

  /// A string's UTF-8, valid until the next call.
  @inline(__always) mutating func utf8(of text: Text) -> Bytes {
    _fastPath(!text.hasEscapes) ? text.raw : unescapeToScratch(text)
  }

  /// A string's UTF-8, valid until the chunk is done.
  @inline(__always) func lastingUTF8(of text: Text) -> Bytes {
    _fastPath(!text.hasEscapes) ? text.raw : arena.bytes(text.utf8)
  }

  private mutating func unescapeToScratch(_ text: Text) -> Bytes {
    scratch.truncate(to: 0)
    text.withUTF8 { scratch.append(contentsOf: $0) }
    return scratch.bytes
  }
}
