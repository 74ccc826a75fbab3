package uigen

/**
 * Transforms every message of a tree.
 *
 * @property wrapUnread Gives a message of an unknown case the form that it has after [transform], if that is known.
 */
internal class MessageMapping<Old : WireEncodable, New : WireEncodable>(
    private val transform: (Old) -> New,
    private val wrapUnread: ((json: Fragment) -> Fragment)? = null,
) {
    fun node(node: ViewNode<*>): ViewNode<New> =
        ViewNode(node.type, attributes(node.attributes), node.children.map { node(it) }, node.origin)

    fun attributes(attributes: NodeAttributes<*>): NodeAttributes<New> = NodeAttributes(
        attributes.all.map { attribute ->
            val fragment = attribute.fragment.replacingSlots { slot(it, attribute.key) }
            NodeAttribute(attribute.key, fragment, attribute.messages?.stale, attribute.isBare)
        },
    )

    @Suppress("UNCHECKED_CAST")
    private fun slot(slot: Fragment.Slot, key: String): Fragment = when (slot) {
        is Fragment.Message -> Fragment.Message(transform(slot.message as Old))
        is Fragment.Node -> Fragment.Node(node(slot.node), slot.place)
        is Fragment.Attributes -> Fragment.Attributes(attributes(slot.attributes))
        is Fragment.Unread -> unread(slot, key)
    }

    private fun unread(slot: Fragment.Unread, key: String): Fragment {
        val isMessage = slot.messageCodec != null
        if (isMessage && wrapUnread != null) return wrapUnread.invoke(slot.json)
        val what = if (isMessage) "a message" else "a value"
        val name = Misfit.quoted(key)
        val summary = "the attribute $name has $what that this build doesn't know, so `map` left it as it was"
        MessageException(MessageException.Code.INVALID_MESSAGE, summary).report()
        return slot
    }
}
