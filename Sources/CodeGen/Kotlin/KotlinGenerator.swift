import UIGenSchemaModel

package enum KotlinGenerator {
  package static func files(for schema: Schema, options: GeneratorOptions) -> [GeneratedFile] { [] }
}
