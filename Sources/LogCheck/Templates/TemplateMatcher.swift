import UIGenCore
import UIGenSchemaModel

struct DeclaredTemplate {
  let template: Template
  /// Its channel's name.
  let channel: String
}

/// What the templates make of a record.
struct Match {
  enum Outcome: UInt8 {
    case fits
    /// `template` is the nearest.
    case misfit
    /// It breaks off before it shows whether it asks or answers. `template` only tells where its id is.
    case unsure
    case wrapper, otherKind
  }

  /// A channel whose request the record may answer or cancel.
  struct Rival {
    var template: TemplateID
    var senders: Sides
  }

  var outcome: Outcome
  var template = TemplateID.none
  var call = CallID.none
  var senders = Sides.both
  /// Whether the envelope surely has no fault of its keys or their types.
  var isSound = false
  /// Whether it has a constant or a declared action, which shows that it was meant as a record.
  var isEvident = false
  /// Whether an app may as well have printed it for its own ends.
  var mayBeForeign = false
  /// Whether a request may as well be an event.
  var isInDoubt = false
}

/// Chooses among the templates of all channels, by the model's rules. It is slow, so `Matches` asks it only once for
/// all records with one outline.
final class TemplateMatcher {
  typealias Result = (match: Match, rivals: [Match.Rival])

  private struct Candidate {
    let id: TemplateID
    let template: Template
    let row: TemplateRow
    let rank: [Int]
    let call: CallID
    let senders: Sides
    /// Whether its action is declared, and for such a sender.
    let isExpected: Bool

    /// Every rank starts with this.
    var constantCount: Int { rank[0] }
  }

  let templates: [DeclaredTemplate]
  /// By position.
  let compoundConstants: [[WireValue]]
  private let otherKinds: OtherKinds

  init(templates: [DeclaredTemplate], compoundConstants: [[WireValue]], otherKinds: OtherKinds) {
    self.templates = templates
    self.compoundConstants = compoundConstants
    self.otherKinds = otherKinds
  }

  /// - Parameter isWrapped: Whether the object is a wrapper's body, and so no wrapper itself.
  func match(_ json: WireValue, from senders: Sides, isWrapped: Bool, in tables: Tables) -> Result {
    let fits = candidates(for: json, from: senders, in: tables) {
      $0.missingLeaves(in: json).isEmpty ? $0.rank(for: json) : nil
    }
    guard let first = fits.first else { return (misfit(json, isWrapped: isWrapped), []) }
    let equals = fits.filter { $0.constantCount == first.constantCount }
    let best = first.template.kind.isCall ? declaredCall(among: equals) ?? first : first
    var match = Match(
      outcome: .fits, template: best.id, call: best.call, senders: self.senders(of: best, among: equals))
    match.isEvident = best.constantCount > 0 || best.call != .none
    if !match.isEvident {
      if let other = otherKind(json, insteadOf: best.template, isWrapped: isWrapped) { return (other, []) }
      match.mayBeForeign = !best.template.hasEveryKey(of: json)
    }
    match.isSound = Self.isSound(json, as: best.template.root)
    match.isInDoubt = best.call == .none && equals.contains { $0.row.kind == .event && $0.rank[1] >= best.rank[1] }
    return (match, rivals(of: best, among: equals))
  }

  /// The same for the start of a record that breaks off, by the templates that nothing in it speaks against.
  /// A value that is unfinished stands as `$redacted`, which matches anything.
  func match(start json: WireValue, from senders: Sides, isWrapped: Bool, in tables: Tables) -> Result {
    let possible = candidates(for: json, from: senders, in: tables) { template in
      let constants = template.leaves.compactMap { leaf in leaf.constant.map { ($0, json.value(at: leaf.path)) } }
      guard constants.allSatisfy({ $1?.matches($0) ?? true }) else { return nil }
      return [constants.count { $0 == $1 }, json.members.count { template.has(key: $0.key) }]
    }
    let equals = possible.filter { $0.rank == possible.first?.rank && $0.rank[1] > 0 }
    let declared = declaredCall(among: equals)
    guard let best = declared ?? equals.first(where: { $0.row.kind != .event }) ?? equals.first else {
      return (otherKind(json, insteadOf: nil, isWrapped: isWrapped) ?? Match(outcome: .otherKind), [])
    }
    var match = Match(outcome: .fits, template: best.id, call: best.call)
    match.isEvident = best.constantCount > 0 || declared != nil
    if !match.isEvident, let other = otherKind(json, insteadOf: best.template, isWrapped: isWrapped) {
      return (other, [])
    }
    match.senders = self.senders(of: best, among: equals)
    match.isInDoubt = declared == nil
    if declared == nil, equals.contains(where: { !Self.playAlike($0, best) }) {
      (match.outcome, match.senders) = (.unsure, senders)
    }
    return (match, rivals(of: best, among: equals))
  }

