package uigen

/** What a generated node is made of. Its values are those of its properties and then its events, without constants. */
@InternalUigenApi
public class NodeParts<out Message : WireEncodable> internal constructor(
    internal val type: ComponentType,
    internal val values: List<Any?>,
    internal val children: List<ViewNode<Message>>,
    internal val modifiers: NodeAttributes<Message>,
    /** That of the node which it was read from, if any. */
    internal val origin: NodeOrigin?,
) {
    public constructor(type: ComponentType, vararg values: Any?, children: ChildrenBuilder<Message>.() -> Unit = {}) :
        this(
            type,
            values.asList(),
            ChildrenBuilder<Message>().apply(children).children.toList(),
            NodeAttributes(),
            null,
        )

    internal fun toNode(): ViewNode<Message> {
        val variables = values.iterator()
        val own = type.fields.mapNotNull { it.attribute(if (it.isConstant) null else variables.next()) }
        val attributes = NodeAttributes(own + modifiers.all)
        return ViewNode(type.name, attributes, children, origin ?: NodeOrigin.of(type.name, type.catalog))
    }
}
