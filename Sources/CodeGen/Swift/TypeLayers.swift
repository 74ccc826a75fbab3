import UIGenSchemaModel

/// A type with its aliases opened: the containers around what it finally holds, and what its Swift type doesn't say.
final class TypeLayers: Sendable {
  /// A generic type of Swift.
  enum Layer {
    case optional, list, map
    /// The runtime's `Nullable`, which lies inside an optional.
    case nullable
  }

  /// From the outside in.
  let layers: [Layer]
  /// A built-in type, or the name of a type that is no alias. Types that are one in Swift are one here.
  let core: TypeExpression
  /// The constraints on the way, as expressions of `_UIGen1.Rule`.
  let constraintRules: [String]
  let isSensitive: Bool
  /// An expression of `_UIGen1.Form`, unless the Swift type says all about the value's JSON.
  let form: String?
  /// The same for a value that is neither absent nor `null`.
  let formOfValue: String?

  fileprivate init(
    _ layers: [Layer], around core: TypeExpression, constraintRules: [String], isSensitive: Bool, form: String?,
    formOfValue: String?
  ) {
    (self.layers, self.core, self.constraintRules) = (layers, core, constraintRules)
    (self.isSensitive, self.form, self.formOfValue) = (isSensitive, form, formOfValue)
  }

  /// Every rule for a reader, each with the comma that goes before it.
  var ruleArguments: String {
    guard isSensitive || !constraintRules.isEmpty else { return "" }
    return (constraintRules + (isSensitive ? [".sensitive"] : [])).map { ", " + $0 }.joined()
  }

  /// The argument that tells a writer what the value is, with the comma that goes before it.
  var roleArgument: String {
    if case .message = core { return isSensitive ? ", as: [.message, .sensitive]" : ", as: .message" }
    return isSensitive ? ", as: .sensitive" : ""
  }

  var formArgument: String { Self.argument(form: form) }
  /// What follows a key in a call of a reader.
  var readingArguments: String { form == nil ? ruleArguments : formArgument + ruleArguments }
  /// What follows a value in a call of a writer.
  var writingArguments: String { form == nil ? roleArgument : formArgument + roleArgument }

  static func argument(form: String?) -> String { form.map { ", form: " + $0 } ?? "" }
}

/// One level of a type on the wire, as a `_UIGen1.Form` has it.
private enum WireLevel {
  case optional, nullable, optionalNullable, list, map
  /// With the rules of its content.
  case json([String])

  init?(nullIn type: ResolvedType) {
    guard type.takesNull else { return nil }
    self = !type.isNullable ? .optional : type.isOptional ? .optionalNullable : .nullable
  }

  var layers: [TypeLayers.Layer] {
    switch self {
    case .optional, .nullable: [.optional]
    case .optionalNullable: [.optional, .nullable]
    case .list: [.list]
    case .map: [.map]
    case .json: []
    }
  }

  /// Nil where neither this level nor `inner` needs a form. Only under a key can a `null` differ from an absent value.
  func form(around inner: String?, isOutermost: Bool) -> String? {
    switch self {
    case .optional: return inner.map { ".optional(\($0))" }
    case .list: return inner.map { ".list(\($0))" }
    case .map: return inner.map { ".map(\($0))" }
    case .nullable: return inner == nil && !isOutermost ? nil : ".nullable(\(inner ?? ""))"
    case .optionalNullable: return ".optionalNullable(\(inner ?? ""))"
    case .json(let rules):
      let arguments = [inner, rules.isEmpty ? nil : "rules: [\(rules.joined(separator: ", "))]"].compactMap(\.self)
      return ".json(\(arguments.joined(separator: ", ")))"
    }
  }
}

extension SwiftEmitter {
  func layers(of field: Field) -> TypeLayers { layers(of: schema.resolve(field)) }

  func layers(of type: TypeExpression, constraints: [Constraint] = [], isSensitive: Bool = false) -> TypeLayers {
    var resolved = schema.resolve(type)
    if !constraints.isEmpty { resolved.constraints = resolved.constraints.narrowed(by: constraints) }
    resolved.isSensitive = resolved.isSensitive || isSensitive
    return layers(of: resolved)
  }

  /// Opens a type without recursion, as a chain of aliases may be of any length.
  private func layers(of outermost: ResolvedType) -> TypeLayers {
    var constraintRules: [String] = []
    var isSensitive = false
    var levels: [WireLevel] = []
    var type = outermost
    // Rules count their depth from the field, or from the last text that holds JSON.
    var depth = 0
    var lastText: Int?
    while true {
      isSensitive = isSensitive || type.isSensitive
      if let level = WireLevel(nullIn: type) { levels.append(level) }
      let rules = rules(of: type, depth: depth)
      if let lastText, case .json(let earlier) = levels[lastText] {
        levels[lastText] = .json(earlier + rules)
      } else if !rules.isEmpty {
        constraintRules += rules
      }
      if let content = schema.content(of: type) {
        (type, depth, lastText) = (content, 0, levels.count)
        levels.append(.json([]))
      } else if case .list(let item) = type.base {
        (type, depth) = (schema.resolve(item), depth + 1)
        levels.append(.list)
      } else if case .map(let item) = type.base {
        (type, depth) = (schema.resolve(item), depth + 1)
        levels.append(.map)
      } else {
        break
      }
    }

    let (core, coreForm) = coreAndForm(of: type.base)
    var (form, formOfValue) = (coreForm, coreForm)
    for index in levels.indices.reversed() {
      formOfValue = form
      form = levels[index].form(around: form, isOutermost: index == 0)
    }
    return TypeLayers(
      levels.count == 1 ? levels[0].layers : levels.flatMap { $0.layers }, around: core,
      constraintRules: constraintRules,
      isSensitive: isSensitive, form: form, formOfValue: outermost.takesNull ? formOfValue : form)
  }

  private func coreAndForm(of base: TypeExpression) -> (TypeExpression, String?) {
    if case .scalar(let scalar) = base, let form = scalar.form { return (.scalar(.date), "." + form.rawValue) }
    guard let place = base.nodeType else { return (base, nil) }
    let arguments = [place.layout.flat.map(reference(to:)), place.components.map(restriction(to:))].compactMap(\.self)
    return (.node(NodeType(layout: .pairs)), arguments.isEmpty ? nil : ".node(\(arguments.joined(separator: ", ")))")
  }

  /// A string's length is checked before its patterns.
  private func rules(of type: ResolvedType, depth: Int) -> [String] {
    guard !type.constraints.isEmpty else { return [] }
    func arguments(_ limits: Limits) -> String {
      [limits.min.map { "min: " + Self.number($0) }, limits.max.map { "max: " + Self.number($0) }].compactMap(\.self)
        .joined(separator: ", ")
    }
    let bounds = type.constraints.compactMap { constraint -> String? in
      switch constraint {
      case .range(let limits): ".range(\(arguments(limits)))"
      case .length(let limits): ".\(type.base == .scalar(.bytes) ? "byteCount" : "length")(\(arguments(limits)))"
      case .pattern: nil
      }
    }
    let patterns = type.constraints.patterns.map { "." + name(of: context.patterns.constant(for: $0, in: moduleID)) }
    return (bounds + patterns).map { depth == 0 ? $0 : depth == 1 ? ".each(\($0))" : ".each(\($0), depth: \(depth))" }
  }
}
