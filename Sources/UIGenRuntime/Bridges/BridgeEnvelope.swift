/// A message of a Hotwire Native or Strada bridge component, in either direction.
public struct BridgeEnvelope: WireCodable {
  /// The page's number for the send. A reply repeats it.
  public var id: String
  public var component: String
  public var event: String
  /// The data as JSON text, the form in which both hosts hold it.
  public var jsonData: String

  public init(id: String, component: String, event: String, jsonData: String = "{}") {
    self.id = id
    self.component = component
    self.event = event
    self.jsonData = jsonData
  }

  public init(_from reader: _UIGen1.Reader) throws {
    id = try reader.read("id")
    component = try reader.read("component")
    event = try reader.read("event")
    jsonData = try (reader.readIfPresent("data") as WireValue?)?.jsonString() ?? "{}"
  }

  public func _write(to writer: inout _UIGen1.Writer) {
    writer.beginObject()
    writer.write("id", id)
    writer.write("component", component)
    writer.write("event", event)
    writer.write("data", data)
    writer.endObject()
  }

  /// Text that isn't JSON stays text.
  var data: WireValue { (try? WireValue(json: jsonData)) ?? .string(jsonData) }

  /// Names the message in an error.
  func subject(as kind: String) -> String {
    "the \(kind) \(WireError.quoting(event)) of the bridge \(WireError.quoting(component))"
  }
}
