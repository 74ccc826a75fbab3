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
  case unreachableBranch = "unreachable-branch"
  case ambiguousName = "ambiguous-name"
  case curlyQuotes = "curly-quotes"

  // Imports of JSON Schema.
  case widened

  // Schemas and logs.
  case duplicateKey = "duplicate-key"
  case limitExceeded = "limit-exceeded"

  // Records.
  case invalidJSON = "invalid-json"
  case unknownRecord = "unknown-record"
  case emptyLog = "empty-log"
  case truncatedRecord = "truncated-record"
  case missingField = "missing-field"
  case wrongType = "wrong-type"
  case unknownValue = "unknown-value"
  case outOfRange = "out-of-range"
  case invalidFormat = "invalid-format"
  case noMatch = "no-match"
  case unknownComponent = "unknown-component"
  case unknownEvent = "unknown-event"
  case unknownAction = "unknown-action"
  case badChild = "bad-child"
  case unknownStyle = "unknown-style"
  case tooNew = "too-new"
  case wrongPlatform = "wrong-platform"
  case forbiddenField = "forbidden-field"
  case unknownField = "unknown-field"
  case unknownAttribute = "unknown-attribute"
  case unlistedValue = "unlisted-value"
  case deprecated
  case privateRecord = "private-record"
  case unreadLog = "unread-log"
  case roundedNumber = "rounded-number"
  case wrongEvent = "wrong-event"
  case duplicateID = "duplicate-id"
  case droppedMessage = "dropped-message"

  // Conversations.
  case orphanReply = "orphan-reply"
  case unexpectedReply = "unexpected-reply"
  case outOfOrder = "out-of-order"
  case ignoredMessage = "ignored-message"
  case wrongDirection = "wrong-direction"
  case duplicateRequest = "duplicate-request"
  case duplicateReply = "duplicate-reply"
  case mismatchedReply = "mismatched-reply"
  case unansweredRequest = "unanswered-request"
  case lateReply = "late-reply"
  case unknownErrorCode = "unknown-error-code"
  case unknownNode = "unknown-node"
  case unexpectedMessage = "unexpected-message"
  case lowCoverage = "low-coverage"

  // Changes between two schemas.
  case newDeclaration = "new-declaration"
  case changedTransport = "changed-transport"
  case changedDefault = "changed-default"
  case likelyRename = "likely-rename"
  case changedNumber = "changed-number"

  /// How grave the fault is before any flag raises or lowers it.
  package var severity: Severity {
    switch self {
    case .messageKey, .truncatedRecord, .unknownField, .unknownAttribute, .unlistedValue, .deprecated, .ignoredMessage,
      .lateReply, .unknownErrorCode, .unknownNode, .unexpectedMessage, .newDeclaration, .changedDefault,
      .unreachableBranch, .ambiguousName, .curlyQuotes, .privateRecord, .unreadLog, .roundedNumber, .wrongEvent,
      .duplicateID, .droppedMessage, .likelyRename, .changedNumber, .widened:
      .warning
    default: .error
    }
  }
}

package enum Severity: String, Sendable {
  case warning, error
}
