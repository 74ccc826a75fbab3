package uigen

/** What takes `style` and `inherit`. Being wider than [NodeModifiable], it lets modifiers of those names win. */
public sealed interface NodeStyleable

/** Anything that takes modifiers: a node, or the attributes of a style. */
public sealed interface NodeModifiable : NodeStyleable

/** Names the node, for events and commands. */
public fun <Node : NodeModifiable> Node.id(id: String): Node =
    with(NodeAttribute.of(NodeAttribute.ID, id, Codecs.string))

/** Applies a style of the [NodeLayout] that the node is in. */
public fun <Node : NodeStyleable> Node.style(name: String): Node =
    with(NodeAttribute.of(NodeAttribute.STYLE, name, Codecs.string))

/** Makes a style start from another. */
public fun <Node : NodeStyleable> Node.inherit(name: String): Node =
    with(NodeAttribute.of(NodeAttribute.INHERIT, name, Codecs.string))

/** A copy with one more attribute, for a key that no schema of this build declares. */
public fun <Node : NodeModifiable> Node.appending(key: String, value: WireValue): Node =
    with(NodeAttribute.data(key, value))

/** The tree with one more attribute on its root, which may hold a message. */
public fun <Message : WireEncodable> NodeConvertible<Message>.appending(
    attribute: NodeAttribute<Message>,
): ViewNode<Message> = node.with(attribute)

/** A copy with one more attribute. The caller sees to it that its messages are of the receiver's type. */
@Suppress("UNCHECKED_CAST")
internal fun <Node : NodeStyleable> Node.with(attribute: NodeAttribute<*>): Node =
    when (val target: NodeStyleable = this) {
        is NodeAttributes<*> -> NodeAttributes(target.all + attribute)
        is ViewNode<*> -> ViewNode(target.type, target.attributes.with(attribute), target.children, target.origin)
        is ComponentNode<*> -> target.withModifiers(target.modifiers.with(attribute))
    } as Node
