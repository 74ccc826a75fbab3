import UIGenSchemaModel

/// Writes the declarations of `types` and `messages`.
enum KotlinTypeEmitter {
  static func sections(of id: ModuleID, in context: KotlinContext) -> [KotlinSection] { [] }
}
