package uigen

/** How the data of one kind of message is read, written and redacted. */
@InternalUigenApi
public class ChannelPayload<T> private constructor(
    /** Null where no data is declared. */
    private val codec: WireCodec<T>?,
    /** What stands for absent data, if anything does. */
    private val absent: WireValue?,
) {
    /** Throws a [WireException] that points from the root of the message. */
    @Suppress("UNCHECKED_CAST")
    internal fun decode(data: IncomingData): T {
        if (codec == null) return Unit as T
        try {
            val given = data.read()?.takeIf { codec.keepsNull || it != WireValue.Null }
            if (given == null && codec.mayBeAbsent) return null as T
            return codec.fromValue(
                given ?: absent ?: throw WireException(WireException.MISSING_FIELD, "", "data", "none"),
            )
        } catch (fault: WireException) {
            throw fault.prefixed(data.pointer)
        }
    }

    /** Null for no data. Throws a [WireException] for a value out of bounds. */
    internal fun encode(value: T): WireValue? {
        if (codec == null || (value == null && codec.mayBeAbsent)) return null
        return WireValue.fromJson(codec.toCheckedJson(value))
    }

    /** @param hostKeys Those that the envelope adds to the data. */
    internal fun redact(data: WireValue, secrets: Secrets, hostKeys: List<String> = emptyList()): WireValue {
        val shown = secrets.redact(data, codec, hostKeys)
        val keepsKeys = data is WireValue.Object && (codec == null || absent is WireValue.Object)
        // Fields stay fields, as they may lie beside the envelope's own keys.
        return if (keepsKeys && shown !is WireValue.Object) secrets.redact(data, listOf(noKeys), hostKeys) else shown
    }

    private object NoFieldsCodec : WireCodec<Unit>() {
        override fun read(document: WireDocument, token: Int): Unit =
            document.require(token, JsonKind.OBJECT, "an object")

        override fun write(value: Unit, writer: JsonWriter): Unit = writer.value(objectOf())

        override fun describe(): Shape = noKeys
    }

    public companion object {
        private val noKeys: Shape = Shape.Fields { emptyMap() }

        /** No data is sent, and any that comes is ignored. */
        public val NONE: ChannelPayload<Unit> = ChannelPayload(null, null)

        /** A payload that is declared, but has no fields. */
        public val NO_FIELDS: ChannelPayload<Unit> = fields(NoFieldsCodec)

        /** A payload that is made of fields, for which absent data counts as `{}`. */
        public fun <T> fields(codec: WireCodec<T>): ChannelPayload<T> = ChannelPayload(codec, objectOf())

        /** Any other payload, as only a declared envelope has. */
        public fun <T> value(codec: WireCodec<T>, isNullIfAbsent: Boolean = false): ChannelPayload<T> =
            ChannelPayload(codec, WireValue.Null.takeIf { isNullIfAbsent })
    }
}

/**
 * The data of a message, before a payload reads it.
 *
 * @param pointer Where it stands in its message.
 * @param isText Whether it is a string that holds the data's JSON.
 */
internal class IncomingData(private val value: WireValue?, val pointer: String, private val isText: Boolean = false) {
    /** Null if the message has none. */
    fun read(): WireValue? {
        if (!isText) return value
        try {
            return value?.textOrNull?.let(WireValue::fromJson)
        } catch (fault: WireException) {
            if (fault.code != WireException.INVALID_JSON) throw fault
            // The text may hold a secret, so it isn't quoted.
            throw WireException(WireException.INVALID_FORMAT, "", "a string that holds JSON", "other text")
        }
    }
}
