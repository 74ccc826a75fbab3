/// Checks a record again, to learn what a report may show of it and why a branch didn't fit.
struct Tracer: ~Copyable {
  private var checker: RecordChecker

  init(_ compiled: CompiledSchema) {
    checker = RecordChecker(compiled, isTracing: true)
  }

  mutating func masks(for record: Record) -> Masks {
    guard record.condition == .whole else { return .everything }
    checker.reset()
    checker.begin(record.text, at: 0)
    checker.record.from = record.from
    do { _ = try checker.check() } catch { return .everything }
    checker.settleData(as: record.data.shape)
    var shown: Set<Int> = []
    for index in 0..<checker.values.notes.marks.count {
      if case .shown(let offset) = checker.values.notes.marks[index] { shown.insert(Int(offset)) }
    }
    return Masks(record.text, body: Int(record.body), shown: shown)
  }

  /// For a value that fits no branch, the first error of the nearest, looking through a few more `oneOf`s inside it.
  mutating func cause(of fault: Fault, in record: Record) -> Fault? {
    var cause = fault
    for _ in 0..<8 {
      checker.reset()
      checker.values.start(on: record.text, at: Int(cause.offset), &checker.trees)
      try? checker.values.check(checker.tables.members[cause.detail.member].shape, &checker.trees)
      let faults = (0..<checker.values.notes.faults.count).map { checker.values.notes.faults[$0] }
      guard let first = faults.filter({ $0.kind.distance > 0 }).min(by: { $0.offset < $1.offset }) else { return nil }
      guard first.kind == .value(.noMatch), !first.isImplied else { return first }
      cause = first
    }
    return nil
  }
}
