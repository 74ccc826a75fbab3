/// Something worth knowing about a value that is no fault.
enum Mark {
  /// The value at this offset was checked and isn't sensitive, so excerpts may show it.
  case shown(Int32)
  /// The keys of the object at this offset may be shown, or the brackets of the array.
  case outlined(Int32)
  /// The string at this offset holds JSON, whose values have marks of their own.
  case opened(Int32)
  /// This entry of the coverage was used.
  case used(UseID)
  case withdrawn

  var offset: Int? {
    switch self {
    case .shown(let offset), .outlined(let offset), .opened(let offset): Int(offset)
    case .used, .withdrawn: nil
    }
  }

  func moved(by move: (Int) -> Int) -> Mark {
    switch self {
    case .shown(let offset): .shown(Int32(move(Int(offset))))
    case .outlined(let offset): .outlined(Int32(move(Int(offset))))
    case .opened(let offset): .opened(Int32(move(Int(offset))))
    case .used, .withdrawn: self
    }
  }
}

/// A value that some declaration which could apply to it calls `sensitive`.
struct Secret {
  var start: Int
  var shape: ShapeID
  /// Whether it is or holds a case, which the words for a fault inside would give away.
  var hasCases = false
  /// Whether it is a string that only holds secrets, and so may show in part once it has been read as JSON.
  var isText = false
}

/// The faults and marks of a chunk. Each goes on the end of a buffer, so a wrong guess is undone by cutting that back.
struct Notes: ~Copyable {
  struct Checkpoint {
    var faults = 0
    var marks = 0
    var tally = Tally()
  }

  /// Of the value being checked, ignored faults included.
  struct Tally {
    var faults: Int32 = 0
    /// The sum of their distances.
    var distance: Int32 = 0
  }

  /// Whether to mark the values that excerpts may show.
  let isTracing: Bool
  /// By a kind's index.
  private let isIgnored: Table<Bool>
  /// How many faults of one value are kept apart before repeats are merely counted.
  private let budget: Int

  var faults = Buffer<Fault>()
  var marks = Buffer<Mark>()
  /// Only while tracing. A guess that is undone leaves these, since it may have been right.
  var secrets = Buffer<Secret>()
  /// How many cases have been traced, and unknown keys inside sensitive values.
  var caseCount = 0
  private(set) var tally = Tally()
  /// Where the faults that may still be undone as one start.
  var scopeStart = 0
  var sensitiveDepth = 0

  init(_ compiled: CompiledSchema, isTracing: Bool) {
    self.isTracing = isTracing
    isIgnored = compiled.tables.isIgnored
    budget = compiled.options.limit == 0 ? .max : max(compiled.options.limit, 10_000)
  }

  @inline(__always) var checkpoint: Checkpoint { Checkpoint(faults: faults.count, marks: marks.count, tally: tally) }

  @inline(__always) mutating func startValue() {
    (scopeStart, sensitiveDepth, tally) = (faults.count, 0, Tally())
  }

  mutating func rollBack(to checkpoint: Checkpoint) {
    faults.truncate(to: checkpoint.faults)
    marks.truncate(to: checkpoint.marks)
    tally = checkpoint.tally
  }

  @inline(never) mutating func report(
    _ kind: FaultKind, at offset: Int, subject: Link, detail: Link = .none, cause: Int32 = 0
  ) {
    tally.faults &+= 1
    tally.distance &+= kind.distance
    guard !isIgnored[at: Int32(kind.index)] else { return }
    if faults.count - scopeStart - 64 > budget {
      for index in faults.count - 64..<faults.count {
        let earlier = faults[index]
        guard earlier.kind == kind, earlier.subject == subject, earlier.offset <= offset else { continue }
        faults[index].count += 1
        return
      }
    }
    faults.append(Fault(kind: kind, offset: Int32(offset), subject: subject, detail: detail, cause: cause))
  }

  mutating func report(_ kind: ReadingFault, at offset: Int, detail: Link = .none) {
    report(.reading(kind), at: offset, subject: .none, detail: detail)
  }

  mutating func report(_ kind: ValueFault, at offset: Int, _ shape: ShapeID, detail: Link = .none) {
    report(.value(kind), at: offset, subject: Link(shape), detail: detail)
  }

  mutating func report(_ kind: NameFault, at offset: Int, _ list: ListID = .none, detail: Link = .none) {
    report(.name(kind), at: offset, subject: Link(list), detail: detail)
  }

  @inline(__always) mutating func report(_ notice: Notice, at offset: Int) {
    guard !notice.isEmpty else { return }
    if notice.wrongPlatform != .none { report(.name(.wrongPlatform), at: offset, subject: Link(notice.wrongPlatform)) }
    if notice.tooNew != .none { report(.name(.tooNew), at: offset, subject: Link(notice.tooNew)) }
    if notice.deprecated != .none { report(.name(.deprecated), at: offset, subject: Link(notice.deprecated)) }
  }

  /// The detail by which faults about one name are grouped. How they group must tell nothing of a sensitive value.
  func discreetHash(of name: Bytes) -> Link { Link(hashOf: sensitiveDepth > 0 ? .empty : name) }

  /// Notes that a log names this member.
  @inline(__always) mutating func use(_ member: Member, at offset: Int) {
    report(member.notice, at: offset)
    markUsed(member.use)
  }

  @inline(__always) mutating func markUsed(_ use: UseID) {
    if use != .none { marks.append(.used(use)) }
  }

  @inline(__always) mutating func show(_ offset: Int) {
    if isTracing, sensitiveDepth == 0 { marks.append(.shown(Int32(offset))) }
  }
}
