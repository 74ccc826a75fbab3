package uigen

/** A value or an explicit `null`. A schema's `nullable<T>?` is a `Nullable<T>?`, whose `null` leaves the key out. */
public sealed interface Nullable<out T> {
    /** The key is there, and holds `null`. */
    public data object Null : Nullable<Nothing>

    /** The key is there, and holds [value]. */
    public data class Value<out T>(public val value: T) : Nullable<T>

    /** The value, or `null` for [Null]. */
    public val valueOrNull: T? get() = (this as? Value)?.value

    /** Transforms the value, and keeps a [Null]. */
    public fun <R> map(transform: (T) -> R): Nullable<R> = if (this is Value) Value(transform(value)) else Null

    public companion object {
        /** Makes `null` a [Null]. */
        public fun <T : Any> of(value: T?): Nullable<T> = if (value == null) Null else Value(value)
    }
}
