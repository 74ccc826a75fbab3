import UIGenCore
import UIGenDiagnostics
import UIGenSchemaModel

extension TableBuilder {
  func shape(of type: TypeExpression, constraints: [Constraint] = [], _ label: Label) -> ShapeID {
    var resolved = schema.resolve(type)
    resolved.constraints = resolved.constraints.narrowed(by: constraints)
    return add(row(for: type, resolved, label), label, typeName: schema.spell(type))
  }

  func draft(_ field: Field, isSensitive: Bool = false) -> Draft {
    let label = Label(name: field.heading.key, location: field.typeLocation)
    var resolved = schema.resolve(field)
    resolved.isSensitive = resolved.isSensitive || isSensitive
    var shape = row(for: field.type, resolved, label)
    if let constant = field.constant { restrict(&shape, to: constant.json, of: resolved, label) }
    let presence = schema.presence(of: field)
    (shape.takesNull, shape.keepsNull) = (presence.takesNull, presence.keepsNull)
    shape.notice = notice(for: field.heading).or(shape.notice)
    var draft = draft(
      field.heading.key, at: field.heading.location, shape: add(shape, label, typeName: schema.spell(field.type)))
    draft.member.isRequired = presence.isRequired
    return draft
  }

  /// An object of a payload's fields, beside the keys that the wire adds.
  /// - Parameter owner: What the coverage calls the payload, if not what `label` does.
  /// - Parameter fields: Those to check, if not all of the payload's.
  func object(
    for payload: Payload?, fields: [Field]? = nil, beside extras: [Draft], _ label: Label, owner: String? = nil
  ) -> ShapeID {
    var shape = Shape(.fields)
    var (isSensitive, owner) = (false, owner ?? label.name)
    if case .type(let type, _) = payload {
      owner = schema.resolve(type).base.typeID.map { schema[$0].heading.key } ?? owner
      (shape.notice, isSensitive) = (notice(for: type), schema.resolve(type).isSensitive)
    }
    let drafts = (fields ?? payload.flatMap(schema.fields(of:)) ?? []).map {
      draft($0, as: .field, of: owner, isSensitive: isSensitive)
    }
    shape.holdsSensitive = drafts.contains { shapes[Int($0.member.shape)].holdsSensitive }
    shape.members = list(label, drafts + extras)
    lists[Int(shape.members)].isClosed = schema.isClosed(payload)
    return add(shape, label)
  }

  /// A key that the wire defines. It is required unless its shape takes `null`.
  func field(_ key: String, _ shape: ShapeID, at location: SourceLocation? = nil) -> Draft {
    var draft = draft(key, at: location, shape: shape)
    draft.member.isRequired = !shapes[Int(shape)].takesNull
    return draft
  }

  func field(_ key: String, _ row: Shape, isOptional: Bool = false) -> Draft {
    var shape = row
    shape.takesNull = isOptional
    shape.holdsSensitive = shape.accepted.contains(.object) || shape.accepted.contains(.array)
    return field(key, add(shape, Label(name: key)))
  }

  func field(_ builtIn: BuiltInField) -> Draft {
    field(builtIn.key, row(for: builtIn.form, named: builtIn.key), isOptional: builtIn.isOptional)
  }

  /// Each of its words links to its position.
  func row(for form: BuiltInField.Form, named name: String) -> Shape {
    switch form {
    case .scalar(let scalar):
      return Shape(scalar: scalar)
    case .prose:
      var shape = Shape(scalar: .string)
      shape.isSensitive = hasSensitiveValues
      return shape
    case .words(let words, let isOpen):
      let values = words.enumerated().map { draft($1, link: Link(number: Int32($0))) }
      var shape = Shape(.enumeration, members: list(Label(name: name), values))
      shape.isOpen = isOpen
      return shape
    case .object(let fields):
      return Shape(.fields, members: list(Label(name: name), fields.map(field)))
    case .map(let value, let noun):
      return Shape(.map, element: add(row(for: value, named: noun), Label(name: noun)))
    }
  }

