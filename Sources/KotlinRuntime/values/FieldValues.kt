package uigen

/** The values of a struct that has more fields than a JVM constructor takes, numbered without its constants. */
@InternalUigenApi
public class FieldValues private constructor(private val fields: List<WireField>, private val values: Array<Any?>) {
    /** Values of which none is set. */
    public constructor(codec: StructCodec<*>) : this(codec.table.all.filterNot { it.isConstant })

    private constructor(fields: List<WireField>) : this(fields, Array(fields.size) { Unset })

    /**
     * A field's value, or its default.
     *
     * @throws IllegalStateException if it is required, and isn't set.
     */
    @Suppress("UNCHECKED_CAST")
    public fun <T> get(index: Int): T = (if (values[index] === Unset) fields[index].fallback() else values[index]) as T

    /** Only a builder may call this. */
    public fun set(index: Int, value: Any?) {
        values[index] = value
    }

    /** A copy with the defaults filled in, which no builder can reach. */
    public fun completed(): FieldValues = FieldValues(fields, Array(values.size) { get(it) })

    /** Sets each value. */
    public fun read(reader: FieldReader): FieldValues = apply {
        for (index in values.indices) values[index] = reader.next()
    }

    /** Puts each value. */
    public fun write(writer: FieldWriter): FieldWriter = writer.also { for (value in values) writer.put(value) }

    override fun equals(other: Any?): Boolean = other is FieldValues && values.contentEquals(other.values)

    override fun hashCode(): Int = values.contentHashCode()

    override fun toString(): String = fields.indices.joinToString { index ->
        "${fields[index].key}=${if (fields[index].codec.isSensitive) Secrets.PLACEHOLDER else values[index]}"
    }

    private object Unset
}
