import UIGenCodeGen
import UIGenSchemaModel

/// Writes expressions for the runtime's `WireCodec`s.
struct KotlinCodecs {
  private let scope: KotlinScope

  init(_ scope: KotlinScope) {
    self.scope = scope
  }

  private var schema: Schema { _read { yield scope.schema } }

  func expression(for type: TypeExpression) -> String { expression(for: schema.resolve(type)) }

  /// With the field's own bounds and `sensitive`, and without the `?` of one that a default always fills.
  func expression(for field: Field) -> String {
    var type = schema.resolve(field)
    if field.defaultValue != nil { type.isOptional = schema.resolve(schema.typeOnceRead(of: field)).isOptional }
    return expression(for: type)
  }

  /// Opens the type without recursion, as a chain of aliases may be of any length.
  func expression(for outermost: ResolvedType) -> String {
    var (type, suffix) = (outermost, "")
    while true {
      suffix = rules(of: type) + absence(of: type) + suffix
      switch type.base {
      case .list(let item): (type, suffix) = (schema.resolve(item), ".list()" + suffix)
      case .map(let item): (type, suffix) = (schema.resolve(item), ".map()" + suffix)
      case .embedded, .optional, .nullable:
        guard let content = schema.content(of: type) else { preconditionFailure("A resolved type has no '?'.") }
        (type, suffix) = (content, ".embedded()" + suffix)
      case .scalar(let scalar): return "\(scope.runtime("Codecs")).\(scalar.form?.rawValue ?? scalar.row.name)\(suffix)"
      case .any: return scope.runtime("Codecs") + ".any" + suffix
      case .message: return scope.runtime("TreeCodecs") + ".message" + suffix
      case .attributes: return scope.runtime("TreeCodecs") + ".attributes" + suffix
      case .node(let place): return expression(for: place) + suffix
      case .named(let id): return scope.reference(to: id) + suffix
      }
    }
  }

  /// The call that takes the next value from `fields`. The commonest types have one that doesn't box.
  func taking(_ type: ResolvedType) -> String {
    guard !type.takesNull else { return "fields.next()" }
    return switch type.base {
    case .string: "fields.string()"
    case .int: "fields.long()"
    case .double: "fields.double()"
    case .bool: "fields.bool()"
    default: "fields.next()"
    }
  }

  private func expression(for place: NodeType) -> String {
    let keys = (place.components ?? []).map { KotlinText.quoted(schema[$0].heading.key) }.joined(separator: ", ")
    guard place.layout != .pairs else { return "\(scope.runtime("TreeCodecs")).node(\(keys))" }
    // A layout is this module's own, or came with a type of one that it imports.
    let modules = [scope.moduleID] + scope.context.dependencies[scope.moduleID.index].sorted(by: >)
    let owner = modules.first { schema[$0].nodes == place.layout } ?? scope.moduleID
    return "\(scope.catalog(of: owner)).node(\(keys))"
  }

  private func absence(of type: ResolvedType) -> String {
    type.isNullable ? (type.isOptional ? ".optionalNullable()" : ".nullable()") : type.isOptional ? ".optional()" : ""
  }

  private func rules(of type: ResolvedType) -> String {
    func arguments(_ limits: Limits, _ spell: (Double) -> String) -> String {
      [limits.min.map { "min = " + spell($0) }, limits.max.map { "max = " + spell($0) }].compactMap(\.self)
        .joined(separator: ", ")
    }
    let calls = type.constraints.map { constraint in
      switch constraint {
      case .range(let limits): ".range(\(arguments(limits, \.description)))"
      case .length(let limits): ".length(\(arguments(limits, Limits.spell)))"
      case .pattern(let pattern): ".matching(\(KotlinPatterns(scope).reference(to: pattern)))"
      }
    }
    return calls.joined() + (type.isSensitive ? ".sensitive()" : "")
  }
}
