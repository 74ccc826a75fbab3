package uigen

import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.DisposableHandle
import kotlinx.coroutines.Job
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.currentCoroutineContext
import kotlinx.coroutines.isActive
import java.util.concurrent.ConcurrentHashMap

/**
 * What a host does in any envelope: it routes calls to the handler, keeps their requests, records and delivers.
 *
 * It stands apart from [ChannelHost] so that none of its names meets a generated one. But for [open] and [close], its
 * callers hold [lock].
 */
internal abstract class Endpoint(
    val routes: ChannelRoutes,
    protected val transport: ChannelTransport,
    private val scope: CoroutineScope,
    session: String,
) {
    val lock: ChannelLock = transport.inbox.lock
    val runner: HandlerRunner = HandlerRunner(scope, lock, ::close)

    /** Oldest first. */
    val openRequests: MutableMap<WireValue, OpenRequest<*>> = LinkedHashMap()

    val capabilities: MutableMap<String, ChannelCapability> =
        routes.requests.values.associateTo(ConcurrentHashMap()) { it.capability to ChannelCapability() }

    @Volatile
    var recorder: Recorder? = Recorder.shared?.newSession(session)

    @Volatile
    var onTraffic: ((WireValue, MessageSender) -> Unit)? = null

    @Volatile
    var onError: (MessageException) -> Unit = { MessageException.hook(it) }

    private var isClosed: Boolean = false
    private var scopeWatch: DisposableHandle? = null

    /** Whether the envelope has a record for an error. */
    open val canSendFailures: Boolean get() = true

    /** Throws a [MessageException] if it can't be delivered, and a [WireException] if it is too deep. */
    abstract fun sendEvent(action: String, data: WireValue?, payload: ChannelPayload<*>)

    /** Null if the envelope has no record for such an answer. */
    abstract fun messageOf(request: IncomingCall, answer: Answer): OutgoingMessage?

    fun open(): Unit = lock.withLock {
        transport.inbox.add(this)
        // Nobody gets a host whose constructor throws, so nobody else could close it.
        runCatching { transport.connect(routes.channel) }.onFailure { close() }.getOrThrow()
        scopeWatch = scope.coroutineContext[Job]?.invokeOnCompletion { close() }
    }

    fun close(): Unit = lock.withLock {
        // First, since a transport may have the page's next request before it returns.
        transport.inbox.remove(this)
        endRequests()
        isClosed = true
        runner.cancelAll()
        routes.releaseHandler()
        scopeWatch?.dispose()
    }

    protected open fun endRequests() {
        for (request in openRequests.values.toList()) {
            if (request.isPending) request.fail(ChannelException.cancelled("The app closed the channel."))
        }
    }

    open fun pageDidGoAway() {
        for (request in openRequests.values.toList()) request.abandon()
    }

    protected fun receiveRequest(call: IncomingCall) {
        val route = routes.requests[call.action]
        if (route == null) {
            reportUnexpected(call)
            return refuse(call, ChannelException.unsupported("The app doesn't know this action."))
        }
        if (capabilities[route.capability]?.isSupported != true) return refuse(call, ChannelException.unsupported())
        try {
            openRequests[call.id] = route.open(call, this)
        } catch (fault: WireException) {
            report(MessageException.Code.INVALID_MESSAGE, "${call.subject} doesn't fit", fault)
            refuse(call, ChannelException.invalidRequest(fault))
        }
    }

    protected fun receiveEvent(call: IncomingCall) {
        val route = routes.events[call.action] ?: return reportUnexpected(call)
        val handle =
            try {
                route.open(call)
            } catch (fault: WireException) {
                return report(MessageException.Code.INVALID_MESSAGE, "${call.subject} doesn't fit", fault)
            }
        runner.start(call.origin) {
            val thrown = runCatching { coroutineScope { handle() } }.exceptionOrNull()
            if (thrown != null && (thrown !is CancellationException || currentCoroutineContext().isActive)) {
                report(MessageException.Code.HANDLER_FAILED, "${call.subject} made its handler fail", thrown)
            }
        }
    }

    protected fun refuse(request: IncomingCall, error: ChannelException): Unit =
        deliverOrReport(messageOf(request, Answer(error = error)))

    fun deliverOrReport(message: OutgoingMessage?) {
        try {
            if (message != null) deliver(message)
        } catch (fault: MessageException) {
            report(fault)
        }
    }

    /**
     * Records a message and hands it to the transport, or throws a [MessageException].
     *
     * @param onFailure Hears of a failure that shows only later.
     */
    protected fun deliver(message: OutgoingMessage, onFailure: (MessageException) -> Unit = ::report) {
        val subject = message.subject
        if (isClosed) throw undeliverable("$subject has a closed host")
        val lost = { cause: Throwable -> undeliverable("$subject couldn't be delivered", cause) }
        // First, since a transport may have the page's answer before it returns.
        recorder?.record(MessageSender.NATIVE) { routes.secrets?.let(message.redact)?.toJson() ?: message.json }
        observe(message.value, MessageSender.NATIVE)
        val delivery = ChannelDelivery(message.json, routes.channel, message.origin) { cause ->
            lock.withLock { onFailure(lost(cause)) }
        }
        runCatching { transport.send(delivery) }.onFailure { throw lost(it) }
    }

    fun observe(message: WireValue, sender: MessageSender) {
        runCatching { onTraffic?.invoke(message, sender) }
            .onFailure { report(MessageException.Code.HANDLER_FAILED, "a message made onTraffic fail", it) }
    }

    /** Such a request gets no answer, which would be taken for that of the first. */
    protected fun reportDuplicate(subject: String): Unit =
        report(MessageException.Code.DUPLICATE_REQUEST, "$subject has the id of one that is still open")

    private fun reportUnexpected(call: IncomingCall) {
        if (routes.declares(call)) {
            report(
                MessageException.Code.WRONG_DIRECTION,
                "${call.subject} came from the page, but is the app's to send",
            )
        } else {
            report(MessageException.Code.UNKNOWN_ACTION, "${call.subject} is not in the schema")
        }
    }

    fun report(code: MessageException.Code, summary: String, cause: Throwable? = null): Unit =
        report(MessageException(code, summary, cause))

    fun report(fault: MessageException): Unit = lock.afterUnlock { fault.report(onError) }
}
