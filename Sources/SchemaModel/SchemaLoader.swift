import UIGenDiagnostics

/// Turns schema files into the checked model, or into everything that is wrong with them.
package enum SchemaLoader {
  /// Where to look for an imported module that no given file declares.
  package struct ImportSearch {
    /// The folders to try, in order, for an import in this file.
    package var folders: (_ importer: SourceFile) -> [Folder]
    /// What to tell the user if none has the module.
    package var advice = "give its file too, or its folder with '-I'"

    package struct Folder {
      /// Tells it from other folders, so that each is listed once.
      let name: String
      /// Gives its schemas. One file must always come with the same path.
      let list: () -> [SourceFile]

      package init(name: String, list: @escaping () -> [SourceFile]) {
        (self.name, self.list) = (name, list)
      }
    }

    package init(folders: @escaping (SourceFile) -> [Folder] = { _ in [] }) {
      self.folders = folders
    }
  }

  package struct Result {
    /// Nil if any diagnostic is an error.
    package var schema: Schema?
    package var diagnostics: [Diagnostic]
    /// How many files were checked, imported ones included.
    package var fileCount: Int
  }

  package static func load(_ files: [SourceFile], search: ImportSearch = ImportSearch()) -> Result {
    YAMLStore.withStore { load(files, search: search, store: $0) }
  }

  private static func load(_ files: [SourceFile], search: ImportSearch, store: YAMLStore) -> Result {
    let faults = Faults()
    var finder = ModuleFinder(search: search, store: store, faults: faults)
    let modules = finder.modules(startingFrom: files)
    let symbols = SymbolTable(modules, hasNamelessFile: finder.hasNamelessFile, faults: faults)

    var draft = DeclarationReader(symbols: symbols, store: store, faults: faults).read(modules)
    draft.schema.files = finder.files
    draft.checkTopLevelNames { draft in
      draft.resolveAliases()
      draft.applyForms()
      draft.checkNullables()
      draft.inheritFields()
      draft.checkNodes()
      draft.checkCycles()
      draft.traceTypes()
      draft.checkPayloads()
      draft.checkEnvelopes()
    }
    draft.checkConstraints()
    DefaultReader(draft).readAll()
    draft.checkTags()
    if !faults.hasError() { draft.checkBranchOrder() }

    let diagnostics = faults.diagnostics(in: finder.files)
    return Result(
      schema: diagnostics.contains { $0.severity == .error } ? nil : draft.schema, diagnostics: diagnostics,
      fileCount: finder.usedFileCount)
  }
}
