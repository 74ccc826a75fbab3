package uigen

/** The attributes of a node or a style. Modifiers work on it as on a node: `NodeAttributes().padding(8.0)`. */
public class NodeAttributes<out Message : WireEncodable>(all: List<NodeAttribute<Message>>) :
    WireEncodable,
    NodeModifiable {
    /** The attributes, in order. A key may repeat. */
    public val all: List<NodeAttribute<Message>> = all.toList()

    /** The first attribute with this key, which is the one that a host looks up. */
    public operator fun get(key: String): NodeAttribute<Message>? = all.find { it.key == key }

    /**
     * Reads the first attribute with this key as a type of the schema. One that is absent or `null` gives `null`.
     *
     * @throws WireException if it doesn't fit.
     */
    public fun <T> decode(key: String, codec: WireCodec<T>): T? = get(key)?.decode(codec.optional())

    /** The same attributes with every message transformed. */
    public fun <NewMessage : WireEncodable> map(transform: (Message) -> NewMessage): NodeAttributes<NewMessage> =
        MessageMapping(transform).attributes(this)

    override fun wireCodec(): WireCodec<*> = AttributesCodec

    override fun equals(other: Any?): Boolean = other is NodeAttributes<*> && all == other.all

    override fun hashCode(): Int = all.hashCode()

    /** The JSON, with its secrets hidden. */
    override fun toString(): String = toPrintedJson()
}

/** No attributes. */
public fun NodeAttributes(): NodeAttributes<Nothing> = NodeAttributes(emptyList())
