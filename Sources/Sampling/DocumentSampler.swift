import UIGenCore
import UIGenSchemaModel

/// Valid values of one type or component, line by line: first all that it can hold, and then values at random.
package final class DocumentSampler: LineSampler {
  package private(set) var hasShownEverything = false

  private let values: ValueSampler
  private let root: Term.ID
  private var remaining: Int?

  /// - Parameter count: How many values; if nil, as many as the tour takes.
  package init(_ document: Document, in schema: Schema, seed: UInt64, count: Int?) {
    let grammar = Grammar(schema, isForDocuments: true)
    root = grammar.term(for: document)
    values = ValueSampler(grammar, style: .varied(seed: seed))
    remaining = count
  }

  package var unfitTexts: [UnfitText] {
    var reached: Set = [root]
    var pending = [root]
    while let id = pending.popLast() { pending += values.grammar[id].parts.filter { reached.insert($0).inserted } }
    return values.grammar.unfitTexts.filter { reached.contains($0.term) }
  }

  package func next() -> String? {
    guard remaining.map({ $0 > 0 }) ?? !hasShownEverything else { return nil }
    values.hasMoreToShow = false
    guard let value = try? values.value(of: root) else { return nil }
    hasShownEverything = !values.hasMoreToShow
    remaining = remaining.map { $0 - 1 }
    return value.description
  }
}
