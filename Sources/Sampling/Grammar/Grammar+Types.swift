import UIGenCore
import UIGenDiagnostics
import UIGenSchemaModel

extension Grammar {
  func label(of heading: Heading, in owner: Label? = nil) -> Label {
    Label(owner.map { "\($0.name).\(heading.key)" } ?? heading.key, at: heading.location)
  }

  func define(_ declaration: TypeDeclaration) -> Term {
    let owner = label(of: declaration.heading)
    switch declaration.kind {
    case .alias(let alias):
      return Term(.union([term(for: alias.resolved, owner)]), owner)
    case .fields(let fields):
      return Term(.object(Container(fields.map { slot(for: $0, in: owner) }, isClosed: declaration.isClosed)), owner)
    case .oneOf(let branches):
      let options = branches.enumerated().map { position, branch in
        var option = Term(.union([slot(for: branch, in: owner).written]), owner)
        (option.isDeprecated, option.isLaterBranch) = (branch.heading.deprecation != nil, position > 0)
        return add(option)
      }
      return Term(.union(options), owner)
    case .enumeration(let enumeration):
      let listed = enumeration.values.map { value in
        var option = Term(.constant(value.wireValue), Label(owner.name, at: value.heading.location))
        option.owner = owner
        option.numberName = value.number.map { _ in value.heading.memberName }
        option.isDeprecated = value.heading.deprecation != nil
        return add(option)
      }
      let others: Term.Form = form(of: enumeration.scalar)
      let spellings = otherSpellings(of: enumeration.values, in: enumeration, owner)
      return Term(.union(listed + spellings + (enumeration.isOpen ? [unlisted(others, owner)] : [])), owner)
    case .cases(let cases):
      let listed = cases.cases.map { term(for: $0, tag: cases.tag, in: owner) }
      return Term(.union(listed + (cases.isOpen ? unlistedCases(of: cases, owner) : [])), owner)
    }
  }

  func term(for type: TypeExpression, _ label: Label, constraints: [Constraint] = []) -> Term.ID {
    func collection(of element: TypeExpression) -> Container {
      Container(
        rest: term(for: element, Label(label.name + "[]", at: label.location)), count: Self.count(within: constraints))
    }
    let form: Term.Form
    switch type {
    case .named(let id): return Self.term(for: id)
    case .embedded:
      form = .embedded(schema.content(of: schema.resolve(type)).map { term(for: $0, label) } ?? Self.nothing)
    case .scalar where !constraints.patterns.isEmpty: return term(forTextsMatching: constraints, label)
    case .optional(let wrapped), .nullable(let wrapped): return orNull(term(for: wrapped, label), label)
    case .any: form = .union([Self.any])
    case .message: form = .union([Self.message])
    case .scalar(let scalar): form = self.form(of: scalar, within: constraints)
    case .list(let element): form = .list(collection(of: element))
    case .map(let value): form = .object(collection(of: value))
    case .attributes: form = .attributes
    case .node(let place): return valueTerm(for: place, label)
    }
    return add(Term(form, label))
  }

  private func form(of scalar: Scalar, within constraints: [Constraint] = []) -> Term.Form {
    switch scalar.row.kind {
    case .bool: .bool
    case .wholeNumber, .number, .time: .number(Numbers(scalar: scalar, constraints: constraints))
    case .text: .text(Texts(format: scalar, constraints: constraints))
    }
  }

  private static func count(within constraints: [Constraint]) -> ClosedRange<Int> {
    constraints.reduce(0...Int.max) { count, constraint in
      switch constraint {
      case .length(let limits): limits.counts
      case .range, .pattern: count
      }
    }
  }

  private func term(for type: ResolvedType, _ label: Label) -> Term.ID {
    let base = term(for: type.base, label, constraints: type.constraints)
    return type.takesNull ? orNull(base, label) : base
  }

  package func orNull(_ id: Term.ID, _ label: Label) -> Term.ID { add(Term(.union([id, Self.null]), label)) }

