package uigen

/** What the codecs share while they read one value, with the JSON inside its strings. */
internal class Reading {
    /** What the codecs of nodes and messages need to know, such as the message's type. Others leave it alone. */
    var context: Any? = null

    /** A codec that reads differently by [context] sets this, since a `oneOf` remembers its outcomes for each mode. */
    var mode: Int = 0

    /** Whether the value is being tried as a branch of a `oneOf`. */
    var isInBranch: Boolean = false

    /** Counts what was taken for want of better, such as an unknown node. A branch that adds none goes first. */
    var looseFits: Int = 0

    /** How many choices between branches are under way. */
    var openChoices: Int = 0

    /** How many cases have been opened. */
    var caseCount: Int = 0

    /** What the codecs of nodes and messages have found. A branch that isn't chosen leaves nothing here. */
    var notes: MutableList<Any>? = null

    val noteCount: Int get() = notes?.size ?: 0

    /** Removes the notes from [start] on, and gives them. */
    fun takeNotes(start: Int): List<Any> {
        val all = notes
        if (all == null || all.size == start) return emptyList()
        val taken = all.subList(start, all.size)
        return taken.toList().also { taken.clear() }
    }
}
