import UIGenDiagnostics

/// A fault, as cheap to note as it can be. Only those that get printed are ever put into words.
struct Finding {
  var problem: Problem
  /// Whether the value is the `true` that an attribute without one stands for.
  var isImplied = false
  /// In the record's text.
  var offset: Int32
  /// The row that was broken. `Problem` says of which table.
  var subject = Int32.none
  /// Tells this fault from others of its problem and subject: a member, a JSON type, or the hash of a name.
  var detail = Int32.none
  /// How many faults it stands for. Over 1 only past the limit of what is printed, and 0 once withdrawn.
  var count: Int32 = 1
}

/// The ways to be at fault, which are finer than the codes. They fit the bits of a `UInt64`.
enum Problem: UInt8, CaseIterable {
  // Reading; no subject.
  case invalidJSON, unfinished, missingComma, trailingComma, unclosedArray, tooDeep, tooLarge, truncated
  case unknownRecord, ignoredMessage, emptyLog
  // The subject is a shape.
  case wrongType, fraction, caseNeedsPayload, caseTakesNoPayload, notOneCase, unknownValue, unlistedValue, notConstant
  case outOfBounds, overflow, wrongLength, invalidFormat, noMatch
  // The subject is a list, if there is one.
  case missingField, missingProperty, duplicateKey, unknownField, malformedPair, unknownAttribute, unknownStyle
  case unknownComponent, unknownBridge, unknownEvent, unknownAction, badChild, wrongDirection
  // The subject is a heading.
  case tooNew, deprecated
  // Conversations; the subject is a member, if there is one.
  case orphanReply, unexpectedReply, outOfOrder, duplicateRequest, orphanResponse, orphanCompletion, duplicateReply
  case mismatchedReply, unanswered, lateReply, unknownErrorCode, unknownNode, unexpectedMessage

  var code: Code {
    switch self {
    case .invalidJSON, .unfinished, .missingComma, .trailingComma, .unclosedArray: .invalidJSON
    case .tooDeep, .tooLarge: .limitExceeded
    case .truncated: .truncatedRecord
    case .unknownRecord: .unknownRecord
    case .ignoredMessage: .ignoredMessage
    case .wrongType, .fraction, .caseNeedsPayload, .caseTakesNoPayload, .notOneCase, .malformedPair: .wrongType
    case .unknownValue, .notConstant: .unknownValue
    case .unlistedValue: .unlistedValue
    case .outOfBounds, .overflow, .wrongLength: .outOfRange
    case .invalidFormat: .invalidFormat
    case .noMatch: .noMatch
    case .missingField, .missingProperty: .missingField
    case .duplicateKey: .duplicateKey
    case .unknownField: .unknownField
    case .unknownAttribute: .unknownAttribute
    case .unknownStyle: .unknownStyle
    case .unknownComponent, .unknownBridge: .unknownComponent
    case .unknownEvent: .unknownEvent
    case .unknownAction: .unknownAction
    case .badChild: .badChild
    case .wrongDirection: .wrongDirection
    case .tooNew: .tooNew
    case .deprecated: .deprecated
    case .orphanReply, .orphanResponse, .orphanCompletion: .orphanReply
    case .unexpectedReply: .unexpectedReply
    case .outOfOrder: .outOfOrder
    case .duplicateRequest: .duplicateRequest
    case .duplicateReply: .duplicateReply
    case .mismatchedReply: .mismatchedReply
    case .lateReply: .lateReply
    case .unanswered: .unansweredRequest
    case .emptyLog: .emptyLog
    case .unknownErrorCode: .unknownErrorCode
    case .unknownNode: .unknownNode
    case .unexpectedMessage: .unexpectedMessage
    }
  }

  /// How far it puts a value from fitting. It is 0 for whatever generated readers let pass, so that the validator
  /// picks the same branch of a `oneOf` as they do.
  var distance: Int32 {
    switch self {
    case .unlistedValue, .unknownField, .unknownAttribute, .deprecated, .tooNew, .duplicateKey, .unknownStyle: 0
    case .notConstant: 4
    default: 1
    }
  }
}

/// Something worth knowing about a value that is no fault.
struct Mark {
  enum Kind {
    /// The value at this offset was checked and isn't sensitive, so excerpts may show it.
    case shown
    /// This entry of the coverage was used.
    case used
    case withdrawn
  }

  var kind: Kind
  var value: Int32
}
