import UIGenCore
import UIGenDiagnostics

/// Reads each `default` and `const` as its field's type. One default may need others, which are then read first.
final class DefaultReader: Binder<YAMLNode> {
  private enum State {
    case unread(Draft.RuledField)
    case reading
    case read(Size)
    case failed
  }

  private let draft: Draft
  private var states: [ObjectIdentifier: State] = [:]
  private var chain: [Draft.RuledField] = []
  /// A long chain of defaults would pass the limit again and again.
  private var hasReportedLimit = false
  private lazy var locator = Locator(schema.files)
  private var valueFinders: [TypeID: (WireValue) -> Enumeration.Value?] = [:]

  init(_ draft: Draft) {
    self.draft = draft
    super.init(draft.schema, limit: Size(values: SchemaLimits.defaultValues, depth: SchemaLimits.nesting))
  }

  /// An enum may have as many defaults as values, so a search through the values for each would be quadratic.
  override func value(spelt json: WireValue, of enumeration: Enumeration, _ id: TypeID) -> Enumeration.Value? {
    let find = valueFinders[id] ?? enumeration.valueFinder()
    valueFinders[id] = find
    return find(json)
  }

  override func isSound(_ id: TypeID) -> Bool { !draft.brokenTypes.contains(id) }

  func readAll() {
    let fields = draft.ruledFields.filter(\.takesValues)
    for ruled in fields where ruled.body["const"] != nil { readConstant(of: ruled) }
    let defaulted = fields.filter { $0.body["default"] != nil && $0.body["const"] == nil }
    for ruled in defaulted { ruled.field.rules.map { states[ObjectIdentifier($0)] = .unread(ruled) } }
    for ruled in defaulted {
      size = Size()
      _ = try? defaultValue(of: ruled.field)
    }
  }

  override func defaultValue(of field: Field) throws(BindingFailure) -> TypedValue? {
    guard let id = field.rules.map(ObjectIdentifier.init), let state = states[id] else { return nil }
    switch state {
    case .unread(let ruled):
      states[id] = .reading
      states[id] = read(ruled).map(State.read) ?? .failed
      return try defaultValue(of: field)
    case .reading:
      reportCycle(through: field)
      throw .reported
    case .read(let own):
      try count(values: own.values, depth: depth + own.depth)
      return field.defaultValue
    case .failed:
      throw .reported
    }
  }

  private func read(_ ruled: Draft.RuledField) -> Size? {
    guard let node = ruled.body["default"] else { return nil }
    let outer = size
    size = Size(depth: depth)
    chain.append(ruled)
    defer {
      size = outer
      chain.removeLast()
    }
    let type = schema.resolve(ruled.field)
    do throws(BindingFailure) {
      if let word = wordTakenForComment(at: node) {
        throw .fault("YAML takes \(quoted(word)) for a comment", node.location, hint: "put it in quotes")
      }
      let value = try bind(node, as: type, .author)
      if !node.isNull || !type.isOptional || type.isNullable { ruled.field.rules?.defaultValue = value }
      return Size(values: size.values, depth: size.depth - depth)
    } catch {
      report(error, as: .invalidDefault, "the default of \(quoted(ruled.field.heading.key))", at: node.location)
      return nil
    }
  }

  /// `default: #FF0000` would otherwise be null, which an optional field accepts.
  private func wordTakenForComment(at node: YAMLNode) -> String? {
    guard node.kind == .plain, node.text.isEmpty, let excerpt = locator.location(of: node.location).excerpt,
      let word = (excerpt.marked + excerpt.after).split(whereSeparator: \.isWhitespace).first
    else { return nil }
    return word.first == "#" && word.contains { $0 != "#" } ? String(word) : nil
  }

  private func readConstant(of ruled: Draft.RuledField) {
    guard let node = ruled.body["const"], !draft.isBroken(ruled.field.type) else { return }
    let type = schema.resolve(ruled.field)
    let subject = "the 'const' of \(quoted(ruled.field.heading.key))"
    var mayBeConstant = false
    if case .scalar(let scalar) = type.base { mayBeConstant = !scalar.isFormat && !scalar.isDate }
    if let id = type.base.typeID, case .enumeration = schema[id].kind { mayBeConstant = true }
    do throws(BindingFailure) {
      guard ruled.body["default"] == nil else {
        draft.faults.add(
          .invalidValue, "\(quoted(ruled.field.heading.key)) has both a 'const' and a 'default'", at: node.location,
          hint: "remove one: writers always write a constant, so its default would never apply")
        throw .reported
      }
      guard !type.isNullable else {
        throw .fault("writers could never write its null", node.location, hint: "write 'T?' for 'nullable<T>'")
      }
      guard mayBeConstant else {
        throw .fault("only a string, a number, a bool or an enum's value can be constant", node.location)
      }
      size = Size()
      let value = try bind(node, as: type, .author)
      if case .absent = value { throw .fault("it can't be null", node.location, hint: "remove it, or give it a value") }
      if type.base == .double, value.json.doubleValue == nil { throw .fault("it must be finite", node.location) }
      ruled.field.rules?.constant = value
    } catch {
      report(error, as: .invalidValue, subject, at: node.location)
      ruled.field.rules?.hasFaultyConstant = true
      ruled.field.rules.map { states[ObjectIdentifier($0)] = .failed }
    }
  }

  private func report(_ failure: BindingFailure, as code: Code, _ subject: String, at location: SourceLocation) {
    switch failure {
    case .fault(let reason, let own, let hint):
      draft.faults.add(code, "\(subject) doesn't fit: \(reason)", at: own ?? location, hint: hint)
    case .tooLarge:
      guard !hasReportedLimit else { return }
      hasReportedLimit = true
      draft.faults.add(
        .limitExceeded,
        "\(subject) is nested over \(SchemaLimits.nesting) deep, or holds over \(SchemaLimits.defaultValues) values",
        at: location, hint: "the defaults of its own fields count too")
    case .reported: break
    }
  }

  private func reportCycle(through field: Field) {
    let cycle = chain.drop { $0.field.rules !== field.rules }
    guard let first = cycle.min(by: { $0.field.heading.location < $1.field.heading.location }) else { return }
    draft.faults.add(
      .infiniteType, "the default of \(quoted(first.field.heading.key)) needs itself", at: first.owner,
      other: first.body["default"].map { Faults.Label(location: $0.location, text: "filling this in leads back here") },
      hint: "give that field a value inside the default, or remove the default")
  }
}
