package uigen

/** Records a tree. Later outbound messages and commands of this session are checked against its nodes. */
public fun Recorder.recordTree(tree: NodeConvertible<*>): Unit = record(from = null) {
    // A log knows a flat tree by its tag.
    JsonWriter.write(isRedacting = true) { NodeEncoder.writeBody(tree.node, it, hasTag = true) }
}

/** Records a tree with its styles. */
public fun Recorder.recordLayout(layout: NodeLayout<*>): Unit = record(from = null) { layout.toRedactedJson() }

/**
 * Records what a node sent.
 *
 * @param catalogs Unless the context was given as a generated type, each key that an event of these modules marks as
 *   `sensitive` is redacted.
 */
public fun Recorder.recordOutbound(outbound: Outbound<*>, catalogs: List<NodeCatalog>): Unit = record(from = null) {
    outbound.hiding(catalogs.flatMapTo(HashSet()) { it.hiddenContextKeys() }).toRedactedJson()
}

/** Records a command for one node or, without [nodeId], a broadcast. */
public fun Recorder.recordCommand(command: WireEncodable, nodeId: String? = null): Unit =
    record(from = null) { Inbound(command, nodeId).toRedactedJson() }
