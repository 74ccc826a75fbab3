package uigen

/** Anything that can stand in a tree: a generated node, a [ViewNode], or a view of your own that builds one. */
public interface NodeConvertible<out Message : WireEncodable> : WireEncodable {
    /** The tree that this stands for. */
    public val node: ViewNode<Message>

    /**
     * The tree with every message transformed: those of children, of nodes in attributes, and inside structs.
     *
     * A message whose case this build doesn't know stays as it is, and [MessageException.hook] hears of it. A generated
     * `mapTo` wraps those too.
     */
    public fun <NewMessage : WireEncodable> map(transform: (Message) -> NewMessage): ViewNode<NewMessage> =
        MessageMapping(transform).node(node)

    /**
     * The tree with an `id` on every node that lacks one, made from its path: `VStack0.Button1`.
     *
     * The number counts earlier siblings of the same component that have no `id`, and an explicit `id` restarts the
     * path. Among pairs, nodes inside attributes get none. In a flat tree, the path of a node in a property goes
     * through that key: `Stack0.header.Text0`.
     */
    public fun addingStableIds(): ViewNode<Message> = StableIds(prefix = "").add(node)

    override fun wireCodec(): WireCodec<*> = RootNodeCodec
}
