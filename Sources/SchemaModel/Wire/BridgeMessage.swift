import UIGenCore

/// A record of a bridge, as Hotwire Native and Strada have it.
package struct BridgeMessage: Sendable {
  /// Those beside `data`.
  package static let fields: [BuiltInField] = [
    .init("id", .string), .init("component", .string), .init("event", .string),
  ]

  /// What the page's library adds to the data of each send. A reply has it only if it echoes the send.
  package static let metadataKey = "metadata"

  /// JSON pointers.
  package static let (componentPointer, eventPointer, dataPointer) = ("/component", "/event", "/data")

  package var id: String?
  package var component: String
  package var event: String
  package var data: WireValue?

  package init(id: String, component: String, event: String, data: WireValue) {
    (self.id, self.component, self.event, self.data) = (id, component, event, data)
  }

  /// Nil without a component and an event.
  package init?(_ json: WireValue) {
    guard let component = json["component"]?.stringValue, let event = json["event"]?.stringValue else { return nil }
    (id, self.component, self.event, data) = (json["id"]?.stringValue, component, event, json["data"])
  }

  package var json: WireValue {
    var object = WireObject()
    object["id"] = id.map(WireValue.string)
    object["component"] = .string(component)
    object["event"] = .string(event)
    object["data"] = data
    return .object(object)
  }

  package var hasMetadata: Bool { data?[Self.metadataKey] ?? .null != .null }
}

extension Schema {
  /// Whether a reply declares no data. Hosts then echo the send's, so any will do.
  package func isEcho(_ reply: Bridge.Reply) -> Bool { reply.payload.flatMap(fields(of:))?.isEmpty ?? true }
}
