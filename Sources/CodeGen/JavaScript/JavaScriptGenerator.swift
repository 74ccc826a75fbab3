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
    let scripts = EmbeddedJavaScriptRuntime.parts.map {
      file(RuntimePart.fileName(of: $0.name), header: $0.header(importPrefix: options.jsPrefix), $0.script)
    }
    let runtime =
      scripts + [
        file(runtimeName + ".d.ts", header: "\(Banner.runtime)\n\n".utf8, EmbeddedJavaScriptRuntime.declarations)
      ]
    return moduleFiles + runtime + (options.includesInspector ? inspector(importPrefix: options.jsPrefix) : [])
  }

  /// It is the same for any schemas, since it learns of them from the runtime as the page imports them.
  private static func inspector(importPrefix: String) -> [GeneratedFile] {
    let runtime = JavaScriptSyntax.string(importPrefix + runtimeName + ".js")
    let header = "\(Banner.inspector)\n\(uncheckedScriptComment)\n\nimport { _uigen1 } from \(runtime);\n\n"
    return [
      file(inspectorName + ".js", header: header.utf8, EmbeddedInspector.script),
      file(inspectorName + ".d.ts", header: "\(Banner.inspector)\n\n".utf8, EmbeddedInspector.declarations),
    ]
  }

  private static func file(_ path: String, header: some Sequence<UInt8>, _ text: StaticString) -> GeneratedFile {
    GeneratedFile(path: path, bytes: Array(header) + text.withUTF8Buffer(Array.init))
  }
}
