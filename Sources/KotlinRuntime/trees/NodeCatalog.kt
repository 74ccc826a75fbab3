package uigen

/**
 * What one module's schema says about trees: how its nodes look, and which attributes hold messages, nodes or secrets.
 *
 * Each module that declares components or modifiers has one, such as `WidgetsCatalog`. Its parts are asked for on first
 * use, and without a lock, so they may refer back to it.
 *
 * @param tag The key of a flat node's component. Null for pairs.
 * @param propertiesKey The key of the object that holds a flat node's attributes, if there is one.
 */
public abstract class NodeCatalog @InternalUigenApi constructor(
    internal val tag: String? = null,
    internal val propertiesKey: String? = null,
) {
    private val componentsByName: Map<String, ComponentType> by once { components().associateBy { it.name } }
    private val modifiersByKey: Map<String, NodeField> by once { modifiers().associateBy { it.key } }

    /** The components' attributes by key, for lists of attributes that belong to no component. */
    private val componentFieldsByKey: Map<String, List<NodeField>> by once {
        componentsByName.values.flatMap { it.fields }.groupBy { it.key }.mapValues { (_, fields) ->
            fields.distinctBy { if (it.isOpened) it.codec else it.codec.isSensitive }
        }
    }

    /** Whether any attribute is or holds a `sensitive` value. */
    internal val hasSecrets: Boolean by once {
        val fields = modifiersByKey.values + componentsByName.values.flatMap { it.fields }
        Shape.under(fields.map { it.codec.shape }).any { it is Shape.Secret }
    }

    internal val hasComponents: Boolean get() = componentsByName.isNotEmpty()

    /** Whether the module declares a component of this name. */
    public fun declares(component: String): Boolean = component in componentsByName

    /**
     * Reads a node back as its generated node. Null for a placeholder, or if the module doesn't declare its component.
     *
     * @throws WireException if a property doesn't fit.
     */
    public fun <Message : WireEncodable> componentNode(node: ViewNode<Message>): ComponentNode<Message>? =
        if (node.fault == null) component(node.type)?.decode(node) else null

    /** The codec of a flat node, which is one of [components] if any are given. */
    @InternalUigenApi
    public fun node(vararg components: String): WireCodec<ViewNode<WireEncodable>> = NodeCodec(this, components)

    /** A copy of [target] with one of the module's modifiers, whose messages must be those of [target]. */
    @InternalUigenApi
    public fun <Node : NodeModifiable> modify(target: Node, key: String, value: Any?): Node =
        target.with(NodeAttribute.of(key, value, modifiersByKey.getValue(key).codec))

    /** The value of one of the module's modifiers, whose type is [T]. */
    @InternalUigenApi
    @Suppress("UNCHECKED_CAST")
    public fun <T> read(attributes: NodeAttributes<*>, key: String): T? {
        val codec = modifiersByKey.getValue(key).codec
        return attributes[key]?.decode(if (codec.keepsNull) codec else codec.optional()) as T?
    }

    /** The module's components. */
    @InternalUigenApi
    protected open fun components(): List<ComponentType> = emptyList()

    /** The module's modifiers. */
    @InternalUigenApi
    protected open fun modifiers(): List<NodeField> = emptyList()

    /** The catalogues of the modules of its flat layout that it reaches through imports. */
    @InternalUigenApi
    protected open fun imports(): List<NodeCatalog> = emptyList()

    /** The context keys that any of the module's events marks as `sensitive`, or that hold something so marked. */
    @InternalUigenApi
    protected open fun sensitiveContextKeys(): List<String> = emptyList()

    internal fun component(name: String): ComponentType? = componentsByName[name]

    /** One of its own components, or else of its imports'. */
    internal fun reachableComponent(name: String): ComponentType? =
        component(name) ?: imports().firstNotNullOfOrNull { it.component(name) }

    internal fun modifier(key: String): NodeField? = modifiersByKey[key]

    internal fun componentFields(key: String): List<NodeField> = componentFieldsByKey[key].orEmpty()

    internal fun hasLayoutOf(other: NodeCatalog): Boolean = tag == other.tag && propertiesKey == other.propertiesKey

    internal fun hiddenContextKeys(): List<String> = sensitiveContextKeys()

    private fun <T> once(make: () -> T): Lazy<T> = lazy(LazyThreadSafetyMode.PUBLICATION, make)
}
