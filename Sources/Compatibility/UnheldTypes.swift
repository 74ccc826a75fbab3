import UIGenSampling
import UIGenSchemaModel

/// The types that no record can hold, in either version. Whatever carries them is unknown, so they pair by name.
struct UnheldTypes {
  private(set) var pairs: [(old: TypeID, new: TypeID)] = []
  /// The names of those of OLD that NEW lacks, and that no pair holds.
  private(set) var unmatched: [String] = []

  init(old: Version, new: Version) {
    let (heldInOld, heldInNew) = (old.schema.heldTypes, new.schema.heldTypes)
    let namesakes = Dictionary(grouping: new.schema.types.indices.map(TypeID.init)) {
      ExactString(new.schema[$0].heading.key)
    }
    var dropped: [TypeID] = []
    for module in old.schema.modules where module.isGenerated {
      for id in module.types where !heldInOld.contains(id) {
        let candidates = namesakes[ExactString(old.schema[id].heading.key)] ?? []
        guard
          let match = candidates.first(where: { new.schema[new.schema[$0].module].name == module.name })
            ?? candidates.first
        else {
          dropped.append(id)
          continue
        }
        if !heldInNew.contains(match) { pairs.append((id, match)) }
      }
    }
    let compared = old.schema.types(reachedFrom: pairs.map { .named($0.old) })
    unmatched = dropped.filter { !compared.contains($0) }.map { old.schema[$0].heading.key }
  }
}

extension Schema {
  fileprivate var heldTypes: Set<TypeID> {
    let payloads = components.flatMap(\.payloads) + bridges.flatMap(\.payloads) + channels.flatMap(\.payloads)
    let roots = payloads.flatMap { $0?.typeExpressions ?? [] } + (components.isEmpty ? [] : modifiers.map(\.field.type))
    return types(reachedFrom: roots + rootMessages.map(TypeExpression.named))
  }

  fileprivate func types(reachedFrom roots: [TypeExpression]) -> Set<TypeID> {
    var (reached, pending) = (Set<TypeID>(), roots)
    while let next = pending.popLast() {
      if let id = next.innermost.typeID, reached.insert(id).inserted { pending += self[id].typeExpressions }
    }
    return reached
  }
}

extension Flow {
  func compare(_ unheld: UnheldTypes) {
    for (old, new) in unheld.pairs {
      let (written, read) = writer.isNew ? (new, old) : (old, new)
      compare(bare: Grammar.term(for: written), with: Grammar.term(for: read))
    }
  }
}
