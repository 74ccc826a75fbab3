import UIGenDiagnostics

extension Describer {
  /// For the findings whose subject is a shape.
  func valueWording(for finding: Finding, in record: RecordView) -> Wording? {
    guard (Problem.wrongType.rawValue...Problem.noMatch.rawValue).contains(finding.problem.rawValue) else { return nil }
    let (shape, label) = (tables.shapes[finding.subject], compiled.shapeLabels[Int(finding.subject)])
    let offset = Int(finding.offset)
    let found = finding.isImplied ? "true, which a key without a value stands for" : record.value(at: offset)
    let instead = finding.isImplied ? ", not true" : record.literal(at: offset).map { ", not " + $0 } ?? ""
    var wording: Wording
    switch finding.problem {
    case .wrongType, .fraction:
      let isHiddenFraction = finding.problem == .fraction && record.isHidden(at: offset)
      wording = Wording(
        "\(label.name) must be \(expectation(of: shape)), not \(isHiddenFraction ? "a fraction" : found)")
    case .notConstant: wording = Wording("\(label.name) must be \(constant(of: shape))\(instead)")
    case .outOfBounds: wording = Wording("\(label.name) must be \(range(of: shape))\(instead)")
    case .overflow:
      let isWhole = shape.kind == .int || shape.kind == .numberEnumeration
      wording = Wording(
        label.name + (isWhole ? " must be within ±(2^53 − 1)\(instead)" : " has a number too large for a double"))
    case .wrongLength:
      let unit = shape.kind == .bytes ? "byte" : shape.accepted.contains(.string) ? "character" : "item"
      let length = record.length(at: offset, isBase64: shape.kind == .bytes).map { ", not \($0)" } ?? ""
      let isOne = (shape.max.isFinite ? shape.max : shape.min) == 1
      wording = Wording("\(label.name) must have \(range(of: shape)) \(unit)\(isOne ? "" : "s")\(length)")
    case .invalidFormat:
      wording = Wording("\(label.name) must be \(expectation(of: shape))\(instead)", hint: formatHint(for: shape))
    case .noMatch: wording = noMatch(finding, found: found, in: record)
    case .unknownValue, .unlistedValue: return unknownValue(finding, in: record)
    default: wording = wrongForm(finding, in: record)
    }
    wording.rule = (label.location, "declared here")
    return wording
  }

  func expectation(of shape: Shape) -> String {
    switch shape.kind {
    case .string, .enumeration: "a string"
    case .bool: "true or false"
    case .int, .numberEnumeration: "a whole number"
    case .double: "a number"
    case .date: "a date"
    case .url: "a URL"
    case .uuid: "a UUID"
    case .bytes: "base64"
    case .scalar: "a string or a number"
    case .list: "an array"
    case .attributes: "an array of [key, value] pairs"
    case .map, .fields, .taggedCases, .node: "an object"
    case .cases: "a case's name, or an object with that name as its key"
    case .any, .ignored, .message, .oneOf, .anyOf: "another value"
    }
  }

  private func formatHint(for shape: Shape) -> String {
    switch shape.kind {
    case .date: "write a real day and time with an offset, as in 2031-03-04T05:06:07Z or 2031-03-04T05:06:07.089+02:00"
    case .url: "a URL starts with a scheme, such as https:, and holds no space"
    case .uuid: "a UUID is hex digits in groups of 8-4-4-4-12"
    default: "use the standard alphabet, with + and /, and no line break or data: prefix"
    }
  }

  private func constant(of shape: Shape) -> String {
    shape.kind == .enumeration
      ? quoted(names(in: shape.target)[0]) : shape.kind == .bool ? "\(shape.min == 1)" : spell(shape.min)
  }

  private func range(of shape: Shape) -> String {
    if shape.min == shape.max { return "exactly \(spell(shape.min))" }
    if shape.min.isFinite, shape.max.isFinite { return "from \(spell(shape.min)) to \(spell(shape.max))" }
    return shape.min.isFinite ? "at least \(spell(shape.min))" : "at most \(spell(shape.max))"
  }

