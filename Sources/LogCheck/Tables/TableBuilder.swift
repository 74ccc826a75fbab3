import UIGenCore
import UIGenDiagnostics
import UIGenSchemaModel

/// Flattens what a schema's components, bridges and channels can reach.
final class TableBuilder {
  /// A member and its label, before they have a place in the tables.
  typealias Draft = (member: Member, label: Label)

  let schema: Schema
  let compiled: CompiledSchema
  var shapes: [Shape] = []
  private(set) var members: [Member] = []
  var lists: [MemberList] = []
  var places: [PlaceRow] = []
  let flatLayouts: [FlatLayout]
  private var limits: [Limits] = []
  /// The first stays free, for every list that has no hash table.
  private var slots = [MemberID.none]
  /// Named types are filled in from here and not by recursion, since their chains can be of any length.
  var pendingWork: [() -> Void] = []
  var listsOfTypes: [TypeID: ListID] = [:]
  var elementsOfAliases: [TypeID: ShapeID] = [:]
  var noticesOfTypes: [TypeID: Notice] = [:]
  var contexts: [EventReference: ShapeID] = [:]
  let hasSensitiveValues: Bool
  /// A struct's fields get rows anew wherever it is a payload.
  private var details: [String: UseID] = [:]
  /// The first that `--app-version` can't be compared with, for want of a platform.
  private var headingNeedingPlatform: Heading?

  init(_ schema: Schema, options: ValidationOptions) {
    self.schema = schema
    hasSensitiveValues = schema.hasSensitiveValues
    compiled = CompiledSchema(schema: schema, options: options)
    flatLayouts = schema.modules.reduce(into: []) { layouts, module in
      if let layout = module.nodes.flat, !layouts.contains(layout) { layouts.append(layout) }
    }
  }

  func build() throws(ValidationSetupError) -> CompiledSchema {
    if let document = compiled.options.document { try add(document) } else { try addRecords() }
    while let work = pendingWork.popLast() { work() }
    if let heading = headingNeedingPlatform {
      throw ValidationSetupError(
        description: "--app-version needs --platform, since \(quoted(heading.key)) has a 'since' for each platform, "
          + "at \(spell(heading.location))")
    }
    finish()
    if compiled.options.measuresCoverage, compiled.options.platform != nil || compiled.options.document != nil {
      let reach = Reach(compiled.tables)
      for index in compiled.uses.indices { compiled.uses[index].isCounted = reach.uses.contains(UseID(index)) }
    }
    return compiled
  }

  private func add(_ document: Document) throws(ValidationSetupError) {
    addEnvelopes()
    var holdsNodes = true
    switch document {
    case .value(let id):
      let label = Label(name: "the document", location: schema[id].heading.location)
      compiled.tables.builtIn.document = shape(of: .named(id), label)
      holdsNodes = schema.holdsMessages(.named(id))
    case .node(let id):
      let label = Label(name: "the document", location: schema[id].heading.location)
      var shape = row(for: schema.nodeType(of: id), isBare: true, label)
      shape.holdsSensitive = true
      compiled.tables.builtIn.document = add(shape, label)
    }
    let roots = try rootMessages()
    guard holdsNodes else { return }
    try checkComponentNames()
    addNodes(rootMessages: roots)
  }

  /// Adds every kind of record.
  private func addRecords() throws(ValidationSetupError) {
    try checkNames()
    addEnvelopes()
    let roots = try rootMessages()
    let checksNodes = compiled.options.only.isEmpty || schema.components.contains { isSelected($0.heading) }
    addNodes(rootMessages: checksNodes ? roots : nil)
    addBridges()
    addChannels()
    compiled.tables.skipsUndeclared = !compiled.options.only.isEmpty
  }

  private func finish() {
    for index in shapes.indices { shapes[index].chooseShortcut() }
    compiled.tables.shapes = compiled.arena.table(shapes)
    compiled.tables.members = compiled.arena.table(members)
    compiled.tables.lists = compiled.arena.table(lists)
    compiled.tables.slots = compiled.arena.table(slots)
    compiled.tables.places = compiled.arena.table(places)
    compiled.tables.limits = compiled.arena.table(limits)
    var isIgnored = Array(repeating: false, count: FaultKind.indexCount)
    for kind in FaultKind.allCases { isIgnored[kind.index] = compiled.options.severities.ignored.contains(kind.code) }
    compiled.tables.isIgnored = compiled.arena.table(isIgnored)
    compiled.hasSensitiveValues = hasSensitiveValues
  }

  func isSelected(_ heading: Heading) -> Bool {
    compiled.options.only.isEmpty || compiled.options.only.contains(heading.key)
  }

  func add(_ shape: Shape, _ label: Label, typeName: String = "") -> ShapeID {
    shapes.append(shape)
    compiled.shapeLabels.append(label)
    compiled.typeNames.append(typeName)
    return ShapeID(shapes.count - 1)
  }

