package uigen

/**
 * A command on its way from the host to a component.
 *
 * @property nodeId The `id` of the node that it is for. Null makes it a broadcast.
 */
public data class Inbound<out Command : WireEncodable>(public val command: Command, public val nodeId: String? = null) :
    WireEncodable {
    override fun wireCodec(): WireCodec<*> = InboundCodec(WireValue)

    public companion object {
        /**
         * Reads a command and its address. With [WireValue] as the codec, it takes any command.
         *
         * @throws WireException if it doesn't fit.
         */
        public fun <Command : WireEncodable> fromJson(
            text: String,
            commandCodec: WireCodec<Command>,
        ): Inbound<Command> = InboundCodec(commandCodec).fromJson(text)
    }
}

private class InboundCodec<Command : WireEncodable>(private val commandCodec: WireCodec<Command>) :
    TreePartCodec<Inbound<Command>>() {
    override fun read(document: WireDocument, token: Int): Inbound<Command> {
        val nodeId = document.optionalString(token, "nodeId")
        return Inbound(commandCodec.read(document, document.required(token, "message")), nodeId)
    }

    override fun write(value: Inbound<Command>, writer: JsonWriter): Unit = writer.obj {
        if (value.nodeId != null) {
            writer.key("nodeId")
            writer.string(value.nodeId)
        }
        writer.key("message")
        value.command.writeTo(writer)
    }
}
