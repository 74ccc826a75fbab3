import UIGenCodeGen
import UIGenSchemaModel

/// A place in a Kotlin file. It says how to refer to a class from there, and notes the imports that this takes.
///
/// A name is imported unless something hides it. It is then qualified, or imported under an alias where a variable might
/// hide its package in turn. A schema may call a type `String` or `WireCodec`, so every class's name goes through here.
struct KotlinScope {
  /// First names of packages that generated code gives to no variable of its own.
  static let usualRoots = WordSet("android androidx co com dev io java kotlin kotlinx net org uigen")

  let context: KotlinContext
  let moduleID: ModuleID
  let imports: KotlinImports
  /// The file's own package.
  let package: KotlinPackage
  /// The type parameter of the generic class or function that is being written.
  private(set) var message = "Message"
  private var hidden: [Set<String>] = []

  /// The top level of a file. With a `package`, the file lies outside the module, as a stub does.
  init(context: KotlinContext, module: ModuleID, package: KotlinPackage? = nil) {
    self.context = context
    self.package = package ?? context.packages[module]
    moduleID = module
    imports = KotlinImports()
  }

  var schema: Schema { _read { yield context.schema } }
  var module: Module { _read { yield context.schema[moduleID] } }

  /// The scope inside a declaration that has, or inherits, these nested classes, entries or type parameters.
  func hiding(_ names: [String]) -> KotlinScope {
    var inner = self
    if !names.isEmpty { inner.hidden.append(Set(names)) }
    return inner
  }

  /// The scope of something generic over its messages, whose type parameter is then `message`. Call it after `hiding`.
  func generic() -> KotlinScope {
    let name = unhiddenName("Message")
    var inner = hiding([name])
    inner.message = name
    return inner
  }

  /// A name for a type parameter or a nested class that no other in this scope has.
  func unhiddenName(_ wanted: String) -> String {
    var name = wanted
    while isHidden(name) { name += "_" }
    return name
  }

  /// The name under which this module declares a type's `typeName`, or one of `GeneratedNames`.
  func topLevelName(_ name: String) -> String { context.topLevelName(name, in: moduleID) }

  /// A class or a top-level function of the runtime.
  func runtime(_ name: String) -> String { library(context.packages.runtime, name) }

  /// A class that Kotlin imports by itself, such as `String`, `List` or `Deprecated`.
  func kotlin(_ name: String) -> String {
    let package = Self.collections.contains(name) ? Self.collectionsPackage : Self.kotlinPackage
    return library(package, name, isImplicit: true)
  }

  /// The annotation, without its `@`, for code that names what a schema has deprecated.
  var deprecationSuppression: String { kotlin("Suppress") + #"("DEPRECATION", "TYPEALIAS_EXPANSION_DEPRECATION")"# }

  /// Any other class or top-level function: `library("java.util", "UUID")`.
  func library(_ package: String, _ name: String) -> String { library(KotlinPackage(package), name) }

  /// A top-level class of any module, given the Kotlin name that the context has for it.
  ///
  /// - Parameter isType: Whether it stands only as a type, where no variable can hide it. Otherwise it may stand anywhere.
  func reference(to name: String, of owner: ModuleID, isType: Bool = false) -> String {
    let home = context.packages[owner]
    let isOwn = owner == moduleID && home == package
    let isFree = owner == moduleID || context.owners(of: name, seenFrom: moduleID).allSatisfy { $0 == owner }
    guard isFree, !isHidden(name), isType || !context.hasMember(named: name, in: moduleID) else {
      return isType ? home.name + "." + name : detour(to: name, in: home, isFree: isFree)
    }
    if !isOwn { imports.add(name, from: home) }
    return name
  }

  /// A declared type, without type arguments.
  func reference(to id: TypeID, isType: Bool = false) -> String {
    reference(to: context.name(of: id), of: schema[id].module, isType: isType)
  }

  private func library(_ home: KotlinPackage, _ name: String, isImplicit: Bool = false) -> String {
    let isFree = context.owners(of: name, seenFrom: moduleID).isEmpty
    guard isFree, !isHidden(name) else { return detour(to: name, in: home, isFree: isFree) }
    if !isImplicit { imports.add(name, from: home) }
    return name
  }

  /// - Parameter isFree: Whether the plain name means this class elsewhere in the file.
  private func detour(to name: String, in home: KotlinPackage, isFree: Bool) -> String {
    let root = home.root
    if Self.usualRoots.contains(root), !context.hasMember(named: root, in: moduleID) { return home.name + "." + name }
    let path = home.folder.split(separator: "/").map { $0.prefix(1).uppercased() + $0.dropFirst() }
    let alias = KotlinNames.alias((path + [KotlinNames.unescaped(name)]).joined(separator: "_"))
    imports.add(name, from: home, as: alias)
    // An alias takes the plain name out of the file, unless that is imported too.
    if isFree { imports.add(name, from: home) }
    return alias
  }

  private func isHidden(_ name: String) -> Bool { name == "Companion" || hidden.contains { $0.contains(name) } }

  private static let kotlinPackage = KotlinPackage("kotlin")
  private static let collectionsPackage = KotlinPackage("kotlin.collections")
  private static let collections = WordSet("Collection Iterable List Map MutableList MutableMap Set")
}
