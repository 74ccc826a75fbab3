import UIGenCodeGen
import UIGenSchemaModel

/// A type that holds a secret gets a mirror without it, which is what `print`, `dump` and interpolation go by.
extension SwiftEmitter {
  func conformances(isRedacting: Bool) -> String {
    isRedacting ? "UIGenRuntime.WireCodable, _UIGen1.Redacting" : "UIGenRuntime.WireCodable"
  }

  func emitMirror(to out: inout Printer, _ body: (inout Printer) -> Void) {
    out.blankLine()
    out.block("\(access)var _mirror: Swift.Mirror {", body)
  }

  func emitMirror(cases: [(label: String, statement: String)], to out: inout Printer) {
    emitMirror(to: &out) { out in
      out.switch("self", caseCount: cases.count) { for (label, statement) in cases { $0.case(label, statement) } }
    }
  }

  /// What a mirror shows of a value.
  static func shown(_ value: String, _ layers: TypeLayers) -> String { layers.isSensitive ? #""$redacted""# : value }

  /// The `switch` case for an enum's case that holds one value.
  static func mirrorCase(_ name: SwiftNames.Member, _ layers: TypeLayers) -> (label: String, statement: String) {
    (
      "case .\(name.plain)\(layers.isSensitive ? "" : "(let value)"):",
      "_UIGen1.mirror(self, case: \(SwiftText.quoted(name.plain)), \(shown("value", layers)))"
    )
  }
}
