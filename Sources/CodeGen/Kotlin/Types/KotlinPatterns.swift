import UIGenCodeGen
import UIGenSchemaModel

/// Each distinct pattern is one top-level constant, which importing modules share.
struct KotlinPatterns {
  /// A class file's constant holds 65,535 bytes.
  private static let pieceLength = 60_000
  private let scope: KotlinScope

  init(_ scope: KotlinScope) {
    self.scope = scope
  }

  func reference(to pattern: Pattern) -> String {
    let constant = scope.context.patterns.constant(for: pattern, in: scope.moduleID)
    return scope.reference(to: name(of: constant), of: constant.module)
  }

  func emit(_ constant: PatternConstants.Constant, to out: inout Printer) {
    let table = Array(constant.pattern.table.utf8)
    let pieces = stride(from: 0, to: table.count, by: Self.pieceLength).map { start in
      KotlinText.quoted(String(decoding: table[start...].prefix(Self.pieceLength), as: UTF8.self))
    }
    let type = scope.runtime("WirePattern")
    out.line("@" + scope.runtime("InternalUigenApi"))
    out.arguments(
      "public val \(name(of: constant)): \(type) = \(type)(", [KotlinText.quoted(raw: constant.pattern.source)] + pieces
    )
  }

  /// No type's name has an underscore after a letter, and no two modules share a package.
  private func name(of constant: PatternConstants.Constant) -> String {
    let module = scope.context.packages[constant.module].folder.split(separator: "/").last ?? ""
    return "\(module.uppercased())_PATTERN_\(constant.tag)"
  }
}
