import UIGenCodeGen
import UIGenSchemaModel

/// Turns a schema into pages. Modules that are only imported have theirs too, so that every link leads somewhere.
struct Reference {
  let schema: Schema
  let map: SiteMap
  let examples: ExampleWriter
  /// For each component, the modifiers that name it under `for`.
  let ownModifiers: [ComponentID: [ModifierID]]

  init(schema: Schema, options: GeneratorOptions) {
    self.schema = schema
    map = SiteMap(schema: schema)
    examples = ExampleWriter(schema: schema, options: options)
    let pairs = schema.modifiers.enumerated().flatMap { index, modifier in
      Set(modifier.components ?? []).map { ($0, [ModifierID(index)]) }
    }
    ownModifiers = Dictionary(pairs, uniquingKeysWith: +)
  }

  func pages(title: String) -> [Page] {
    let ids = schema.modules.indices.map(ModuleID.init).sorted { schema[$0].name < schema[$1].name }
    let modules = ids.map { id in
      let declarations = declarations(of: id)
      return (front: PageWriter(self, module: id, listing: declarations.map(\.page)), declarations: declarations)
    }
    let writers = modules.flatMap { [$0.front] + $0.declarations }
    let changes = writers.flatMap(\.changes)
    let guides =
      [
        overview(title: title, of: modules.map(\.front.page)),
        builtInTypes(using: Set(writers.flatMap(\.usedBuiltIns))),
      ]
      + flatTrees
      + (changes.isEmpty ? [] : [Self.versions(changes)])

    var users: [String: [Page]] = [:]
    for writer in writers {
      for path in writer.usedPages where path != writer.page.path { users[path, default: []].append(writer.page) }
    }
    return guides + writers.map { $0.finished(usedBy: users[$0.page.path] ?? []) }
  }

  private func declarations(of id: ModuleID) -> [PageWriter] {
    let module = schema[id]
    var writers = module.components.map { PageWriter(self, component: $0) }
    writers += module.modifiers.map { PageWriter(self, modifier: $0) }
    writers += module.bridges.map { PageWriter(self, bridge: $0) }
    writers += module.channels.map { PageWriter(self, channel: $0) }
    writers += module.types.map { PageWriter(self, type: $0) }
    writers = writers.map { ($0.page.title.lowercased(), $0) }.sorted { $0.0 < $1.0 }.map(\.1)
    return Page.Kind.allCases.flatMap { kind in writers.filter { $0.page.kind == kind } }
  }
}
