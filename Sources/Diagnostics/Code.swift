/// The stable name of a kind of fault. Scripts and reports depend on the raw values.
package enum Code: String, CaseIterable, Sendable {
  // Schemas.
  case invalidYAML = "invalid-yaml"
  case unsupportedVersion = "unsupported-version"
  case missingKey = "missing-key"
  case unknownKey = "unknown-key"
  case invalidValue = "invalid-value"
  case invalidType = "invalid-type"
  case invalidDefault = "invalid-default"
  case unknownType = "unknown-type"
  case unknownModule = "unknown-module"
  case unknownReference = "unknown-reference"
  case duplicateName = "duplicate-name"
  case nameCollision = "name-collision"
  case importCycle = "import-cycle"
  case infiniteType = "infinite-type"
  case messageKey = "message-key"

  // Schemas and logs.
  case duplicateKey = "duplicate-key"
  case limitExceeded = "limit-exceeded"

  /// How grave the fault is before any flag raises or lowers it.
  package var severity: Severity { self == .messageKey ? .warning : .error }
}

package enum Severity: String, Sendable {
  case warning, error
}
