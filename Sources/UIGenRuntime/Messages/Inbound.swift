/// A command on its way from the host to a component.
public struct Inbound<Command: WireCodable>: WireCodable {
  public var command: Command
  /// The `id` of the node that it is for. Nil makes it a broadcast.
  public var nodeId: String?

  public init(_ command: Command, to nodeId: String? = nil) {
    self.command = command
    self.nodeId = nodeId
  }

  public init(_from reader: _UIGen1.Reader) throws {
    nodeId = try reader.readIfPresent("nodeId")
    command = try reader.read("message")
  }

  public func _write(to writer: inout _UIGen1.Writer) {
    writer.beginObject()
    writer.write("nodeId", nodeId)
    writer.write("message", command)
    writer.endObject()
  }
}
