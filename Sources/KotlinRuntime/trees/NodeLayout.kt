package uigen

/**
 * A tree and the named styles that its nodes refer to with `style`.
 *
 * @property styles The attributes of each style, by its name.
 */
public class NodeLayout<out Message : WireEncodable>(
    styles: Map<String, NodeAttributes<Message>>,
    content: NodeConvertible<Message>,
) : WireEncodable {
    public val styles: Map<String, NodeAttributes<Message>> = styles.toMap()

    /** The tree, without the styles applied. */
    public val content: ViewNode<Message> = content.node

    /** The same layout with every message transformed, in its styles too. */
    public fun <NewMessage : WireEncodable> map(transform: (Message) -> NewMessage): NodeLayout<NewMessage> =
        NodeLayout(styles.mapValues { it.value.map(transform) }, content.map(transform))

    /**
     * The tree with each `style` replaced by that style's attributes, as SwiftUIML does it.
     *
     * A style's own attributes beat those that it inherits. On a styled node, the first occurrence of each key wins:
     * attributes before `style` beat the style, and those after it lose. Nodes inside attributes are left as they are.
     */
    public fun resolved(): ViewNode<Message> = StyleSheet(styles).apply(content)

    override fun wireCodec(): WireCodec<*> = NodeLayoutCodec

    override fun equals(other: Any?): Boolean =
        other is NodeLayout<*> && styles == other.styles && content == other.content

    override fun hashCode(): Int = 31 * styles.hashCode() + content.hashCode()

    /** The JSON, with its secrets hidden. */
    override fun toString(): String = toPrintedJson()

    public companion object {
        /**
         * Reads a layout, as [ViewNode.fromJson] reads a tree.
         *
         * @throws WireException if it doesn't fit.
         */
        public fun <Message : WireEncodable> fromJson(
            text: String,
            messageCodec: WireCodec<Message>,
            catalogs: List<NodeCatalog>,
        ): NodeLayout<Message> = TreeCodecs.fromJson(NodeLayoutCodec, text, messageCodec, catalogs)
    }
}

private object NodeLayoutCodec : TreePartCodec<NodeLayout<WireEncodable>>() {
    private val styles: WireCodec<Map<String, NodeAttributes<WireEncodable>>> = AttributesCodec.map()

    override fun read(document: WireDocument, token: Int): NodeLayout<WireEncodable> = NodeLayout(
        styles.read(document, document.required(token, "styles")),
        RootNodeCodec.read(document, document.required(token, "content")),
    )

    override fun write(value: NodeLayout<WireEncodable>, writer: JsonWriter): Unit = writer.obj {
        writer.key("styles")
        styles.write(value.styles, writer)
        writer.key("content")
        NodeEncoder.writeBody(value.content, writer)
    }
}
