package uigen

/**
 * Why some JSON doesn't fit its type, or why a value can't be written.
 *
 * @property code The code under which `uigen validate` reports the fault, such as [MISSING_FIELD].
 * @property pointer The JSON pointer to the faulty value, or to the object that lacks a field. Empty for the whole.
 * @property expected What the schema asks for, such as `a string`.
 * @property found What was there, such as `the number 7`. It never shows a `sensitive` value.
 */
public class WireException(
    public val code: String,
    public val pointer: String,
    public val expected: String,
    public val found: String,
) : RuntimeException("expected $expected${if (pointer.isEmpty()) "" else " at $pointer"}, found $found [$code]") {
    /** The same fault, seen from a value that holds this one at [prefix]. */
    internal fun prefixed(prefix: String): WireException = WireException(code, prefix + pointer, expected, found)

    /** The values of [code]. */
    public companion object {
        public const val INVALID_JSON: String = "invalid-json"
        public const val LIMIT_EXCEEDED: String = "limit-exceeded"
        public const val MISSING_FIELD: String = "missing-field"
        public const val FORBIDDEN_FIELD: String = "forbidden-field"
        public const val WRONG_TYPE: String = "wrong-type"
        public const val UNKNOWN_VALUE: String = "unknown-value"
        public const val OUT_OF_RANGE: String = "out-of-range"
        public const val INVALID_FORMAT: String = "invalid-format"
        public const val NO_MATCH: String = "no-match"
        public const val BAD_CHILD: String = "bad-child"
    }
}
