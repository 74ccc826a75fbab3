package uigen

/**
 * Hands generated code the values of a type's fields, in their order. Constants are left out.
 *
 * @param table Null for a reader of one [whole] value.
 * @param located Each field's token, if known. Otherwise keys are taken as they come, until one is out of turn.
 */
@InternalUigenApi
public class FieldReader internal constructor(
    private val document: WireDocument,
    private val owner: Int,
    private val table: FieldTable?,
    private var located: IntArray? = null,
) {
    private var position: Int = 0
    private var whole: Any? = null

    /** The keys that may still be taken as they come lie from here to [end]. */
    private var key: Int = owner + WireDocument.STEP
    private var end: Int = if (table != null && located == null) document.after(owner) else 0

    /** The next value, of any type. */
    @Suppress("UNCHECKED_CAST")
    public fun <T> next(): T {
        val table = table ?: return whole as T
        val field = table.fields[position]
        return field.read(document, owner, take(table, field)) as T
    }

    /** The next value, which is a `String`. */
    public fun string(): String = scalar(StringCodec, JsonKind.STRING) { document.string(it) }

    /** The next value, which is a `Long`. */
    public fun long(): Long = scalar(LongCodec, JsonKind.NUMBER) { LongCodec.readLong(document, it) }

    /** The next value, which is a `Double`. */
    public fun double(): Double = scalar(DoubleCodec, JsonKind.NUMBER) { DoubleCodec.readDouble(document, it) }

    /** The next value, which is a `Boolean`. */
    public fun bool(): Boolean = scalar(BoolCodec, JsonKind.BOOL) { document.bool(it) }

    /** Where the next field is of a built-in type without rules, and has a value of that kind, nothing is boxed. */
    @Suppress("UNCHECKED_CAST")
    private inline fun <T> scalar(codec: WireCodec<T>, kind: Int, read: (token: Int) -> T): T {
        val table = table ?: return whole as T
        val field = table.fields[position]
        val token = take(table, field)
        if (field.codec === codec && token != WireField.ABSENT && document.kind(token) == kind) return read(token)
        return field.read(document, owner, token) as T
    }

    /** Gives the token of the next field's value, and moves on. */
    private fun take(table: FieldTable, field: WireField): Int {
        if (key >= end || !document.isMarkedAs(key, field)) return takeLocated(table)
        val value = key + WireDocument.STEP
        key = document.after(value)
        position++
        return value
    }

    private fun takeLocated(table: FieldTable): Int {
        val tokens = located ?: table.locate(document, owner, key, position).also {
            located = it
            end = 0
        }
        return tokens[position++]
    }

    internal companion object {
        /** Hands out the one value of a case or a branch, which has been read already. */
        fun of(value: Any?, document: WireDocument): FieldReader =
            FieldReader(document, WireDocument.NONE, table = null).also { it.whole = value }

        val noFields: Array<WireField> = emptyArray()
    }
}
