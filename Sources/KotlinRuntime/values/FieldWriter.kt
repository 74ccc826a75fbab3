package uigen

/**
 * Takes the values of a type's fields from generated code, in their order, and writes the constants between them.
 *
 * @param fields Those of the open object. For a union they are known only with the [case].
 * @param tag A constant that the object has already.
 */
@InternalUigenApi
public class FieldWriter internal constructor(
    private val writer: JsonWriter,
    private var fields: Array<WireField>,
    private val tag: String? = null,
    private val union: UnionCodec<*>? = null,
) {
    private var position: Int = 0

    /** The codec of a case's or a branch's one value, which has no key. */
    private var whole: WireCodec<Any?>? = null

    /** Where the objects start that a case has opened, or `NONE`. */
    internal var outerStart: Int = WireDocument.NONE
    internal var innerStart: Int = WireDocument.NONE

    /** Says which case or branch the values belong to. */
    public fun case(case: Int): FieldWriter = apply { checkNotNull(union).begin(case, this, writer) }

    /** Writes the next field, unless it is absent. */
    public fun put(value: Any?): FieldWriter = apply {
        val whole = whole
        if (whole != null) {
            whole.write(value, writer)
        } else {
            val field = nextField()
            if (value != null || !field.mayBeAbsent) {
                writer.raw(field.label)
                field.codec.write(value, writer)
            }
        }
    }

    /** Writes the next field. */
    public fun put(value: String): FieldWriter =
        if (beginsPlain(StringCodec)) apply { writer.string(value) } else put(value as Any?)

    /** Writes the next field. */
    public fun put(value: Long): FieldWriter =
        if (beginsPlain(LongCodec)) apply { writer.long(value) } else put(value as Any?)

    /** Writes the next field. */
    public fun put(value: Double): FieldWriter =
        if (beginsPlain(DoubleCodec)) apply { writer.double(value) } else put(value as Any?)

    /** Writes the next field. */
    public fun put(value: Boolean): FieldWriter =
        if (beginsPlain(BoolCodec)) apply { writer.bool(value) } else put(value as Any?)

    internal fun expect(fields: Array<WireField>) {
        this.fields = fields
    }

    internal fun expect(codec: WireCodec<*>) {
        whole = codec.erased()
    }

    /** Writes the constants after the last value, and closes what a case has opened. */
    internal fun finish() {
        writeConstants()
        if (innerStart != WireDocument.NONE) writer.close(innerStart, '{', '}')
        if (outerStart != WireDocument.NONE) writer.close(outerStart, '{', '}')
    }

    /** Writes the next key, if its field is of a built-in type without rules. */
    private fun beginsPlain(codec: WireCodec<*>): Boolean {
        if (position == fields.size) return false
        val field = fields[position]
        if (field.codec !== codec || field.isConstant) return false
        writer.raw(field.label)
        position++
        return true
    }

    private fun nextField(): WireField {
        writeConstants()
        return fields[position++]
    }

    private fun writeConstants() {
        while (position < fields.size && fields[position].isConstant) {
            val field = fields[position++]
            if (field.key != tag) field.writeConstant(writer)
        }
    }
}
