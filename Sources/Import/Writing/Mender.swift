import UIGenDiagnostics
import UIGenSchemaModel

/// Changes the declarations until `check` has nothing to say, so that its rules need not be known here.
struct Mender {
  private let faults: ImportFaults
  private var numbers: [String: Int] = [:]
  /// What this round has changed, whose other faults may be gone with that.
  private var mended: Set<ObjectIdentifier> = []

  init(faults: ImportFaults) {
    self.faults = faults
  }

  /// - Parameter keys: The key on each line of the text that was checked.
  /// - Returns: Whether anything was changed.
  mutating func mend(_ diagnostics: [Diagnostic], keys: [YAMLEntry?], writer: OutlineWriter) -> Bool {
    mended = []
    for diagnostic in diagnostics {
      let entries = ([diagnostic.location] + diagnostic.related).compactMap { keys.dropFirst($0.line - 1).first ?? nil }
      let origins = entries.compactMap(writer.origin)
      guard let origin = origins.first,
        !origins.contains(where: { mended.contains(Self.identity(of: $0)) && diagnostic.code != .ambiguousName })
      else { continue }
      if mend(diagnostic, at: origin, under: entries[0].key) { mended.insert(Self.identity(of: origin)) }
    }
    return !mended.isEmpty
  }

  private mutating func mend(_ diagnostic: Diagnostic, at origin: OutlineWriter.Origin, under key: String) -> Bool {
    let (declaration, member) = (origin.declaration, origin.member)
    if diagnostic.code == .nameCollision || diagnostic.code == .ambiguousName {
      guard let member else {
        declaration.notes.name = numbered(Names.typeName(declaration.name))
        return true
      }
      member.notes.name = numbered(Names.memberName(member.key))
    } else if diagnostic.code == .unreachableBranch {
      declaration.members.removeAll { $0 === member }
    } else if diagnostic.severity == .warning {
      return false
    } else if let value = member?.defaultValue, key == "default" || diagnostic.code == .invalidDefault {
      faults.leaveOut(value, because: diagnostic.message)
      member?.defaultValue = nil
    } else if diagnostic.code == .infiniteType, case .structure = declaration.kind {
      let required = (member.map { [$0] } ?? declaration.members).filter {
        !$0.isOptional && $0.type?.declaration != nil
      }
      for field in required {
        faults.widen("no finite value fits this, so \(quoted(field.key)) becomes optional", at: field.place)
        field.isOptional = true
      }
      return !required.isEmpty
    } else if let member {
      faults.widen("this takes any value, since \(diagnostic.message)", at: member.place)
      (member.type, member.constant) = (TypeUse(.any), nil)
    } else {
      faults.widen("this takes any value, since \(diagnostic.message)", at: declaration.place)
      (declaration.kind, declaration.members, declaration.bases) = (.alias(TypeUse(.any)), [], [])
    }
    return true
  }

  private mutating func numbered(_ name: String) -> String {
    let stem = name.first?.isLetter == true ? name : "value" + name
    numbers[stem.lowercased(), default: 1] += 1
    return stem + String(numbers[stem.lowercased(), default: 1])
  }

  private static func identity(of origin: OutlineWriter.Origin) -> ObjectIdentifier {
    origin.member.map(ObjectIdentifier.init) ?? ObjectIdentifier(origin.declaration)
  }
}
