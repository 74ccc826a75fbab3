/// Converts trees, outbound messages and commands to and from the types of the SwiftUIML library.
///
/// `--host swiftuiml` generates one for a module, as `SocialSwiftUIML`. Values pass through their JSON, so the library
/// takes them exactly as it would from a server. Trees and commands on their way to the library, and outbound messages
/// on their way from it, are recorded by `Recorder.shared`.
public protocol SwiftUIMLAdapter {
  /// The library's `Node`.
  associatedtype HostNode: Codable
  /// The library's `Layout`.
  associatedtype HostLayout: Codable
  /// The library's `AttributeValue`.
  associatedtype HostValue: Codable

  /// The catalogues of the module and of all that it imports.
  static var catalogs: [NodeCatalog] { get }
}

extension SwiftUIMLAdapter {
  /// The tree, for a `NodeView` to draw.
  public static func node(from tree: some NodeConvertible) throws -> HostNode {
    Recorder.shared?.recordTree(tree)
    return try export(tree.node)
  }

  /// The library's node as a typed tree.
  public static func tree<Message>(from node: HostNode, sending: Message.Type) throws -> ViewNode<Message> {
    try read(node)
  }

  /// The tree and its styles, for the library to resolve.
  public static func layout(from layout: NodeLayout<some WireCodable>) throws -> HostLayout {
    Recorder.shared?.recordLayout(layout)
    return try export(layout)
  }

  /// The library's layout as a typed one.
  public static func layout<Message>(from layout: HostLayout, sending: Message.Type) throws -> NodeLayout<Message> {
    try read(layout)
  }

  /// What a `NodeView` gave its message handler, typed.
  public static func outbound<Message>(from value: HostValue, as type: Message.Type) throws -> Outbound<Message> {
    do {
      let outbound: Outbound<Message> = try read(value)
      Recorder.shared?.recordOutbound(outbound, using: catalogs)
      return outbound
    } catch {
      // The log must show the fault, though no type can say what is secret in this message.
      Recorder.shared?.record(from: nil) {
        var unread: Outbound<WireValue> = try read(value)
        if unread.message?.stringValue?.withBytes(_UIGen1.Rules.isNameLike) != true {
          unread.message = unread.message?.outline
        }
        return try unread.redactedJSONString(using: catalogs)
      }
      throw error
    }
  }

  /// The message as the library's handler would get it.
  public static func value(from outbound: Outbound<some WireCodable>) throws -> HostValue {
    try export(outbound)
  }

  /// The command, for the library's `MessageQueue`. Without `nodeId` it is a broadcast.
  public static func value(fromCommand command: some WireCodable, to nodeId: String? = nil) throws -> HostValue {
    Recorder.shared?.recordCommand(command, to: nodeId)
    return try export(Inbound(command, to: nodeId))
  }

  /// What came through the library's `MessageQueue`, typed.
  public static func inbound<Command>(from value: HostValue, as type: Command.Type) throws -> Inbound<Command> {
    try read(value)
  }

  private static func export<Exported: Decodable>(_ value: some WireCodable) throws -> Exported {
    try value.decodedByFoundation()
  }

  private static func read<Value: WireCodable>(_ value: some Encodable) throws -> Value {
    try Value(encodedByFoundation: value, using: catalogs)
  }
}
