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

  /// A type as the schema names it in a place that only some kinds of type may take.
  struct TypeUse {
    var type: TypeExpression
    var location: SourceLocation
  }

  var schema = Schema()
  var faults: Faults
  /// Types with a fault of their own. What uses them goes unchecked, so that one fault gives one error.
  var brokenTypes = Set<TypeID>()
  /// Those that fields declare in place, and the placeholder. Their numbers follow those of the named types.
  var unnamedTypes: [TypeDeclaration] = []
  /// For each type that is declared in place, the key of its field.
  var fieldKeys: [TypeID: String] = [:]
  var ruledFields: [RuledField] = []
  /// The keys of declarations that have been reported as duplicates.
  var duplicates = Set<SourceLocation>()
  /// From a type's key to the value of its `tag`.
  var tagLocations: [SourceLocation: SourceLocation] = [:]
  /// What each `nullable` holds.
  var nullables: [TypeUse] = []
  var typeBases: [TypeID: [TypeUse]] = [:]
  var componentBases: [ComponentID: [TypeUse]] = [:]
  /// The types that `children` names with `of`.
  var childTypes: [ComponentID: TypeUse] = [:]
  var childrenLocations: [ComponentID: SourceLocation] = [:]
  /// The indices of those whose `envelope` has a fault.
  var brokenChannels = Set<Int>()
  var modulesWithNodeValues = Set<ModuleID>()

  private let namedTypeCount: Int

  init(typeCount: Int, faults: Faults) {
    self.faults = faults
    namedTypeCount = typeCount
    schema.types.reserveCapacity(typeCount)
  }

  mutating func addUnnamedType(_ declaration: TypeDeclaration) -> TypeID {
    unnamedTypes.append(declaration)
    return TypeID(namedTypeCount + unnamedTypes.count - 1)
  }

  /// A broken type. Only a schema with an error needs one, so no checked model holds it.
  mutating func addPlaceholder() -> TypeID {
    let heading = Heading(key: "?", typeName: "", memberName: "", location: SourceLocation(file: 0))
    let id = addUnnamedType(TypeDeclaration(heading: heading, module: ModuleID(0), kind: .fields([])))
    brokenTypes.insert(id)
    return id
  }

  func typesDeclaredInPlace(from index: Int) -> [TypeID] {
    (index..<unnamedTypes.count).map { TypeID(namedTypeCount + $0) }.filter { fieldKeys[$0] != nil }
  }

  func isBroken(_ type: TypeExpression) -> Bool {
    schema.resolve(type).base.typeID.map(brokenTypes.contains) ?? false
  }
}