  func spell(_ number: Double) -> String { Rules.int(number).map(String.init) ?? "\(number)" }

  private func unknownValue(_ finding: Finding, in record: RecordView) -> Wording {
    let (shape, name) = (tables.shapes[finding.subject], compiled.shapeLabels[Int(finding.subject)].name)
    let lists =
      shape.kind == .anyOf
      ? tables.lists[shape.target].members.map { tables.shapes[tables.members[$0].shape].target } : [shape.target]
    let known = lists.flatMap(names)
    let choices = listed(shape.kind == .numberEnumeration ? known : known.map(quoted))
    let offset = record.startOfName(at: Int(finding.offset))
    let found = record.literal(at: offset)
    let type = compiled.listLabels[Int(shape.target)]

    var wording = Wording(
      "\(name) must be \(choices)\(found.map { ", not " + $0 } ?? "")", rule: (type.location, "declared here"))
    if finding.problem == .unlistedValue {
      wording.message = "\(name) is \(found ?? "a value"), which \(type.name) doesn't list"
    } else if known.isEmpty {
      let isForAnyone = finding.subject == tables.builtIn.anyCommand && type.location == nil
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
      guard inner.kind == .cases, names(in: inner.target).contains(word) else { continue }
      let (message, wrapper) = (compiled.listLabels[Int(inner.target)].name, compiled.memberLabels[Int(id)].name)
      return "\(quoted(word)) is a case of \(message), which belongs under \(quoted(wrapper)); is a map missing?"
    }
    return nil
  }

  private func wrongForm(_ finding: Finding, in record: RecordView) -> Wording {
    let name = compiled.shapeLabels[Int(finding.subject)].name
    let word = record.string(at: record.startOfName(at: Int(finding.offset)))
    let subject = word.map { "the case \(quoted($0))" } ?? "this case"
    switch finding.problem {
    case .caseNeedsPayload:
      return Wording("\(subject) needs its payload", hint: "write it as {\(jsonString(word ?? "name")): …}")
    case .caseTakesNoPayload:
      return Wording("\(subject) has no payload", hint: "write it as the string \(jsonString(word ?? "name"))")
    default: return Wording("\(name) must be an object with exactly one key, the name of its case")
    }
  }

  private func noMatch(_ finding: Finding, found: String, in record: RecordView) -> Wording {
    let list = tables.shapes[finding.subject].target
    let name = compiled.shapeLabels[Int(finding.subject)].name
    var wording = Wording(
      "\(name) is \(found), which fits no branch of \(compiled.listLabels[Int(list)].name); the nearest is "
        + quoted(compiled.memberLabels[Int(finding.detail)].name))
    let branches = tables.lists[list].members.map {
      "\(compiled.memberLabels[Int($0)].name) (\(compiled.typeNames[Int(tables.members[$0].shape)]))"
    }
    wording.hint = "the branches are \(listed(branches, joinedBy: "and"))"

    guard !finding.isImplied, let cause = cause(of: finding, in: record) else { return wording }
    let reason = self.wording(for: cause, in: record)
    if cause.offset != finding.offset || cause.problem != .wrongType {
      wording.message += ", but " + reason.message
      wording.hint = reason.hint ?? wording.hint
    }
    return wording
  }

  /// The first error of the nearest branch, looking through a few more `oneOf`s inside it.
  private func cause(of finding: Finding, in record: RecordView) -> Finding? {
    var cause = finding
    for _ in 0..<8 {
      checker.reset()
      checker.start(on: record.record.text, at: Int(cause.offset))
      try? checker.check(tables.members[cause.detail].shape)
      let errors = (0..<checker.findings.count).map { checker.findings[$0] }.filter { $0.problem.distance > 0 }
      guard let first = errors.min(by: { $0.offset < $1.offset }) else { return nil }
      guard first.problem == .noMatch, !first.isImplied else { return first }
      cause = first
    }
    return nil
  }
}
