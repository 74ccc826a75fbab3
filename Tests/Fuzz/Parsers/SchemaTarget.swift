import UIGenCodeGen
import UIGenDiagnostics
import UIGenJSONSchemaGen
import UIGenJavaScriptGen
import UIGenKotlinGen
import UIGenLogCheck
import UIGenSchemaModel
import UIGenSwiftGen

/// The schema loader, and everything that takes a schema which it accepts.
enum SchemaTarget {
  static func run(_ input: [UInt8]) {
    let result = SchemaLoader.load(sourceFiles(in: input, suffix: ".uigen.yaml"))
    checkRendering(of: Report(result.diagnostics, subject: "the input"), choice: input.count)
    guard let schema = result.schema else { return }

    var options = GeneratorOptions()
    options.hosts = Set(GeneratorOptions.Host.allCases)
    options.isSingleModule = input.count.isMultiple(of: 2)
    let output =
      SwiftGenerator.files(for: schema, options: options) + JavaScriptGenerator.files(for: schema, options: options)
      + KotlinGenerator.files(for: schema, options: options)
    require(Set(output.map { $0.path.lowercased() }).count == output.count, "two files share a path")
    require(isJSON(JSONSchemaGenerator.file(for: schema).bytes), "the exported schema is no JSON")
    _ = SwiftStubs(for: schema, options: options)
    // Two modules may declare one component, and the validator then refuses them.
    require(schema.modules.count > 1 || (try? Validator(schema, options: ValidationOptions())) != nil, "no validator")
  }
}