  private func row(for type: TypeExpression, _ resolved: ResolvedType, _ label: Label) -> Shape {
    var shape: Shape
    switch resolved.base {
    case .scalar(let scalar): shape = Shape(scalar: scalar)
    case .any, .optional, .nullable: shape = Shape(.any)
    case .message: shape = Shape(.message)
    case .attributes: shape = Shape(.attributes)
    case .node(let node): shape = row(for: node, label)
    case .embedded(let content, _): shape = Shape(.embedded, element: self.content(content, of: resolved, label))
    case .list(let element): shape = Shape(.list, element: self.element(element, of: type, "each item", label))
    case .map(let value): shape = Shape(.map, element: element(value, of: type, "each value", label))
    case .named(let id): shape = row(for: id)
    }
    constrain(&shape, by: resolved.constraints)
    (shape.takesNull, shape.keepsNull) = (resolved.takesNull, resolved.isNullable)
    shape.isSensitive = resolved.isSensitive
    shape.holdsSensitive = schema.holdsSensitive(resolved) || schema.holdsMessages(type)
    shape.notice = notice(for: type)
    return shape
  }

  /// An alias shares the shape of its elements among its uses, and fills it in later, so that a chain of them needs no stack.
  private func element(_ element: TypeExpression, of type: TypeExpression, _ words: String, _ label: Label) -> ShapeID {
    guard let alias = type.directlyNamedType else {
      return shape(of: element, Label(name: "\(words) of \(label.name)", location: label.location))
    }
    if let known = elementsOfAliases[alias] { return known }
    let heading = schema[alias].heading
    let label = Label(name: "\(words) of \(heading.key)", location: heading.location)
    let id = add(Shape(.any), label, typeName: schema.spell(element))
    elementsOfAliases[alias] = id
    pendingWork.append { [unowned self] in
      let row = row(for: element, schema.resolve(element), label)
      shapes[Int(id)] = row
    }
    return id
  }

  /// The shape of what a string holds as JSON. It is filled in later, as an alias's element is.
  private func content(_ content: TypeExpression, of text: ResolvedType, _ label: Label) -> ShapeID {
    let id = add(Shape(.any), label, typeName: schema.spell(content))
    pendingWork.append { [unowned self] in
      var row = row(for: content, schema.content(of: text) ?? text, label)
      // The string has had it.
      row.notice = Notice()
      shapes[Int(id)] = row
    }
    return id
  }

  private func restrict(_ shape: inout Shape, to constant: WireValue, of type: ResolvedType, _ label: Label) {
    shape.isConstant = true
    if let word = constant.stringValue {
      (shape.kind, shape.isOpen, shape.members) = (.enumeration, false, reserveList(label))
      if case .enumeration(let enumeration) = type.base.typeID.map({ schema[$0].kind }),
        let value = enumeration.value(spelt: constant)
      {
        fill(shape.members, with: [(value, draft(word))], of: enumeration)
      } else {
        fill(shape.members, with: [draft(word)])
      }
    } else {
      let number = constant.doubleValue ?? (constant == true ? 1 : 0)
      if shape.kind == .numberEnumeration { shape.kind = .int }
      constrain(&shape, by: [.range(Limits(min: number, max: number))])
    }
  }

  /// The notices of the type that is named and of the aliases behind it.
  func notice(for type: TypeExpression) -> Notice {
    var chain: [TypeID] = []
    var next = type.directlyNamedType
    while let id = next, noticesOfTypes[id] == nil {
      chain.append(id)
      next = if case .alias(let alias) = schema[id].kind { alias.type.directlyNamedType } else { nil }
    }
    var result = next.flatMap { noticesOfTypes[$0] } ?? Notice()
    for id in chain.reversed() {
      result = notice(for: schema[id].heading).or(result)
      noticesOfTypes[id] = result
    }
    return result
  }
}
