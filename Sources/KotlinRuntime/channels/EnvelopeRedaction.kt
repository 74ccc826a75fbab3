package uigen

/** Hides the secrets in what a page sends in GBGBridge's envelope, however malformed it is. */
internal object EnvelopeRedaction {
    /** @param anySecrets Those of any channel of the transport, for which an undeclared message may be meant. */
    fun apply(message: WireValue, routes: ChannelRoutes, anySecrets: Secrets?): WireValue {
        val kind = ChannelEnvelope.Kind.entries.find { it.rawValue == message["type"]?.textOrNull }
        val declared = routes.payloadOf(kind, message["payload"]?.get("action")?.textOrNull)
        val secrets = routes.secrets ?: anySecrets.takeIf { declared == null } ?: return message
        return showing(message, "version", "correlationId", "type", "timestamp") { key, value ->
            if (key == "payload") apply(value, declared ?: ChannelPayload.NONE, secrets) else value.redacted
        }
    }

    private fun apply(payload: WireValue, data: ChannelPayload<*>, secrets: Secrets): WireValue =
        showing(payload, "action", "status") { key, value ->
            when (key) {
                "data" -> data.redact(value, secrets)
                "options" -> showing(value, "timeout", "fallbackAllowed")
                "error" -> showing(value, "code", "recoverable")
                else -> value.redacted
            }
        }

    /** An object with the scalars under [keys] in clear. A container there is emptied, which keeps it a fault. */
    private fun showing(
        owner: WireValue,
        vararg keys: String,
        other: (key: String, value: WireValue) -> WireValue = { _, value -> value.redacted },
    ): WireValue {
        val entries = owner.entriesOrNull ?: return owner.redacted
        return WireValue.Object(
            entries.mapValues { (key, value) ->
                when {
                    key !in keys -> other(key, value)
                    value is WireValue.Array -> WireValue.Array(emptyList())
                    value is WireValue.Object -> objectOf()
                    else -> value
                }
            },
        )
    }
}
