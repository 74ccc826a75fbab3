package uigen

/**
 * One of a node's attributes: a property, an event or a modifier.
 *
 * @property key The key on the wire.
 */
public class NodeAttribute<out Message : WireEncodable> internal constructor(
    public val key: String,
    internal val fragment: Fragment,
    internal val messages: MessageSource?,
    /** Whether it came as a key alone, which means `true`, and so is written as one. */
    internal val isBare: Boolean = false,
) {
    private val writtenValue: WireValue? by lazy(LazyThreadSafetyMode.PUBLICATION) { fragment.toValue() }

    /** The value as it is on the wire. */
    public val value: WireValue get() = writtenValue ?: WireValue.Null

    /** The message, if that is what the attribute holds and this build knows its case. */
    @Suppress("UNCHECKED_CAST")
    public val message: Message?
        get() = try {
            ((fragment as? Fragment.Message)?.message ?: decode(NodeField.eventCodec)) as Message?
        } catch (_: WireException) {
            null
        }

    /** The value as the name of a node or a style. Hosts turn the number 7 into `7.0`. */
    internal val name: String?
        get() = when (val scalar = value) {
            is WireValue.Text -> scalar.value
            is WireValue.Bool -> scalar.toJson()
            is WireValue.Number -> scalar.toJson().let { if ('.' in it || 'e' in it) it else "$it.0" }
            else -> null
        }

    /**
     * Reads the value as a type of the schema.
     *
     * @throws WireException if it doesn't fit. The pointer starts at the value.
     */
    public fun <T> decode(codec: WireCodec<T>): T = read(codec::read)

    internal fun <T> read(read: (WireDocument, Int) -> T): T = CallStack.growing {
        WireDocument.read(fragment.toJson()) { document ->
            TreeReading(document.reading, messages, given = GivenSlots(fragment))
            val result = read(document, WireDocument.ROOT)
            document.reading.notes?.filterIsInstance<Misfit>()?.firstOrNull()?.let { throw it }
            result
        }
    }

    internal fun withFragment(changed: Fragment): NodeAttribute<Message> = NodeAttribute(key, changed, messages, isBare)

    /** Attributes are equal if their keys are, and their values are equal as JSON. */
    override fun equals(other: Any?): Boolean = other is NodeAttribute<*> &&
        key == other.key &&
        (fragment === other.fragment || (writtenValue != null && writtenValue == other.writtenValue))

    override fun hashCode(): Int = 31 * key.hashCode() + writtenValue.hashCode()

    override fun toString(): String = NodeAttributes(listOf(this)).toString().removeSurrounding("[", "]")

    public companion object {
        internal const val ID: String = "id"
        internal const val STYLE: String = "style"
        internal const val INHERIT: String = "inherit"

        /** An attribute that holds data, such as a [WireValue] or a generated struct without messages. */
        public fun data(key: String, value: WireEncodable): NodeAttribute<Nothing> {
            val attribute = of(key, value, value.wireCodec().erased())
            // The JSON of a node or an event no longer tells where its secrets are.
            val isOpaque = value.wireCodec() is TreePartCodec && value.toPrintedJson().contains(Secrets.PLACEHOLDER)
            return if (isOpaque) attribute.withFragment(Fragment.Hidden(attribute.fragment)) else attribute
        }

        /** An attribute that holds a message, which `map` will reach. */
        public fun <Message : WireEncodable> message(key: String, message: Message): NodeAttribute<Message> =
            NodeAttribute(key, Fragment.Message(message), messages = null)

        internal fun <T> of(key: String, value: T, codec: WireCodec<T>): NodeAttribute<Nothing> =
            NodeAttribute(key, FragmentCapture.of(value, codec), messages = null)
    }
}
