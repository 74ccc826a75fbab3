package uigen

/** Finds the slots of a fragment in its JSON, so that reading it as a type gives the very nodes and messages. */
internal class GivenSlots(private val root: Fragment) {
    private val byDocument: HashMap<WireDocument, Map<Int, Fragment>> = HashMap()

    /** The slot here, or the JSON inside the string here. */
    fun at(document: WireDocument, token: Int): Fragment? = byDocument.getOrPut(document) {
        val outer = document.outer
        val whole = if (outer == null) root else (at(outer, document.outerToken) as? Fragment.Embedded)?.content
        buildMap { if (whole != null) collect(whole, document, WireDocument.ROOT) }
    }[token]

    private fun MutableMap<Int, Fragment>.collect(fragment: Fragment, document: WireDocument, token: Int) {
        when {
            !fragment.hasSlots -> return

            fragment is Fragment.Secretive -> collect(fragment.content, document, token)

            fragment is Fragment.Container ->
                for ((part, member) in fragment.parts.zip(document.members(token))) collect(part, document, member)

            else -> put(token, fragment)
        }
    }
}
