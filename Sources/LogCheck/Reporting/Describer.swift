import UIGenDiagnostics

/// What a finding says to a reader.
struct Wording {
  var message: String
  var hint: String?
  /// The schema's line that was broken, and a few words on it.
  var rule: (location: SourceLocation?, label: String)?
  /// The earlier record of a pair.
  var other: Location?

  init(
    _ message: String, hint: String? = nil, rule: (location: SourceLocation?, label: String)? = nil,
    other: Location? = nil
  ) {
    (self.message, self.hint, self.rule, self.other) = (message, hint, rule, other)
  }
}

/// Turns findings into diagnostics. Only the few that get printed come here, so it may be slow.
final class Describer {
  let compiled: CompiledSchema
  /// Looks at a record again, to learn what may be shown and why a branch didn't fit.
  var checker: Checker
  private var locator: Locator
  private var locations: [SourceLocation: Location] = [:]
  private var hints: [[String]: String?] = [:]

  var tables: Tables { compiled.tables }

  init(_ compiled: CompiledSchema) {
    self.compiled = compiled
    checker = Checker(compiled, isTracing: true)
    locator = Locator(compiled.schema.files)
  }

  func view(of record: Record, at location: LogLocation, in chunk: Bytes, log: String) -> RecordView {
    RecordView(
      record, at: location, in: chunk, log: log, masks: compiled.hasSensitiveValues ? masks(for: record) : .nothing)
  }

  func describe(_ finding: Finding, in record: RecordView, earlier: EarlierRecord?) -> Diagnostic {
    let offset = Int(finding.offset)
    var location = record.location(at: offset)
    location.excerpt = record.excerpt(at: offset)
    var diagnostic = diagnostic(finding.problem.code, wording(for: finding, in: record, earlier: earlier), at: location)
    diagnostic.pointer = record.pointer(at: offset)
    return diagnostic
  }

  func diagnostic(_ code: Code, _ wording: Wording, at location: Location) -> Diagnostic {
    var related = wording.other.map { [$0] } ?? []
    if let (source, label) = wording.rule, let source {
      var rule = locations[source] ?? locator.location(of: source)
      locations[source] = rule
      rule.label = label
      related.append(rule)
    }
    return Diagnostic(code, wording.message, at: location, related: related, hint: wording.hint)
  }

  func wording(for finding: Finding, in record: RecordView, earlier: EarlierRecord? = nil) -> Wording {
    readingWording(for: finding, in: record) ?? valueWording(for: finding, in: record)
      ?? nameWording(for: finding, in: record) ?? conversationWording(for: finding, in: record, earlier: earlier)
  }

  func names(in list: ListID) -> [String] {
    list == .none ? [] : tables.lists[list].members.map { compiled.memberLabels[Int($0)].name }
  }

  /// `did you mean 'x'?`, if a member of these lists is close to the word.
  func suggestion(for word: String?, in lists: ListID...) -> String? {
    guard let word, word.utf8.count <= 128 else { return nil }
    let key = [word] + lists.map(String.init)
    if let known = hints[key] { return known }
    let hint = Spelling.hint(for: word, among: lists.flatMap(names))
    hints[key] = hint
    return hint
  }

  private func masks(for record: Record) -> Masks {
    guard record.condition == .whole else { return .everything }
    checker.reset()
    checker.beginRecord(record.text, at: 0)
    checker.record.from = record.from
    do { _ = try checker.checkRecord() } catch { return .everything }
    checker.settleData(as: record.data.shape)
    var shown: Set<Int> = []
    for index in 0..<checker.marks.count where checker.marks[index].kind == .shown {
      shown.insert(Int(checker.marks[index].value))
    }
    return Masks(record.text, body: Int(record.body), shown: shown)
  }
}
