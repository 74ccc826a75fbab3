package uigen

/** Nodes in properties take many calls for each level of JSON, and hundreds of them fill an app's usual stack. */
internal object LargeStack {
    private const val SHALLOW: Int = 128
    private const val SIZE: Long = 16L shl 20

    /** Runs [read], on a thread of its own if [json] is deep. The caller waits. */
    fun <T> ifDeep(json: String, read: () -> T): T {
        if (!isDeep(json)) return read()
        var outcome: Result<T>? = null
        val thread = Thread(null, { outcome = runCatching(read) }, "uigen-deep-tree", SIZE).apply { start() }
        var wasInterrupted = false
        while (thread.isAlive) {
            try {
                thread.join()
            } catch (_: InterruptedException) {
                wasInterrupted = true
            }
        }
        if (wasInterrupted) Thread.currentThread().interrupt()
        return checkNotNull(outcome).getOrThrow()
    }

    /** Brackets inside strings count too, since those may hold JSON. */
    private fun isDeep(json: String): Boolean {
        var depth = 0
        for (character in json) {
            if ((character == '{' || character == '[') && ++depth > SHALLOW) return true
            if ((character == '}' || character == ']') && depth > 0) depth--
        }
        return false
    }
}
