import UIGenDiagnostics

/// Reads raw declarations into a draft of the model. Its extensions take one section of the language each.
final class DeclarationReader {
  let symbols: SymbolTable
  let store: YAMLStore
  let faults: Faults
  var draft: Draft
  /// The module being read.
  private(set) var module = ModuleID(0)
  private(set) var layout = NodeLayout.pairs
  /// The declaration being read.
  private(set) var declarationLocation = SourceLocation(file: 0)
  /// The names of what is being read, from the outside in. A type that is declared in place starts with them.
  var owners: [String] = []
  /// Stands where a type could not be read.
  lazy var placeholder = TypeExpression.named(draft.addPlaceholder())
  /// An automaton takes time to build, and one pattern often stands in many places.
  var patterns: [ExactString: Result<Pattern, Pattern.Failure>] = [:]
  /// Most fields spell one of a few types, so each spelling is parsed once in a module.
  @exclusivity(unchecked) var parsedTypes: [(module: ModuleID, type: TypeExpression)?]
  /// The same for the names that keys give. Both go by a word's number.
  @exclusivity(unchecked) private var spellings: [NameScope.Name?]
  /// The events of each component that a message has named so far.
  var referencedEvents: [Int: KeyIndex] = [:]

  init(symbols: SymbolTable, store: YAMLStore, faults: Faults) {
    self.store = store
    parsedTypes = Array(repeating: nil, count: store.wordCount)
    spellings = Array(repeating: nil, count: store.wordCount)
    self.symbols = symbols
    self.faults = faults
    draft = Draft(typeCount: symbols.typeCount, faults: faults)
  }

  func read(_ modules: [RawModule]) -> Draft {
    for (index, raw) in modules.enumerated() {
      module = ModuleID(index)
      layout = raw.module.nodes
      draft.schema.modules.append(read(raw.module))
    }
    draft.schema.types += draft.unnamedTypes
    draft.schema.hasPatterns = !patterns.isEmpty
    draft.checkLayouts(of: modules)
    return draft
  }

  private func read(_ header: Module) -> Module {
    var result = header
    for raw in symbols.declarations(in: module) {
      declarationLocation = raw.key.location
      owners.removeAll(keepingCapacity: true)
      let unnamedBefore = draft.unnamedTypes.count
      defer { result.types += draft.typesDeclaredInPlace(from: unnamedBefore) }
      if raw.isDuplicate { draft.duplicates.insert(raw.key.location) }
      switch raw.section {
      case .types, .messages:
        result.types.append(TypeID(raw.index))
        let declaration = readType(raw)
        draft.schema.types.append(declaration)
      case .components:
        result.components.append(ComponentID(raw.index))
        let component = readComponent(raw)
        draft.schema.components.append(component)
      case .modifiers:
        result.modifiers.append(ModifierID(raw.index))
        let modifier = readModifier(raw)
        draft.schema.modifiers.append(modifier)
      case .bridges:
        result.bridges.append(BridgeID(raw.index))
        let bridge = readBridge(raw)
        draft.schema.bridges.append(bridge)
      case .channels:
        result.channels.append(ChannelID(raw.index))
        let channel = readChannel(raw)
        draft.schema.channels.append(channel)
      }
    }
    return result
  }

  /// The heading of a top-level declaration, whose names are compared later, with the generated ones.
  func heading(_ key: YAMLNode, _ body: YAMLNode) -> Heading {
    let identifier = Identifier(namingNode(key, body).text)
    return heading(key, body, typeName: identifier.typeName, memberName: identifier.memberName)
  }

  func heading(_ key: YAMLNode, _ body: YAMLNode, in scope: inout NameScope) -> Heading {
    let source = namingNode(key, body)
    let number = source.word?.number ?? 0
    let wanted = spellings[number] ?? NameScope.Name(Identifier(source.text), store: store)
    spellings[number] = wanted
    let name = scope.claim(wanted, for: key, store: store, faults: faults)
    return heading(key, body, typeName: name.typeName.text, memberName: name.memberName.text)
  }

  /// The scalar that the identifier comes from: `name`, or else the key.
  private func namingNode(_ key: YAMLNode, _ body: YAMLNode) -> YAMLNode {
    guard body.kind == .mapping, let name = body.value("name") else { return key }
    let words = Identifier.words(of: name.text)
    if words != [name.text], !name.isBuiltInType || body["data"] != nil || body["type"] != nil {
      faults.wrongForm(
        name, of: "'name'", expected: "one word of letters and digits",
        hint: words.isEmpty ? nil : "write \(quoted(Identifier(name.text).memberName))")
    }
    return words.isEmpty ? key : name
  }

  private func heading(_ key: YAMLNode, _ body: YAMLNode, typeName: String, memberName: String) -> Heading {
    var heading = Heading(key: key.text, typeName: typeName, memberName: memberName, location: key.location)
    faults.checkQuotes(of: key)
    guard body.kind == .mapping else { return heading }
    let doc = faults.text("doc", in: body)?.trimmed
    let (since, platforms) = (faults.since(in: body), faults.platforms(in: body))
    let deprecated = faults.scalar("deprecated", in: body, expected: "true, or the advice to show") { $0 }
    let deprecation =
      deprecated?.boolValue == false ? nil : deprecated?.boolValue == true ? "" : deprecated?.text.trimmed
    if doc != nil || since != nil || platforms != nil || deprecation != nil {
      heading.notes = Heading.Notes(
        doc: doc == "" ? nil : doc, since: since, platforms: platforms, deprecation: deprecation)
    }
    return heading
  }
}
