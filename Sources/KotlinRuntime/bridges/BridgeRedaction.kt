package uigen

/** Hides the secrets in the data of one bridge. A null codec stands for data that declares no field. */
internal class BridgeRedaction(secretKeys: Set<String>) {
    private val secrets: Secrets = Secrets(emptyList(), secretKeys)

    fun ofSend(data: WireValue, codec: WireCodec<*>?): WireValue = secrets.redact(data, shapes(codec), HOST_KEYS)

    fun ofReply(data: WireValue, codec: WireCodec<*>?): WireValue = secrets.redact(data, shapes(codec))

    private fun shapes(codec: WireCodec<*>?): List<Shape> = listOf(codec?.shape ?: Shape.Fields(make = ::emptyMap))

    companion object {
        /** What the page's library adds to the data of each send. */
        val HOST_KEYS: List<String> = listOf("metadata")
    }
}
