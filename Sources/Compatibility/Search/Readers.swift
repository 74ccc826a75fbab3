import UIGenCore
import UIGenSampling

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
  private(set) var ranges: [Term.ID] = []

  init(_ terms: [Term.ID], in grammar: Grammar) {
    self.grammar = grammar
    var seen: Set<Term.ID> = []
    options = terms.flatMap { grammar.options(of: $0, keeping: [Grammar.any]) }.filter { seen.insert($0).inserted }
    takesAnything = seen.contains(Grammar.any)
    let outermost = terms.flatMap { grammar.options(of: $0, keeping: [Grammar.any, Grammar.message, Grammar.tree]) }
    takesMessages = outermost.contains(Grammar.message)
    takesNodes = outermost.contains(Grammar.tree)
    for id in options {
      if case .constant(let value) = grammar[id].form { constants.insert(value) } else { ranges.append(id) }
    }
  }

  var forms: [Term.Form] { options.map { grammar[$0].form } }

  func accept(_ value: WireValue) -> Bool {
    constants.contains(value) || ranges.contains { grammar.accepts(value, as: $0) }
  }

  /// The objects among them if the term is an object, and the lists if it is a list.
  func containers(like term: Term) -> [(id: Term.ID, container: Container)] {
    ranges.compactMap { id in
      switch (term.form, grammar[id].form) {
      case (.object, .object(let container)), (.list, .list(let container)): (id, container)
      default: nil
      }
    }
  }
}
