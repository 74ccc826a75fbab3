import UIGenDiagnostics
import UIGenSchemaModel

/// Checks single JSON values against one type. Make it once, and use it from one thread at a time.
package final class ValueChecker {
  private let book: Rulebook
  private let shape: ShapeID
  private var checker: Checker

  package init(_ schema: Schema, type: TypeExpression, bounds: Bounds = Bounds()) {
    let builder = TableBuilder(schema, options: ValidationOptions())
    builder.addNodes(rootMessages: schema.holdsMessages(type) ? schema.rootMessages : nil)
    shape = builder.shape(of: type, bounds: bounds, Label(name: "the value"))
    book = builder.finish()
    checker = Checker(book)
  }

  /// Errors and warnings, each with the offset of what is at fault. `Code.severity` tells them apart.
  package func faults(in json: Bytes) -> [(code: Code, offset: Int)] {
    checker.reset()
    checker.start(on: json)
    do {
      try checker.check(shape)
      try checker.scanner.finish()
    } catch {
      return [(error.reason == .tooDeep ? .limitExceeded : .invalidJSON, error.offset)]
    }
    return (0..<checker.findings.count).map { (checker.findings[$0].problem.code, Int(checker.findings[$0].offset)) }
  }
}
