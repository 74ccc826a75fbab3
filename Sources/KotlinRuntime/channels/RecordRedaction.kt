package uigen

/**
 * Hides the secrets in a record of a declared envelope, and whatever could be one, however malformed it is.
 *
 * @param payload Null for a record that can't be placed, of which only the constants and the id are shown.
 */
internal class RecordRedaction(private val payload: ChannelPayload<*>?, private val secrets: Secrets) {
    fun apply(value: WireValue, part: RecordTemplate.Part): WireValue = shown(value, part) ?: value.redacted

    private fun shown(value: WireValue, part: RecordTemplate.Part): WireValue? = when (part) {
        is RecordTemplate.Constant -> value.takeIf { it == part.value }

        is RecordTemplate.Members -> value.entriesOrNull?.let { shown(it, part) }

        is RecordTemplate.Items -> (value as? WireValue.Array)?.let { shown(it.items, part.parts) }

        RecordTemplate.Placeholder.ID -> value.hidingContent

        RecordTemplate.Placeholder.DATA -> payload?.redact(value, secrets)

        RecordTemplate.Placeholder.JSON -> value.textOrNull?.let(::shownText)

        // A failure's message may repeat what was sent.
        RecordTemplate.Placeholder.MESSAGE -> null

        RecordTemplate.Placeholder.ACTION, RecordTemplate.Placeholder.CODE, RecordTemplate.Placeholder.TIME ->
            value.hidingContent.takeIf { payload != null }
    }

    /** It is written anew even if nothing seems hidden, since a repeated key could hold what the first doesn't. */
    private fun shownText(text: String): WireValue? {
        val content = runCatching { WireValue.fromJson(text) }.getOrNull() ?: return null
        return payload?.let { WireValue.Text(it.redact(content, secrets).toJson()) }
    }

    private fun shown(items: List<WireValue>, parts: List<RecordTemplate.Part>): WireValue =
        WireValue.Array(items.zip(parts, ::apply) + items.drop(parts.size).map { it.redacted })

    private fun shown(entries: Map<String, WireValue>, members: RecordTemplate.Members): WireValue {
        val spread = if (members.spreads) {
            payload?.redact(
                WireValue.Object(entries - members.parts.keys),
                secrets,
            )
        } else {
            null
        }
        return WireValue.Object(
            entries.mapValues { (key, value) ->
                members.parts[key]?.let { apply(value, it) } ?: spread?.get(key) ?: value.redacted
            },
        )
    }
}
