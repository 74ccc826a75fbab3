/// Checks a record again, to learn what a report may show of it and why a branch didn't fit.
struct Tracer: ~Copyable {
  /// Why a value fits no branch.
  struct Cause {
    /// The first error of the nearest branch.
    var fault: Fault
    /// The innermost `oneOf` on the way there.
    var choice: Fault
  }

  private var checker: RecordChecker

  init(_ compiled: CompiledSchema) {
    checker = RecordChecker(compiled, isTracing: true)
  }

  mutating func masks(for record: Record) -> Masks {
    guard checkAgain(record) else { return .everything }
    if record.kind == .templated {
      guard checker.record.kind == .templated else { return .everything }
      settleTemplated(like: record)
    } else {
      for shape in rivalShapes() + [record.data.shape] { checker.settleData(as: shape) }
    }
    let marks = (0..<checker.values.notes.marks.count).map { checker.values.notes.marks[$0] }
    let secrets = (0..<checker.values.notes.secrets.count).map { checker.values.notes.secrets[$0] }
    return Masks(record.text, body: Int(record.body), marks: marks, secrets: secrets)
  }

  /// The nodes of a tree, in the order of its text. Their bytes last until the tracer's next use.
  mutating func nodes(of record: Record) -> [NodeRow] {
    checkAgain(record) ? checker.trees.nodes.contents.sorted { $0.offset < $1.offset } : []
  }

  /// False if it can't be read.
  private mutating func checkAgain(_ record: Record) -> Bool {
    guard record.condition == .whole else { return false }
    checker.reset()
    checker.begin(record.text, at: 0)
    (checker.record.from, checker.record.encoding) = (record.from, record.encoding)
    do { _ = try checker.check() } catch { return false }
    return true
  }

  /// An answer names no action and may have been paired wrongly, so the secrets of every result are hidden in it.
  private mutating func settleTemplated(like record: Record) {
    _ = checker.end()
    checker.settleTemplate(as: record.template)
    let envelopes = checker.tables.envelopes
    if envelopes.templates[record.template].kind == .success {
      for index in 0..<envelopes.secretResults.count { checker.settlePayload(as: envelopes.secretResults[at: index]) }
    }
    checker.settlePayload(as: record.data.payload)
    guard record.request == .none, record.errorCode != .none else { return }
    // One without its request is hidden whole.
    checker.values.notes.secrets.append(Secret(start: Int(record.errorCode), shape: .none))
  }

  /// The other shapes that the data could have, where the wire doesn't say.
  private mutating func rivalShapes() -> [ShapeID] {
    let (tables, record) = (checker.tables, checker.record)
    switch record.kind {
    case .outbound:
      return (0..<tables.builtIn.secretContexts.count).map { tables.builtIn.secretContexts[at: $0] }
    case .inbound: return [checker.shapeOfAnyCommand()]
    case .bridge where record.event != .none && record.from != .web:
      return [tables.members[tables.bridgeEvents[record.event].name].shape]
    case .bridge, .channel, .tree, .other, .document, .templated: return []
    }
  }

  /// Looks through a few more `oneOf`s inside the nearest branch, as long as one of their branches takes the value's type.
  mutating func cause(of fault: Fault, in record: Record) -> Cause? {
    var choice = fault
    var outer: Cause?
    for _ in 0..<8 {
      checker.reset()
      checker.values.start(on: record.text, at: Int(choice.offset), &checker.trees)
      try? checker.values.check(checker.tables.members[choice.detail.member].shape, &checker.trees)
      let faults = (0..<checker.values.notes.faults.count).map { checker.values.notes.faults[$0] }
      guard let first = faults.filter({ $0.kind.distance > 0 }).min(by: { $0.offset < $1.offset }) else { break }
      if first.offset == choice.offset, first.kind == .value(.wrongType) { break }
      outer = Cause(fault: first, choice: choice)
      guard first.kind == .value(.noMatch), !first.isImplied, first.textDepth == 0 else { break }
      choice = first
    }
    return outer
  }
}
