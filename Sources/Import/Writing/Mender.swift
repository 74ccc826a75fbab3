import UIGenDiagnostics
import UIGenSchemaModel
import UIGenYAMLWriter

/// Changes the declarations until they pass `check`, so that its rules need not be known here.
struct Mender {
  private let declarations: [Declaration]
  private let faults: ImportFaults
  private var numbers: [String: Int] = [:]
  private var promoted: Set<ObjectIdentifier> = []
  /// What this round has changed, whose other faults may be gone with that.
  private var mended: Set<ObjectIdentifier> = []

  init(_ declarations: [Declaration], faults: ImportFaults) {
    (self.declarations, self.faults) = (declarations, faults)
  }

  /// - Parameter keys: The key on each line of the text that was checked.
  /// - Returns: Whether anything was changed.
  mutating func mend(_ diagnostics: [Diagnostic], keys: [YAMLEntry?], writer: OutlineWriter) -> Bool {
    mended = []
    let cycles = diagnostics.contains { $0.code == .infiniteType } ? cycles() : [:]
    for diagnostic in diagnostics {
      let entries = ([diagnostic.location] + diagnostic.related).compactMap { keys.dropFirst($0.line - 1).first ?? nil }
      let origins = entries.compactMap(writer.origin)
      guard let origin = origins.first, !mended.contains(origin.identity) else { continue }
      let (declaration, member) = (origin.declaration, origin.member)
      if diagnostic.code == .nameCollision || diagnostic.code == .ambiguousName {
        // Of three that clash, the last two are each reported with the first.
        guard !origins.contains(where: { mended.contains($0.identity) }) else { continue }
        member?.notes.name = numbered(Names.memberName(member?.key ?? ""), or: "value")
        if member == nil { declaration.notes.name = numbered(Names.typeName(declaration.name), or: "Value") }
      } else if diagnostic.code == .unreachableBranch {
        guard let member, promote(member, over: origins.last?.member, in: declaration) else { continue }
      } else if diagnostic.severity == .warning {
        continue
      } else if let value = member?.defaultValue, entries[0].key == "default" || diagnostic.code == .invalidDefault {
        faults.leaveOut(value, because: diagnostic.message)
        member?.defaultValue = nil
      } else if diagnostic.code != .infiniteType
        || !breakCycle(cycles[member?.type?.declaration ?? declaration] ?? [])
      {
        giveUp(origin, because: diagnostic.message)
      }
      mended.insert(origin.identity)
    }
    return !mended.isEmpty
  }

  /// `check` judges a branch by what its writers write, but a struct's readers take more. So only a branch without
  /// structs is dropped, and another is moved up, once.
  private mutating func promote(_ branch: Member, over earlier: Member?, in union: Declaration) -> Bool {
    var named = branch.type?.term.declarations.first
    while case .alias(let type) = named?.kind { named = type.term.declarations.first }
    let isPlain = if case .enumeration = named?.kind { true } else { named == nil }
    guard isPlain || promoted.insert(ObjectIdentifier(branch)).inserted else { return false }
    union.members.removeAll { $0 === branch }
    if !isPlain { union.members.insert(branch, at: union.members.firstIndex { $0 === earlier } ?? 0) }
    return true
  }

  /// The last resort, which always passes.
  private func giveUp(_ origin: OutlineWriter.Origin, because reason: String) {
    let declaration = origin.declaration
    faults.widen("this takes any value, since \(reason)", at: origin.member?.place ?? declaration.place)
    if let member = origin.member {
      (member.type, member.constant) = (TypeUse(.any), nil)
    } else {
      declaration.clear()
    }
  }

  private mutating func numbered(_ name: String, or fallback: String) -> String {
    let stem = name.first?.isLetter == true ? name : fallback + name
    numbers[stem.lowercased(), default: 1] += 1
    return stem + String(numbers[stem.lowercased(), default: 1])
  }

  // MARK: Cycles

  /// For each declaration that may need itself, all that lie on the way.
  private func cycles() -> [Declaration: [Declaration]] {
    let numbers = Dictionary(uniqueKeysWithValues: zip(declarations, 0...))
    let graph = Graph(
      edges: declarations.map { declaration in
        var needed = declaration.bases + declaration.members.flatMap(Self.needs)
        if case .alias(let type) = declaration.kind { needed += type.term.declarations }
        return needed.compactMap { numbers[$0] }
      })
    let groups = graph.cycles.map { $0.map { declarations[$0] } }
    return Dictionary(uniqueKeysWithValues: groups.flatMap { group in group.map { ($0, group) } })
  }

  private static func needs(_ member: Member) -> [Declaration] {
    guard let type = member.type, !member.isOptional || member.defaultValue != nil else { return [] }
    switch type.term {
    case .nullable: return []
    case .list, .map: return type.facets.contains { $0.key == "minLength" } ? type.term.declarations : []
    default: return type.term.declarations
    }
  }

  /// Takes the step that loses least. Returns whether there was one.
  private mutating func breakCycle(_ cycle: [Declaration]) -> Bool {
    guard !cycle.contains(where: { mended.contains(ObjectIdentifier($0)) }) else { return true }
    let inside = Set(cycle)
    let fields = cycle.filter(\.hasFields).flatMap(\.members).filter { Self.needs($0).contains(where: inside.contains) }
    if fields.contains(where: { $0.defaultValue != nil }) {
      for field in fields {
        guard let value = field.defaultValue.take() else { continue }
        faults.leaveOut(value, because: "a type with such a default would hold itself for ever")
      }
    } else if !fields.isEmpty {
      for field in fields {
        faults.widen("no finite value fits this, so \(quoted(field.key)) becomes optional", at: field.place)
        field.isOptional = true
      }
    } else if let alias = cycle.first(where: \.isAlias), case .alias(let type) = alias.kind, cycle.allSatisfy(\.isAlias)
    {
      // Aliases alone can't form a cycle, but a union of one branch can.
      (alias.kind, alias.members) = (.oneOf, [Member("value", type, at: alias.place)])
    } else {
      return false
    }
    mended.formUnion(cycle.map(ObjectIdentifier.init))
    return true
  }
}
