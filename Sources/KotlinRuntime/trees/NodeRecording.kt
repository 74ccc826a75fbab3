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

/** Records a command that has no type, by the [codecs] of its listeners. If it fits none, only its name is shown. */
internal fun Recorder.recordRawCommand(command: WireValue, nodeId: String?, codecs: List<WireCodec<*>>) {
    val fitting = codecs.distinct().filter { runCatching { it.fromValue(command) }.isSuccess }
    // One that still waits is recorded when it is taken, and a broadcast needn't be for anyone here.
    if (codecs.isEmpty() || (fitting.isEmpty() && nodeId == null)) return
    record(from = null) {
        val shapes = fitting.filter { it !== WireValue }.map { it.shape }
        val shown = if (shapes.isEmpty()) {
            HiddenCaseCodec(tag = null).toValue(command)
        } else {
            shapes.fold(command) { value, shape -> shape.secrets.redact(value, listOf(shape)) }
        }
        Inbound(shown, nodeId).toJson()
    }
}
