package uigen

/**
 * Reads and writes the values of one type. Each generated type's companion is one, and [Codecs] has the built-in types.
 *
 * A codec is safe to use on any thread.
 */
public abstract class WireCodec<T> internal constructor() {
    @Volatile private var knownShape: Shape? = null

    /**
     * Reads JSON text, and checks it against the schema, bounds included.
     *
     * @throws WireException if it doesn't fit.
     */
    public fun fromJson(text: String): T = WireDocument.readAtAnyDepth(text) { read(it, WireDocument.ROOT) }

    /**
     * Reads JSON that has been parsed already, as [fromJson] reads text.
     *
     * @throws WireException if it doesn't fit.
     */
    public fun fromValue(value: WireValue): T = fromJson(value.toJson())

    /**
     * Writes compact JSON text. Bounds and patterns are left for readers to check.
     *
     * @throws WireException for nesting over 512 deep, a `Long` past ±(2^53 − 1) or a year outside 0 to 9999.
     */
    public fun toJson(value: T): String = text(value, isRedacting = false)

    /** What [toJson] writes, as a [WireValue]. */
    public fun toValue(value: T): WireValue = WireValue.fromJson(toJson(value))

    /** What [toJson] writes, with `"$redacted"` in the place of each `sensitive` value. */
    public fun toRedactedJson(value: T): String = text(value, isRedacting = true)

    /** The codec of `list<T>`. */
    public fun list(): WireCodec<List<T>> = inside(levels = 1) { ListCodec(it) }

    /** The codec of `map<T>`. */
    public fun map(): WireCodec<Map<String, T>> = inside(levels = 1) { MapCodec(it) }

    /** The codec of `nullable<T>`. */
    public fun nullable(): WireCodec<T?> = inside(levels = 0) { OrNullCodec(it, keepsNull = true) }

    /** `T?` */
    @InternalUigenApi
    public fun optional(): WireCodec<T?> = inside(levels = 0) { OrNullCodec(it, keepsNull = false) }

    /** `nullable<T>?` */
    @InternalUigenApi
    public fun optionalNullable(): WireCodec<Nullable<T>?> = inside(levels = 0) { ThreeStateCodec(it) }

    /** A string that holds the value's JSON. */
    @InternalUigenApi
    public fun embedded(): WireCodec<T> = if (isSensitive) EmbeddedCodec(this).sensitive() else EmbeddedCodec(this)

    /** With inclusive bounds on a number. */
    @InternalUigenApi
    public fun range(min: Double? = null, max: Double? = null): WireCodec<T> = keeping(RangeRule(min, max))

    /** With bounds on the Unicode scalars of a string, the bytes of `bytes`, or the items of a list or a map. */
    @InternalUigenApi
    public fun length(min: Long? = null, max: Long? = null): WireCodec<T> =
        keeping(LengthRule(min?.toDouble(), max?.toDouble(), countsBytes = present === Codecs.bytes))

    /** With a pattern that a string must match. */
    @InternalUigenApi
    public fun matching(pattern: WirePattern): WireCodec<T> = keeping(PatternRule(pattern))

    /** For a value that appears in no error and no log. */
    @InternalUigenApi
    public fun sensitive(): WireCodec<T> = RuledCodec(unruled, rules, isSensitive = true)

    /** @throws Misfit if the value at [token] doesn't fit. */
    internal abstract fun read(document: WireDocument, token: Int): T

    internal abstract fun write(value: T, writer: JsonWriter)

    /** Makes the [shape]. It must not ask a declared type for its parts, which may lead back here. */
    internal abstract fun describe(): Shape

    internal val shape: Shape get() = knownShape ?: describe().also { knownShape = it }

    /** The set of [JsonKind]s that could fit, which spares a `oneOf` the trial of the others. */
    internal open val kinds: Int get() = JsonKind.ALL

    /** Whether its key may be left out, which `null` stands for in code. */
    internal open val mayBeAbsent: Boolean get() = false

    /** Whether `null` on the wire is a value of its own, which no default replaces. */
    internal open val keepsNull: Boolean get() = false

    /** Whether the value is `sensitive` as a whole. */
    internal open val isSensitive: Boolean get() = false

    /** Whether the value is `sensitive`, or may hold something that is. */
    internal val holdsSecrets: Boolean get() = shape.holdsSecrets

    internal open val rules: List<PlacedRule> get() = emptyList()

    /** The codec without its [rules] and its secrecy. */
    internal open val unruled: WireCodec<T> get() = this

    /** The same, for a value that is neither absent nor `null`. */
    internal open val present: WireCodec<*> get() = this

    /** Reads data to which a host adds keys of its own, which even a closed struct lets pass. */
    internal fun fromJson(text: String, hostKeys: Collection<String>): T = WireDocument.readAtAnyDepth(text) {
        it.exempting(WireDocument.ROOT, hostKeys) { read(it, WireDocument.ROOT) }
    }

    @Suppress("UNCHECKED_CAST")
    internal fun erased(): WireCodec<Any?> = this as WireCodec<Any?>

    private fun text(value: T, isRedacting: Boolean): String =
        CallStack.growing { JsonWriter.write(isRedacting) { write(value, it) } }

    private fun keeping(rule: Rule): WireCodec<T> =
        RuledCodec(unruled, (rules + PlacedRule(rule, 0)).sortedBy { it.depth }, isSensitive)

    /** Rules move to the outside of a container: all of it is read before any is checked, as in the other languages. */
    private inline fun <R> inside(levels: Int, wrap: (WireCodec<T>) -> WireCodec<R>): WireCodec<R> {
        if (unruled === this) return wrap(this)
        return RuledCodec(wrap(unruled), rules.map { PlacedRule(it.rule, it.depth + levels) }, isSensitive)
    }
}
