import UIGenCommandKit
import UIGenLogCheck
import UIGenSchemaModel

extension Invocation {
  /// The checked model, for a command that deals in records: there, each name on the wire must mean one thing.
  func unambiguousSchema() throws -> Schema {
    let schema = try checkedSchema()
    _ = try Validator(schema, options: ValidationOptions())
    return schema
  }
}
