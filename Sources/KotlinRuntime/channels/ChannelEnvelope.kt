package uigen

/**
 * A message in GBGBridge's envelope, for a test that plays the page. On the wire, everything from [action] on stands
 * under `payload`.
 */
public data class ChannelEnvelope(
    /** `type` on the wire. */
    public val kind: Kind,
    /** Pairs a response with its request. An event has one of its own. */
    public val correlationId: String,
    public val action: String,
    public val data: WireValue? = null,
    public val status: Status? = null,
    public val error: Failure? = null,
    public val options: Options? = null,
    /** Milliseconds since 1970. */
    public val timestamp: Double = System.currentTimeMillis().toDouble(),
    public val version: String = "1.0",
) : WireEncodable {
    public enum class Kind {
        REQUEST,
        RESPONSE,
        EVENT,
        ;

        public val rawValue: String = name.lowercase()
    }

    public enum class Status {
        SUCCESS,
        ERROR,
        CANCELLED,
        UNSUPPORTED,
        ACKNOWLEDGED,
        ;

        public val rawValue: String = name.lowercase()
    }

    /** What the page is told of a [ChannelException]. */
    public data class Failure(public val code: String, public val message: String, public val recoverable: Boolean) {
        /** It leaves out the message, which may repeat a secret. */
        override fun toString(): String = "Failure(code=$code, recoverable=$recoverable)"
    }

    /** What the page asks of the way that its request is handled. */
    public data class Options(
        /** How many milliseconds the page waits for the first response. */
        public val timeout: Double? = null,
        /** Whether the page has a way of its own, should the app answer `unsupported`. */
        public val fallbackAllowed: Boolean? = null,
    )

    override fun wireCodec(): WireCodec<ChannelEnvelope> = ChannelEnvelope

    /** An envelope doesn't know its schema, so this hides every value of its data, and the error's message. */
    override fun toString(): String = toRedactedJson()

    internal val subject: String get() = subjectOf(kind.rawValue, action)

    /** An error's message may repeat what was sent. */
    internal fun redacted(redactData: (WireValue) -> WireValue): ChannelEnvelope =
        copy(data = data?.let(redactData), error = error?.copy(message = Secrets.PLACEHOLDER))

    internal fun asValue(): WireValue = objectOf(
        "version" to WireValue.Text(version),
        "correlationId" to WireValue.Text(correlationId),
        "type" to WireValue.Text(kind.rawValue),
        "timestamp" to WireValue.Number(timestamp),
        "payload" to
            objectOf(
                "action" to WireValue.Text(action),
                "status" to status?.let { WireValue.Text(it.rawValue) },
                "error" to error?.asValue(),
                "options" to options?.asValue(),
                "data" to data,
            ),
    )

    private fun Failure.asValue(): WireValue = objectOf(
        "code" to WireValue.Text(code),
        "message" to WireValue.Text(message),
        "recoverable" to WireValue.Bool(recoverable),
    )

    private fun Options.asValue(): WireValue = objectOf(
        "timeout" to timeout?.let { WireValue.Number(it) },
        "fallbackAllowed" to fallbackAllowed?.let(WireValue::Bool),
    )

    /** Reads and writes envelopes. */
    public companion object : WireCodec<ChannelEnvelope>() {
        override fun read(document: WireDocument, token: Int): ChannelEnvelope =
            EnvelopeReader(document, token).envelope()

        override fun write(value: ChannelEnvelope, writer: JsonWriter): Unit =
            writer.value((if (writer.isRedacting) value.redacted { it.outline } else value).asValue())

        override fun describe(): Shape = Shape.Undeclared
    }
}
