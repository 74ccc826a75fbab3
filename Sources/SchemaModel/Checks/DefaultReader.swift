import UIGenDiagnostics

/// Reads each `default` and `const` as its field's type. One default may need others, which are then read first.
final class DefaultReader {
  enum Failure: Error {
    case misfit(String, SourceLocation, hint: String? = nil)
    case tooLarge
    /// It rests on something that has been reported already.
    case reported
  }

  /// How much a default holds once the defaults of its own fields are filled in.
  private struct Measure {
    var values = 0
    var depth = 0
  }

  private enum State {
    case unread(Draft.RuledField)
    case reading
    case read(Measure)
    case failed
  }

  let draft: Draft
  var schema: Schema { draft.schema }
  /// The `oneOf` values that fit no branch, so that nested ones are not tried again for each outer branch.
  var misfits = Set<Attempt>()
  private var states: [ObjectIdentifier: State] = [:]
  private var chain: [Draft.RuledField] = []
  private var depth = 0
  private var measure = Measure()
  /// A long chain of defaults would pass the limit again and again.
  private var hasReportedLimit = false
  private lazy var locator = Locator(schema.files)

  struct Attempt: Hashable {
    var type: TypeID
    var location: SourceLocation
    var kind: YAMLNode.Kind
  }

  init(_ draft: Draft) {
    self.draft = draft
  }

  func readAll() {
    let fields = draft.ruledFields.filter(\.takesValues)
    for ruled in fields where ruled.body["const"] != nil { readConstant(of: ruled) }
    let defaulted = fields.filter { $0.body["default"] != nil && $0.body["const"] == nil }
    for ruled in defaulted { ruled.field.rules.map { states[ObjectIdentifier($0)] = .unread(ruled) } }
    for ruled in defaulted {
      measure = Measure()
      _ = try? defaultValue(of: ruled.field)
    }
  }

  /// The value of a field that a default leaves out, or nil if the field is required.
  func defaultValue(of field: Field) throws(Failure) -> Literal? {
    guard let id = field.rules.map(ObjectIdentifier.init), let state = states[id] else { return field.constant }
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

  /// Runs `body` one level deeper, within the limits.
  func nested(_ body: () throws(Failure) -> Literal) throws(Failure) -> Literal {
    depth += 1
    defer { depth -= 1 }
    try count(values: 1, depth: depth)
    return try body()
  }

  private func count(values: Int, depth: Int) throws(Failure) {
    measure = Measure(values: measure.values + values, depth: max(measure.depth, depth))
    guard measure.values <= SchemaLimits.defaultValues, depth <= SchemaLimits.nesting else { throw .tooLarge }
  }

  private func read(_ ruled: Draft.RuledField) -> Measure? {
    guard let node = ruled.body["default"] else { return nil }
    let outer = measure
    measure = Measure(depth: depth)
    chain.append(ruled)
    defer {
      measure = outer
      chain.removeLast()
    }
    let type = schema.resolve(ruled.field)
    do throws(Failure) {
      if let word = wordTakenForComment(at: node) {
        throw .misfit("YAML takes \(quoted(word)) for a comment", node.location, hint: "put it in quotes")
      }
      let literal = try literal(node, as: type, asJSON: false)
      if !(node.isNull && type.isOptional) { ruled.field.rules?.defaultValue = literal }
      return Measure(values: measure.values, depth: measure.depth - depth)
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
    var isEnum = false
    if let id = type.base.typeID, case .enumeration = schema[id].kind { isEnum = true }
    do throws(Failure) {
      guard ruled.body["default"] == nil else {
        draft.faults.add(
          .invalidValue, "\(quoted(ruled.field.heading.key)) has both a 'const' and a 'default'", at: node.location,
          hint: "remove one: readers require a constant, so its default would never apply")
        throw .reported
      }
      guard !type.isOptional else { throw .misfit("readers require it", node.location, hint: "remove the '?'") }
      guard isEnum || [.string, .int, .double, .bool].contains(type.base) else {
        throw .misfit("only a string, a number, a bool or an enum's value can be constant", node.location)
      }
      measure = Measure()
      let literal = try literal(node, as: type, asJSON: false)
      if case .double(let number) = literal, !number.isFinite { throw .misfit("it must be finite", node.location) }
      ruled.field.rules?.constant = literal
    } catch {
      report(error, as: .invalidValue, subject, at: node.location)
      ruled.field.rules.map { states[ObjectIdentifier($0)] = .failed }
    }
  }

  private func report(_ failure: Failure, as code: Code, _ subject: String, at location: SourceLocation) {
    switch failure {
    case .misfit(let problem, let location, let hint):
      draft.faults.add(code, "\(subject) doesn't fit: \(problem)", at: location, hint: hint)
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
