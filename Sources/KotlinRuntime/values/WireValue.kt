package uigen

/** Any JSON value: what a schema's `any` holds. It prints as compact JSON. */
public sealed interface WireValue : WireEncodable {
    /** JSON's `null`. */
    public data object Null : WireValue {
        override fun toString(): String = "null"
    }

    /** `true` or `false`. */
    public data class Bool(public val value: Boolean) : WireValue {
        override fun toString(): String = toJson()
    }

    /** A number. One that isn't finite is written as `"$infinity"`, `"$-infinity"` or `"$nan"`. */
    public data class Number(public val value: Double) : WireValue {
        public constructor(value: Long) : this(value.toDouble())

        // Adding zero takes the sign from a negative one.
        override fun equals(other: Any?): Boolean = other is Number && (value + 0.0).equals(other.value + 0.0)

        override fun hashCode(): Int = (value + 0.0).hashCode()

        override fun toString(): String = toJson()
    }

    /** A string. */
    public data class Text(public val value: String) : WireValue {
        override fun toString(): String = toJson()
    }

    /** An array. */
    public data class Array(public val items: List<WireValue>) : WireValue {
        override fun toString(): String = printed(this)
    }

    /** An object. It keeps the order of its keys, which equality ignores. Of a repeated key, readers keep the first. */
    public data class Object(public val entries: Map<String, WireValue>) : WireValue {
        override fun toString(): String = printed(this)
    }

    /** The value under a key, if this is an object that has it. */
    public operator fun get(key: String): WireValue? = (this as? Object)?.entries?.get(key)

    override fun wireCodec(): WireCodec<WireValue> = WireValue

    /** Reads and writes any JSON. */
    public companion object : WireCodec<WireValue>() {
        override fun read(document: WireDocument, token: Int): WireValue = document.value(token, isStrict = true)

        override fun write(value: WireValue, writer: JsonWriter): Unit = writer.value(value)

        override fun describe(): Shape = Shape.Undeclared
    }
}

/** A `toString` must not throw, even for a value that was built deeper than any writer goes. */
private fun printed(value: WireValue): String = try {
    value.toJson()
} catch (_: WireException) {
    "(JSON nested over ${WireLimits.DEPTH} deep)"
}
