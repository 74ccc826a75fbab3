import UIGenDiagnostics
import UIGenSchemaModel

extension TableBuilder {
  func shape(of type: TypeExpression, bounds: Bounds = Bounds(), _ label: Label) -> ShapeID {
    var resolved = schema.resolve(type)
    resolved.bounds = resolved.bounds.narrowed(by: bounds)
    return add(row(for: type, resolved, label), label, typeName: schema.spell(type))
  }

  func draft(_ field: Field, isSensitive: Bool = false) -> Draft {
    let label = Label(name: field.heading.key, location: field.typeLocation)
    var resolved = schema.resolve(field)
    resolved.isSensitive = resolved.isSensitive || isSensitive
    var shape = row(for: field.type, resolved, label)
    if let constant = field.constant { restrict(&shape, to: constant, label) }
    shape.isOptional = !schema.isRequired(field)
    shape.notice = notice(for: field.heading).or(shape.notice)
    var draft = draft(
      field.heading.key, at: field.heading.location, shape: add(shape, label, typeName: schema.spell(field.type)))
    draft.member.isRequired = !shape.isOptional
    return draft
  }

  /// An object of a payload's fields, beside the keys that the wire adds. A payload that isn't made of fields
  /// stands under `value`.
  func object(for payload: Payload?, beside extras: [Draft], _ label: Label) -> ShapeID {
    var shape = Shape(.fields)
    var drafts: [Draft] = []
    var isSensitive = false
    if case .type(let type, let location) = payload {
      if schema.fields(of: .type(type, at: location)) == nil {
        drafts = [field("value", self.shape(of: type, Label(name: "value", location: location)), at: location)]
      } else {
        (shape.notice, isSensitive) = (notice(for: type), schema.resolve(type).isSensitive)
      }
    }
    drafts += (payload.flatMap(schema.fields(of:)) ?? []).map { draft($0, isSensitive: isSensitive) }
    shape.holdsSensitive = drafts.contains { shapes[Int($0.member.shape)].holdsSensitive }
    shape.target = list(label, drafts + extras)
    return add(shape, label)
  }

  /// A key that the wire defines. It is required unless its shape is optional.
  func field(_ key: String, _ shape: ShapeID, at location: SourceLocation? = nil) -> Draft {
    var draft = draft(key, at: location, shape: shape)
    draft.member.isRequired = !shapes[Int(shape)].isOptional
    return draft
  }

  func field(_ key: String, _ kind: Shape.Kind, target: Int32 = .none, isOptional: Bool = false) -> Draft {
    var shape = Shape(kind, target: target)
    shape.isOptional = isOptional
    shape.holdsSensitive = shape.accepted.contains(.object) || shape.accepted.contains(.array)
    return field(key, add(shape, Label(name: key)))
  }

  /// One of these words, each of which links to its position.
  func field(_ key: String, oneOf words: [String], isOptional: Bool = false) -> Draft {
    let values = words.enumerated().map { draft($1, link: Int32($0)) }
    return field(key, .enumeration, target: list(Label(name: key), values), isOptional: isOptional)
  }

  private func row(for type: TypeExpression, _ resolved: ResolvedType, _ label: Label) -> Shape {
    var shape: Shape
    switch resolved.base {
    case .string: shape = Shape(.string)
    case .bool: shape = Shape(.bool)
    case .int: shape = Shape(.int)
    case .double: shape = Shape(.double)
    case .date: shape = Shape(.date)
    case .url: shape = Shape(.url)
    case .uuid: shape = Shape(.uuid)
    case .bytes: shape = Shape(.bytes)
    case .any, .optional: shape = Shape(.any)
    case .message: shape = Shape(.message)
    case .attributes: shape = Shape(.attributes)
    case .node: shape = Shape(.fields, target: list(label, [field("$type", oneOf: ["node"]), field("value", .node)]))
    case .list(let element): shape = Shape(.list, target: self.element(element, of: type, "each item", label))
    case .map(let value): shape = Shape(.map, target: element(value, of: type, "each value", label))
    case .named(let id): shape = row(for: id)
    }
    let bounds = resolved.bounds
    shape.isBounded = !bounds.isEmpty
    shape.min = bounds.min ?? bounds.minLength.map(Double.init) ?? -.infinity
    shape.max = bounds.max ?? bounds.maxLength.map(Double.init) ?? .infinity
    shape.isOptional = resolved.isOptional
    shape.isSensitive = resolved.isSensitive
    shape.holdsSensitive = resolved.isSensitive || schema.holdsMessages(type)
    if case .named(let id) = type.innermost, schema[id].holdsSensitive { shape.holdsSensitive = true }
    shape.notice = notice(for: type)
    return shape
  }

  /// An alias shares the shape of its elements among its uses, and fills it in later, so that a chain of them needs no stack.
  private func element(_ element: TypeExpression, of type: TypeExpression, _ words: String, _ label: Label) -> ShapeID {
    guard let alias = type.declaration else {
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

  private func restrict(_ shape: inout Shape, to constant: Literal, _ label: Label) {
    func fix(_ number: Double) { (shape.min, shape.max, shape.isBounded) = (number, number, true) }
    func fix(_ word: String) {
      (shape.kind, shape.isOpen, shape.target) = (.enumeration, false, list(label, [draft(word)]))
    }
    shape.isConstant = true
    switch constant {
    case .bool(let value): fix(value ? 1 : 0)
    case .int(let value): fix(Double(value))
    case .double(let value): fix(value)
    case .string(let word), .date(let word), .url(let word), .uuid(let word), .bytes(let word): fix(word)
    case .enumValue(let id, let index):
      guard case .enumeration(let enumeration) = schema[id].kind else { return }
      guard let number = enumeration.values[index].number else { return fix(enumeration.values[index].heading.key) }
      shape.kind = .int
      fix(Double(number))
    default: shape.isConstant = false
    }
  }

  /// The notices of the type that is named and of the aliases behind it.
  func notice(for type: TypeExpression) -> Notice {
    var chain: [TypeID] = []
    var next = type.declaration
    while let id = next, noticesOfTypes[id] == nil {
      chain.append(id)
      next = if case .alias(let alias) = schema[id].kind { alias.type.declaration } else { nil }
    }
    var result = next.flatMap { noticesOfTypes[$0] } ?? Notice()
    for id in chain.reversed() {
      result = notice(for: schema[id].heading).or(result)
      noticesOfTypes[id] = result
    }
    return result
  }
}

extension TypeExpression {
  /// The declaration that this names, with or without `?`.
  fileprivate var declaration: TypeID? {
    switch self {
    case .named(let id): id
    case .optional(let wrapped): wrapped.declaration
    default: nil
    }
  }
}
