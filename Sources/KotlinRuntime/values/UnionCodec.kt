package uigen

/** The codec of a type whose values are each one of several alternatives, which are numbered from 0. */
public abstract class UnionCodec<T> internal constructor() : DeclaredCodec<T>() {
    /** Makes a value of one alternative. */
    @InternalUigenApi
    protected abstract fun create(case: Int, fields: FieldReader): T

    /** Writes what comes before an alternative's values, and tells [fields] what they are. */
    internal abstract fun begin(case: Int, fields: FieldWriter, writer: JsonWriter)

    final override fun write(value: T, writer: JsonWriter): Unit =
        write(value, FieldWriter(writer, FieldReader.noFields, union = this)).finish()
}
