import UIGenCodeGen
import UIGenSchemaModel

/// Writes an ES module and its TypeScript declarations for each schema module, and the runtime that they share.
package enum JavaScriptGenerator {
  package static let runtimeName = "uigen-runtime"
  package static let inspectorName = "uigen-inspector"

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
    let runtime = embeddedModule(
      runtimeName, script: EmbeddedJavaScriptRuntime.script, declarations: EmbeddedJavaScriptRuntime.declarations)
    return moduleFiles + runtime + (options.includesInspector ? inspector(importPrefix: options.jsPrefix) : [])
  }

  /// It is the same for any schemas, since it learns of them from the runtime as the page imports them.
  private static func inspector(importPrefix: String) -> [GeneratedFile] {
    let runtime = JavaScriptSyntax.string(importPrefix + runtimeName + ".js")
    return embeddedModule(
      inspectorName, banner: Banner.inspector, imports: "import { _uigen1 } from \(runtime);\n\n",
      script: EmbeddedInspector.script, declarations: EmbeddedInspector.declarations)
  }

  private static func embeddedModule(
    _ name: String, banner: String = Banner.runtime, imports: String = "", script: StaticString,
    declarations: StaticString
  ) -> [GeneratedFile] {
    func file(_ suffix: String, header: String, _ text: StaticString) -> GeneratedFile {
      GeneratedFile(path: name + suffix, bytes: Array(header.utf8) + text.withUTF8Buffer(Array.init))
    }
    return [
      file(".js", header: "\(banner)\n\(uncheckedScriptComment)\n\n\(imports)", script),
      file(".d.ts", header: "\(banner)\n\n", declarations),
    ]
  }
}
