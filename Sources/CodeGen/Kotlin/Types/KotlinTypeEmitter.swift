import UIGenCodeGen
import UIGenSchemaModel

/// Writes the declarations of `types` and `messages`.
struct KotlinTypeEmitter {
  /// The compiler expands aliases by recursion, and older releases refuse a chain of 100.
  private static let aliasChainLimit = 16
  private let scope: KotlinScope

  static func sections(of id: ModuleID, in context: KotlinContext) -> [KotlinSection] {
    let schema = context.schema
    let types = schema[id].types
    return [
      KotlinSection("Types", types.filter { !schema[$0].isMessage }) { Self(scope: $1).emit($0, to: &$2) },
      KotlinSection("Messages", types.filter { schema[$0].isMessage }) { Self(scope: $1).emit($0, to: &$2) },
      KotlinSection("Patterns", context.patterns.declared[id.index]) { KotlinPatterns($1).emit($0, to: &$2) },
    ]
  }

  private func emit(_ id: TypeID, to out: inout Printer) {
    let declaration = scope.schema[id]
    let notes = scope.schema.remarks(on: declaration).map { [$0] } ?? []
    out.introduce(declaration.heading, notes: notes, in: scope)
    switch declaration.kind {
    case .alias(let alias):
      let inner = declaration.holdsMessages ? scope.generic() : scope
      let parameters = declaration.holdsMessages ? "<\(inner.message)>" : ""
      out.assignment("public typealias \(scope.context.name(of: id))\(parameters) =", inner.spell(target(of: alias)))
    case .fields(let fields): KotlinStructEmitter(scope).emit(id, fields: fields, to: &out)
    case .enumeration(let enumeration): KotlinEnumEmitter(id, enumeration, in: scope).emit(to: &out)
    case .oneOf(let branches): KotlinUnionEmitter(scope).emit(id, branches: branches, to: &out)
    case .cases(let cases): KotlinUnionEmitter(scope).emit(id, cases: cases, to: &out)
    }
  }

  /// What the alias says, or the end of its chain if that is long.
  private func target(of alias: Alias) -> TypeExpression {
    var link = alias
    for _ in 0..<Self.aliasChainLimit {
      guard let id = link.type.directlyNamedType, case .alias(let next) = scope.schema[id].kind else {
        return alias.type
      }
      link = next
    }
    let end = alias.resolved
    let value = end.isNullable ? TypeExpression.nullable(end.base) : end.base
    return end.isOptional ? .optional(value) : value
  }
}
