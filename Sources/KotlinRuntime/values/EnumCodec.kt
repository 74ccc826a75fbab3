package uigen

/** The codec of an `enum`, whose values are each a [Raw] on the wire. */
public abstract class RawValueCodec<Raw : Any, T : WireEnum<Raw>> internal constructor(
    private val raw: WireCodec<Raw>,
) : WireCodec<T>() {
    @Volatile private var knownValues: Map<Raw, T>? = null

    /** The value that readers take [rawValue] for. It is null only if the enum isn't open, and doesn't list it. */
    public fun fromRawValue(rawValue: Raw): T? {
        val values = knownValues ?: spellings().mapKeys { normalized(it.key) }.also { knownValues = it }
        return values[normalized(rawValue)] ?: unlisted(rawValue)
    }

    /** The values, in the schema's order. */
    @InternalUigenApi
    protected abstract fun listed(): List<T>

    /** The other spellings of values. */
    @InternalUigenApi
    protected open fun aliases(): Map<Raw, T> = emptyMap()

    /** Keeps a value that an open enum doesn't list. */
    @InternalUigenApi
    protected open fun unlisted(rawValue: Raw): T? = null

    internal open fun normalized(rawValue: Raw): Raw = rawValue

    private fun spellings(): Map<Raw, T> = listed().associateBy { it.rawValue } + aliases()

    final override val kinds: Int get() = raw.kinds

    final override fun read(document: WireDocument, token: Int): T = fromRawValue(raw.read(document, token))
        ?: throw document.misfit(token, WireException.UNKNOWN_VALUE, expectation())

    final override fun write(value: T, writer: JsonWriter): Unit = raw.write(value.rawValue, writer)

    final override fun describe(): Shape = Shape.Scalar

    private fun expectation(): String {
        val values = listed()
        val shown = values.take(12)
        val others = if (values.size > shown.size) " or ${values.size - shown.size} more" else ""
        return shown.joinToString(prefix = "one of ", postfix = others) { raw.toJson(it.rawValue) }
    }
}

/** The codec of an `enum` of strings. */
public abstract class EnumCodec<T : WireEnum<String>> @InternalUigenApi constructor(
    private val ignoresCase: Boolean = false,
) : RawValueCodec<String, T>(StringCodec) {
    final override fun normalized(rawValue: String): String =
        if (ignoresCase) TextFormats.folded(rawValue) else rawValue
}

/** The codec of an `enum` of numbers. */
public abstract class IntEnumCodec<T : WireEnum<Long>> @InternalUigenApi constructor() :
    RawValueCodec<Long, T>(LongCodec)
