package uigen

/** The events of one bridge, each with the call of its handler. It doesn't change once [declare] has run. */
@InternalUigenApi
public class BridgeRoutes<Handler>(private val bridge: String, declare: BridgeRoutes<Handler>.() -> Unit) {
    private class Route<Handler>(
        val codec: WireCodec<*>?,
        val isOnce: Boolean,
        val timeoutMillis: Long,
        /** Reads the data, and gives the call to make with it. */
        val prepare: (json: String) -> Handler.(BridgeSend) -> Unit,
    )

    private val routes: MutableMap<String, Route<Handler>> = HashMap()
    private val secretKeys: MutableSet<String> = HashSet()
    private val redaction: BridgeRedaction

    init {
        declare()
        redaction = BridgeRedaction(secretKeys)
    }

    /** Names keys under which a secret stands in any message of the bridge, on either platform. */
    public fun hide(vararg keys: String) {
        secretKeys += keys
    }

    /** An event without fields. Any data that comes is ignored. */
    public fun on(
        event: String,
        isOnce: Boolean = false,
        timeoutMillis: Long = Long.MAX_VALUE,
        handle: Handler.(BridgeSend) -> Unit,
    ) {
        routes[event] = Route(null, isOnce, timeoutMillis) { handle }
    }

    /** An event with data. */
    public fun <Data> on(
        event: String,
        codec: WireCodec<Data>,
        isOnce: Boolean = false,
        timeoutMillis: Long = Long.MAX_VALUE,
        handle: Handler.(Data, BridgeSend) -> Unit,
    ) {
        routes[event] = Route(codec, isOnce, timeoutMillis) { json ->
            val data = codec.fromJson(json, BridgeRedaction.HOST_KEYS)
            return@Route { send -> handle(data, send) }
        }
    }

    /** Never throws, not even an `Error`: the hosts would let it reach the main looper. */
    public fun dispatch(envelope: BridgeEnvelope, handler: Handler, connection: BridgeConnection) {
        fun report(code: MessageException.Code, fault: String, cause: Throwable? = null): Unit =
            envelope.fault("event", code, fault, cause).report(connection.onError)

        val isOurs = envelope.component == bridge
        val route = routes[envelope.event]
        connection.record(envelope, MessageSender.WEB) {
            if (isOurs) redaction.ofSend(it, route?.codec) else it.outline
        }
        val send = BridgeSend(envelope, connection, redaction, route?.isOnce == true, route?.timeoutMillis ?: 0)

        if (!isOurs) {
            return report(
                MessageException.Code.UNKNOWN_COMPONENT,
                "was given to the bridge ${Misfit.quoted(bridge)}",
            )
        }
        if (route == null) return report(MessageException.Code.UNKNOWN_EVENT, "is not in the schema")
        val call = runCatching { route.prepare(envelope.jsonData) }
            .getOrElse { return report(MessageException.Code.INVALID_MESSAGE, "doesn't fit", it) }
        runCatching { handler.call(send) }
            .onFailure { report(MessageException.Code.HANDLER_FAILED, "made its handler fail", it) }
    }
}
