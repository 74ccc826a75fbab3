/// What each top-level value of a plain JSON file is.
package enum Document: Hashable, Sendable {
  /// Of a type or a message.
  case value(TypeID)
  /// A node without a wrapper, in a place that admits only this component.
  case node(ComponentID)
}

extension Schema {
  /// Everything that can be a document, by module.
  package var documents: [Document] {
    modules.flatMap { $0.types.map(Document.value) + $0.components.map(Document.node) }
  }

  /// What `Name` or `Module.Name` may stand for: a key, or else a name in code. A module that the user named hides those that were only imported.
  package func documents(named name: String) -> [Document] {
    func documents(by spelling: (Heading) -> String) -> [Document] {
      self.documents.filter { document in
        let own = spelling(heading(of: document))
        return [own, self[module(of: document)].name + "." + own].contains { ExactString($0) == ExactString(name) }
      }
    }
    let byKey = documents(by: \.key)
    let matches = byKey.isEmpty ? documents(by: \.typeName) : byKey
    let own = matches.filter { self[module(of: $0)].isGenerated }
    return own.isEmpty ? matches : own
  }

  package func heading(of document: Document) -> Heading {
    switch document {
    case .value(let id): self[id].heading
    case .node(let id): self[id].heading
    }
  }

  package func module(of document: Document) -> ModuleID {
    switch document {
    case .value(let id): self[id].module
    case .node(let id): self[id].module
    }
  }

  package func qualifiedName(of document: Document) -> String {
    self[module(of: document)].name + "." + heading(of: document).key
  }
}
