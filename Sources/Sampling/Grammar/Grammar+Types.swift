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
      return Term(.object(Container(fields.map { slot(for: $0, in: owner) })), owner)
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
      return Term(.union(listed + (enumeration.isOpen ? [unlisted(others, owner)] : [])), owner)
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
    case .embedded: form = .text(Texts())  // TODO14
    case .optional(let wrapped), .nullable(let wrapped): return orNull(term(for: wrapped, label), label)
    case .any: form = .union([Self.any])
    case .message: form = .union([Self.message])
    case .scalar(let scalar): form = self.form(of: scalar, within: constraints)
    case .list(let element): form = .list(collection(of: element))
    case .map(let value): form = .object(collection(of: value))
    case .attributes: form = .attributes
    case .node:
      form = .object(
        Container([
          Slot(WireNode.wrapper.tag, add(Term(.constant(.string(WireNode.wrapper.word)), label))),
          Slot(WireNode.wrapper.key, Self.tree),
        ]))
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

  func orNull(_ id: Term.ID, _ label: Label) -> Term.ID { add(Term(.union([id, Self.null]), label)) }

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
    if presence.hasDefault { (slot.accepted, slot.isRequired) = (orNull(written, label), false) }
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
    func tagged(_ tag: String, _ slots: () -> [Slot]) -> Term.Form {
      .object(Container([Slot(tag, add(Term(.constant(.string(key)), label)), at: owner.location)] + slots()))
    }
    let form: Term.Form =
      switch schema.layout(of: entry, tag: tag) {
      case .name: .constant(.string(key))
      case .wrapped(let payload):
        .object(Container([Slot(key, object(for: payload, label), at: label.location)], count: 1...1))
      case .tagAlone(let tag): tagged(tag) { [] }
      case .merged(let tag, _, let fields): tagged(tag) { fields.map { slot(for: $0, in: label) } }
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
    (term.caseKey, term.event, term.isDeprecated) = (key, entry.event, entry.heading.deprecation != nil)
    return add(term)
  }

  private func unlistedCases(of cases: Cases, _ owner: Label) -> [Term.ID] {
    let keys = cases.cases.map(\.heading.key)
    let name = unlisted(.text(Texts(excluded: Set(keys.map(ExactString.init)))), owner)
    if let tag = cases.tag { return [unlisted(.object(Container([Slot(tag, name)], rest: Self.any)), owner)] }
    let nothing = add(Term(.union([]), owner))
    let barred = keys.map { Slot($0, nothing, isOptional: true) }
    return [name, unlisted(.object(Container(barred, rest: Self.any, count: 1...1)), owner)]
  }

  private func unlisted(_ form: Term.Form, _ label: Label) -> Term.ID {
    var term = Term(form, label)
    (term.isUnlisted, term.owner) = (true, label)
    return add(term)
  }
}
