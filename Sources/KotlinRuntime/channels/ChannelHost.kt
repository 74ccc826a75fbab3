package uigen

import kotlinx.coroutines.CoroutineScope
import java.io.Closeable

/**
 * The app's end of a channel. Each channel has a generated subclass, such as `JourneyHost`.
 *
 * Its handler runs in the scope that it was given, and it closes when that ends. It may be used from any thread.
 */
public abstract class ChannelHost internal constructor(private val endpoint: Endpoint) : Closeable {
    /** The channel that it serves. */
    public val channel: ChannelDescription get() = endpoint.routes.channel

    /** Each capability of the schema, at first as supported. A request for one that isn't is answered `unsupported`. */
    public val capabilities: MutableMap<String, ChannelCapability> get() = endpoint.capabilities

    /** Records the traffic. It starts as the transport's own session of [Recorder.shared]. */
    public var recorder: Recorder? by endpoint::recorder

    /** Sees every well-formed message in both directions, with nothing redacted. It must not block. */
    public var onTraffic: ((message: WireValue, sender: MessageSender) -> Unit)? by endpoint::onTraffic

    /** Hears of each message that is refused, each handler that fails, and each answer that is late or lost. */
    public var onError: (MessageException) -> Unit by endpoint::onError

    /** The requests that still lack their final answer, oldest first. Each is of its generated call type. */
    public val pendingRequests: List<ChannelCall<*>>
        get() = endpoint.lock.withLock { endpoint.openRequests.values.map { it.call } }

    init {
        endpoint.open()
    }

    /** Ends the open requests of both sides, cancels the handler's coroutines, and lets go of the handler. */
    final override fun close(): Unit = endpoint.close()

    @InternalUigenApi
    protected fun <Data> emit(action: String, payload: ChannelPayload<Data>, data: Data) {
        val json = payload.encode(data)
        endpoint.lock.withLock { endpoint.sendEvent(action, json, payload) }
    }
}

/** The host of a channel in GBGBridge's envelope. It also answers `capability.query`. */
public abstract class GbgChannelHost private constructor(endpoint: GbgEndpoint) : ChannelHost(endpoint) {
    @InternalUigenApi
    public constructor(routes: ChannelRoutes, transport: ChannelTransport, scope: CoroutineScope) :
        this(GbgEndpoint(routes, transport, scope))

    /** The app's version, for `capability.query`. It starts as the transport's `appVersion`. */
    public var hostVersion: String by endpoint::hostVersion

    /** Asked at each `capability.query`, since the user may change a permission at any time. Null leaves it as set. */
    public var permissionState: (capability: String) -> ChannelCapability.PermissionState? by endpoint::permissionState
}

/** The host of a channel whose schema declares an `envelope`. It has a method for each request of the app's. */
public abstract class DeclaredChannelHost private constructor(private val endpoint: DeclaredEndpoint) :
    ChannelHost(endpoint) {
    @InternalUigenApi
    public constructor(
        routes: ChannelRoutes,
        envelope: EnvelopeLayout,
        transport: ChannelTransport,
        scope: CoroutineScope,
    ) : this(DeclaredEndpoint(routes, envelope, transport, scope))

    @InternalUigenApi
    protected suspend fun <Data, Success> ask(
        action: String,
        payload: ChannelPayload<Data>,
        data: Data,
        result: ChannelPayload<Success>,
        timeoutMillis: Long,
    ): Success = endpoint.ask(OutgoingRequest(action, payload.encode(data), payload, result), timeoutMillis)
}
