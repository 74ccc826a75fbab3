package uigen

/**
 * The codec of a type that a schema declares with fields.
 *
 * Its parts are asked for on first use, and without a lock, so types may refer to each other in any way.
 */
public abstract class DeclaredCodec<T> internal constructor() : WireCodec<T>() {
    /** A field without a default. */
    @InternalUigenApi
    protected fun field(key: String, codec: WireCodec<*>): WireField = WireField(key, codec)

    /** A field with a default. */
    @InternalUigenApi
    protected fun <V> field(key: String, codec: WireCodec<V>, default: V): WireField =
        WireField(key, codec, lazyOf(default))

    /** A field whose default is made when it is first needed. */
    @InternalUigenApi
    protected fun <V> lazyField(key: String, codec: WireCodec<V>, makeDefault: () -> V): WireField =
        WireField(key, codec, lazy(LazyThreadSafetyMode.PUBLICATION, makeDefault))

    /** A field with a `const`. */
    @InternalUigenApi
    protected fun <V> constant(key: String, codec: WireCodec<V>, value: V): WireField =
        WireField(key, codec, lazyOf(value), isConstant = true)

    /** Puts the values that [value] holds. */
    @InternalUigenApi
    protected abstract fun write(value: T, fields: FieldWriter): FieldWriter
}
