package uigen

/** What generated types that hold nodes or messages call. Each such type has one codec, whatever its message is. */
@InternalUigenApi
public object TreeCodecs {
    /** The codec of `message`. */
    public val message: WireCodec<WireEncodable> get() = MessageCodec

    /** The codec of `attributes`. */
    public val attributes: WireCodec<NodeAttributes<WireEncodable>> get() = AttributesCodec

    /** The codec of a node of pairs, which is one of [components] if any are given. */
    public fun node(vararg components: String): WireCodec<ViewNode<WireEncodable>> = NodeCodec(null, components)

    /** Reads a value whose messages are those of [messageCodec]. [T] is the type of [codec] with that message. */
    @Suppress("UNCHECKED_CAST")
    public fun <T> fromJson(
        codec: WireCodec<*>,
        text: String,
        messageCodec: WireCodec<*>,
        catalogs: List<NodeCatalog>,
    ): T =
        TreeReading.read(text, messageCodec, catalogs) { document, _ -> codec.read(document, WireDocument.ROOT) } as T

    /**
     * Wraps each message in the case of [codec] that embeds it, even one whose own case this build doesn't know.
     *
     * @param key The key under which the case holds the message.
     * @param tag The key of the case's name and that name, if the outer message has a tag.
     */
    public fun <Inner : WireEncodable, Outer : WireEncodable> embed(
        tree: NodeConvertible<Inner>,
        codec: WireCodec<Outer>,
        key: String,
        tag: Pair<String, String>? = null,
        wrap: (Inner) -> Outer,
    ): ViewNode<Outer> = MessageMapping(wrap) { json ->
        val name = tag?.let { Fragment.Scalar(WireValue.Text(it.second)) }
        Fragment.Unread(Fragment.Container(listOfNotNull(tag?.first, key), listOfNotNull(name, json)), codec)
    }.node(tree.node)
}

internal abstract class TreePartCodec<T> : WireCodec<T>() {
    final override fun describe(): Shape = Shape.TreePart
}

internal object MessageCodec : TreePartCodec<WireEncodable>() {
    override fun read(document: WireDocument, token: Int): WireEncodable {
        val trees = TreeReading.of(document)
        val given = trees.given?.at(document, token)
        if (given is Fragment.Message) return given.message
        val source = (given as? Fragment.Unread)?.messageCodec?.let { MessageSource(it, isStale = true) }
            ?: trees.messages
            ?: throw unread(document, token)
        val message = try {
            source.codec.read(document, token) as WireEncodable
        } catch (misfit: Misfit) {
            if (misfit.code != WireException.UNKNOWN_VALUE ||
                trees.reading.mode != TreeReading.IN_ATTRIBUTE
            ) {
                throw misfit
            }
            trees.note(document, token) {
                Fragment.Unread(Fragment.copy(document, token).guardedBy(listOf(source.codec)), source.codec)
            }
            trees.reading.looseFits++
            return WireValue.Null
        }
        // It is of the type that the tree had before `map`. Another fault may yet come first, or another branch win.
        if (source.isStale) trees.reading.notes?.add(unread(document, token))
        trees.note(document, token) { Fragment.Message(message, Fragment.copy(document, token)) }
        return message
    }

    private fun unread(document: WireDocument, token: Int): Misfit =
        document.misfit(token, WireException.UNKNOWN_VALUE, "a message that a catalogue has found", "another value")

    override fun write(value: WireEncodable, writer: JsonWriter): Unit =
        FragmentCapture.write(Fragment.Message(value), writer)
}

internal object AttributesCodec : TreePartCodec<NodeAttributes<WireEncodable>>() {
    override fun read(document: WireDocument, token: Int): NodeAttributes<WireEncodable> {
        val trees = TreeReading.of(document)
        (trees.given?.at(document, token) as? Fragment.Attributes)?.let { return it.attributes }
        if (trees.reading.mode == TreeReading.SKIMMING) {
            NodeCheck(document, trees).attributes(token)
            return NodeAttributes()
        }
        val attributes = AttributeDecoder(document, trees).pairs(token, component = null)
        trees.note(document, token) { Fragment.Attributes(attributes) }
        return attributes
    }

    override fun write(value: NodeAttributes<WireEncodable>, writer: JsonWriter): Unit =
        FragmentCapture.write(Fragment.Attributes(value), writer)
}

/** A node inside a value. */
internal class NodeCodec(layout: NodeCatalog?, components: Array<out String>) :
    TreePartCodec<ViewNode<WireEncodable>>() {
    private val place: NodePlace = NodePlace(layout, components.toSet().ifEmpty { null })

    override fun read(document: WireDocument, token: Int): ViewNode<WireEncodable> {
        val trees = TreeReading.of(document)
        // The nodes inside one that is being checked get their own turn.
        if (trees.reading.mode == TreeReading.SKIMMING) return ViewNode("")
        (trees.given?.at(document, token) as? Fragment.Node)?.let { return admitted(it.node, document, token) }
        val node = NodeDecoder(document, trees).value(token, place)
        trees.note(document, token) { Fragment.Node(node, place) }
        return node
    }

    /** A node that has been read before has only to find its branch again. */
    private fun admitted(node: ViewNode<*>, document: WireDocument, token: Int): ViewNode<WireEncodable> {
        val isKnown = (node.origin as? NodeOrigin.Flat)?.component != null
        if (node.fault == null && document.reading.isInBranch) {
            place.admit(node.type, document, token, isStrict = isKnown, isBranch = true)
        }
        return node
    }

    override fun write(value: ViewNode<WireEncodable>, writer: JsonWriter): Unit =
        FragmentCapture.write(Fragment.Node(value, place), writer)
}

/** A node as a whole document. */
internal object RootNodeCodec : TreePartCodec<NodeConvertible<WireEncodable>>() {
    override fun read(document: WireDocument, token: Int): NodeConvertible<WireEncodable> =
        NodeDecoder(document, TreeReading.of(document)).node(token, NodePlace(layout = null), isBranch = false)

    override fun write(value: NodeConvertible<WireEncodable>, writer: JsonWriter): Unit =
        NodeEncoder.writeRoot(value.node, writer)
}

/** What `toString` gives, which must neither show a secret nor throw. */
internal fun WireEncodable.toPrintedJson(): String = try {
    toRedactedJson()
} catch (fault: WireException) {
    "(${fault.message})"
}
