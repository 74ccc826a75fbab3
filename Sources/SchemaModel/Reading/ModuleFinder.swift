import UIGenDiagnostics

/// Groups documents into modules, finds the modules that they import, and puts all in the order of their imports.
struct ModuleFinder {
  private(set) var files: [SourceFile] = []
  /// Whether a document names no module, and so might hold any name that seems missing.
  private(set) var hasNamelessFile = false
  var usedFileCount: Int { usedFiles.count }

  private let search: SchemaLoader.ImportSearch
  private let store: YAMLStore
  private let faults: Faults
  private var parsed: [String: (index: Int, file: ParsedFile)] = [:]
  private var usedFiles = Set<Int>()
  private var found: [RawModule] = []
  private var indexByName: [String: Int] = [:]
  /// For each folder that has been searched, its files by the modules that they declare.
  private var listings: [String: [String: [SourceFile]]] = [:]

  init(search: SchemaLoader.ImportSearch, store: YAMLStore, faults: Faults) {
    self.store = store
    self.search = search
    self.faults = faults
  }

  mutating func modules(startingFrom given: [SourceFile]) -> [RawModule] {
    for source in given where parsed[source.path] == nil { use(source, isGenerated: true) { _ in true } }
    var next = 0
    while next < found.count {
      for (name, location) in found[next].imports where indexByName[name] == nil { find(name, importedAt: location) }
      next += 1
    }
    checkCaseOfNames()
    return ordered()
  }

  private mutating func parse(_ source: SourceFile) -> (index: Int, file: ParsedFile) {
    if let known = parsed[source.path] { return known }
    let entry = (files.count, ParsedFile(source, file: Int32(files.count), store: store))
    files.append(source)
    parsed[source.path] = entry
    return entry
  }

  private mutating func use(_ source: SourceFile, isGenerated: Bool, where isWanted: (String?) -> Bool) {
    let (index, file) = parse(source)
    let parts = file.parts.filter { isWanted($0.moduleName) }
    if isGenerated || !parts.isEmpty, usedFiles.insert(index).inserted { faults.add(contentsOf: file.faults) }
    for part in parts {
      hasNamelessFile = hasNamelessFile || part.moduleName == nil
      let position = part.moduleName.flatMap { indexByName[$0] } ?? found.count
      if position == found.count {
        found.append(
          RawModule(module: Module(name: part.moduleName ?? "", location: part.location, isGenerated: isGenerated)))
        if let name = part.moduleName { indexByName[name] = position }
      }
      if let document = part.document {
        found[position].add(document, faults: faults)
      } else {
        found[position].isIncomplete = true
      }
    }
  }

  private mutating func find(_ name: String, importedAt location: SourceLocation) {
    let folders = search.folders(files[Int(location.file)])
    for folder in folders {
      for source in listing(of: folder)[name] ?? [] { use(source, isGenerated: false) { $0 == name } }
      if indexByName[name] != nil { return }
    }
    guard !hasNamelessFile else { return }
    faults.add(
      .unknownModule, "no schema declares the module \(quoted(name))", at: location,
      hint: Spelling.hint(for: name, among: indexByName.keys + folders.flatMap { (listings[$0.name] ?? [:]).keys })
        ?? search.advice)
  }

  private mutating func listing(of folder: SchemaLoader.ImportSearch.Folder) -> [String: [SourceFile]] {
    if let known = listings[folder.name] { return known }
    var listing: [String: [SourceFile]] = [:]
    for source in folder.list() {
      for name in Set(parse(source).file.parts.compactMap(\.moduleName)) { listing[name, default: []].append(source) }
    }
    listings[folder.name] = listing
    return listing
  }

  /// On a Mac, such modules would be written to the same files.
  private func checkCaseOfNames() {
    var locations: [String: Module] = [:]
    for module in found.map(\.module) where !module.name.isEmpty {
      guard let other = locations.updateValue(module, forKey: module.name.lowercased()) else { continue }
      faults.clash(
        .nameCollision, "the modules \(quoted(other.name)) and \(quoted(module.name)) differ only in case",
        other.location, module.location, label: "this one gets the same files", hint: "spell them alike, or rename one")
    }
  }

  /// The order depends on names alone, so that the output doesn't depend on the order of the arguments.
  private func ordered() -> [RawModule] {
    let modules = found.sorted { $0.module.name < $1.module.name }
    let positions = Dictionary(modules.enumerated().map { ($1.module.name, $0) }) { first, _ in first }
    let graph = Graph(edges: modules.map { Set($0.imports.compactMap { positions[$0.name] }).sorted() })
    for cycle in graph.cycles {
      let names = cycle.map { modules[$0].module.name }
      let locations = cycle.flatMap { modules[$0].imports }.filter { names.contains($0.name) }.map(\.location).sorted()
      guard let first = locations.first, let last = locations.last else { continue }
      faults.add(
        .importCycle,
        "\(listed(names.map(quoted), joinedBy: "and")) \(cycle.count == 1 ? "imports itself" : "import each other")",
        at: last, other: first == last ? nil : Faults.Label(location: first, text: "the cycle starts here"),
        hint: cycle.count == 1 ? "remove this import" : "move what they share into a module of its own")
    }

    let order = Array(graph.groups.joined())
    var ids = order.map(ModuleID.init)
    for (id, position) in order.enumerated() { ids[position] = ModuleID(id) }
    return order.map { position in
      var raw = modules[position]
      func rank(_ file: Int) -> (String, String) { (files[file].name, files[file].path) }
      raw.module.imports = graph.edges[position].map { ids[$0] }
      raw.module.files.sort { rank($0) < rank($1) }
      raw.documents.sort { rank(Int($0.location.file)) < rank(Int($1.location.file)) }
      raw.readHeader(faults: faults)
      return raw
    }
  }
}
