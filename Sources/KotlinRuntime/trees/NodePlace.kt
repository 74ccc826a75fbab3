package uigen

/**
 * Where a node stands.
 *
 * @property layout The catalogue of a module with `nodes`. Null for pairs.
 * @property components Those that it admits. Null for any.
 */
internal class NodePlace(val layout: NodeCatalog?, val components: Collection<String>? = null) {
    /** The component that a node without a tag is. */
    val impliedComponent: String? get() = if (layout == null) null else components?.singleOrNull()

    fun admits(component: String): Boolean = components == null || component in components

    /** Lets a node of a component that the place doesn't admit pass for want of better, or refuses it. */
    fun admit(component: String, document: WireDocument, token: Int, isStrict: Boolean, isBranch: Boolean) {
        if (admits(component)) return
        if (isStrict) {
            val expected = components.orEmpty().joinToString(" or ", transform = Misfit::quoted)
            val found = Misfit.quoted(component)
            throw document.misfit(token, WireException.BAD_CHILD, expected.ifEmpty { "no child" }, found)
        }
        if (isBranch) document.reading.looseFits++
    }
}
