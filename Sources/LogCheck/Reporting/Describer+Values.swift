import UIGenDiagnostics
import UIGenSchemaModel

extension Describer {
  func wording(for kind: ValueFault, _ fault: Fault, in record: RecordView, name: String?) -> Wording {
    let shape = tables.shapes[fault.subject.shape]
    var label = compiled.shapeLabels[Int(fault.subject.shape)]
    label.name = name ?? label.name
    let offset = Int(fault.offset)
    let found = fault.isImplied ? "true, which a key without a value stands for" : record.value(at: offset)
    let instead = fault.isImplied ? ", not true" : record.literal(at: offset).map { ", not " + $0 } ?? ""
    var wording: Wording
    switch kind {
    case .wrongType, .fraction:
      let isHiddenFraction = kind == .fraction && record.isHidden(at: offset)
      wording = Wording(
        "\(label.name) must be \(expectation(of: shape)), not \(isHiddenFraction ? "a fraction" : found)")
      if shape.kind == .embedded { wording.hint = "write the value's JSON inside a string" }
    case .notConstant: wording = Wording("\(label.name) must be \(constant(of: shape))\(instead)")
    case .brokenConstraint:
      let isNumber = shape.kind == .int || shape.kind == .double
      let unit = shape.kind == .text ? shape.scalar.row.unit ?? "" : "item"
      let length = record.length(at: offset, of: shape.scalar).map { ", not \($0)" } ?? ""
      let requirement = compiled.constraints[Int(fault.detail.constraint)].requirement(unit: unit)
      wording = Wording("\(label.name) must \(requirement)\(isNumber ? instead : length)")
    case .patternMisfit:
      let pattern = compiled.patterns[Int(shape.detail.number)][Int(fault.detail.number)]
      wording = Wording("\(label.name) must \(Constraint.pattern(pattern).requirement(unit: ""))\(instead)")
      if quoted(pattern.source) != "'\(pattern.source)'" { wording.hint = "the whole pattern is " + pattern.source }
    case .notJSON:
      let reason =
        fault.detail == .none || record.isHidden(at: offset)
        ? nil : SyntaxError.Reason(rawValue: UInt8(fault.detail.number))
      wording = Wording(
        "\(label.name) must hold valid JSON" + (reason.map { ": \(SyntaxError($0, at: 0))" } ?? ""))
      if record.record.text.has(#""$redacted""#, at: offset) {
        wording.hint = "a recorder hides text that it can't read"
      }
    case .textTooDeep:
      wording = Wording(
        "\(label.name) holds JSON that is nested over \(Scanner.depthLimit) deep, or inside over \(EmbeddedText.depthLimit) strings"
      )
    case .overflow where shape.kind == .time:
      wording = Wording(
        "\(label.name) must be a time in the years 0000 to 9999\(instead)",
        hint: shape.scalar == .seconds ? "it counts seconds; are these milliseconds?" : nil)
    case .overflow:
      let isWhole = shape.kind == .int || shape.kind == .numberEnumeration
      wording = Wording(
        label.name + (isWhole ? " must be within ±(2^53 − 1)\(instead)" : " has a number too large for a double"))
    case .invalidFormat:
      wording = Wording("\(label.name) must be \(expectation(of: shape))\(instead)", hint: shape.scalar.row.hint)
    case .roundedNumber:
      let number = record.literal(at: offset).map { "the number " + $0 } ?? "a number"
      wording = Wording(
        "\(label.name) has \(number), which generated code would round", hint: "send it as a string")
    case .noMatch: wording = noMatch(fault, found: found, in: record)
    case .unknownValue, .unlistedValue: return unknownValue(fault, named: label.name, in: record)
    case .caseNeedsPayload, .caseTakesNoPayload:
      wording = wrongForm(at: offset, needsPayload: kind == .caseNeedsPayload, in: record)
    case .notOneCase: wording = Wording("\(label.name) must be an object with exactly one key, the name of its case")
    }
    wording.rule = (label.location, "declared here")
    return wording
  }

  func expectation(of shape: Shape) -> String {
    switch shape.kind {
    case .embedded: "a string that holds JSON"
    case .text, .bool, .double, .time: shape.scalar.row.noun
    case .enumeration: Scalar.string.row.noun
    case .int, .numberEnumeration: Scalar.int.row.noun
    case .anyScalar: "a string or a number"
    case .list: "an array"
    case .attributes: "an array of [key, value] pairs"
    case .map, .fields, .taggedCases, .node, .flatNode: "an object"
    case .cases: "a case's name, or an object with that name as its key"
    case .any, .ignored, .message, .oneOf, .anyOf: "another value"
    }
  }

