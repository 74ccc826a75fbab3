import UIGenCore
import UIGenDiagnostics

/// What follows from readers taking the first branch of a `oneOf` that fits. The schema must be free of errors.
extension Draft {
  mutating func checkBranchOrder() {
    for index in schema.types.indices {
      guard case .oneOf(let branches) = schema.types[index].kind else { continue }
      reportUnreachable(branches)
      if schema.types[index].holdsSensitive { schema.types[index].kind = .oneOf(concealing(branches)) }
    }
  }

  /// A branch that may take a later one's secret is sensitive itself.
  private func concealing(_ branches: [Field]) -> [Field] {
    let secretive = branches.indices.filter { schema.holdsSensitive(schema.resolve(branches[$0])) }
    return branches.enumerated().map { index, branch in
      guard secretive.contains(where: { $0 > index && BranchExposure.exposes(branch, branches[$0], in: schema) })
      else { return branch }
      var concealed = branch
      concealed.rules = branch.rules ?? Field.Rules()
      concealed.rules?.isSensitive = true
      return concealed
    }
  }

  private func reportUnreachable(_ branches: [Field]) {
    let clues = branches.map(clues)
    let frequencies = Dictionary(clues.flatMap(\.offered).map { ($0, 1) }, uniquingKeysWith: +)
    // Each branch is filed under the rarest thing that it needs, so that thousands are not all compared in pairs.
    var filed: [WireValue?: [Int]] = [:]
    for (index, branch) in branches.enumerated() {
      let candidates = ([nil] + clues[index].offered).flatMap { filed[$0]?.prefix(64) ?? [] }.sorted()
      if let first = candidates.first(where: { BranchCover.covers(branches[$0], branch, in: schema) }) {
        faults.add(
          .unreachableBranch,
          "readers never take the branch \(quoted(branch.heading.key)): \(quoted(branches[first].heading.key)) comes "
            + "first, and fits all its values", at: branch.heading.location,
          other: Faults.Label(location: branches[first].heading.location, text: "this one takes them"),
          hint: "put the narrower branch first, or tell them apart with a required or a 'const' field")
      }
      filed[clues[index].needed.min { frequencies[$0] ?? 0 < frequencies[$1] ?? 0 }, default: []].append(index)
    }
  }

  /// The keys and constants that a struct needs of a value, and those that its own values have.
  private func clues(of branch: Field) -> (needed: [WireValue], offered: [WireValue]) {
    guard case .fields(let fields) = schema.kind(of: schema.resolve(branch)) else { return ([], []) }
    func clues(_ field: Field) -> [WireValue] {
      [.string(field.heading.key)] + (field.constant.map { [[.string(field.heading.key), $0.json]] } ?? [])
    }
    return (fields.filter { schema.presence(of: $0).isRequired }.flatMap(clues), fields.flatMap(clues))
  }
}
