package uigen

/** Hands generated code the values of a type's fields, in their order. Constants are left out. */
@InternalUigenApi
public class FieldReader internal constructor(
    private val document: WireDocument,
    private val owner: Int,
    private val fields: Array<WireField>,
    private val values: IntArray,
) {
    private var position: Int = 0
    private var whole: Any? = null

    /** The next value, of any type. */
    @Suppress("UNCHECKED_CAST")
    public fun <T> next(): T =
        (if (fields.isEmpty()) whole else fields[position].read(document, owner, values[position++])) as T

    /** The next value, which is a `String`. */
    public fun string(): String =
        if (isPlain(StringCodec, JsonKind.STRING)) document.string(values[position++]) else next()

    /** The next value, which is a `Long`. */
    public fun long(): Long =
        if (isPlain(LongCodec, JsonKind.NUMBER)) LongCodec.readLong(document, values[position++]) else next()

    /** The next value, which is a `Double`. */
    public fun double(): Double =
        if (isPlain(DoubleCodec, JsonKind.NUMBER)) DoubleCodec.readDouble(document, values[position++]) else next()

    /** The next value, which is a `Boolean`. */
    public fun bool(): Boolean = if (isPlain(BoolCodec, JsonKind.BOOL)) document.bool(values[position++]) else next()

    /** Whether the next field is of a built-in type without rules, and has a value of that kind. */
    private fun isPlain(codec: WireCodec<*>, kind: Int): Boolean {
        if (fields.isEmpty()) return false
        val token = values[position]
        return fields[position].codec === codec && token != WireField.ABSENT && document.kind(token) == kind
    }

    internal companion object {
        /** Hands out the one value of a case or a branch, which has been read already. */
        fun of(value: Any?, document: WireDocument): FieldReader =
            FieldReader(document, WireDocument.NONE, noFields, noValues).also { it.whole = value }

        val noFields: Array<WireField> = emptyArray()
        private val noValues: IntArray = IntArray(0)
    }
}
