package uigen

/**
 * A component. Each generated node's companion is one.
 *
 * @param childrenKey The key of its children. Null if it takes none.
 */
public abstract class ComponentType @InternalUigenApi constructor(
    internal val name: String,
    internal val catalog: NodeCatalog,
    internal val childrenKey: String? = null,
) {
    /** Its constants, then its other properties, and then its events. */
    internal val fields: List<NodeField> by lazy(LazyThreadSafetyMode.PUBLICATION) { fields() }

    /** Null for any. */
    internal val admittedChildren: Set<String>? by lazy(LazyThreadSafetyMode.PUBLICATION) { admitted()?.toSet() }

    private val fieldsByKey: Map<String, NodeField> by lazy(LazyThreadSafetyMode.PUBLICATION) {
        fields.associateBy { it.key }
    }

    /** A place that admits just this component. */
    internal val ownPlace: NodePlace get() = NodePlace(catalog.takeIf { it.tag != null }, listOf(name))

    /** Its constants, then its other properties, and then its events. */
    @InternalUigenApi
    protected open fun fields(): List<NodeField> = emptyList()

    /** The components that may be its children. Null for any. */
    @InternalUigenApi
    protected open fun admitted(): List<String>? = null

    /** Makes the generated node. */
    @InternalUigenApi
    protected abstract fun create(parts: NodeParts<WireEncodable>): ComponentNode<WireEncodable>

    /**
     * Takes a node of this component apart.
     *
     * @throws WireException if it is of another, or a property doesn't fit.
     */
    @InternalUigenApi
    protected fun <Message : WireEncodable> read(node: ViewNode<Message>): NodeParts<Message> =
        ComponentReader(this, node).parts()

    internal fun field(key: String): NodeField? = fieldsByKey[key]

    internal fun <Message : WireEncodable> decode(node: ViewNode<Message>): ComponentNode<Message> =
        assemble(read(node))

    @Suppress("UNCHECKED_CAST")
    internal fun <Message : WireEncodable> assemble(parts: NodeParts<Message>): ComponentNode<Message> =
        create(parts) as ComponentNode<Message>
}
