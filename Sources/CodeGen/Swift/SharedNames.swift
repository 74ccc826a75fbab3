import UIGenCodeGen
import UIGenDiagnostics
import UIGenSchemaModel

extension SwiftGenerator {
  /// Warns of each declaration that is renamed because an earlier module of its Swift target has the same name.
  package static func warnings(for schema: Schema, options: GeneratorOptions) -> [Diagnostic] {
    guard schema.modules.count > 1 else { return [] }
    var locator = Locator(schema.files)
    var owners: [[String]: (heading: Heading, module: String)] = [:]
    var warnings: [Diagnostic] = []
    for module in schema.modules {
      guard let target = options.isSingleModule ? "" : options.swiftModules[module.name] else { continue }
      for (heading, names) in TopLevelNaming.claims(of: module, in: schema) {
        let clash = names.first { owners[[target, $0]].map { $0.module != module.name } == true }
        for name in names where owners[[target, name]] == nil { owners[[target, name]] = (heading, module.name) }
        guard let clash, let first = owners[[target, clash]] else { continue }
        warnings.append(
          Diagnostic(
            .ambiguousName,
            "in one Swift module, \(quoted(clash)) means that of \(first.module), so this one of \(module.name) is renamed",
            at: locator.location(of: heading.location),
            related: [locator.location(of: first.heading.location, label: "this one has the name")],
            hint: "give the newer one a 'name' of its own, or its module a 'prefix'"))
      }
    }
    return warnings
  }
}