  private func constant(of shape: Shape) -> String {
    guard shape.kind != .enumeration else { return quoted(names(in: shape.members)[0]) }
    let number = tables.limits[shape.constraints.lowerBound].min ?? 0
    return shape.kind == .bool ? "\(number == 1)" : Limits.spell(number)
  }

  private func unknownValue(_ fault: Fault, named name: String, in record: RecordView) -> Wording {
    let shape = tables.shapes[fault.subject.shape]
    let lists =
      shape.kind == .anyOf
      ? tables.lists[shape.members].members.map { tables.shapes[tables.members[$0].shape].members } : [shape.members]
    let known = lists.flatMap(names)
    let choices = listed(shape.kind == .numberEnumeration ? known : known.map(quoted))
    let offset = record.startOfName(at: Int(fault.offset))
    let found = record.literal(at: offset)
    let type = compiled.listLabels[Int(shape.members)]

    var wording = Wording(
      "\(name) must be \(choices)\(found.map { ", not " + $0 } ?? "")", rule: (type.location, "declared here"))
    if fault.kind == .value(.unlistedValue) {
      wording.message = "\(name) is \(found ?? "a value"), which \(type.name) doesn't list"
    } else if known.isEmpty {
      let isForAnyone = fault.subject.shape == tables.builtIn.anyCommand && type.location == nil
      wording.message =
        (isForAnyone ? "no component takes commands" : "\(type.name) takes no commands")
        + (found.map { ", so \($0) is none" } ?? "")
    }
    wording.hint = record.string(at: offset).flatMap { word in
      embeddingHint(for: word, in: lists)
        ?? (lists.count == 1 ? suggestion(for: word, in: lists[0]) : Spelling.hint(for: word, among: known))
    }
    return wording
  }

  /// The usual cause of an unknown case in a tree is a view whose messages were never mapped.
  private func embeddingHint(for word: String, in lists: [ListID]) -> String? {
    for id in lists.flatMap({ tables.lists[$0].members }) where tables.members[id].role == .embedding {
      let inner = tables.shapes[tables.members[id].shape]
      guard inner.kind == .cases, names(in: inner.members).contains(word) else { continue }
      let (message, wrapper) = (compiled.listLabels[Int(inner.members)].name, compiled.memberLabels[Int(id)].name)
      return "\(quoted(word)) is a case of \(message), which belongs under \(quoted(wrapper)); is a map missing?"
    }
    return nil
  }

  private func wrongForm(at offset: Int, needsPayload: Bool, in record: RecordView) -> Wording {
    let word = record.string(at: record.startOfName(at: offset))
    let (subject, name) = (word.map { "the case \(quoted($0))" } ?? "this case", jsonString(word ?? "name"))
    return needsPayload
      ? Wording("\(subject) needs its payload", hint: "write it as {\(name): …}")
      : Wording("\(subject) has no payload", hint: "write it as the string \(name)")
  }

  private func fitsNoBranch(_ fault: Fault, found: String) -> Wording {
    let list = tables.shapes[fault.subject.shape].members
    let name = compiled.shapeLabels[Int(fault.subject.shape)].name
    let branches = tables.lists[list].members.map {
      "\(compiled.memberLabels[Int($0)].name) (\(compiled.typeNames[Int(tables.members[$0].shape)]))"
    }
    return Wording(
      "\(name) is \(found), which fits no branch of \(compiled.listLabels[Int(list)].name)",
      hint: "the branches are \(listed(branches, joinedBy: "and"))")
  }

  private func noMatch(_ fault: Fault, found: String, in record: RecordView) -> Wording {
    var wording = fitsNoBranch(fault, found: found)
    wording.message += "; the nearest is " + quoted(compiled.memberLabels[Int(fault.detail.member)].name)
    guard !fault.isImplied, let cause = tracer.cause(of: fault, in: record.record) else { return wording }

    // A branch's name says what the value is not, so the value goes by the name of its place.
    let place = compiled.shapeLabels[Int(cause.choice.subject.shape)].name
    let inner = cause.fault
    let isLeaf =
      inner.kind != .value(.noMatch) || inner.textDepth > 0
      || record.masks.secretCase(holding: Int(inner.offset)) != nil
    let reason =
      isLeaf
      ? self.wording(for: inner, in: record, name: inner.offset == cause.choice.offset ? place : nil)
      : fitsNoBranch(inner, found: record.value(at: Int(inner.offset)))
    wording.message += ", but " + reason.message
    (wording.hint, wording.offset) = (reason.hint ?? wording.hint, record.anchor(of: inner))
    return wording
  }
}
