import UIGenCore
import UIGenDiagnostics
import UIGenSampling
import UIGenSchemaModel

/// A break has the code that `validate` gives to that kind of fault.
extension Flow {
  func mismatch(_ name: String, needs expectation: String, found: String) -> String {
    "\(receiver) needs \(name) to be \(expectation), but \(sender) may send \(found)"
  }

  func reportMissing(
    _ slot: Slot, of owner: Label, written: Slot?, in writtenOwner: Label, evidence: @escaping () throws -> Evidence
  ) {
    let name = (writer.isNew ? writtenOwner : owner).name
    report(
      .missingField, of: "\(name).\(slot.key)",
      "\(receiver) requires \(quoted(slot.key)) in \(name), "
        + "which \(sender) \(written == nil ? "doesn't send" : "may leave out")",
      written: written?.location ?? writtenOwner.location, read: slot.location ?? owner.location,
      hint: writer.isNew ? "keep sending it while OLD is in use" : "make it optional with '?', or give it a default",
      evidence: evidence)
  }

  func reportForbidden(
    _ key: String, in owner: Label, written: Slot?, in writtenOwner: Label, evidence: @escaping () throws -> Evidence
  ) {
    let name = (writer.isNew ? writtenOwner : owner).name
    let subject = written == nil ? "other keys" : quoted(key)
    report(
      .forbiddenField, of: written == nil ? name : "\(name).\(key)",
      "\(receiver) refuses \(subject) in the closed \(name), which \(sender) may send",
      written: written?.location ?? writtenOwner.location, read: owner.location,
      hint: writer.isNew ? "a closed struct can't grow while OLD is in use" : "keep the field, or drop 'closed'",
      evidence: evidence)
  }

  func reportRefusal(
    of value: WireValue, from option: Term.ID, by readers: Readers, at context: Context,
    evidence: @escaping () throws -> Evidence
  ) {
    let term = writer.grammar[option]
    let others = readers.representatives.map { reader.grammar[$0] }
    let namesake = term.caseKey.flatMap { readers.casesByKey[ExactString($0)] }.map { reader.grammar[$0] }
    if let namesake, (namesake.container == nil) != (term.container == nil) {
      let (needs, found) = namesake.container == nil ? ("a string", "an object") : ("an object", "a string")
      return report(
        .wrongType, of: term.label.name, mismatch(term.label.name, needs: needs, found: found),
        written: term.label.location,
        read: namesake.label.location, evidence: evidence)
    }
    let isListed = others.contains { $0.owner != nil && ($0.caseKey != nil || $0.isOfSameKind(as: value)) }
    if let owner = term.owner, namesake == nil, isListed || others.isEmpty {
      let isOtherCase = term.isOtherSpelling && term.constant == nil
      let subject =
        term.isUnlisted
        ? "the unlisted values of \(owner.name)"
        : isOtherCase
          ? "other letter cases of \(owner.name), such as \(value.summary)"
          : term.caseKey == nil ? "the value \(value.summary) of \(owner.name)" : term.label.name
      let advice =
        term.isOtherSpelling
        ? "generated code writes only the declared spelling, so this matters if anything else writes the value"
        : "send it only to those that know it; an 'open' type can grow without a break"
      let hint = writer.isNew ? advice : nil
      let location = others.lazy.compactMap(\.owner).first?.location ?? context.read.label.location
      let word =
        term.isUnlisted
        ? "unlisted" : isOtherCase ? "ignoreCase" : term.caseKey ?? value.stringValue ?? value.description
      return report(
        .unknownValue, of: "\(owner.name).\(word)", unknown(subject), written: term.label.location, read: location,
        hint: hint, evidence: evidence)
    }

    let similar = others.filter { $0.isOfSameKind(as: value) }
    let code = Self.code(for: value, among: similar)
    // A type that kept its name and changed is reported once, and not at each of its uses.
    var labels = (written: context.written.label, read: context.read.label)
    if let rival = (similar + others).first, rival.label.location != nil, term.label.location != nil,
      case let own = (written: term.owner ?? term.label, read: rival.owner ?? rival.label),
      own.written.name == own.read.name || code == .outOfRange
    {
      labels = own
    }
    let name = (writer.isNew ? labels.written : labels.read).name
    let needs = Self.expectation(of: code == .wrongType || similar.isEmpty ? others : similar)
    let found =
      if code == .noMatch || value.objectValue == nil && value.arrayValue == nil {
        term.describe(value, byKind: similar.isEmpty, isMisfit: code != .outOfRange && readers.hasPatterns)
      } else {
        term.caseKey.map { "\(quoted($0)) as an object" } ?? value.kind
      }
    report(
      code, of: name, mismatch(name, needs: needs, found: found), written: labels.written.location,
      read: labels.read.location,
      evidence: evidence)
  }

  private static func code(for value: WireValue, among similar: [Term]) -> Code {
    let ranges = similar.filter { if case .constant = $0.form { false } else { true } }
    guard !similar.isEmpty else { return .wrongType }
    guard !ranges.isEmpty else { return .unknownValue }
    switch (ranges[0].form, value) {
    case _ where similar.count > 1: return .noMatch
    case (.number(let numbers), .number(let number)):
      return numbers.isWhole && !_UIGen1.Rules.isWhole(number) ? .wrongType : .outOfRange
    case (.number, _): return .outOfRange
    case (.text(let texts), .string(let text)):
      return texts.format.length(of: text).map(texts.length.contains) == false ? .outOfRange : .invalidFormat
    case (.embedded, .string(let text)): return WireValue(json: text.utf8) == nil ? .invalidFormat : .noMatch
    default: return .noMatch
    }
  }

  private static func expectation(of terms: [Term]) -> String {
    var seen: Set<String> = []
    let structs = terms.filter(\.isStruct).map(\.label.name)
    let choices =
      terms.filter { !$0.isStruct }.map(\.expectation).filter { seen.insert($0).inserted }
      + (structs.isEmpty ? [] : ["an object like " + listed(structs, most: 4)])
    return choices.isEmpty ? "absent" : listed(choices, most: 6)
  }
}
