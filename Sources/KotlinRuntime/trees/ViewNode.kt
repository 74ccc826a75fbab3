package uigen

/**
 * An immutable tree of components whose events send [Message]. Every generated node erases to it, and can be read back
 * from it.
 *
 * @property type The component's name on the wire. It is empty for a placeholder.
 * @property attributes Properties, events and modifiers.
 */
public class ViewNode<out Message : WireEncodable> internal constructor(
    public val type: String,
    public val attributes: NodeAttributes<Message>,
    public val children: List<ViewNode<Message>>,
    internal val origin: NodeOrigin,
) : NodeConvertible<Message>,
    NodeModifiable {
    /**
     * A node of any component, even one that this build doesn't know.
     *
     * @param layoutOf The catalogue of a module with `nodes`, for a flat node.
     */
    public constructor(
        type: String,
        attributes: NodeAttributes<Message> = NodeAttributes(),
        children: List<NodeConvertible<Message>> = emptyList(),
        layoutOf: NodeCatalog? = null,
    ) : this(type, attributes, children.map { it.node }, NodeOrigin.of(type, layoutOf))

    override val node: ViewNode<Message> get() = this

    /** The node's `id` attribute, as the host reports it in events. */
    public val nodeId: String? get() = attributes[NodeAttribute.ID]?.name

    /**
     * Why the node is a placeholder, with a pointer from the root of its tree. Null for any other node.
     *
     * A placeholder has an empty [type], no children, and no attribute but its `id`. It is written back as it came.
     */
    public val fault: WireException? get() = (origin as? NodeOrigin.Placeholder)?.fault

    override fun equals(other: Any?): Boolean = this === other || (other is ViewNode<*> && hasContentOf(other))

    private fun hasContentOf(other: ViewNode<*>): Boolean = type == other.type &&
        attributes == other.attributes &&
        origin.content == other.origin.content &&
        children == other.children

    override fun hashCode(): Int = 31 * (31 * type.hashCode() + attributes.hashCode()) + children.hashCode()

    /** The JSON, with its secrets hidden. */
    override fun toString(): String = toPrintedJson()

    public companion object {
        /**
         * Reads a tree. Components, attributes and message cases that this build doesn't know stay as they are.
         *
         * @param messageCodec The companion of the message's type, or [WireValue] where no message is declared.
         * @param catalogs Those of the modules that declare the components and modifiers.
         * @param root The component of a flat root that may lack its tag, such as `PageNode`.
         * @throws WireException if the text is no tree, or an attribute that holds messages, nodes or sensitive fields
         *   doesn't fit its type.
         */
        public fun <Message : WireEncodable> fromJson(
            text: String,
            messageCodec: WireCodec<Message>,
            catalogs: List<NodeCatalog>,
            root: ComponentType? = null,
        ): ViewNode<Message> = TreeReading.read(text, messageCodec, catalogs) { document, trees ->
            NodeDecoder(document, trees).root(root)
        }

        /**
         * Reads a tree as [fromJson] does, and checks each node whole. The innermost node around each fault becomes a
         * placeholder, so no generated node throws for what is left.
         *
         * @throws WireException only for text that is no JSON, or is past a limit.
         */
        public fun <Message : WireEncodable> salvage(
            text: String,
            messageCodec: WireCodec<Message>,
            catalogs: List<NodeCatalog>,
            root: ComponentType? = null,
        ): Salvage<Message> = TreeReading.read(text, messageCodec, catalogs, isSalvaging = true) { document, trees ->
            Salvage(NodeDecoder(document, trees).root(root))
        }
    }
}
