package uigen

/** The limits that all of uigen's languages share. */
internal object WireLimits {
    /** How many arrays and objects may be open at once. */
    const val DEPTH: Int = 512

    /** In how many strings JSON may lie. Each doubles the backslashes that a writer needs. */
    const val EMBEDDINGS: Int = 16

    /** The greatest magnitude of an `int`: past it, JavaScript can't tell neighbours apart. */
    const val INT: Long = 9_007_199_254_740_991
    const val INT_RANGE: String = "a whole number within ±(2^53 − 1)"

    fun tooDeep(): WireException = exceeded("JSON nested at most $DEPTH deep")

    fun tooManyEmbeddings(): WireException = exceeded("JSON text in at most $EMBEDDINGS strings")

    private fun exceeded(expected: String): WireException =
        WireException(WireException.LIMIT_EXCEEDED, "", expected, "a deeper value")
}
