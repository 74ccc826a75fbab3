import UIGenCore
import UIGenSampling
import UIGenSchemaModel

/// Some of the reader's terms, taken together: a value gets through if any of them accepts it.
final class Readers {
  let grammar: Grammar
  /// Without unions, except for `Grammar.any`.
  let options: [Term.ID]
  let takesAnything: Bool
  /// Messages and nodes are compared once, where they are declared, and not again wherever a field holds one.
  let takesMessages: Bool
  let takesNodes: Bool
  private var constants: Set<WireValue> = []
  /// The options that are neither constants nor objects.
  private(set) var ranges: [Term.ID] = []
  private(set) var casesByKey: [ExactString: Term.ID] = [:]
  private(set) var numbersByName: [String: Term.ID] = [:]
  private(set) var texts: [Texts] = []
  private(set) var embeddedContents: [Term.ID] = []
  /// The components of the nodes among them: with a tag, and without.
  private var tagged: [ExactString: ComponentID] = [:]
  private var tagless: [ExactString: ComponentID] = [:]
  private let plainObjects: [ContainerIndex.Entry]
  /// With the flat nodes, which are objects to a writer that has no nodes.
  private lazy var objects = ContainerIndex(
    plainObjects + ranges.compactMap(grammar.objectForm).compactMap { id in grammar[id].container.map { (id, $0) } },
    in: grammar)
  private let lists: ContainerIndex

  init(_ terms: [Term.ID], in grammar: Grammar) {
    self.grammar = grammar
    var seen: Set<Term.ID> = []
    options = terms.flatMap { grammar.options(of: $0, keeping: [Grammar.any]) }.filter { seen.insert($0).inserted }
    takesAnything = seen.contains(Grammar.any)
    let outermost = terms.flatMap { grammar.options(of: $0, keeping: [Grammar.any, Grammar.message, Grammar.tree]) }
    takesMessages = outermost.contains(Grammar.message)
    takesNodes = outermost.contains(Grammar.tree)
    var (objects, lists) = ([ContainerIndex.Entry](), [ContainerIndex.Entry]())
    for id in options {
      let term = grammar[id]
      if let key = term.caseKey.map(ExactString.init), casesByKey[key] == nil { casesByKey[key] = id }
      if let name = term.numberName { numbersByName[name] = id }
      if case .list(let container) = term.form { lists.append((id, container)) }
      if case .text(let own) = term.form { texts.append(own) }
      if case .embedded(let content) = term.form { embeddedContents.append(content) }
      if case .node(let component, _) = term.form {
        let key = ExactString(grammar.schema[component].heading.key)
        if term.omitsTag { tagless[key] = component } else { tagged[key] = component }
      }
      if case .object(let container) = term.form {
        objects.append((id, container))
      } else if let value = term.constant {
        constants.insert(value)
      } else {
        ranges.append(id)
      }
    }
    plainObjects = objects
    self.lists = ContainerIndex(lists, in: grammar)
  }

  var hasNodes: Bool { !tagged.isEmpty }
  var takesTaglessNodes: Bool { !tagless.isEmpty }
  var hasPatterns: Bool { texts.contains { !$0.constraints.patterns.isEmpty } }

  func component(named key: String, omitsTag: Bool) -> ComponentID? { (omitsTag ? tagless : tagged)[ExactString(key)] }

  /// All the strings that they take, except those that hold JSON.
  private(set) lazy var textLanguages: [TextLanguage] = {
    let words = (Array(constants) + Scalar.specialNumbers.filter(accept)).compactMap(\.stringValue)
    return texts.flatMap(TextLanguage.all) + (words.isEmpty ? [] : [TextLanguage(recognizers: [WordTrie(words)])])
  }()

  var forms: [Term.Form] { options.map { grammar[$0].form } }

  /// Enough of the options to word a refusal: of thousands, the first few of each kind.
  private(set) lazy var representatives: [Term.ID] = {
    var counts: [[Bool]: Int] = [:]
    let samples: [WireValue] = [.null, true, 0, "", [], [:]]
    return options.filter { id in
      guard !grammar[id].isOtherSpelling else { return false }
      let kind = samples.map(grammar[id].isOfSameKind) + [grammar[id].owner == nil, grammar[id].constant == nil]
      counts[kind, default: 0] += 1
      return counts[kind, default: 0] <= 64
    }
  }()

  func accept(_ value: WireValue) -> Bool {
    if constants.contains(value) || ranges.contains(where: { grammar.accepts(value, as: $0) }) { return true }
    guard let members = value.objectValue else { return false }
    return objects.candidates(for: members.lazy.map { ($0.key, $0.value) }).contains {
      grammar.accepts(value, as: $0.id)
    }
  }

  /// The lists among them if the term is a list, and otherwise the objects.
  func containers(like term: Term) -> ContainerIndex {
    if case .list = term.form { lists } else { objects }
  }
}
