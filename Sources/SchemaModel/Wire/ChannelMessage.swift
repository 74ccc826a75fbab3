import UIGenCore

/// A record of a channel, in GBGBridge's envelope.
package struct ChannelMessage: Sendable {
  package enum Role: CaseIterable, Sendable {
    case request, response, event

    package var name: String { "\(self)" }

    /// Nil if the schema decides.
    package var sender: Side? {
      switch self {
      case .request: .web
      case .response: .native
      case .event: nil
      }
    }
  }

  package enum Status: CaseIterable, Sendable {
    case success, error, cancelled, unsupported, acknowledged

    package var name: String { "\(self)" }
  }

  package static let fields: [BuiltInField] = [
    .init("version", .string), .init("correlationId", .string), .init("type", .words(Role.allCases.map(\.name))),
    .init("timestamp", .double), .init("payload", .object(payloadFields)),
  ]

  /// Those beside `data`.
  package static let payloadFields: [BuiltInField] = [
    .init("action", .string), .init("status", .words(Status.allCases.map(\.name)), isOptional: true),
    .init(
      "error", .object([.init("code", .string), .init("message", .prose), .init("recoverable", .bool)]),
      isOptional: true),
    .init(
      "options",
      .object([.init("timeout", .double, isOptional: true), .init("fallbackAllowed", .bool, isOptional: true)]),
      isOptional: true),
  ]

  /// What a completion event has in its data beside the result: the id of its request.
  package static let completedID = BuiltInField("correlationId", .string)

  /// JSON pointers.
  package static let (actionPointer, statusPointer, dataPointer) = (
    "/payload/action", "/payload/status", "/payload/data"
  )

  package var role: Role?
  package var id: String?
  /// Milliseconds since 1970.
  package var timestamp: Double?
  package var action: String
  package var status: Status?
  package var errorCode: String?
  package var data: WireValue?
  /// Whether a request sets a timeout of its own.
  package private(set) var hasTimeout = false

  package init(
    _ role: Role, id: String, timestamp: Double, action: String, status: Status? = nil, errorCode: String? = nil,
    data: WireValue? = nil
  ) {
    (self.role, self.id, self.timestamp, self.action) = (role, id, timestamp, action)
    (self.status, self.errorCode, self.data) = (status, errorCode, data)
  }

  /// Reads as much as is sound. Nil without an action.
  package init?(_ json: WireValue) {
    guard let payload = json["payload"], let action = payload["action"]?.stringValue else { return nil }
    self.action = action
    role = Role.allCases.first { $0.name == json["type"]?.stringValue }
    id = json["correlationId"]?.stringValue
    timestamp = json["timestamp"]?.doubleValue
    // A word that is no status tells of no success.
    status = payload["status"]?.stringValue.map { word in Status.allCases.first { $0.name == word } ?? .error }
    errorCode = payload["error"]?["code"]?.stringValue
    data = payload["data"]
    hasTimeout = payload["options"]?["timeout"] != nil
  }

  package var json: WireValue {
    var payload: WireObject = ["action": .string(action)]
    payload["status"] = status.map { .string($0.name) }
    payload["error"] = errorCode.map { ["code": .string($0), "message": "It failed.", "recoverable": true] }
    payload["data"] = data
    var envelope: WireObject = ["version": "1.0"]
    envelope["correlationId"] = id.map(WireValue.string)
    envelope["type"] = role.map { .string($0.name) }
    envelope["timestamp"] = timestamp.map(WireValue.number)
    envelope["payload"] = .object(payload)
    return .object(envelope)
  }
}

/// The request that every channel has, and no schema may declare.
package enum CapabilityQuery {
  package static let action = "capability.query"
  /// In milliseconds.
  package static let timeout = 5000

  package static let result: [BuiltInField] = [
    .init("environment", .string), .init("hostVersion", .string),
    .init("capabilities", .map(of: .object(capability), noun: "each capability")),
  ]

  private static let capability: [BuiltInField] = [
    .init("supported", .bool), .init("version", .string, isOptional: true),
    .init(
      "permissionState", .words(["granted", "denied", "notDetermined", "restricted", "notApplicable"], isOpen: true),
      isOptional: true),
  ]
}

extension Channel.Request {
  /// Whether the schema provides for the status `acknowledged`.
  package var mayBeAcknowledged: Bool { acknowledgement != nil || completion != nil }
}
