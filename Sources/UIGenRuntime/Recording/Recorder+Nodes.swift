extension Recorder {
  /// Records a tree. Later outbound messages and commands of this session are checked against its nodes.
  public func recordTree(_ tree: some NodeConvertible) {
    record(from: nil) { try tree.node.withTag.redactedJSONString() }
  }

  /// Records a tree with its styles.
  public func recordLayout(_ layout: NodeLayout<some WireCodable>) {
    record(from: nil) { try layout.redactedJSONString() }
  }

  /// Records what a node sent.
  ///
  /// - Parameters:
  ///   - outbound: The message and its context.
  ///   - catalogs: Unless the context was given as a generated type, each key that an event of these modules marks as
  ///     `sensitive` is redacted.
  public func recordOutbound(_ outbound: Outbound<some WireCodable>, using catalogs: [NodeCatalog]) {
    record(from: nil) { try outbound.redactedJSONString(using: catalogs) }
  }

  /// Records a command for one node or, without `nodeId`, a broadcast.
  public func recordCommand(_ command: some WireCodable, to nodeId: String? = nil) {
    record(from: nil) { try Inbound(command, to: nodeId).redactedJSONString() }
  }
}
