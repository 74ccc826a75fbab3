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
  private let objects: ContainerIndex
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
      if case .object(let container) = term.form {
        objects.append((id, container))
      } else if let value = term.constant {
        constants.insert(value)
      } else {
        ranges.append(id)
      }
    }
    (self.objects, self.lists) = (ContainerIndex(objects, in: grammar), ContainerIndex(lists, in: grammar))
  }

  var forms: [Term.Form] { options.map { grammar[$0].form } }

  /// Enough of the options to word a refusal: of thousands, the first few of each kind.
  private(set) lazy var representatives: [Term.ID] = {
    var counts: [[Bool]: Int] = [:]
    let samples: [WireValue] = [.null, true, 0, "", [], [:]]
    return options.filter { id in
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
