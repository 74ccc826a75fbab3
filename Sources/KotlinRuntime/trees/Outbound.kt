package uigen

/**
 * What a node sends when one of its events fires: the message that the tree gave it, and the event's context.
 *
 * @property message Null if the node had none, as when a button without `onTap` is tapped.
 * @property nodeId The `id` of the node that sent it.
 * @property presentedId The id of the sheet, alert or destination that the node is presented in, if any.
 * @property rawContext The event's own context, without `nodeId` and `presentedId`.
 * @property secretKeys Those of [rawContext] that a log must hide. Null if that isn't known.
 */
public class Outbound<out Message : WireEncodable> private constructor(
    public val message: Message?,
    public val nodeId: String,
    public val presentedId: String?,
    public val rawContext: Map<String, WireValue>,
    private val secretKeys: Set<String>?,
) : WireEncodable {
    /**
     * @param context A generated context, such as a `TextFieldContext.OnTextChange`, or a [WireValue.Object].
     * @throws WireException if the context can't be written, or is no object.
     */
    public constructor(message: Message?, nodeId: String, context: WireEncodable? = null, presentedId: String? = null) :
        this(message, nodeId, presentedId, fieldsOf(context?.toJson()), secretKeysOf(context))

    /**
     * Reads the context as a generated type, such as `TextFieldContext.OnTextChange`.
     *
     * @throws WireException if it doesn't fit.
     */
    public fun <Context> context(codec: WireCodec<Context>): Context = try {
        codec.fromValue(WireValue.Object(rawContext))
    } catch (fault: WireException) {
        throw fault.prefixed("/context")
    }

    /** The same event with its message transformed. */
    public fun <NewMessage : WireEncodable> map(transform: (Message) -> NewMessage): Outbound<NewMessage> =
        Outbound(message?.let(transform), nodeId, presentedId, rawContext, secretKeys)

    /** The same event, with the keys to hide if its own context didn't tell. */
    internal fun hiding(keys: Set<String>): Outbound<Message> =
        Outbound(message, nodeId, presentedId, rawContext, secretKeys ?: keys)

    override fun wireCodec(): WireCodec<*> = Codec(WireValue)

    override fun equals(other: Any?): Boolean = other is Outbound<*> &&
        message == other.message &&
        nodeId == other.nodeId &&
        presentedId == other.presentedId &&
        rawContext == other.rawContext

    override fun hashCode(): Int = listOf(message, nodeId, presentedId, rawContext).hashCode()

    /** The JSON, with its secrets hidden. Unless the context came as a generated type, any value may be one. */
    override fun toString(): String = toPrintedJson()

    private class Codec<Message : WireEncodable>(private val messageCodec: WireCodec<Message>) :
        TreePartCodec<Outbound<Message>>() {
        override fun read(document: WireDocument, token: Int): Outbound<Message> {
            val message = messageCodec.optional().read(document, document.required(token, "message"))
            val context = document.required(token, "context")
            val nodeId = Codecs.string.read(document, document.required(context, NODE_ID))
            val presentedId = document.optionalString(context, PRESENTED_ID)
            return Outbound(message, nodeId, presentedId, fieldsAt(document, context), secretKeys = null)
        }

        override fun write(value: Outbound<Message>, writer: JsonWriter): Unit = writer.obj {
            writer.key("message")
            (value.message ?: WireValue.Null).writeTo(writer)
            val ids = listOfNotNull(NODE_ID to value.nodeId, value.presentedId?.let { PRESENTED_ID to it })
            val fields = value.rawContext.mapValues { (key, field) ->
                if (writer.isRedacting && value.secretKeys?.contains(key) != false) field.redacted else field
            }
            writer.key("context")
            writer.value(WireValue.Object(ids.associate { it.first to WireValue.Text(it.second) } + fields))
        }
    }

    public companion object {
        private const val NODE_ID: String = "nodeId"
        private const val PRESENTED_ID: String = "presentedId"

        /**
         * Reads what a node sent.
         *
         * @throws WireException if it doesn't fit.
         */
        public fun <Message : WireEncodable> fromJson(
            text: String,
            messageCodec: WireCodec<Message>,
        ): Outbound<Message> = Codec(messageCodec).fromJson(text)

        private fun fieldsAt(document: WireDocument, token: Int): Map<String, WireValue> {
            document.require(token, JsonKind.OBJECT, "an object")
            return document.mapEntries(token) { _, value -> WireValue.read(document, value) } - NODE_ID - PRESENTED_ID
        }

        private fun fieldsOf(json: String?): Map<String, WireValue> =
            if (json == null) emptyMap() else WireDocument.read(json) { fieldsAt(it, WireDocument.ROOT) }

        private fun secretKeysOf(context: WireEncodable?): Set<String>? {
            if (context == null || context is WireValue) return null
            val shown = fieldsOf(context.toRedactedJson())
            return fieldsOf(context.toJson()).filter { shown[it.key] != it.value }.keys
        }
    }
}

/** The string under a key, which may be absent or `null`. */
internal fun WireDocument.optionalString(owner: Int, key: String): String? {
    require(owner, JsonKind.OBJECT, "an object")
    val token = member(owner, key)
    return if (token == WireDocument.NONE) null else Codecs.string.optional().read(this, token)
}
