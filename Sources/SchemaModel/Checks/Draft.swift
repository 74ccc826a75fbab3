import UIGenDiagnostics

/// A schema that has been read, on its way through the checks that need all declarations at once.
struct Draft {
  /// A field or an alias that is written as a mapping, and so may have bounds, a default or a constant.
  struct RuledField {
    var field: Field
    var body: YAMLNode
    /// The key of the top-level declaration that holds it.
    var owner: SourceLocation
    var takesValues: Bool
  }

  var schema = Schema()
  var faults: Faults
  /// Stands where a type could not be read.
  let placeholder: TypeExpression
  /// Types with a fault of their own. What uses them goes unchecked, so that one fault gives one error.
  var brokenTypes: Set<TypeID>
  var ruledFields: [RuledField] = []
  /// The keys of declarations that have been reported as duplicates.
  var duplicates = Set<SourceLocation>()
  /// From a type's key to the value of its `tag`.
  var tagLocations: [SourceLocation: SourceLocation] = [:]

  init(typeCount: Int, faults: Faults) {
    self.faults = faults
    placeholder = .named(TypeID(typeCount))
    brokenTypes = [TypeID(typeCount)]
    schema.types.reserveCapacity(typeCount + 1)
  }

  mutating func addPlaceholderType() {
    let heading = Heading(key: "?", typeName: "", memberName: "", location: SourceLocation(file: 0))
    schema.types.append(TypeDeclaration(heading: heading, module: ModuleID(0), kind: .fields([])))
  }

  mutating func finished() -> Schema {
    schema.types.removeLast()
    return schema
  }

  func isBroken(_ type: TypeExpression) -> Bool {
    guard case .named(let id) = schema.resolve(type).base else { return false }
    return brokenTypes.contains(id)
  }
}
