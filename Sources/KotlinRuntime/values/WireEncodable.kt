package uigen

/** A value that can be a JSON document by itself. Every generated struct, enum, union and message is one. */
public interface WireEncodable {
    /** The codec of the value's type, which is that type's companion. */
    public fun wireCodec(): WireCodec<*>

    /**
     * The value as compact JSON text.
     *
     * @throws WireException for nesting over 512 deep, a `Long` past ±(2^53 − 1) or a year outside 0 to 9999.
     */
    public fun toJson(): String = wireCodec().erased().toJson(this)

    /** The value as compact JSON text for a log, with `"$redacted"` in the place of each `sensitive` value. */
    public fun toRedactedJson(): String = wireCodec().erased().toRedactedJson(this)
}

/** A value of a generated `enum`. */
public interface WireEnum<out Raw> : WireEncodable {
    /** The value as it is on the wire. */
    public val rawValue: Raw
}
