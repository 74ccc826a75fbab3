import UIGenCodeGen
import UIGenSchemaModel

extension SwiftEmitter {
  /// The static member of `_UIGen1.Rule` for a pattern.
  func name(of constant: PatternConstants.Constant) -> String {
    "pattern\(constant.tag)Of\(schema[constant.module].name)"
  }

  func emitPattern(_ constant: PatternConstants.Constant, to out: inout Printer) {
    out.block("nonisolated extension _UIGen1.Rule {") { out in
      let arguments = [SwiftText.quoted(pattern: constant.pattern.source), "table: \"\(constant.pattern.table)\""]
      out.list("\(access)static let \(name(of: constant)) = pattern(", arguments, ")")
    }
  }
}
