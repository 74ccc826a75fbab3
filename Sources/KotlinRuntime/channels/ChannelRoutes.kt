package uigen

/**
 * The requests and events of one channel, each with the call of its handler.
 *
 * @param post Null if the channel's `transport` has no route for Android.
 * @param secretKeys Null if the channel has no secrets. One that is a whole payload stands under no key.
 */
@InternalUigenApi
public class ChannelRoutes(
    name: String,
    post: List<String>? = null,
    receiver: ChannelRoute.Receiver? = null,
    secretKeys: Set<String>? = null,
) {
    private val payloads: MutableMap<Pair<ChannelEnvelope.Kind, String>, ChannelPayload<*>> = mutableMapOf()
    private val completions: MutableSet<String> = mutableSetOf()

    internal val channel: ChannelDescription = ChannelDescription(name, post?.let { ChannelRoute(it, receiver) })

    /** Null if it has none. The keys cover what only the other platform has, which a page may send all the same. */
    internal val secrets: Secrets? = secretKeys?.let { Secrets(listOf(Shape.Secret(Shape.Scalar)), it) }
    internal val requests: MutableMap<String, RequestRoute<*, *, *>> = mutableMapOf()
    internal val events: MutableMap<String, EventRoute<*>> = mutableMapOf()

    /** By the action of the app's request and the code, what makes an exception of the page's message. */
    internal val pageErrors: MutableMap<Pair<String, WireValue?>, (String?) -> ChannelRequestException> = mutableMapOf()

    /** @param words Those of its error codes that are spelt like built-in ones, and stay words among numbers. */
    public fun <Data, Success, Call : ChannelCall<Success>> onRequest(
        action: String,
        data: ChannelPayload<Data>,
        result: ChannelPayload<Success>,
        call: (OpenRequest<Success>) -> Call,
        timeoutMillis: Long,
        capability: String = action,
        completion: String? = null,
        words: Set<String> = emptySet(),
        handle: suspend (Data, Call) -> Success,
    ) {
        declareRequest(action, data)
        if (completion != null) completions += completion
        requests[action] = RequestRoute(data, result, call, timeoutMillis, capability, completion, words, handle)
    }

    public fun <Data> onEvent(action: String, data: ChannelPayload<Data>, handle: suspend (Data) -> Unit) {
        declareEvent(action, data)
        events[action] = EventRoute(data, handle)
    }

    /** Makes a request known that the app sends. */
    public fun declareRequest(action: String, data: ChannelPayload<*>) {
        payloads[ChannelEnvelope.Kind.REQUEST to action] = data
    }

    /** Makes a code known with which the page may answer the app's request. */
    public fun declareError(
        action: String,
        code: WireValue,
        make: (pageMessage: String?) -> ChannelRequestException.Failed,
    ) {
        pageErrors[action to code] = make
    }

    /** Makes an event known that only the app sends. */
    public fun declareEvent(action: String, data: ChannelPayload<*>) {
        payloads[ChannelEnvelope.Kind.EVENT to action] = data
    }

    /** Lets go of every function that holds the handler, which may be an activity. */
    internal fun releaseHandler() {
        requests.clear()
        events.clear()
    }

    internal fun payloadOf(kind: ChannelEnvelope.Kind?, action: String?): ChannelPayload<*>? =
        if (kind == null || action == null) null else payloads[kind to action]

    internal fun declares(action: String?): Boolean =
        action in completions || ChannelEnvelope.Kind.entries.any { payloadOf(it, action) != null }

    internal fun declares(call: IncomingCall): Boolean = payloadOf(call.kind, call.action) != null ||
        (call.kind == ChannelEnvelope.Kind.EVENT && call.action in completions)
}

internal class RequestRoute<Data, Success, Call : ChannelCall<Success>>(
    private val data: ChannelPayload<Data>,
    val result: ChannelPayload<Success>,
    private val makeCall: (OpenRequest<Success>) -> Call,
    val timeoutMillis: Long,
    val capability: String,
    val completion: String?,
    val words: Set<String>,
    private val handle: suspend (Data, Call) -> Success,
) {
    /** Reads the data, which may throw a [WireException], and has the handler called with it. */
    fun open(message: IncomingCall, endpoint: Endpoint): OpenRequest<Success> {
        val value = data.decode(message.data)
        val request = OpenRequest(message, this, endpoint)
        val call = makeCall(request)
        request.start(call) { handle(value, call) }
        return request
    }
}

internal class EventRoute<Data>(private val data: ChannelPayload<Data>, private val handle: suspend (Data) -> Unit) {
    /** Reads the data, which may throw a [WireException], and gives the call to make with it. */
    fun open(message: IncomingCall): suspend () -> Unit {
        val value = data.decode(message.data)
        return { handle(value) }
    }
}
