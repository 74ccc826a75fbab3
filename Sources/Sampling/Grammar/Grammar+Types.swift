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
        option.isDeprecated = value.heading.deprecation != nil
        return add(option)
      }
      let others: Term.Form = enumeration.isNumeric ? .number(Numbers(isWhole: true)) : .text(Texts())
      return Term(.union(listed + (enumeration.isOpen ? [unlisted(others, owner)] : [])), owner)
    case .cases(let cases):
      let listed = cases.cases.map { term(for: $0, tag: cases.tag, in: owner) }
      return Term(.union(listed + (cases.isOpen ? unlistedCases(of: cases, owner) : [])), owner)
    }
  }

  func term(for type: TypeExpression, _ label: Label, bounds: Bounds = Bounds()) -> Term.ID {
    func collection(of element: TypeExpression) -> Container {
      Container(rest: term(for: element, Label(label.name + "[]", at: label.location)), count: bounds.lengths)
    }
    let form: Term.Form
    switch type {
    case .named(let id): return Self.term(for: id)
    case .optional(let wrapped): return orNull(term(for: wrapped, label), label)
    case .any: form = .union([Self.any])
    case .message: form = .union([Self.message])
    case .bool: form = .bool
    case .int, .double: form = .number(Numbers(isWhole: type == .int, min: bounds.min, max: bounds.max))
    case .string: form = .text(Texts(length: bounds.lengths))
    case .bytes: form = .text(Texts(format: .bytes, length: bounds.lengths))
    case .date: form = .text(Texts(format: .date))
    case .url: form = .text(Texts(format: .url))
    case .uuid: form = .text(Texts(format: .uuid))
    case .list(let element): form = .list(collection(of: element))
    case .map(let value): form = .object(collection(of: value))
    case .attributes: form = .attributes
    case .node:
      form = .object(Container([Slot("$type", add(Term(.constant("node"), label))), Slot("value", Self.tree)]))
    }
    return add(Term(form, label))
  }

  private func term(for type: ResolvedType, _ label: Label) -> Term.ID {
    let base = term(for: type.base, label, bounds: type.bounds)
    return type.isOptional ? orNull(base, label) : base
  }

  func orNull(_ id: Term.ID, _ label: Label) -> Term.ID { add(Term(.union([id, Self.null]), label)) }

  func slot(for field: Field, in owner: Label?) -> Slot {
    let label = label(of: field.heading, in: owner)
    let resolved = schema.resolve(field)
    let written =
      if let constant = field.constant {
        add(Term(.constant(schema.wireValue(constant, of: field.type)), label))
      } else {
        field.bounds.isEmpty ? term(for: field.type, label) : term(for: resolved, label)
      }
    var slot = Slot(field.heading.key, written, at: label.location, isOptional: resolved.isOptional)
    if field.defaultValue != nil { (slot.accepted, slot.isRequired) = (orNull(written, label), false) }
    slot.isDeprecated = field.heading.deprecation != nil
    return slot
  }

  /// A payload on its own. No payload is an empty object.
  func object(for payload: Payload?, _ label: Label) -> Term.ID {
    if case .type(let type, _) = payload { return term(for: type, label) }
    return add(Term(.object(Container(slots(of: payload, label))), label))
  }

  func term(for entry: Entry, tag: String?, in owner: Label) -> Term.ID {
    let (key, label) = (entry.heading.key, label(of: entry.heading, in: owner))
    var form = Term.Form.constant(.string(key))
    if let tag {
      form = .object(
        Container([Slot(tag, add(Term(form, label)), at: owner.location)] + slots(of: entry.payload, label)))
    } else if entry.payload != nil {
      form = .object(Container([Slot(key, object(for: entry.payload, label), at: label.location)], count: 1...1))
    }
    var term = Term(form, label)
    term.owner = owner
    (term.caseKey, term.event, term.isDeprecated) = (key, entry.event, entry.heading.deprecation != nil)
    return add(term)
  }

  /// A payload as members of an object. One that isn't made of fields stands under `value`.
  private func slots(of payload: Payload?, _ label: Label) -> [Slot] {
    guard let payload else { return [] }
    if case .type(let type, _) = payload, schema.fields(of: payload) == nil {
      return [Slot("value", term(for: type, label), at: label.location, isOptional: schema.resolve(type).isOptional)]
    }
    return schema.fields(of: payload)?.map { slot(for: $0, in: label) } ?? []
  }

  private func unlistedCases(of cases: Cases, _ owner: Label) -> [Term.ID] {
    let keys = cases.cases.map(\.heading.key)
    let name = unlisted(.text(Texts(excluded: Set(keys.map(ExactText.init)))), owner)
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
