import UIGenDiagnostics
import UIGenSchemaModel

/// Judges a change of schemas by what each side may send and what the other then refuses.
package enum Comparison {
  /// Every break, with a witness, and every warning, in the order of their places; and what went without saying.
  package typealias Outcome = (diagnostics: [Diagnostic], remarks: [String])

  /// - Parameter judgesBoth: Whether a new app must work with the old web too, as an old app must with the new web.
  package static func compare(old: Schema, new: Schema, judgesBoth: Bool) -> Outcome {
    let (old, new) = (Version(old, isNew: false), Version(new, isNew: true))
    var flows = [Flow(from: new, .web, to: old), Flow(from: old, .native, to: new)]
    if judgesBoth { flows += [Flow(from: old, .web, to: new), Flow(from: new, .native, to: old)] }
    for flow in flows { flow.compare() }

    let unheld = UnheldTypes(old: old, new: new)
    let typeFlows = [Flow(ofTypesFrom: new, to: old)] + (judgesBoth ? [Flow(ofTypesFrom: old, to: new)] : [])
    for flow in typeFlows { flow.compare(unheld) }
    var result = outcome(of: flows + typeFlows, and: flows[0].additions())
    if !unheld.unmatched.isEmpty {
      let names = listed(unheld.unmatched, joinedBy: "and", most: 4)
      result.remarks.insert("not compared, being in no record and gone from NEW: " + names, at: 0)
    }
    return result
  }

  /// Judges one document, which NEW writes and OLD reads.
  /// - Parameter judgesBoth: Whether NEW must also read what OLD writes.
  package static func compare(old: (Schema, Document), new: (Schema, Document), judgesBoth: Bool) -> Outcome {
    let sides = [(new, true), (old, false)].map { side, isNew in
      let version = Version(side.0, isNew: isNew, isForDocuments: true)
      return (version: version, root: version.grammar.term(for: side.1))
    }
    let flows = zip(sides, sides.reversed()).prefix(judgesBoth ? 2 : 1).map { writer, reader in
      let flow = Flow(ofTypesFrom: writer.version, to: reader.version)
      flow.compare(bare: writer.root, with: reader.root)
      flow.finish()
      return flow
    }
    return outcome(of: flows, and: [])
  }

  private static func outcome(of flows: [Flow], and additions: [Diagnostic]) -> Outcome {
    // A warning speaks of OLD and NEW, and so is the same in whichever direction it was found.
    var seen: Set<Diagnostic> = []
    let diagnostics = (flows.flatMap(\.diagnostics) + additions).filter {
      $0.witness != nil || seen.insert($0).inserted
    }
    let sorted = diagnostics.enumerated().sorted {
      let (left, right) = ($0.element.location, $1.element.location)
      return (left.file, left.line, left.column, $0.offset) < (right.file, right.line, right.column, $1.offset)
    }
    var remarks: [String] = []
    if case let count = flows.reduce(0, { $0 + $1.unwitnessed }), count > 0 {
      remarks.append("\(counted(count, "break")) without a witness, to keep the report short")
    }
    return (sorted.map(\.element), remarks)
  }
}
