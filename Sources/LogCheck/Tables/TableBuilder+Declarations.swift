import UIGenDiagnostics
import UIGenSchemaModel

extension TableBuilder {
  /// The shape of a declared type that is no alias. All its uses share one list of members.
  func row(for id: TypeID) -> Shape {
    let declaration = schema[id]
    let target =
      listsOfTypes[id] ?? reserveList(Label(name: declaration.heading.key, location: declaration.heading.location))
    if listsOfTypes.updateValue(target, forKey: id) == nil {
      pendingWork.append { [unowned self] in fill(target, withMembersOf: declaration) }
    }
    var shape: Shape
    switch declaration.kind {
    case .fields, .alias:
      shape = Shape(.fields, members: target)
    case .oneOf:
      shape = Shape(.oneOf, members: target)
    case .enumeration(let enumeration):
      shape = Shape(enumeration.isNumeric ? .numberEnumeration : .enumeration, members: target)
      shape.isOpen = enumeration.isOpen
    case .cases(let cases):
      shape = Shape(cases.tag == nil ? .cases : .taggedCases, members: target)
      shape.isOpen = cases.isOpen
    }
    return shape
  }

  /// A case or a command. Without a tag, one that has no payload has no shape.
  func draft(_ entry: Entry, tag: String? = nil, use: UseID) -> Draft {
    let label = Label(name: entry.heading.key, location: entry.heading.location)
    var draft = draft(entry.heading, use: use)
    switch schema.layout(of: entry, tag: tag) {
    case .name:
      break
    case .wrapped(.type(let type, let location)):
      draft.member.shape = shape(of: type, Label(name: label.name, location: location))
    case .wrapped(let payload):
      draft.member.shape = object(for: payload, beside: [], label)
    case .tagAlone(let tag):
      draft.member.shape = object(for: nil, beside: [field(tag, Shape(scalar: .string))], label)
    case .merged(let tag, let payload, let fields):
      draft.member.shape = object(for: payload, fields: fields, beside: [field(tag, Shape(scalar: .string))], label)
    case .beside(let tag, let key, let type, let location):
      let value = shape(of: type, Label(name: key, location: location))
      var members = [field(key, value, at: location), field(tag, Shape(scalar: .string))]
      members[0].member.isRequired = schema.presence(of: type).isRequired
      draft.member.shape = object(for: nil, beside: members, label)
      shapes[Int(draft.member.shape)].holdsSensitive = shapes[Int(value)].holdsSensitive
    }
    if let event = entry.event { draft.member.link = Link(context(of: event)) }
    if schema.embeddedMessage(of: entry) != nil { draft.member.role = .embedding }
    return draft
  }

  private func fill(_ list: ListID, withMembersOf declaration: TypeDeclaration) {
    switch declaration.kind {
    case .alias:
      break
    case .fields(let fields):
      fill(list, with: fields.map { draft($0, as: .field, of: declaration.heading.key) })
      lists[Int(list)].isClosed = declaration.isClosed
    case .oneOf(let branches):
      fill(list, with: leaves(of: branches))
    case .enumeration(let enumeration):
      let values = enumeration.values.map { value in
        var draft = draft(value.heading, use: use(.value, value.heading, of: declaration.heading.key))
        if let number = value.number {
          (draft.member.key, draft.label.name) = (compiled.arena.bytes("\(number)"), "\(number)")
        }
        return (value, draft)
      }
      fill(list, with: values, of: enumeration)
    case .cases(let cases):
      let drafts = cases.cases.map { entry in
        let name = "\(declaration.heading.key).\(entry.heading.key)"
        return draft(entry, tag: cases.tag, use: use(.case, name, at: entry.heading.location))
      }
      fill(list, with: drafts)
      if let tag = cases.tag { lists[Int(list)].tag = add(field(tag, Shape(scalar: .string))) }
    }
  }

  /// Lists values, and after them their other spellings.
  func fill(_ list: ListID, with values: [(Enumeration.Value, Draft)], of enumeration: Enumeration) {
    let spellings = values.flatMap { value, declared in
      (enumeration.ignoresCase ? value.spellings : value.aliases).map { spelling in
        var draft = declared
        draft.member.role = .spelling
        draft.member.key = compiled.arena.bytes(enumeration.normalized(spelling).string)
        return draft
      }
    }
    fill(list, with: values.map(\.1) + spellings)
    lists[Int(list)].ignoresCase = enumeration.ignoresCase
  }

  /// The branches in order, with those of each `oneOf` among them in its place, so that checking never recurses
  /// without entering a value.
  private func leaves(of branches: [Field]) -> [Draft] {
    var drafts: [Draft] = []
    // A `oneOf` that comes again adds nothing, unless it is now optional or sensitive.
    var visited: Set<[Int]> = []
    var pending = branches.reversed().map { (branch: $0, notice: Notice(), isOptional: false, isSensitive: false) }
    while case (let branch, var inherited, var isOptional, var isSensitive)? = pending.popLast() {
      let resolved = schema.resolve(branch)
      if case .named(let id) = resolved.base, case .oneOf(let inner) = schema[id].kind {
        inherited = inherited.or(notice(for: branch.heading)).or(notice(for: branch.type))
        (isOptional, isSensitive) = (isOptional || resolved.takesNull, isSensitive || resolved.isSensitive)
        let unseen = visited.insert([id.index, isOptional ? 1 : 0, isSensitive ? 1 : 0]).inserted ? inner : []
        pending += unseen.reversed().map { ($0, inherited, isOptional, isSensitive) }
        continue
      }
      let draft = draft(branch, isSensitive: isSensitive)
      let index = Int(draft.member.shape)
      shapes[index].notice = inherited.or(shapes[index].notice)
      shapes[index].takesNull = shapes[index].takesNull || isOptional
      drafts.append(draft)
    }
    return drafts
  }
}

extension Schema {
  /// Whether anything is marked `sensitive`, reachable or not: data that goes unchecked could be any of it.
  var hasSensitiveValues: Bool {
    let payloads = components.flatMap(\.payloads) + bridges.flatMap(\.payloads) + channels.flatMap(\.payloads)
    return types.contains(where: \.holdsSensitive) || modifiers.contains(where: \.field.isSensitive)
      || payloads.contains(where: holdsSensitive)
  }
}
