import UIGenCore
import UIGenSampling
import UIGenSchemaModel

/// Finds a value that the writer may send and that each of several readers refuses, or shows that there is none.
///
/// This is inclusion between tree grammars. A question that comes up again inside itself is assumed to have no
/// answer, since the smallest answer never needs itself; that is what ends recursion.
final class Counterexamples {
  private struct Question: Hashable {
    var written: Term.ID
    var readers: ObjectIdentifier
  }

  let sampler: ValueSampler
  let reader: Grammar
  /// The components whose nodes were let through unopened, and that the caller has to compare.
  var assumed: [(written: ComponentID, read: ComponentID)] = []
  private lazy var knownComponents = Set(reader.schema.components.map { ExactString($0.heading.key) })
  private var readersByTerms: [[Term.ID]: Readers] = [:]
  private var answers: [Question: WireValue] = [:]
  private var cleared: Set<Question> = []
  private var clearedInOrder: [Question] = []
  private var stepsLeft = 0

  init(written sampler: ValueSampler, readBy reader: Grammar) {
    self.sampler = sampler
    self.reader = reader
  }

  var writer: Grammar { sampler.grammar }

  func readers(_ terms: [Term.ID]) -> Readers {
    if let known = readersByTerms[terms] { return known }
    let readers = Readers(terms, in: reader)
    readersByTerms[terms] = readers
    return readers
  }

  /// The writer's options that these readers have to be asked about.
  func options(of written: Term.ID, for readers: Readers) -> [Term.ID] {
    guard !readers.takesAnything else { return [] }
    let shared = (readers.takesMessages ? [Grammar.message] : []) + (readers.takesNodes ? [Grammar.tree] : [])
    let settled = writer.isForDocuments ? [] : shared
    return writer.options(of: written, keeping: settled + [Grammar.any]).filter { !settled.contains($0) }
  }

  func search(_ option: Term.ID, refusedBy readers: Readers, atDepth depth: Int) throws(TooHard) -> WireValue? {
    stepsLeft = 200_000
    return try find(option: option, readers, depth: depth)
  }

  func find(_ written: Term.ID, refusedBy terms: [Term.ID], depth: Int) throws(TooHard) -> WireValue? {
    let readers = readers(Set(terms).sorted())
    for option in options(of: written, for: readers) {
      if let value = try find(option: option, readers, depth: depth) { return value }
    }
    return nil
  }

  func takeStep() throws(TooHard) {
    stepsLeft -= 1
    if stepsLeft < 0 { throw TooHard() }
  }

  private func find(option: Term.ID, _ readers: Readers, depth: Int) throws(TooHard) -> WireValue? {
    guard writer.hasValue(option, atDepth: depth) else { return nil }
    if option == Grammar.any {
      for part in writer.options(of: option) {
        if let value = try find(option: part, readers, depth: depth) { return value }
      }
      return nil
    }
    let term = writer[option]
    if case .embedded(let content) = term.form {
      return try find(embedding: content, refusedBy: readers, depth: depth + term.levels)
    }
    if case .node(let component, _) = term.form {
      let key = writer.schema[component].heading.key
      if let match = readers.component(named: key, omitsTag: term.omitsTag) {
        assumed.append((component, match))
        return nil
      }
      let isUnknown = readers.hasNodes && !term.omitsTag && !knownComponents.contains(ExactString(key))
      // In a log, a component that the reader lacks is dealt with where it is declared.
      if isUnknown, !writer.isForDocuments { return nil }
      if let object = writer.objectForm(of: option) { return try find(option: object, readers, depth: depth) }
    }
    guard !term.isUnlisted, let assembly = Assembly(term) else {
      return try firstCandidate(of: option, refusedBy: readers)
    }

    let question = Question(written: option, readers: ObjectIdentifier(readers))
    if let known = answers[question] { return known }
    guard cleared.insert(question).inserted else { return nil }
    let mark = clearedInOrder.count
    clearedInOrder.append(question)
    var isCleared = false
    defer {
      // What was cleared since may rest on the assumption that has just failed.
      if !isCleared {
        cleared.subtract(clearedInOrder[mark...])
        clearedInOrder.removeSubrange(mark...)
      }
    }
    let value = try find(option, assembly, refusedBy: readers, depth: depth)
    (answers[question], isCleared) = (value, value == nil)
    return value
  }
}
