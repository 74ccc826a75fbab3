import UIGenDiagnostics

/// Reads raw declarations into a draft of the model. Its extensions take one section of the language each.
final class DeclarationReader {
  let symbols: SymbolTable
  let faults: Faults
  var draft: Draft
  /// The module being read.
  private(set) var module = ModuleID(0)
  /// The declaration being read.
  private(set) var declarationPlace = Place(file: 0)
  /// Most fields spell one of a few types, so each spelling is parsed once in a module.
  var parsedTypes: [ExactText: TypeExpression] = [:]
  /// The events of each component that a message has named so far.
  var referencedEvents: [Int: KeyIndex] = [:]

  init(symbols: SymbolTable, faults: Faults) {
    self.symbols = symbols
    self.faults = faults
    draft = Draft(typeCount: symbols.typeCount, faults: faults)
  }

  func read(_ modules: [RawModule]) -> Draft {
    for (index, raw) in modules.enumerated() {
      module = ModuleID(index)
      parsedTypes = [:]
      draft.schema.modules.append(read(raw.module))
    }
    draft.addPlaceholderType()
    return draft
  }

  private func read(_ header: Module) -> Module {
    var result = header
    for raw in symbols.declarations(in: module) {
      declarationPlace = raw.key.place
      if raw.isDuplicate { draft.duplicates.insert(raw.key.place) }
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
    heading(key, body, identifier(key, body))
  }

  func heading(_ key: YAMLNode, _ body: YAMLNode, in scope: inout NameScope) -> Heading {
    heading(key, body, scope.claim(identifier(key, body), for: key, faults: faults))
  }

  private func identifier(_ key: YAMLNode, _ body: YAMLNode) -> Identifier {
    guard body.kind == .mapping, let name = body.value("name") else { return Identifier(key.text) }
    let words = Identifier.words(of: name.text)
    if words == [name.text] { return Identifier(name.text) }
    if !name.isBuiltInType || body["data"] != nil || body["type"] != nil {
      faults.wrongForm(
        name, of: "'name'", expected: "one word of letters and digits",
        hint: words.isEmpty ? nil : "write \(quoted(Identifier(name.text).memberName))")
    }
    return Identifier(words.isEmpty ? key.text : name.text)
  }

  private func heading(_ key: YAMLNode, _ body: YAMLNode, _ identifier: Identifier) -> Heading {
    var heading = Heading(
      key: key.text, typeName: identifier.typeName, memberName: identifier.memberName, place: key.place)
    guard body.kind == .mapping else { return heading }
    let doc = faults.text("doc", in: body)?.trimmed
    let since = faults.scalar("since", in: body, expected: "a version such as 2.10") { AppVersion($0.text) }
    let deprecated = faults.scalar("deprecated", in: body, expected: "true, or the advice to show") { $0 }
    let deprecation =
      deprecated?.boolValue == false ? nil : deprecated?.boolValue == true ? "" : deprecated?.text.trimmed
    if doc != nil || since != nil || deprecation != nil {
      heading.notes = Heading.Notes(doc: doc == "" ? nil : doc, since: since, deprecation: deprecation)
    }
    return heading
  }
}
