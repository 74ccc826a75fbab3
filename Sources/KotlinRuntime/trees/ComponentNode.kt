package uigen

/** The generated node of a component, with a typed property for each of its properties and events. It is immutable. */
public abstract class ComponentNode<out Message : WireEncodable> @InternalUigenApi constructor(
    private val parts: NodeParts<Message>,
) : NodeConvertible<Message>,
    NodeModifiable {
    final override val node: ViewNode<Message> by lazy(LazyThreadSafetyMode.PUBLICATION) { parts.toNode() }

    /** Empty for a component that takes none. */
    public val children: List<ViewNode<Message>> get() = parts.children

    /** Every attribute that is none of the component's own: modifiers, `id`, and any that this build doesn't know. */
    public val modifiers: NodeAttributes<Message> get() = parts.modifiers

    /** The value of a property or an event, by its position. */
    @InternalUigenApi
    @Suppress("UNCHECKED_CAST")
    protected fun <T> value(index: Int): T = parts.values[index] as T

    /** The value of a property that has a default. */
    @InternalUigenApi
    @Suppress("UNCHECKED_CAST")
    protected fun <T> value(index: Int, default: T): T = when (val value = parts.values[index]) {
        null -> default
        is Nullable<*> -> (if (default is Nullable<*>) value else value.valueOrNull) as T
        else -> value as T
    }

    internal fun withModifiers(changed: NodeAttributes<*>): ComponentNode<*> =
        parts.type.assemble(NodeParts(parts.type, parts.values, children, changed, parts.origin))

    final override fun equals(other: Any?): Boolean = other is ComponentNode<*> && node == other.node

    final override fun hashCode(): Int = node.hashCode()

    /** The JSON, with its secrets hidden. */
    final override fun toString(): String = node.toString()
}