  /// Rows hold no references, so patterns are kept apart from limits.
  func constrain(_ shape: inout Shape, by constraints: [Constraint]) {
    let first = ConstraintID(limits.count)
    var patterns: [Pattern] = []
    for constraint in constraints {
      switch constraint {
      case .range(let bounds), .length(let bounds):
        limits.append(bounds)
        compiled.constraints.append(constraint)
      case .pattern(let pattern):
        patterns.append(pattern)
      }
    }
    shape.constraints = first..<ConstraintID(limits.count)
    guard !patterns.isEmpty else { return }
    shape.detail = Link(number: Int32(compiled.patterns.count))
    compiled.patterns.append(patterns)
  }

  func add(_ draft: Draft) -> MemberID {
    members.append(draft.member)
    compiled.memberLabels.append(draft.label)
    return MemberID(members.count - 1)
  }

  func draft(_ key: String, at location: SourceLocation? = nil, shape: ShapeID = .none, link: Link = .none) -> Draft {
    (Member(key: compiled.arena.bytes(key), shape: shape, link: link), Label(name: key, location: location))
  }

  func draft(_ heading: Heading, shape: ShapeID = .none, link: Link = .none, use: UseID = .none) -> Draft {
    var draft = draft(heading.key, at: heading.location, shape: shape, link: link)
    draft.member.notice = notice(for: heading)
    draft.member.use = use
    return draft
  }

  func reserveList(_ label: Label) -> ListID {
    lists.append(MemberList())
    compiled.listLabels.append(label)
    return ListID(lists.count - 1)
  }

  func list(_ label: Label, _ drafts: [Draft]) -> ListID {
    let id = reserveList(label)
    fill(id, with: drafts)
    return id
  }

  /// Of members with one key, lookups find the first.
  func fill(_ id: ListID, with drafts: [Draft]) {
    guard !drafts.isEmpty else { return }
    // A quarter full at most, so that nearly every lookup takes one step.
    let slotCount = 1 << (Int.bitWidth - (drafts.count * 4 - 1).leadingZeroBitCount)
    let firstSlot = slots.count
    lists[Int(id)] = MemberList(
      first: MemberID(members.count), count: Int32(drafts.count),
      requiredCount: Int32(drafts.count { $0.member.isRequired }),
      firstSlot: Int32(firstSlot), slotMask: Int32(slotCount - 1))
    slots += repeatElement(.none, count: slotCount)
    for draft in drafts {
      let member = add(draft)
      var slot = Int(truncatingIfNeeded: draft.member.key.hash) & (slotCount - 1)
      while case let taken = slots[firstSlot + slot], taken != .none, !(members[Int(taken)].key == draft.member.key) {
        slot = (slot + 1) & (slotCount - 1)
      }
      if slots[firstSlot + slot] == .none { slots[firstSlot + slot] = member }
    }
  }

  func use(_ kind: Coverage.Kind, _ name: String, at location: SourceLocation) -> UseID {
    guard compiled.options.measuresCoverage else { return .none }
    compiled.uses.append(Use(kind: kind, label: Label(name: name, location: location)))
    return UseID(compiled.uses.count - 1)
  }

  /// The same for a detail, which has one entry however often it is asked for.
  func use(_ kind: Coverage.Kind, _ heading: Heading, of owner: String?) -> UseID {
    guard compiled.options.measuresCoverage else { return .none }
    let name = (owner.map { $0 + "." } ?? "") + heading.key
    let key = "\(heading.location) \(name)"
    if details[key] == nil { details[key] = use(kind, name, at: heading.location) }
    return details[key] ?? .none
  }

  /// A field that counts in the coverage.
  func draft(_ field: Field, as kind: Coverage.Kind, of owner: String?, isSensitive: Bool = false) -> Draft {
    let draft = draft(field, isSensitive: isSensitive)
    if kind != .field || !draft.member.isRequired {
      shapes[Int(draft.member.shape)].use = use(kind, field.heading, of: owner)
    }
    return draft
  }

  func notice(for heading: Heading) -> Notice {
    let (platform, version) = (compiled.options.platform, compiled.options.appVersion)
    if case .perPlatform = heading.since, version != nil, platform == nil, headingNeedingPlatform == nil {
      headingNeedingPlatform = heading
    }
    let isElsewhere = platform.map { !heading.isAvailable(on: $0) } ?? false
    let isTooNew = !isElsewhere && heading.since(on: platform).flatMap { since in version.map { since > $0 } } == true
    guard isElsewhere || isTooNew || heading.deprecation != nil else { return Notice() }
    compiled.headings.append(heading)
    let index = HeadingID(compiled.headings.count - 1)
    return Notice(
      wrongPlatform: isElsewhere ? index : .none, tooNew: isTooNew ? index : .none,
      deprecated: heading.deprecation != nil ? index : .none)
  }

  /// A shape that a value fits if it fits any of these.
  func anyOf(_ alternatives: [ShapeID], _ label: Label) -> ShapeID {
    if alternatives.count == 1 { return alternatives[0] }
    if alternatives.isEmpty { return add(Shape(.cases, members: list(label, [])), label) }
    var shape = Shape(.anyOf, members: list(label, alternatives.map { draft("", shape: $0) }))
    shape.holdsSensitive = alternatives.contains { shapes[Int($0)].holdsSensitive }
    shape.isSensitive = alternatives.contains { shapes[Int($0)].isSensitive }
    return add(shape, label)
  }
}
