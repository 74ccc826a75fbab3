import UIGenDiagnostics
import UIGenSchemaModel

/// Judges a change of schemas by what each side may send and what the other then refuses.
package enum Comparison {
  /// Every break, with a witness, and every warning, in the order of their places; and what went without saying.
  /// - Parameter judgesBoth: Whether a new app must work with the old web too, as an old app must with the new web.
  package static func compare(old: Schema, new: Schema, judgesBoth: Bool) -> (
    diagnostics: [Diagnostic], remarks: [String]
  ) {
    let (old, new) = (Version(old, isNew: false), Version(new, isNew: true))
    var flows = [Flow(from: new, .web, to: old), Flow(from: old, .native, to: new)]
    if judgesBoth { flows += [Flow(from: old, .web, to: new), Flow(from: new, .native, to: old)] }
    for flow in flows { flow.compare() }

    let unheld = UnheldTypes(old: old, new: new)
    let typeFlows = [Flow(ofTypesFrom: new, to: old)] + (judgesBoth ? [Flow(ofTypesFrom: old, to: new)] : [])
    for flow in typeFlows { flow.compare(unheld) }
    flows += typeFlows

    // A warning speaks of OLD and NEW, and so is the same in whichever direction it was found.
    var seen: Set<Diagnostic> = []
    let diagnostics = (flows.flatMap(\.diagnostics) + flows[0].additions()).filter {
      $0.witness != nil || seen.insert($0).inserted
    }
    let sorted = diagnostics.enumerated().sorted {
      let (left, right) = ($0.element.location, $1.element.location)
      return (left.file, left.line, left.column, $0.offset) < (right.file, right.line, right.column, $1.offset)
    }
    var remarks: [String] = []
    if !unheld.unmatched.isEmpty {
      remarks.append(
        "not compared, being in no record and gone from NEW: " + listed(unheld.unmatched, joinedBy: "and", most: 4))
    }
    if case let count = flows.reduce(0, { $0 + $1.unwitnessed }), count > 0 {
      remarks.append("\(counted(count, "break")) without a witness, to keep the report short")
    }
    return (sorted.map(\.element), remarks)
  }
}
