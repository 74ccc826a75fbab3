import UIGenSchemaModel

/// A type with its aliases opened, as the containers around what it finally holds.
struct TypeLayers {
  enum Layer {
    case optional, list, map
  }

  /// From the outside in.
  var layers: [Layer] = []
  /// A built-in type, or the name of a type that is no alias.
  var core: TypeExpression
  /// The constraints on the way, as expressions of `_UIGen1.Rule`.
  var constraintRules: [String] = []
  var isSensitive = false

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
}

extension SwiftEmitter {
  /// The Swift for a type. Library types are qualified, since an app may have a `Data` of its own.
  func spell(_ type: TypeExpression, message: String = "Message") -> String {
    switch type {
    case .scalar(let scalar): return scalar.swiftType.module + "." + scalar.swiftType.name
    case .any: return "UIGenRuntime.WireValue"
    case .message: return message
    case .node: return "UIGenRuntime.ViewNode<\(message)>"
    case .attributes: return "UIGenRuntime.NodeAttributes<\(message)>"
    case .optional(let wrapped): return spell(wrapped, message: message) + (isOptional(wrapped) ? "" : "?")
    case .list(let element):
      // The time that Swift takes to parse a type doubles with each array in brackets around it.
      let inner = spell(element, message: message)
      return inner.utf8.count { $0 == UInt8(ascii: "[") } < 6 ? "[\(inner)]" : "Swift.Array<\(inner)>"
    case .map(let value): return "[Swift.String: \(spell(value, message: message))]"
    case .named(let id):
      return schema[id].holdsMessages ? "\(reference(to: id))<\(message)>" : reference(to: id)
    }
  }

  func isOptional(_ type: TypeExpression) -> Bool { schema.resolve(type).isOptional }

  func layers(of field: Field) -> TypeLayers {
    layers(of: field.type, constraints: field.constraints, isSensitive: field.isSensitive)
  }

  /// Opens a type without recursion, as a chain of aliases may be of any length.
  func layers(of type: TypeExpression, constraints: [Constraint] = [], isSensitive: Bool = false) -> TypeLayers {
    var result = TypeLayers(core: type, isSensitive: isSensitive)
    var (constraints, depth) = (constraints, 0)
    func settleConstraints() {
      for constraint in constraints {
        let rule = Self.rule(for: constraint, of: result.core)
        result.constraintRules.append(
          depth == 0 ? rule : depth == 1 ? ".each(\(rule))" : ".each(\(rule), depth: \(depth))")
      }
      constraints = []
    }

    while true {
      switch result.core {
      case .optional(let wrapped):
        if result.layers.last != .optional { result.layers.append(.optional) }
        result.core = wrapped
      case .list(let item), .map(let item):
        settleConstraints()
        if case .list = result.core { result.layers.append(.list) } else { result.layers.append(.map) }
        (result.core, depth) = (item, depth + 1)
      case .named(let id):
        guard case .alias(let alias) = schema[id].kind else { return result }
        result.isSensitive = result.isSensitive || alias.isSensitive
        (result.core, constraints) = (alias.type, constraints.narrowed(by: alias.constraints))
      case .scalar, .any, .message, .node, .attributes:
        settleConstraints()
        return result
      }
    }
  }

  private static func rule(for constraint: Constraint, of type: TypeExpression) -> String {
    func arguments(_ limits: Limits) -> String {
      [limits.min.map { "min: " + number($0) }, limits.max.map { "max: " + number($0) }].compactMap(\.self).joined(
        separator: ", ")
    }
    return switch constraint {
    case .range(let limits): ".range(\(arguments(limits)))"
    case .length(let limits): ".\(type == .scalar(.bytes) ? "byteCount" : "length")(\(arguments(limits)))"
    }
  }

  /// An expression for `value` with every message in it passed through `transform`. It needs a `try`.
  func mapped(_ value: String, of type: TypeExpression) -> String {
    guard schema.holdsMessages(type) else { return value }
    let opened = layers(of: type)
    var (opening, subject, closing) = ("", value, "")
    for (index, layer) in opened.layers.enumerated() {
      // With `Optional.map` here too, type checking would take exponential time.
      if layer == .optional, index + 1 < opened.layers.count {
        subject += "?"
        continue
      }
      opening += subject + (layer == .map ? ".mapValues { try " : ".map { try ")
      (subject, closing) = ("$0", closing + " }")
    }
    let innermost = opened.core == .message ? "transform(\(subject))" : subject + ".map(transform)"
    return opening + innermost + closing
  }
}
