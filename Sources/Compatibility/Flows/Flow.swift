import UIGenCore
import UIGenDiagnostics
import UIGenSampling
import UIGenSchemaModel

/// Everything that one side sends under one version, as the other side reads it under the other.
final class Flow {
  /// A valid conversation of the writer's, and where in it the reader stumbles.
  struct Evidence {
    var records: [SampleRecord]
    /// The last record if nil.
    var index: Int?
    var pointer = ""

    func pointing(to inner: String) -> Evidence { Evidence(records: records, index: index, pointer: pointer + inner) }
  }

  /// Puts a value into the records that carry it.
  typealias Carrier = (WireValue) throws -> Evidence

  /// One component in both versions.
  struct Pair {
    var written: ComponentID
    var read: ComponentID
    /// Puts one of its nodes where both versions read it.
    var place: Carrier = { Evidence(records: [SampleRecord(from: .web, body: $0)]) }
  }

  static let simplifyingHint = "leave long counts to 'minLength' and 'maxLength', or keep the string as OLD has it"

  private struct Identity: Hashable {
    var code: Code
    var message: String
    var locations: [SourceLocation?]
  }

  let writer: Version
  let reader: Version
  let side: Side
  let counterexamples: Counterexamples
  /// The pairs of a writer's and a reader's term that need no second look.
  var settled: Set<[Term.ID]> = []
  /// The components that the two have met in, in that order. Some are there more than once.
  var reached: [Pair] = []
  var modulesWithOtherLayouts: Set<ModuleID> = []
  private(set) var diagnostics: [Diagnostic] = []
  /// How many breaks came too late to get a witness.
  private(set) var unwitnessed = 0
  private var witnessBytes = 0
  /// Whether it is of types that no record holds, so that no side is known to send them.
  private var isOfTypes = false
  private var reported: Set<Identity> = []

  init(from writer: Version, _ side: Side, to reader: Version) {
    self.writer = writer
    self.side = side
    self.reader = reader
    counterexamples = Counterexamples(written: writer.builder.values, readBy: reader.grammar)
  }

  convenience init(ofTypesFrom writer: Version, to reader: Version) {
    self.init(from: writer, .web, to: reader)
    isOfTypes = true
  }

  var builder: RecordBuilder { writer.builder }
  var sender: String { isOfTypes ? writer.name : "the \(writer.name) \(side == .web ? "web" : "app")" }
  var receiver: String { isOfTypes ? reader.name : "the \(reader.name) \(side == .web ? "app" : "web")" }

  func compare() {
    compareNodes()
    compareBridges()
    compareChannels()
    finish()
  }

  /// A witness is then the bare value, with no log around it.
  func compare(bare written: Term.ID, with read: Term.ID) {
    compare(written, with: read) { Evidence(records: [SampleRecord(from: .web, body: $0)]) }
  }

  /// Deals with what the values have left open.
  func finish() {
    if writer.grammar.isForDocuments { compareReachedNodes() }
    for text in writer.grammar.unfitTexts where text.isUndecided {
      report(
        .limitExceeded, of: text.label.name, "the patterns of \(text.label.name) are too intricate to be compared",
        written: text.label.location, read: nil, hint: Self.simplifyingHint, evidence: nil)
    }
  }

  /// Reports a break, at its place in the new schema if it has one there. What can never be sent breaks nothing.
  /// - Parameter subject: With the code, it makes the name by which the break can be accepted.
  func report(
    _ code: Code, of subject: String, _ message: String, written: SourceLocation?, read: SourceLocation?,
    hint: String? = nil,
    evidence: (() throws -> Evidence)?
  ) {
    let identity = Identity(code: code, message: message, locations: [written, read])
    guard !reported.contains(identity) else { return }
    builder.rewind()
    // A witness repeats every required field, so one for each of thousands of changed fields would be quadratic.
    let wantsWitness = diagnostics.count < 100 || witnessBytes < 1 << 18
    let found = wantsWitness ? try? evidence?() : nil
    guard evidence == nil || found != nil || !wantsWitness else { return }
    if evidence != nil, found == nil { unwitnessed += 1 }
    let sides = [
      written.map { writer.location(of: $0, label: evidence == nil ? writer.name : "\(writer.name) may send it") },
      read.map { reader.location(of: $0, label: evidence == nil ? reader.name : "\(reader.name) refuses it") },
    ]
    let locations = (writer.isNew ? sides : sides.reversed()).compactMap { $0 }
    let fallback = writer.location(of: writer.schema.modules[0].location)
    var diagnostic = Diagnostic(
      code, message, at: locations.first ?? fallback, related: Array(locations.dropFirst()), hint: hint ?? usualHint,
      pointer: found?.pointer)
    diagnostic.witness = found.map { found in
      Witness(
        writer: writer.name.lowercased(), reader: reader.name.lowercased(), from: side.rawValue,
        body: found.records[found.index ?? found.records.count - 1].body.description,
        log: isOfTypes ? [] : found.records.map { $0.wrapped().description })
    }
    diagnostic.name = "\(code.rawValue):\(subject)"
    witnessBytes += diagnostic.witness?.body.utf8.count ?? 0
    reported.insert(identity)
    diagnostics.append(diagnostic)
  }

  /// A declaration that the reader lacks. One that is new is no break: the sender can ask whether it is supported.
  func reportUnknown(
    _ code: Code, _ noun: String, _ name: String, at location: SourceLocation, in owner: SourceLocation?,
    evidence: @escaping () throws -> Evidence
  ) {
    guard !writer.isNew else { return }
    report(
      code, of: name, unknown("the \(noun) \(name)"), written: location, read: owner,
      hint: "keep it, and mark it 'deprecated'",
      evidence: evidence
    )
  }

  /// Warns of a change that no reader refuses.
  func warn(
    _ code: Code, of subject: String, _ message: String, written: SourceLocation?, read: SourceLocation?, hint: String
  ) {
    report(code, of: subject, message, written: written, read: read, hint: hint, evidence: nil)
  }

  /// The writer's and the reader's of two things, as OLD's and NEW's.
  func byAge<Value>(written: Value, read: Value) -> (old: Value, new: Value) {
    writer.isNew ? (read, written) : (written, read)
  }

  func unknown(_ subject: String) -> String { "\(receiver) doesn't know \(subject), which \(sender) may send" }

  private var usualHint: String {
    writer.isNew
      ? "keep to what OLD takes, or send the new form under a new name" : "keep accepting it while OLD is in use"
  }
}
