import UIGenSchemaModel

/// Writes expressions for the runtime's `WireCodec`s.
struct KotlinCodecs {
  private let scope: KotlinScope

  init(_ scope: KotlinScope) {
    self.scope = scope
  }

  func expression(for type: TypeExpression) -> String { expression(for: scope.schema.resolve(type)) }

  /// With the field's own bounds and `sensitive`, and without the `?` of one that a default always fills.
  func expression(for field: Field) -> String { expression(for: scope.schema.resolve(field)) }

  func expression(for type: ResolvedType) -> String { scope.spell(type.base) }
}
