package uigen

/**
 * The last [LENGTH] characters of a key, packed into a number, so that most keys are compared in one step.
 *
 * Only a key of ASCII without escapes has a mark. Its lowest byte is zero, which leaves room for a [JsonKind].
 */
internal object KeyMark {
    const val LENGTH: Int = 8

    fun canHold(character: Char): Boolean = character.code < 128 && JsonString.isPlain(character)

    fun append(mark: Long, character: Char): Long = mark shl 7 or (character.code.toLong() shl 8)

    /** For a key that has none, a number that is no key's mark. */
    fun of(key: String): Long = if (key.isNotEmpty() && key.all(::canHold)) key.fold(0, ::append) else -1
}
