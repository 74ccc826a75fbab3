package uigen

/** @property tree A tree with a placeholder for each node that didn't fit. */
public class Salvage<out Message : WireEncodable> internal constructor(public val tree: ViewNode<Message>) {
    /** The [ViewNode.fault] of each placeholder. */
    public val faults: List<WireException> = buildList { addFaults(tree) }

    public operator fun component1(): ViewNode<Message> = tree

    public operator fun component2(): List<WireException> = faults

    override fun toString(): String = "Salvage(tree=$tree, faults=${faults.map { it.message }})"

    private fun MutableList<WireException>.addFaults(node: ViewNode<*>) {
        node.fault?.let(::add)
        for (attribute in node.attributes.all) addFaults(attribute.fragment)
        for (child in node.children) addFaults(child)
    }

    private fun MutableList<WireException>.addFaults(fragment: Fragment) {
        when (fragment) {
            is Fragment.Node -> addFaults(fragment.node)
            is Fragment.Attributes -> for (attribute in fragment.attributes.all) addFaults(attribute.fragment)
            else -> if (fragment.hasSlots) for (part in fragment.parts) addFaults(part)
        }
    }
}
