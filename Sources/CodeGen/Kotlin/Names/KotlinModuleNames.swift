import UIGenCodeGen
import UIGenSchemaModel

/// The top-level names of one module's package.
struct KotlinModuleNames: Sendable {
  /// Each of them, as source spells it.
  let all: [String]
  let catalog: String
  let sealedNode: String
  /// Those of its members' names that could hide a class or a package in an expression.
  private(set) var riskyMembers: Set<String> = []
  private(set) var hasDeprecations = false
  private var renamed: [String: String] = [:]
  private var pool = KotlinNamePool()

  init(_ module: Module, in schema: Schema) {
    let wanted = schema.declaredNames(in: module)
    let declared = pool.claim(wanted)
    for (wanted, given) in zip(wanted, declared) where wanted != given { renamed[wanted] = given }
    // These hide a class of the same name too: the module `View` has a `ViewNode`.
    catalog = pool.claim(module.name + "Catalog")
    sealedNode = pool.claim(module.name + "Node")
    all = declared + [catalog, sealedNode]
    schema.forEachHeading(in: module) { heading in
      if heading.deprecation != nil { hasDeprecations = true }
      let name = heading.memberName
      if name.utf8.first.map({ $0 &- 0x61 >= 26 }) == true || KotlinScope.usualRoots.contains(name) {
        riskyMembers.insert(KotlinNames.member(name))
      }
    }
  }

  /// For a type's `typeName`, or one of `GeneratedNames`.
  func declared(_ name: String) -> String { renamed[name] ?? name }

  /// For a name that only Kotlin derives, and that gives way to the declared ones.
  func derived(_ name: String) -> String { pool.firstFree(name) }
}
