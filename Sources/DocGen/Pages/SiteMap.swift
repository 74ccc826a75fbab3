import UIGenSchemaModel

/// Where each declaration's page is.
///
/// A page is `MODULE/NAME-KIND`. The kind keeps a type apart from a modifier of the same name, and any name apart
/// from `index`.
struct SiteMap {
  static let home = "index"
  static let builtIns = "built-in-types"
  static let flatTrees = "flat-trees"
  static let versions = "app-versions"

  private(set) var modules: [String] = []
  private(set) var types, components, modifiers, bridges, channels: [String]
  /// The pages that a `doc` can name: by `Module`, and by `Module.Name`.
  private var byName: [String: String] = [:]

  init(schema: Schema) {
    types = schema.types.map { _ in "" }
    components = schema.components.map { _ in "" }
    modifiers = schema.modifiers.map { _ in "" }
    bridges = schema.bridges.map { _ in "" }
    channels = schema.channels.map { _ in "" }

    var folders = Slugs(reserving: Slugs.deviceNames + [SiteAssets.folder, Self.home, Self.builtIns, Self.versions])
    var byName: [String: String] = [:]
    for module in schema.modules {
      let folder = folders.make(module.name)
      var names = Slugs()
      func path(_ heading: Heading, _ kind: Page.Kind) -> String {
        let path = folder + "/" + names.make(heading.key, suffix: kind.rawValue)
        // A word in lower case is as likely to mean a field.
        if heading.key.first?.isUppercase == true { byName[module.name + "." + heading.key] = path }
        return path
      }
      modules.append(folder + "/index")
      byName[module.name] = modules.last
      for id in module.modifiers { modifiers[id.index] = path(schema[id].field.heading, .modifier) }
      for id in module.bridges { bridges[id.index] = path(schema[id].heading, .bridge) }
      for id in module.channels { channels[id.index] = path(schema[id].heading, .channel) }
      for id in module.components { components[id.index] = path(schema[id].heading, .component) }
      for id in module.types { types[id.index] = path(schema[id].heading, schema[id].isMessage ? .message : .type) }
    }
    self.byName = byName
  }

  func page(named name: String, seenFrom module: Module) -> String? {
    byName[module.name + "." + name] ?? byName[name]
  }
}
