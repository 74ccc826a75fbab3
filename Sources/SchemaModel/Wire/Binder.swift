import UIGenCore
import UIGenDiagnostics

package enum BindingFailure: Error {
  case fault(String, SourceLocation?, hint: String? = nil)
  case tooLarge
  /// It rests on something that has been reported already.
  case reported
}

/// How much a value holds once the defaults of its fields are filled in.
struct BoundSize {
  var values = 0
  var depth = 0
}

/// Reads a value as a type, by the rules of the generated readers.
///
/// Its subclasses say what it can't know: `DefaultReader` the defaults that are still unread, and `TreeBinder` the
/// components and messages.
package class Binder<Source: Bindable> {
  enum Mode {
    case reader
    /// Also refuses what readers would drop or leave unlisted, which in a schema is a slip. The type that is due decides
    /// what a scalar is, as `1.10` is text for a string.
    case author
    /// The same inside an `any` or a `oneOf`, where a scalar's own spelling decides.
    case authorInJSON

    var inJSON: Mode { self == .author ? .authorInJSON : self }
  }

  typealias Size = BoundSize

  private struct Attempt: Hashable {
    let type: TypeID
    let value: Source.Identity
    let mode: Mode
  }

  package let schema: Schema
  var size = Size()
  private(set) var depth = 0
  private let limit: Size
  /// The `oneOf` values that fit no branch, so that nested ones are not tried again for each outer branch.
  private var failedAttempts: Set<Attempt> = []
  private var ignoredKeyCount = 0
  /// Of a binder that works for another, which knows the defaults.
  private var outerDefault: ((Field) throws(BindingFailure) -> TypedValue?)?

  init(_ schema: Schema, limit: Size) {
    self.schema = schema
    self.limit = limit
  }

  /// What stands in for a field that is absent or `null`; nil if nothing does.
  func defaultValue(of field: Field) throws(BindingFailure) -> TypedValue? {
    guard let outerDefault else { return field.defaultValue }
    return try outerDefault(field)
  }

  /// A value of the type `node`, `attributes` or `message`.
  func bindTreePart(_ source: Source, as type: TypeExpression) throws(BindingFailure) -> TypedValue {
    throw .fault(
      "a default cannot hold nodes, attributes or messages", source.sourceLocation, hint: "make the field optional")
  }

  /// Whether the declaration can be relied on.
  func isSound(_ id: TypeID) -> Bool { true }

  /// Where each of a type's cases is, by its key; nil if they have to be searched.
  func casePositions(of id: TypeID) -> [ExactString: Int]? { nil }

  func value(spelt json: WireValue, of enumeration: Enumeration, _ id: TypeID) -> Enumeration.Value? {
    enumeration.value(spelt: json)
  }

  func count(values: Int, depth: Int) throws(BindingFailure) {
    size = Size(values: size.values + values, depth: max(size.depth, depth))
    guard size.values <= limit.values, depth <= limit.depth else { throw .tooLarge }
  }

  func bind(_ source: Source, as type: ResolvedType, _ mode: Mode) throws(BindingFailure) -> TypedValue {
    depth += 1
    defer { depth -= 1 }
    try count(values: 1, depth: depth)
    if source.isNull, type.takesNull { return type.isNullable ? .null : .absent }
    switch type.base {
    case .scalar(let scalar):
      guard let json = source.json(as: mode == .author ? scalar : nil), let measure = scalar.measure(json) else {
        throw expected(scalar.row.nounInSchema, source)
      }
      try check(measure, of: source, as: type)
      // An `int` has no negative zero.
      return .scalar(scalar == .int && json == 0 ? 0 : json, scalar)
    case .any:
      return .any(try json(of: source, mode.inJSON))
    case .list(let element):
      guard let items = source.elements else { throw expected("a list", source) }
      try check(.length(items.count), of: source, as: type)
      return .list(try items.map { item throws(BindingFailure) in try bind(item, as: schema.resolve(element), mode) })
    case .map(let value):
      try check(.length(source.entries?.count ?? 0), of: source, as: type)
      return .map(try entries(of: source, as: value, mode))
    case .named(let id):
      return try bind(source, as: id, mode)
    case .embedded:
      return .embedded(try bindContent(of: source, as: schema.content(of: type) ?? type, mode))
    case .optional, .nullable:
      return try bind(source, as: schema.resolve(type.base), mode)
    case .attributes where source.elements?.isEmpty == true:
      return .attributes([])
    case .node, .attributes, .message:
      return try bindTreePart(source, as: type.base)
    }
  }

  /// An author may also write the value itself, except where a reader must find the branch that it takes.
  private func bindContent(of source: Source, as type: ResolvedType, _ mode: Mode) throws(BindingFailure) -> TypedValue
  {
    guard let text = source.json(as: nil)?.stringValue, let content = WireValue(json: text.utf8) else {
      guard mode == .author else { throw expected("text that holds JSON", source) }
      return try bind(source, as: type, mode)
    }
    do {
      return try bindParsed(content, as: type)
    } catch {
      guard mode == .author, case .fault = error, let value = try? bind(source, as: type, mode) else { throw error }
      return value
    }
  }

  /// JSON that was inside a text, and so has no place in the source.
  func bindParsed(_ json: WireValue, as type: ResolvedType) throws(BindingFailure) -> TypedValue {
    let binder = Binder<WireValue>(schema, limit: Size(values: limit.values - size.values, depth: limit.depth - depth))
    binder.outerDefault = defaultValue
    let value = try binder.bind(json, as: type, .reader)
    try count(values: binder.size.values, depth: depth + binder.size.depth)
    return value
  }

  func bind(_ source: Source, as payload: Payload, _ mode: Mode) throws(BindingFailure) -> TypedValue {
    switch payload {
    case .fields(let fields): .record(nil, try members(fields, of: source, mode))
    case .type(let type, _): try bind(source, as: schema.resolve(type), mode)
    }
  }

  private func bind(_ source: Source, as id: TypeID, _ mode: Mode) throws(BindingFailure) -> TypedValue {
    guard isSound(id) else { throw .reported }
    switch schema[id].kind {
    case .alias(let alias):
      return try bind(source, as: alias.resolved, mode)
    case .fields(let fields):
      return .record(id, try members(fields, of: source, isClosed: schema[id].isClosed, mode))
    case .enumeration(let enumeration):
      return try bind(source, as: enumeration, id, mode)
    case .cases(let cases):
      let choice = try choice(
        source, among: cases.cases, positions: casePositions(of: id), tag: cases.tag, isOpen: cases.isOpen, mode)
      return try choice.map { .choice(id, $0) } ?? .unlisted(id, json(of: source, mode))
    case .oneOf(let branches):
      let before = size
      let branch = try branch(of: id, among: branches, source, mode.inJSON)
      guard mode == .author else { return .branch(id, branch) }
      // The author has made no slip, but readers let more pass, and so may stop at an earlier branch.
      let authored = size
      size = before
      do {
        return .branch(id, try self.branch(of: id, among: branches, source, .reader))
      } catch .reported {
        throw .reported
      } catch {
        // An author may leave out constants, which writers then supply.
        size = authored
        return .branch(id, branch)
      }
    }
  }

  private func bind(_ source: Source, as enumeration: Enumeration, _ id: TypeID, _ mode: Mode) throws(BindingFailure)
    -> TypedValue
  {
    let scalar = enumeration.scalar
    // An author's `null` is a value's name like any other.
    let word = mode == .author && scalar == .string ? source.spelling.map(WireValue.string) : nil
    let json = word ?? source.json(as: mode == .author ? scalar : nil)
    if let json, let value = value(spelt: json, of: enumeration, id) { return .enumValue(id, value) }
    guard mode == .reader, enumeration.isOpen, let json, scalar.accepts(json) else {
      throw unlisted(source, among: enumeration.values.map(\.heading))
    }
    return .unlisted(id, json)
  }

  private func branch(of id: TypeID, among branches: [Field], _ source: Source, _ mode: Mode) throws(BindingFailure)
    -> TypedValue.Branch
  {
    let attempt = Attempt(type: id, value: source.identity, mode: mode)
    for (index, field) in branches.enumerated() where !failedAttempts.contains(attempt) {
      let ignoredBefore = ignoredKeyCount
      do {
        var branch = TypedValue.Branch(field, try bind(source, as: schema.resolve(field), mode))
        if index > 0, ignoredKeyCount > ignoredBefore { branch.original = try json(of: source, mode) }
        return branch
      } catch {
        guard case .fault = error else { throw error }
        ignoredKeyCount = ignoredBefore
      }
    }
    failedAttempts.insert(attempt)
    let forms = branches.map { "\(quoted($0.heading.key)) (\(schema.spell($0.type)))" }
    throw .fault(
      "\(source.summary) fits no branch of \(quoted(schema[id].heading.key))", source.sourceLocation,
      hint: "its branches are \(listed(forms, joinedBy: "and"))")
  }

  /// Nil for a case that an open type doesn't list.
  func choice(
    _ source: Source, among cases: [Entry], positions: [ExactString: Int]? = nil, tag: String?, isOpen: Bool,
    _ mode: Mode
  ) throws(BindingFailure) -> TypedValue.Choice? {
    let entries = source.entries ?? []
    func value(under key: String) -> Source? { entries.first { $0.key.isSpelt(key) }?.value }
    let onlyKey = entries.count == 1 ? entries[0].key : nil
    guard let name = tag.map(value) ?? onlyKey ?? (source.spelling == nil ? nil : source) else {
      let form = tag.map { "a mapping with the key \(quoted($0))" } ?? "a case's name, or a mapping of one key"
      throw expected(form, source)
    }
    let isText = mode != .reader || tag == nil && onlyKey != nil || name.json(as: nil)?.stringValue != nil
    let index =
      if let positions {
        name.spelling.flatMap { positions[ExactString($0)] }
      } else {
        cases.firstIndex { name.isSpelt($0.heading.key) }
      }
    guard isText, let index else {
      if mode == .reader, isOpen, isText { return nil }
      throw unlisted(name, among: cases.map(\.heading))
    }

    let (heading, layout) = (cases[index].heading, schema.layout(of: cases[index], tag: tag))
    func fault(_ text: String) -> BindingFailure {
      .fault("the case \(quoted(heading.key)) \(text)", source.sourceLocation)
    }
    var payload: TypedValue?
    switch layout {
    case .name:
      guard entries.isEmpty else { throw fault("has no payload") }
    case .tagAlone:
      guard entries.count == 1 || mode == .reader else { throw fault("has no payload") }
      ignoredKeyCount += entries.count - 1
    case .wrapped(let declared):
      guard let value = entries.first?.value else { throw fault("needs its payload") }
      payload = try bind(value, as: declared, mode)
    case .merged(let tag, let declared, _):
      let (fields, isClosed) = (schema.fields(of: declared) ?? [], schema.isClosed(declared))
      payload = .record(
        schema.declaration(of: declared), try members(fields, of: source, beside: tag, isClosed: isClosed, mode))
    case .beside(_, let key, let type, _):
      let given = value(under: key)
      guard given != nil || mode != .reader || schema.presence(of: type).mayBeAbsent else {
        throw fault("needs its payload")
      }
      ignoredKeyCount += entries.count - (given == nil ? 1 : 2)
      payload = try bind(given ?? source.null, as: schema.resolve(type), mode)
    }
    return TypedValue.Choice(heading: heading, index: index, layout: layout, payload: payload)
  }

  func members(_ fields: [Field], of source: Source, beside tag: String? = nil, isClosed: Bool = false, _ mode: Mode)
    throws(BindingFailure)
    -> [TypedValue.Member]
  {
    guard let entries = source.entries else { throw expected("a mapping of fields", source) }
    var unread = Dictionary(entries.enumerated().map { (ExactString($1.key.spelling ?? ""), $0) }) { first, _ in first }
    let values = fields.map { unread.removeValue(forKey: ExactString($0.heading.key)).map { entries[$0].value } }
    if let tag { unread[ExactString(tag)] = nil }
    if mode != .reader || isClosed, let stray = unread.values.min().map({ entries[$0].key }) {
      throw .fault(
        "there is no field \(stray.summary)", stray.sourceLocation,
        hint: Spelling.hint(for: stray.spelling ?? "", among: fields.map(\.heading.key)))
    }
    ignoredKeyCount += unread.count

    return try zip(fields, values).map { field, given throws(BindingFailure) in
      let presence = schema.presence(of: field)
      let constant = mode == .reader && !presence.mayBeAbsent ? nil : field.constant
      if given.map({ $0.isNull && !presence.keepsNull }) ?? true, let known = try defaultValue(of: field) ?? constant {
        return TypedValue.Member(field: field, value: known, isGiven: false)
      }
      guard let given else {
        guard presence.mayBeAbsent else {
          throw .fault("it needs the field \(quoted(field.heading.key))", source.sourceLocation)
        }
        return TypedValue.Member(field: field, value: .absent, isGiven: false)
      }
      let value = try bind(given, as: schema.resolve(field), mode)
      if let constant = field.constant, constant.json != value.json {
        throw .fault("\(quoted(field.heading.key)) can only be its 'const'", given.sourceLocation)
      }
      return TypedValue.Member(field: field, value: value, isGiven: true)
    }
  }

  private func entries(of source: Source, as type: TypeExpression, _ mode: Mode) throws(BindingFailure)
    -> [(key: String, value: TypedValue)]
  {
    guard let entries = source.entries, case let keys = entries.compactMap(\.key.spelling), keys.count == entries.count
    else { throw expected("a mapping", source) }
    // A Swift dictionary would take these for one key, and its literal would trap.
    guard mode == .reader || Set(keys).count == keys.count else {
      throw .fault("two of its keys differ only in how Unicode composes them", source.sourceLocation)
    }
    return try zip(keys, entries).map { key, entry throws(BindingFailure) in
      (key, try bind(entry.value, as: schema.resolve(type), mode))
    }
  }

  private func json(of source: Source, _ mode: Mode) throws(BindingFailure) -> WireValue {
    if let items = source.elements {
      return .array(
        try items.map { item throws(BindingFailure) in try bind(item, as: schema.resolve(.any), mode).json })
    }
    guard let json = source.json(as: nil) else { return TypedValue.map(try entries(of: source, as: .any, mode)).json }
    guard json.doubleValue?.isFinite ?? true else { throw expected(Scalar.double.row.nounInSchema, source) }
    return json
  }

  private func check(_ measure: Measure, of source: Source, as type: ResolvedType) throws(BindingFailure) {
    // A contradiction has had its own error.
    guard let broken = type.constraints.first(where: { !$0.admits(measure) && !$0.isContradictory }) else { return }
    let found =
      switch (broken, measure) {
      case (.length, .length(let length)): "\(length)"
      case (.length, .text(let text)): "\(text.unicodeScalars.count)"
      default: source.summary
      }
    throw .fault("it must \(broken.requirement(unit: type.base.lengthUnit ?? "")), not \(found)", source.sourceLocation)
  }

  private func expected(_ what: String, _ source: Source) -> BindingFailure {
    let hint = "only an optional type takes null" + (what == "text" ? "; empty text is \"\"" : "")
    return .fault(
      "it must be \(what), not \(source.isNull ? "null" : source.summary)", source.sourceLocation,
      hint: source.isNull ? hint : nil)
  }

  private func unlisted(_ source: Source, among choices: [Heading]) -> BindingFailure {
    let (keys, word) = (choices.map(\.key), source.spelling ?? "")
    return .fault(
      "it must be \(listed(keys.map(quoted))), not \(source.summary)", source.sourceLocation,
      hint: Spelling.hint(for: word, among: keys.filter { $0 != word }))
  }
}

extension Bindable {
  fileprivate func isSpelt(_ key: String) -> Bool { spelling.map(ExactString.init) == ExactString(key) }
}
