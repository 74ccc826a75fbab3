package uigen

/**
 * A fault on its way out of a codec. It has no stack trace and no pointer yet, as a `oneOf` may have another branch.
 *
 * @property found Null where the value at [token] is to be described.
 */
internal class Misfit(
    val code: String,
    val document: WireDocument,
    val token: Int,
    val expected: String,
    val found: String? = null,
) : RuntimeException(null, null, false, false) {
    /** Whether the value at [token] is `sensitive`. */
    val isSecret: Boolean get() = found == SECRET

    /** Words the fault, with a pointer from the root of the outermost document. */
    fun toException(): WireException = WireException(code, document.pointer(token), expected, found ?: summary())

    private fun summary(): String = when (document.kind(token)) {
        JsonKind.NULL -> "null"
        JsonKind.BOOL -> document.bool(token).toString()
        JsonKind.NUMBER -> describe(document.number(token))
        JsonKind.STRING -> "the string " + quoted(document.string(token))
        JsonKind.ARRAY -> "an array of ${document.size(token)}"
        else -> "an object"
    }

    private fun describe(number: Double): String =
        if (number.isFinite()) "the number " + Codecs.double.toJson(number) else "a number that overflows"

    companion object {
        const val SECRET: String = "a sensitive value that doesn't fit"

        /** Text in quotes, escaped as JSON and cut short if it is long. */
        fun quoted(text: String): String {
            val isLong = text.codePointCount(0, text.length) > 40
            return Codecs.string.toJson(if (isLong) text.take(text.offsetByCodePoints(0, 37)) + "…" else text)
        }

        /** The part of a JSON pointer that leads to a key. */
        fun pointerStep(key: String): String = "/" + key.replace("~", "~0").replace("/", "~1")
    }
}
