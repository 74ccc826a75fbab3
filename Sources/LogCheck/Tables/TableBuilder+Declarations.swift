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
      shape = Shape(.fields, target: target)
    case .oneOf:
      shape = Shape(.oneOf, target: target)
    case .enumeration(let enumeration):
      shape = Shape(enumeration.isNumeric ? .numberEnumeration : .enumeration, target: target)
      shape.isOpen = enumeration.isOpen
    case .cases(let cases):
      shape = Shape(cases.tag == nil ? .cases : .taggedCases, target: target)
      shape.isOpen = cases.isOpen
    }
    return shape
  }

  /// A case or a command. Without a tag, one that has no payload has no shape.
  func draft(_ entry: Entry, tag: Draft? = nil, use: Int32) -> Draft {
    let label = Label(name: entry.heading.key, location: entry.heading.location)
    var draft = draft(entry.heading, use: use)
    switch (entry.payload, tag) {
    case (nil, nil): break
    case (.type(let type, let location), nil):
      draft.member.shape = shape(of: type, Label(name: label.name, location: location))
    default: draft.member.shape = object(for: entry.payload, beside: tag.map { [$0] } ?? [], label)
    }
    if let event = entry.event { draft.member.link = context(of: schema[event.component].events[event.event]) }
    if schema.embeddedMessage(of: entry) != nil { draft.member.role = .embedding }
    return draft
  }

  private func fill(_ list: ListID, withMembersOf declaration: TypeDeclaration) {
    switch declaration.kind {
    case .alias:
      break
    case .fields(let fields):
      fill(list, with: fields.map { draft($0) })
    case .oneOf(let branches):
      fill(list, with: leaves(of: branches))
    case .enumeration(let enumeration):
      let values = enumeration.values.map { value in
        var draft = draft(value.heading)
        if let number = value.number {
          (draft.member.key, draft.label.name) = (compiled.arena.bytes("\(number)"), "\(number)")
        }
        return draft
      }
      fill(list, with: values)
    case .cases(let cases):
      let tag = cases.tag.map { field($0, .string) }
      let drafts = cases.cases.map { entry in
        let name = "\(declaration.heading.key).\(entry.heading.key)"
        return draft(entry, tag: tag, use: use(.case, name, at: entry.heading.location))
      }
      fill(list, with: drafts)
      if let tag { lists[Int(list)].tag = add(tag) }
    }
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
        (isOptional, isSensitive) = (isOptional || resolved.isOptional, isSensitive || resolved.isSensitive)
        let unseen = visited.insert([id.index, isOptional ? 1 : 0, isSensitive ? 1 : 0]).inserted ? inner : []
        pending += unseen.reversed().map { ($0, inherited, isOptional, isSensitive) }
        continue
      }
      let draft = draft(branch, isSensitive: isSensitive)
      let index = Int(draft.member.shape)
      shapes[index].notice = inherited.or(shapes[index].notice)
      shapes[index].isOptional = shapes[index].isOptional || isOptional
      drafts.append(draft)
    }
    return drafts
  }
}

extension Schema {
  /// Whether anything is marked `sensitive`, reachable or not: data that goes unchecked could be any of it.
  var hasSensitiveValues: Bool {
    func isSensitive(_ payload: Payload?) -> Bool {
      if case .fields(let fields) = payload { fields.contains(where: \.isSensitive) } else { false }
    }
    var payloads = components.flatMap { [.fields($0.properties)] + ($0.events + $0.commands).map(\.payload) }
    payloads += bridges.flatMap(\.events).flatMap { [$0.payload, $0.reply] + $0.replies.map(\.payload) }
    payloads += channels.flatMap(\.requests).flatMap { [$0.payload, $0.result, $0.acknowledgement] }
    payloads += channels.flatMap(\.events).map(\.payload)
    return types.contains(where: \.holdsSensitive) || modifiers.contains(where: \.field.isSensitive)
      || payloads.contains(where: isSensitive)
  }
}
