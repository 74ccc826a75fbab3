/// How an output folder differs from what a command would put there.
package struct OutputChanges {
  package var missing: [String] = []
  package var outdated: [String] = []
  package var stale: [String] = []
  /// What stands at a generated file's path, and is not uigen's.
  package var foreign: [String] = []
  package var unchanged = 0

  package init() {}

  package var isEmpty: Bool { missing.isEmpty && outdated.isEmpty && stale.isEmpty && foreign.isEmpty }

  /// `2 written, 1 removed, 5 unchanged`.
  package var summary: String {
    let counts = [(missing.count + outdated.count, "written"), (stale.count, "removed"), (unchanged, "unchanged")]
    return counts.filter { $0.0 > 0 || $0.1 == "written" }.map { "\($0) \($1)" }.joined(separator: ", ")
  }

  package static func + (left: Self, right: Self) -> Self {
    var sum = left
    sum.missing += right.missing
    sum.outdated += right.outdated
    sum.stale += right.stale
    sum.foreign += right.foreign
    sum.unchanged += right.unchanged
    return sum
  }
}
