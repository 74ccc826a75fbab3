import UIGenCore
import UIGenSchemaModel

/// Which records of some logs belong to a home-made protocol, and which of those are answers, as a sample shows.
struct PlainDialect {
  private var nameKeys: Set<String> = []
  private var strayKeys: Set<String> = []
  /// The keys under which the data is always JSON text.
  private var textKeys: Set<String> = []
  /// The names that answers have, such as `result`.
  private var answerNames: Set<String> = []
  /// The names of the logs' trees, which may look like messages.
  private let components: Set<String>
  private let hasTrees: Bool
  /// The actions that surely get answers.
  private(set) var requests: Set<String> = []

  /// Nil unless most records with the key of a name look like messages, and some of them surely are.
  init?(_ sample: [ParsedRecord]) {
    let all = sample.map { (record: $0, plain: PlainRecord($0.message)) }
    let others = all.filter { $0.plain.map(Self.hasFewStrays) != true }.map(\.record)
    let flat = FlatSurvey.trees(in: others.compactMap(\.flatRoot), documentType: nil, expectsTrees: false)
    components = Set(flat?.knownKeys.keys.map(\.self) ?? [])
    hasTrees = flat != nil || others.contains { $0.body["attributes"] != nil || $0.body["children"] != nil }

    let plain = all.compactMap { record, plain in
      plain.flatMap { Self.hasFewStrays($0) && !components.contains($0.name?.value ?? "") ? (record, $0) : nil }
    }
    findAnswers(in: plain)
    for (_, record) in plain {
      guard let name = record.name, isEvidence(record) else { continue }
      nameKeys.insert(name.key)
      strayKeys.formUnion(record.strays)
    }
    let named = all.filter { record, plain in
      plain != nil && nameKeys.contains { record.message[$0] != nil } && !components.contains(plain?.name?.value ?? "")
    }
    guard 3 * named.count(where: { $0.plain.map(takes) == true }) > 2 * named.count else { return nil }

    for (key, values) in Dictionary(grouping: plain.map(\.1).filter(takes).flatMap(\.contents), by: \.key) {
      let parsed = values.map { $0.value.stringValue.flatMap { WireValue(json: $0.utf8) } }
      if !parsed.contains(nil), parsed.contains(where: { $0?.objectValue != nil }) { textKeys.insert(key) }
    }
  }

  /// Whether a record may be the first sign of such a protocol.
  static func mayStart(with record: ParsedRecord) -> Bool { PlainRecord(record.message).map(hasFewStrays) == true }

  /// Nil for a record of another kind.
  /// - Parameter isOpen: Whether a call with this id and this action waits.
  func message(_ json: WireValue, isOpen: (WireValue, String) -> Bool) -> Message? {
    guard let record = PlainRecord(json), takes(record) else { return nil }
    guard let id = record.id?.value else { return record.call(textKeys: textKeys) }
    guard let name = record.name?.value, !answerNames.contains(name) else {
      return record.answer(echoes: false, textKeys: textKeys)
    }
    return record.hasOutcome && isOpen(id, name)
      ? record.answer(echoes: true, textKeys: textKeys) : record.call(textKeys: textKeys)
  }

  /// A record with data may have a key or two that no template will.
  private static func hasFewStrays(_ record: PlainRecord) -> Bool {
    record.strays.count <= (record.dataKey == nil ? 0 : 2)
  }

  private func takes(_ record: PlainRecord) -> Bool {
    guard Self.hasFewStrays(record) || record.strays.allSatisfy(strayKeys.contains) else { return false }
    guard let name = record.name else { return !requests.isEmpty && (record.hasOutcome || record.dataKey != nil) }
    if record.id != nil, answerNames.contains(name.value) { return true }
    return nameKeys.contains(name.key) && !components.contains(name.value)
      && (!hasTrees || !Self.mayBeNode(record) || requests.contains(name.value))
  }

  private func isEvidence(_ record: PlainRecord) -> Bool {
    guard let action = record.call(textKeys: [])?.action, !answerNames.contains(action) else { return false }
    // Nodes have a `value` or `options` too.
    let hasData = record.dataKey.map { $0 != "value" && $0 != "options" } ?? false
    return requests.contains(action) || hasData && !Self.mayBeNode(record)
  }

  /// Whether its name is spelt like a component's, and it has no `payload`.
  private static func mayBeNode(_ record: PlainRecord) -> Bool {
    guard let name = record.name, FlatSurvey.mayBeNode(.object([(name.key, .string(name.value))])) else { return false }
    return record.dataKey != "payload" && name.value.first?.isUppercase == true
      && name.value.contains(where: \.isLowercase)
  }

  private mutating func findAnswers(in records: [(ParsedRecord, PlainRecord)]) {
    struct Key: Hashable {
      var conversation: [String?]
      var id: WireValue
    }
    var uses: [Key: (calls: [String], answers: Int)] = [:]
    // An answer may have any name, as long as few do.
    var unusualNames: Set<String> = []
    for (record, plain) in records {
      guard let id = plain.id?.value else { continue }
      let key = Key(conversation: [record.log, record.session], id: id)
      let calls = uses[key]?.calls ?? []
      let isAnswer = plain.hasOutcome || plain.hasNameOfAnswer || plain.name == nil && plain.dataKey != nil
      if isAnswer, !calls.isEmpty {
        uses[key]?.answers += 1
        guard let name = plain.name?.value, !calls.contains(name) else { continue }
        if plain.hasNameOfAnswer { answerNames.insert(name) } else { unusualNames.insert(name) }
      } else if !isAnswer, let action = plain.call(textKeys: [])?.action {
        uses[key, default: ([], 0)].calls.append(action)
      }
    }
    if unusualNames.count + answerNames.count <= 2 { answerNames.formUnion(unusualNames) }
    let answered = uses.values.filter { $0.answers > 0 }
    requests = Set(answered.filter { $0.answers >= $0.calls.count }.flatMap(\.calls))
    // Where ids clash throughout, the latest call is the likeliest to be the one that was answered.
    if requests.isEmpty { requests = Set(answered.compactMap(\.calls.last)) }
  }
}
