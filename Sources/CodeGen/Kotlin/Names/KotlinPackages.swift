import UIGenCodeGen
import UIGenSchemaModel

package struct KotlinPackage: Hashable, Sendable {
  /// As source spells it, with any keyword in backticks.
  package let name: String
  /// Where its files go, without a final slash.
  package let folder: String

  package init(_ segments: [String]) {
    var names = segments.map(KotlinNames.escaped)
    // At the start of a qualified type, these would be read as its modifier.
    if let first = names.first, ["dynamic", "out", "suspend"].contains(first) { names[0] = "`\(first)`" }
    name = names.joined(separator: ".")
    folder = segments.joined(separator: "/")
  }

  /// Takes names joined by dots.
  package init(_ path: String) {
    self.init(path.split(separator: ".").map(String.init))
  }

  /// Its first name.
  var root: String { String(decoding: folder.utf8.prefix { $0 != UInt8(ascii: "/") }, as: UTF8.self) }
}

/// The package of each module and of the runtime, all inside that of `--kotlin-package`.
package struct KotlinPackages: Sendable {
  /// That of `--kotlin-package`. Its name and its folder are empty without the flag.
  package let base: KotlinPackage
  package let runtime: KotlinPackage
  private let modules: [KotlinPackage]

  package init(schema: Schema, options: GeneratorOptions) {
    let prefix = (options.kotlinPackage ?? "").split(separator: ".").map(String.init)
    base = KotlinPackage(prefix)
    runtime = KotlinPackage(prefix + ["uigen"])
    var pool = KotlinNamePool(reserving: ["uigen"] + (prefix.isEmpty ? Self.platformRoots : []))
    let wanted = schema.modules.map { $0.name.lowercased() }.map { KotlinNames.isKeyword($0) ? $0 + "_" : $0 }
    modules = pool.claim(wanted).map { KotlinPackage(prefix + [$0]) }
  }

  package subscript(module: ModuleID) -> KotlinPackage { modules[module.index] }

  /// Why this text can't be given to `--kotlin-package`; nil if it can.
  package static func fault(inPrefix text: String) -> String? {
    let segments = text.split(separator: ".", omittingEmptySubsequences: false)
    let areNames = segments.allSatisfy { segment in
      segment.utf8.first.map { ($0 | 0x20) &- 0x61 < 26 } == true
        && segment.utf8.allSatisfy { ($0 | 0x20) &- 0x61 < 26 || $0 &- 0x30 < 10 || $0 == UInt8(ascii: "_") }
    }
    guard areNames else {
      return "its names must start with a letter, hold only ASCII letters, digits and _, and be joined by dots"
    }
    return ["java", "kotlin"].first { $0 == segments[0] }.map { "the packages under \($0) belong to the platform" }
  }

  /// The compiler, the JVM or Android keep these to themselves.
  private static let platformRoots = ["android", "androidx", "java", "javax", "kotlin", "kotlinx"]
}
