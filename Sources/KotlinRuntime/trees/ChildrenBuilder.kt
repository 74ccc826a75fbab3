package uigen

/** Keeps a `+` in an inner block of children from reaching an outer one. */
@DslMarker
public annotation class NodeDsl

/** Gathers a node's children from a block, in which `if`, `when` and `for` work as anywhere. */
@NodeDsl
public class ChildrenBuilder<Message : WireEncodable> internal constructor() {
    internal val children: MutableList<ViewNode<Message>> = ArrayList()

    /** Adds a child. */
    public operator fun NodeConvertible<Message>.unaryPlus() {
        children.add(node)
    }

    /** Adds each as a child. */
    public operator fun Iterable<NodeConvertible<Message>>.unaryPlus() {
        mapTo(children) { it.node }
    }
}
