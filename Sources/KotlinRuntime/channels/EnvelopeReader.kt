package uigen

/** Reads the object at [token] as a part of GBGBridge's envelope. Its faults are [Misfit]s. */
internal class EnvelopeReader(private val document: WireDocument, private val token: Int) {
    fun envelope(): ChannelEnvelope {
        val version = required("version", Codecs.string)
        val correlationId = required("correlationId", Codecs.string)
        val kind = kind()
        val timestamp = required("timestamp", Codecs.double)
        val payload = payload()
        return ChannelEnvelope(
            kind = kind,
            correlationId = correlationId,
            action = payload.required("action", Codecs.string),
            status = payload.child("status")?.word(ChannelEnvelope.Status.entries) { it.rawValue },
            error = payload.child("error")?.failure(),
            options = payload.child("options")?.options(),
            data = payload.child("data")?.data(),
            timestamp = timestamp,
            version = version,
        )
    }

    /** As much of a malformed envelope as it takes to answer it. */
    fun head(): ChannelEnvelope =
        ChannelEnvelope(kind(), required("correlationId", Codecs.string), payload().required("action", Codecs.string))

    private fun kind(): ChannelEnvelope.Kind =
        EnvelopeReader(document, document.required(token, "type")).word(ChannelEnvelope.Kind.entries) { it.rawValue }

    private fun payload(): EnvelopeReader = EnvelopeReader(document, document.required(token, "payload"))

    private fun failure(): ChannelEnvelope.Failure = ChannelEnvelope.Failure(
        required("code", Codecs.string),
        required("message", Codecs.string),
        required("recoverable", Codecs.bool),
    )

    private fun options(): ChannelEnvelope.Options {
        document.require(token, JsonKind.OBJECT, "an object")
        return ChannelEnvelope.Options(
            child("timeout")?.read(Codecs.double),
            child("fallbackAllowed")?.read(Codecs.bool),
        )
    }

    private fun data(): WireValue {
        document.require(token, JsonKind.OBJECT, "an object")
        return read(Codecs.any)
    }

    private fun <T> word(choices: List<T>, spelling: (T) -> String): T {
        val word = read(Codecs.string)
        return choices.find { spelling(it) == word } ?: throw document.misfit(
            token,
            WireException.UNKNOWN_VALUE,
            choices.joinToString(prefix = "one of ") { Misfit.quoted(spelling(it)) },
        )
    }

    private fun <T> read(codec: WireCodec<T>): T = codec.read(document, token)

    private fun <T> required(key: String, codec: WireCodec<T>): T = codec.read(document, document.required(token, key))

    /** Null for one that is absent or `null`. */
    private fun child(key: String): EnvelopeReader? = document
        .member(token, key)
        .takeUnless { it == WireDocument.NONE || document.isNull(it) }
        ?.let { EnvelopeReader(document, it) }
}
