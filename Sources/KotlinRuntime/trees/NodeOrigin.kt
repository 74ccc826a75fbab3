package uigen

/** What a node must remember of its JSON, to be written back as it came. */
internal sealed class NodeOrigin {
    /** The members that are neither attributes nor children: unknown keys, and what was empty or `null`. */
    open val leftovers: List<Pair<String, Fragment>> get() = emptyList()

    /** What it adds to the node's type, attributes and children, for `equals`. */
    abstract val content: Any?

    /** The leftovers that say something. */
    protected fun unknownMembers(vararg structure: String?): Map<String, WireValue?> =
        leftovers.asReversed().filter { it.first !in structure }.associate { it.first to it.second.toValue() }

    class Pairs(override val leftovers: List<Pair<String, Fragment>>) : NodeOrigin() {
        override val content: Any get() = unknownMembers(CHILDREN)
    }

    /** @property component Null for one that the reader didn't know. */
    data class Flat(
        val layout: NodeCatalog,
        val component: ComponentType?,
        val tagOmission: TagOmission? = null,
        override val leftovers: List<Pair<String, Fragment>> = emptyList(),
    ) : NodeOrigin() {
        val tag: String get() = checkNotNull(layout.tag)
        val childrenKey: String get() = component?.childrenKey ?: CHILDREN

        override val content: Any
            get() = listOf(tag, layout.propertiesKey, unknownMembers(tag, layout.propertiesKey, component?.childrenKey))
    }

    /** Why a flat node came without its tag. */
    enum class TagOmission {
        /** It was a whole document, which was read as its component. */
        AT_ROOT,

        /** Its place admitted one component. */
        IN_PLACE,
    }

    /** @property needsWrapper Whether a value wraps it, as a node of pairs. A faulty wrapper is itself the [json]. */
    class Placeholder(val fault: WireException, val json: Fragment, val needsWrapper: Boolean) : NodeOrigin() {
        override val content: Any get() = listOf(json.toValue())
    }

    companion object {
        const val TYPE: String = "type"
        const val ATTRIBUTES: String = "attributes"
        const val CHILDREN: String = "children"

        /** Inside a value, a node of pairs is `{"$type": "node", "value": …}`. */
        const val WRAPPER_TAG: String = "\$type"
        const val WRAPPER_WORD: String = "node"
        const val WRAPPER_KEY: String = "value"

        /** That of a node which has just been built. */
        fun of(component: String, catalog: NodeCatalog?): NodeOrigin =
            if (catalog?.tag == null) Pairs(emptyList()) else Flat(catalog, catalog.reachableComponent(component))
    }
}
