import UIGenDiagnostics

/// What a fault says to a reader.
struct Wording {
  var message: String
  var hint: String?
  /// The schema's line that was broken, and a few words on it.
  var rule: (location: SourceLocation?, label: String)?
  /// The earlier record of a pair.
  var other: Location?
  /// Where the cause is, if it lies further inside than the fault.
  var offset: Int?

  init(
    _ message: String, hint: String? = nil, rule: (location: SourceLocation?, label: String)? = nil,
    other: Location? = nil
  ) {
    (self.message, self.hint, self.rule, self.other) = (message, hint, rule, other)
  }
}

/// Turns faults into diagnostics. Only the few that get printed come here, so it may be slow.
final class Describer {
  let compiled: CompiledSchema
  var tracer: Tracer
  private var locator: Locator
  private var locations: [SourceLocation: Location] = [:]
  private var hints: [[String]: String?] = [:]

  var tables: Tables { compiled.tables }

  init(_ compiled: CompiledSchema) {
    self.compiled = compiled
    tracer = Tracer(compiled)
    locator = Locator(compiled.schema.files)
  }

  func view(of record: Record, at location: LogLocation, in chunk: Bytes, log: String) -> RecordView {
    RecordView(
      record, at: location, in: chunk, log: log,
      masks: compiled.hasSensitiveValues ? tracer.masks(for: record) : .nothing)
  }

  func describe(_ fault: Fault, in record: RecordView, earlier: EarlierRecord?) -> Diagnostic {
    let wording = wording(for: fault, in: record, earlier: earlier)
    // Even a column inside a hidden value tells something of it.
    let offset = wording.offset ?? record.anchor(of: fault)
    var location = record.location(at: record.masks.secretCase(holding: offset)?.start ?? offset)
    location.excerpt = record.excerpt(at: offset)
    var diagnostic = diagnostic(fault.kind.code, wording, at: location)
    diagnostic.pointer = record.pointer(to: fault)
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

  /// - Parameter name: What to call the value, if not what its shape is called.
  func wording(for fault: Fault, in record: RecordView, earlier: EarlierRecord? = nil, name: String? = nil) -> Wording {
    if let (_, shape) = record.masks.secretCase(holding: Int(fault.offset)) {
      let label = compiled.shapeLabels[Int(shape)]
      return Wording(
        "\(label.name) has a fault inside, which can't be shown, since the value is sensitive",
        rule: (label.location, "declared here"))
    }
    if let (text, inner) = record.inside(fault) {
      var wording = wording(for: inner, in: text)
      if inner.textDepth == 0 { wording.message = "in this JSON text, " + wording.message }
      wording.offset = record.anchor(of: fault)
      return wording
    }
    if record.record.kind == .templated, let wording = wording(ofTemplated: fault, in: record, earlier: earlier) {
      return wording
    }
    return switch fault.kind {
    case .reading(let kind): wording(for: kind, fault, in: record)
    case .value(let kind): wording(for: kind, fault, in: record, name: name)
    case .name(let kind): wording(for: kind, fault, in: record)
    case .conversation(let kind): wording(for: kind, fault, in: record, earlier: earlier)
    }
  }

  func names(in list: ListID) -> [String] {
    list == .none
      ? []
      : tables.lists[list].members.filter { tables.members[$0].role != .spelling }.map {
        compiled.memberLabels[Int($0)].name
      }
  }

  /// `did you mean 'x'?`, if a member of these lists is close to the word.
  func suggestion(for word: String?, in lists: ListID...) -> String? {
    guard let word, word.utf8.count <= 128 else { return nil }
    let key = [word] + lists.map { String($0.raw) }
    if let known = hints[key] { return known }
    let hint = Spelling.hint(for: word, among: lists.flatMap(names))
    hints[key] = hint
    return hint
  }
}