  func slot(for field: Field, in owner: Label?) -> Slot {
    let label = label(of: field.heading, in: owner)
    let (resolved, presence) = (schema.resolve(field), schema.presence(of: field))
    let written =
      if let constant = field.constant {
        add(Term(.constant(constant.json), label))
      } else {
        field.constraints.isEmpty ? term(for: field.type, label) : term(for: resolved, label)
      }
    var slot = Slot(field.heading.key, written, at: label.location, isOptional: presence.mayBeAbsent)
    if let constant = field.constant {
      slot.isAlwaysWritten = true
      slot.accepted = withOtherSpellings(written, of: constant.json, in: resolved.base, label)
    }
    if presence.hasDefault || field.constant != nil && presence.mayBeAbsent {
      (slot.accepted, slot.isRequired) = (orNull(slot.accepted, label), false)
    }
    slot.isDeprecated = field.heading.deprecation != nil
    return slot
  }

  /// A payload on its own. No payload is an empty object.
  func object(for payload: Payload?, _ label: Label) -> Term.ID {
    if case .type(let type, _) = payload { return term(for: type, label) }
    let slots = payload.flatMap(schema.fields(of:))?.map { slot(for: $0, in: label) }
    return add(Term(.object(Container(slots ?? [])), label))
  }

  func term(for entry: Entry, tag: String?, in owner: Label) -> Term.ID {
    let (key, label) = (entry.heading.key, label(of: entry.heading, in: owner))
    func tagged(_ tag: String, isClosed: Bool = false, _ slots: () -> [Slot]) -> Term.Form {
      let name = Slot(tag, add(Term(.constant(.string(key)), label)), at: owner.location)
      return .object(Container([name] + slots(), isClosed: isClosed))
    }
    let form: Term.Form =
      switch schema.layout(of: entry, tag: tag) {
      case .name: .constant(.string(key))
      case .wrapped(let payload):
        .object(Container([Slot(key, object(for: payload, label), at: label.location)], count: 1...1))
      case .tagAlone(let tag): tagged(tag) { [] }
      case .merged(let tag, let payload, let fields):
        tagged(tag, isClosed: schema.isClosed(payload)) { fields.map { slot(for: $0, in: label) } }
      case .beside(let tag, let key, let type, _):
        tagged(tag) {
          [
            Slot(
              key, self.term(for: type, label), at: label.location, isOptional: schema.presence(of: type).mayBeAbsent)
          ]
        }
      }
    var term = Term(form, label)
    term.owner = owner
    term.payload = schema.declaration(of: entry.payload).map { self.label(of: schema[$0].heading) }
    (term.caseKey, term.event, term.isDeprecated) = (key, entry.event, entry.heading.deprecation != nil)
    return add(term)
  }

  private func otherSpellings(of values: [Enumeration.Value], in enumeration: Enumeration, _ owner: Label) -> [Term.ID]
  {
    var terms = values.flatMap { value in
      value.aliases.map { Term(.constant(.string($0)), Label(owner.name, at: value.heading.location)) }
    }
    if enumeration.ignoresCase {
      var texts = Texts()
      texts.spellings = Spellings(values.flatMap(\.spellings), of: enumeration)
      terms.append(Term(.text(texts), owner))
    }
    return terms.map { term in
      var term = term
      (term.owner, term.isOtherSpelling) = (owner, true)
      return add(term)
    }
  }

  /// What readers take for a constant.
  private func withOtherSpellings(_ id: Term.ID, of json: WireValue, in type: TypeExpression, _ label: Label) -> Term.ID
  {
    guard let typeID = type.typeID, case .enumeration(let enumeration) = schema[typeID].kind,
      enumeration.hasOtherSpellings, let value = enumeration.value(spelt: json)
    else { return id }
    return add(Term(.union([id] + otherSpellings(of: [value], in: enumeration, label)), label))
  }

  private func unlistedCases(of cases: Cases, _ owner: Label) -> [Term.ID] {
    let keys = cases.cases.map(\.heading.key)
    let name = unlisted(.text(Texts(excluded: Set(keys.map(ExactString.init)))), owner)
    if let tag = cases.tag { return [unlisted(.object(Container([Slot(tag, name)], rest: Self.any)), owner)] }
    let barred = keys.map { Slot($0, Self.nothing, isOptional: true) }
    return [name, unlisted(.object(Container(barred, rest: Self.any, count: 1...1)), owner)]
  }

  private func unlisted(_ form: Term.Form, _ label: Label) -> Term.ID {
    var term = Term(form, label)
    (term.isUnlisted, term.owner) = (true, label)
    return add(term)
  }
}
