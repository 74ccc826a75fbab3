package uigen

/** Gives ids to siblings, whose paths start with [prefix], and to all that they hold. */
internal class StableIds(private val prefix: String) {
    private val counts: HashMap<String, Int> = HashMap()

    fun <Message : WireEncodable> add(node: ViewNode<Message>): ViewNode<Message> {
        val flat = node.origin as? NodeOrigin.Flat
        // Placeholders and unknown flat nodes stay as they came.
        if (node.fault != null || (flat != null && flat.component == null)) return node
        var attributes = node.attributes.all
        if (flat != null) attributes = attributes.filterNot { it.key == NodeAttribute.ID && it.value is WireValue.Null }
        val explicit = attributes.find { it.key == NodeAttribute.ID }
        val id = if (explicit == null) next(node.type) else explicit.name.orEmpty()
        if (flat != null) attributes = attributes.map { StableIds("$id.${it.key}").addInside(it) }
        if (explicit == null) attributes = attributes + NodeAttribute.of(NodeAttribute.ID, id, Codecs.string)
        val inner = StableIds(id)
        return ViewNode(node.type, NodeAttributes(attributes), node.children.map { inner.add(it) }, node.origin)
    }

    private fun <Message : WireEncodable> addInside(attribute: NodeAttribute<Message>): NodeAttribute<Message> {
        if (!attribute.fragment.hasSlots) return attribute
        val fragment = attribute.fragment.replacingSlots { slot ->
            when {
                slot is Fragment.Node && slot.node.origin is NodeOrigin.Flat ->
                    Fragment.Node(add(slot.node), slot.place)

                slot is Fragment.Attributes ->
                    Fragment.Attributes(NodeAttributes(slot.attributes.all.map { addInside(it) }))

                else -> slot
            }
        }
        return attribute.withFragment(fragment)
    }

    private fun next(component: String): String {
        val count = counts[component] ?: 0
        counts[component] = count + 1
        return if (prefix.isEmpty()) "$component$count" else "$prefix.$component$count"
    }
}
