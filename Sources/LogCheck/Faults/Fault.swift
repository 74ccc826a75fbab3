import UIGenDiagnostics

/// What is wrong with a record, as cheap to note as it can be. Only a fault that gets printed becomes a diagnostic.
struct Fault {
  var kind: FaultKind
  /// Whether the value is the `true` that an attribute without one stands for.
  var isImplied = false
  /// How many strings it lies in, as part of the JSON that they hold.
  var textDepth: UInt8 = 0
  /// In the record's text.
  var offset: Int32
  /// The row that was broken. The kind says of which table.
  var subject = Link.none
  /// Tells this fault from others of its kind and subject: a member, a JSON type, or the hash of a name.
  var detail = Link.none
  /// For a value that fits no branch, tells apart the reasons why the nearest doesn't.
  var cause: Int32 = 0
  /// How many faults it stands for. Over 1 only past the limit of what is printed, and 0 once withdrawn.
  var count: Int32 = 1

  /// The same for faults that have one cause, wherever they are.
  @inline(__always) var identity: UInt64 {
    let rows = UInt64(UInt32(bitPattern: subject.number)) << 32 | UInt64(UInt32(bitPattern: detail.number))
    return rows &+ (UInt64(UInt32(bitPattern: cause)) << 16 | UInt64(kind.index)) &* 0x9E37_79B9_7F4A_7C15
  }
}

/// The ways to be at fault, which are finer than the codes.
enum FaultKind: Hashable, CaseIterable {
  case reading(ReadingFault)
  case value(ValueFault)
  case name(NameFault)
  case conversation(ConversationFault)

  static var allCases: [FaultKind] {
    ReadingFault.allCases.map(reading) + ValueFault.allCases.map(value) + NameFault.allCases.map(name)
      + ConversationFault.allCases.map(conversation)
  }

  /// Each group has room for every `UInt8`, so no new case can take another's index.
  static var indexCount: Int { 4 << 8 }

  @inline(__always) var index: Int {
    switch self {
    case .reading(let kind): Int(kind.rawValue)
    case .value(let kind): 1 << 8 | Int(kind.rawValue)
    case .name(let kind): 2 << 8 | Int(kind.rawValue)
    case .conversation(let kind): 3 << 8 | Int(kind.rawValue)
    }
  }

  var code: Code {
    switch self {
    case .reading(let kind): kind.code
    case .value(let kind): kind.code
    case .name(let kind): kind.code
    case .conversation(let kind): kind.code
    }
  }

  /// How far it puts a value from fitting. It is 0 for whatever generated readers let pass, so that the validator
  /// picks the same branch of a `oneOf` as they do.
  @inline(__always) var distance: Int32 {
    switch self {
    case .reading, .conversation: 1
    case .value(let kind): kind == .unlistedValue || kind == .roundedNumber ? 0 : kind == .notConstant ? 4 : 1
    case .name(let kind): kind.passesReaders ? 0 : 1
    }
  }
}

/// It has no subject.
enum ReadingFault: UInt8, CaseIterable {
  case invalidJSON, unfinished, missingComma, trailingComma, unclosedArray, tooDeep, tooLarge, truncated
  case unknownRecord, ignoredMessage, emptyLog, privateRecord, droppedMessage
  /// The detail is the nearest template.
  case noTemplate

  var code: Code {
    switch self {
    case .invalidJSON, .unfinished, .missingComma, .trailingComma, .unclosedArray: .invalidJSON
    case .tooDeep, .tooLarge: .limitExceeded
    case .truncated: .truncatedRecord
    case .unknownRecord, .noTemplate: .unknownRecord
    case .ignoredMessage: .ignoredMessage
    case .emptyLog: .emptyLog
    case .privateRecord: .privateRecord
    case .droppedMessage: .droppedMessage
    }
  }
}

