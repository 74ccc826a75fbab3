import UIGenSchemaModel

/// Writes an ES module and its TypeScript declarations for each schema module, and the runtime that they share.
package enum JavaScriptGenerator {
  package static let runtimeName = "uigen-runtime"

  /// A project that has `checkJs` on would otherwise check the scripts too, whose types are in the `.d.ts` files.
  static let uncheckedScriptComment = "// @ts-nocheck"

  package static func files(for schema: Schema, options: GeneratorOptions) -> [GeneratedFile] {
    let names = JavaScriptNames(schema: schema)
    let modules = schema.modules.indices.filter { schema.modules[$0].isGenerated }.map(ModuleID.init)
    let moduleFiles = modules.flatMap { id in
      let script = ScriptWriter(scope: ModuleScope(module: id, names: names))
      let declarations = DeclarationsWriter(scope: ModuleScope(module: id, names: names))
      return [
        GeneratedFile(path: schema[id].name + ".js", bytes: script.write(importPrefix: options.jsPrefix)),
        GeneratedFile(path: schema[id].name + ".d.ts", bytes: declarations.write()),
      ]
    }
    return moduleFiles + [
      runtimeFile(".js", EmbeddedJavaScriptRuntime.script, directive: uncheckedScriptComment + "\n"),
      runtimeFile(".d.ts", EmbeddedJavaScriptRuntime.declarations),
    ]
  }

  private static func runtimeFile(_ suffix: String, _ text: StaticString, directive: String = "") -> GeneratedFile {
    let header = "\(Banner.runtime)\n\(directive)\n"
    return GeneratedFile(path: runtimeName + suffix, bytes: Array(header.utf8) + text.withUTF8Buffer(Array.init))
  }
}
