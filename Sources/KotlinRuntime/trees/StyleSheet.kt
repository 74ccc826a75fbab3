package uigen

/** Named styles, each with its ancestors merged in. A cycle is cut where it comes back to its first style. */
internal class StyleSheet<Message : WireEncodable>(styles: Map<String, NodeAttributes<Message>>) {
    private val flattened: HashMap<String, List<NodeAttribute<Message>>> = HashMap()

    init {
        for (first in styles.keys.sorted()) {
            val chain = LinkedHashMap<String, NodeAttributes<Message>>()
            var next: String? = first
            while (next != null && next !in flattened && next !in chain) {
                val style = styles[next] ?: break
                chain[next] = style
                next = style[NodeAttribute.INHERIT]?.name
            }
            var parent = next?.let(flattened::get)
            for ((name, own) in chain.toList().asReversed()) {
                parent = merge(own.all, parent)
                flattened[name] = parent
            }
        }
    }

    fun apply(node: ViewNode<Message>): ViewNode<Message> =
        ViewNode(node.type, NodeAttributes(styled(node.attributes.all)), node.children.map { apply(it) }, node.origin)

    private fun styled(own: List<NodeAttribute<Message>>): List<NodeAttribute<Message>> {
        val position = own.indexOfFirst { it.key == NodeAttribute.STYLE }
        if (position < 0) return own
        val rest = own.filter { it.key != NodeAttribute.STYLE }
        val style = own[position].name?.let(flattened::get) ?: return rest
        return (rest.take(position) + style + rest.drop(position)).distinctBy { it.key }
    }

    private fun merge(
        own: List<NodeAttribute<Message>>,
        parent: List<NodeAttribute<Message>>?,
    ): List<NodeAttribute<Message>> {
        val position = own.indexOfFirst { it.key == NodeAttribute.INHERIT }
        val rest = own.filter { it.key != NodeAttribute.INHERIT }
        if (parent == null || position < 0) return rest
        val ownKeys = rest.mapTo(HashSet()) { it.key }
        val all = rest.take(position) + parent.filter { it.key !in ownKeys } + rest.drop(position)
        // A repeated key keeps its first place and its last value.
        return all.associateBy { it.key }.values.toList()
    }
}