  /// The best comes first.
  /// - Parameter rank: Nil for a template that is none.
  private func candidates(for json: WireValue, from senders: Sides, in tables: Tables, rank: (Template) -> [Int]?)
    -> [Candidate]
  {
    let all = templates.enumerated().compactMap { index, declared -> Candidate? in
      let (template, row) = (declared.template, tables.envelopes.templates[TemplateID(index)])
      guard row.senders.overlaps(senders), let rank = rank(template) else { return nil }
      let action = template.kind.isCall ? template.path(of: .action).flatMap(json.value)?.stringValue : nil
      let call = action.map { Bytes.borrowing($0.utf8) { tables.link($0, in: row.calls).call } } ?? .none
      let senders = row.senders.intersection(senders)
      return Candidate(
        id: TemplateID(index), template: template, row: row, rank: rank, call: call, senders: senders,
        isExpected: call != .none && tables.envelopes.calls[call].senders.overlaps(senders))
    }
    return all.sorted { $1.rank.lexicographicallyPrecedes($0.rank) }
  }

  private func declaredCall(among candidates: [Candidate]) -> Candidate? {
    candidates.first(where: \.isExpected) ?? candidates.first { $0.call != .none }
  }

  /// A template of one side names the sender, unless the other side's fits as well.
  private func senders(of chosen: Candidate, among candidates: [Candidate]) -> Sides {
    candidates.filter { $0.row.channel == chosen.row.channel && $0.rank == chosen.rank && Self.playAlike($0, chosen) }
      .reduce(chosen.senders) { $0.union($1.senders) }
  }

  /// Each channel's own best reading. A log doesn't say which transport a record took, so even a lesser one counts.
  private func rivals(of best: Candidate, among candidates: [Candidate]) -> [Match.Rival] {
    guard !best.template.kind.isCall else { return [] }
    var channels: Set<Int32> = []
    return candidates.filter { channels.insert($0.row.channel).inserted }
      .filter { Self.playAlike($0, best) && $0.row.id == best.row.id }
      .map { Match.Rival(template: $0.id, senders: senders(of: $0, among: candidates)) }
  }

  /// Whether both start something, both answer, or both cancel.
  private static func playAlike(_ left: Candidate, _ right: Candidate) -> Bool {
    left.template.kind.isCall == right.template.kind.isCall
      && left.template.kind.isAnswer == right.template.kind.isAnswer
  }

  private func otherKind(_ json: WireValue, insteadOf template: Template?, isWrapped: Bool) -> Match? {
    if !isWrapped, otherKinds.mayBeWrapper(json, insteadOf: template) { return Match(outcome: .wrapper) }
    return otherKinds.mayBeRecord(json, insteadOf: template) ? Match(outcome: .otherKind) : nil
  }

  private func misfit(_ json: WireValue, isWrapped: Bool) -> Match {
    if let other = otherKind(json, insteadOf: nil, isWrapped: isWrapped) { return other }
    let scores = templates.map(\.template).map { template in
      let missing = template.missingLeaves(in: json)
      let constants = template.constantCount - missing.count { $0.constant != nil }
      return [constants, json.members.count { template.has(key: $0.key) }, -missing.count]
    }
    let nearest = scores.indices.max { scores[$0].lexicographicallyPrecedes(scores[$1]) } ?? 0
    let isEvident = scores[nearest][0] > 0
    return Match(outcome: .misfit, template: TemplateID(nearest), isEvident: isEvident, mayBeForeign: !isEvident)
  }

  private static func isSound(_ json: WireValue?, as part: Template.Part) -> Bool {
    guard let json, json != .null else { return true }
    switch part {
    case .constant: return true
    case .placeholder(let placeholder):
      return placeholder.isData || json.stringValue != nil && placeholder.jsonKinds.contains(.string)
        || json.doubleValue != nil && placeholder.jsonKinds.contains(.number)
    case .list(let items):
      return json.arrayValue.map { $0.count <= items.count && zip($0, items).allSatisfy(isSound) } ?? false
    case .object(let members, let spreads):
      return json.objectValue != nil
        && json.members.allSatisfy { key, value in
          members.first { $0.key == ExactString(key) }.map { isSound(value, as: $0.part) }
            ?? (spreads || value == .null)
        }
    }
  }
}

extension Template.Placeholder {
  var jsonKinds: JSONKinds {
    switch self {
    case .id, .code: [.string, .number]
    case .action, .message, .json: [.string]
    case .time: [.number]
    case .data: [.null, .bool, .number, .string, .array, .object]
    }
  }
}