/// Its subject is a shape.
enum ValueFault: UInt8, CaseIterable {
  case wrongType, fraction, caseNeedsPayload, caseTakesNoPayload, notOneCase, unknownValue, unlistedValue, notConstant
  case brokenConstraint, overflow, invalidFormat, noMatch, roundedNumber, patternMisfit, notJSON, textTooDeep

  var code: Code {
    switch self {
    case .wrongType, .fraction, .caseNeedsPayload, .caseTakesNoPayload, .notOneCase: .wrongType
    case .unknownValue, .notConstant: .unknownValue
    case .unlistedValue: .unlistedValue
    case .brokenConstraint, .overflow: .outOfRange
    case .invalidFormat, .patternMisfit, .notJSON: .invalidFormat
    case .textTooDeep: .limitExceeded
    case .noMatch: .noMatch
    case .roundedNumber: .roundedNumber
    }
  }
}

/// Its subject is a list, if there is one, unless the case says otherwise.
enum NameFault: UInt8, CaseIterable {
  case missingField, missingProperty, duplicateKey, unknownField, malformedPair, unknownAttribute, unknownStyle
  case unknownComponent, unknownBridge, unknownEvent, unknownAction, badChild, duplicateID
  case forbiddenField, missingTag, misplacedNode, extraItem
  /// The subject is a member.
  case wrongDirection, wrongEvent
  /// The subject is a heading.
  case wrongPlatform, tooNew, deprecated

  var code: Code {
    switch self {
    case .missingField, .missingProperty, .missingTag: .missingField
    case .forbiddenField: .forbiddenField
    case .duplicateKey: .duplicateKey
    case .unknownField, .extraItem: .unknownField
    case .malformedPair: .wrongType
    case .unknownAttribute: .unknownAttribute
    case .unknownStyle: .unknownStyle
    case .unknownComponent, .unknownBridge: .unknownComponent
    case .unknownEvent: .unknownEvent
    case .unknownAction: .unknownAction
    case .badChild, .misplacedNode: .badChild
    case .wrongDirection: .wrongDirection
    case .wrongEvent: .wrongEvent
    case .duplicateID: .duplicateID
    case .wrongPlatform: .wrongPlatform
    case .tooNew: .tooNew
    case .deprecated: .deprecated
    }
  }

  var passesReaders: Bool {
    switch self {
    case .unknownField, .unknownAttribute, .deprecated, .tooNew, .duplicateKey, .unknownStyle, .wrongEvent,
      .duplicateID, .wrongPlatform, .extraItem:
      true
    case .missingField, .missingProperty, .malformedPair, .unknownComponent, .unknownBridge, .unknownEvent,
      .unknownAction, .badChild, .wrongDirection, .forbiddenField, .missingTag, .misplacedNode:
      false
    }
  }
}

enum ConversationFault: UInt8, CaseIterable {
  /// The subject is a list.
  case orphanReply, unexpectedReply, outOfOrder, unknownErrorCode
  /// The subject is a request.
  case duplicateRequest, orphanResponse, orphanCompletion, duplicateReply, mismatchedReply, unanswered, lateReply
  /// The subject is a bridge's event.
  case secondReply, unansweredSend, lateBridgeReply
  /// The subject is a component, if there is one.
  case unknownNode, unexpectedMessage

  var code: Code {
    switch self {
    case .orphanReply, .orphanResponse, .orphanCompletion: .orphanReply
    case .unexpectedReply: .unexpectedReply
    case .outOfOrder: .outOfOrder
    case .duplicateRequest: .duplicateRequest
    case .duplicateReply, .secondReply: .duplicateReply
    case .mismatchedReply: .mismatchedReply
    case .lateReply, .lateBridgeReply: .lateReply
    case .unanswered, .unansweredSend: .unansweredRequest
    case .unknownErrorCode: .unknownErrorCode
    case .unknownNode: .unknownNode
    case .unexpectedMessage: .unexpectedMessage
    }
  }
}
