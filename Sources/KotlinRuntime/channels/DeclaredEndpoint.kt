package uigen

import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.currentCoroutineContext
import kotlinx.coroutines.ensureActive
import kotlinx.coroutines.withTimeoutOrNull

/** Speaks the records of a declared `envelope`, in which the app can ask too. */
internal class DeclaredEndpoint(
    routes: ChannelRoutes,
    val envelope: EnvelopeLayout,
    transport: ChannelTransport,
    scope: CoroutineScope,
) : Endpoint(routes, transport, scope, transport.inbox.sessionOf(routes.channel.route?.post)) {
    val outgoing: OutgoingRequests = OutgoingRequests(lock)

    override val canSendFailures: Boolean get() = envelope.appTemplate(RecordTemplate.Kind.FAILURE) != null

    /** Takes the lock itself. */
    suspend fun <Success> ask(request: OutgoingRequest<Success>, timeoutMillis: Long): Success {
        currentCoroutineContext().ensureActive()
        val id = lock.withLock { sendRequest(request) }
        try {
            if (withTimeoutOrNull(timeoutMillis) { request.outcome.join() } == null) {
                lock.withLock { cancel(id, ChannelRequestException.TimedOut()) }
            }
        } catch (cancellation: CancellationException) {
            lock.withLock { cancel(id, cancellation) }
            throw cancellation
        }
        return request.outcome.await().getOrThrow()
    }

    override fun sendEvent(action: String, data: WireValue?, payload: ChannelPayload<*>) {
        val template = templateOf(RecordTemplate.Kind.EVENT)
        val id = if (template.has(RecordTemplate.Placeholder.ID)) nextId() else null
        deliver(messageOf(OutgoingRecord(template, id, action, data), payload, origin = null))
    }

    override fun messageOf(request: IncomingCall, answer: Answer): OutgoingMessage? {
        val error = answer.error
        val kind = if (error == null) RecordTemplate.Kind.SUCCESS else RecordTemplate.Kind.FAILURE
        val template = envelope.appTemplate(kind) ?: return null
        val code = error?.let { envelope.codeOf(it, routes.requests[request.action]?.words.orEmpty()) }
        val record = OutgoingRecord(template, request.id, request.action, answer.data, code, error?.message)
        return messageOf(record, answer.payload, request.origin)
    }

    override fun endRequests() {
        for ((id, request) in outgoing.all) {
            cancel(id, undeliverable("${request.subject} can't be answered: the app closed the channel"))
        }
        super.endRequests()
    }

    override fun pageDidGoAway() {
        outgoing.pageDidGoAway()
        super.pageDidGoAway()
    }

    /**
     * @param record It fits one of this channel's templates.
     * @param neighbours All that listen where it was posted, this one included.
     */
    fun receive(record: IncomingRecord, origin: WebOrigin?, neighbours: List<DeclaredEndpoint>): Unit =
        when (record.template.kind) {
            RecordTemplate.Kind.REQUEST -> receiveRequest(record, origin, neighbours)
            RecordTemplate.Kind.EVENT -> receiveEvent(record, origin)
            RecordTemplate.Kind.CANCEL -> receiveCancel(record, origin)
            RecordTemplate.Kind.SUCCESS, RecordTemplate.Kind.FAILURE -> receiveAnswer(record, origin)
        }

    private fun receiveRequest(record: IncomingRecord, origin: WebOrigin?, neighbours: List<DeclaredEndpoint>) {
        val fault = reportFault(record)
        val id = record.id ?: return
        if (neighbours.any { id in it.openRequests && it.successShape == successShape }) {
            return reportDuplicate(record.subject)
        }
        val call = IncomingCall(ChannelEnvelope.Kind.REQUEST, id, record.action.orEmpty(), record.data, origin)
        if (fault == null) receiveRequest(call) else refuse(call, ChannelException.invalidRequest(fault))
    }

    private fun receiveEvent(record: IncomingRecord, origin: WebOrigin?) {
        if (reportFault(record) != null) return
        val id = record.id ?: WireValue.Null
        receiveEvent(IncomingCall(ChannelEnvelope.Kind.EVENT, id, record.action.orEmpty(), record.data, origin))
    }

    private fun receiveCancel(record: IncomingRecord, origin: WebOrigin?) {
        if (reportFault(record) != null) return
        // One that finds no request has crossed its answer.
        val request = openRequests[record.id] ?: return
        if (mayEnd(record, origin, request.message.origin)) request.cancel()
    }

    private fun receiveAnswer(record: IncomingRecord, origin: WebOrigin?) {
        val id = record.id
        val request = outgoing[id]
        when {
            id == null -> reportFault(record)
            request == null -> reportStrayAnswer(record, id)
            mayEnd(record, origin, request.origin) -> settle(id, request, record)
        }
    }

    private fun settle(id: WireValue, request: OutgoingRequest<*>, answer: IncomingRecord) {
        try {
            (answer.fault ?: answer.faultOfAction(request.action))?.let { throw it }
            if (answer.template.kind == RecordTemplate.Kind.SUCCESS) {
                outgoing.succeed(id, request, answer.data)
            } else {
                outgoing.fail(id, errorIn(answer, request))
            }
        } catch (cause: WireException) {
            val summary = "the answer to ${Misfit.quoted(request.action)} doesn't fit"
            val fault = MessageException(MessageException.Code.INVALID_MESSAGE, summary, cause)
            report(fault)
            outgoing.fail(id, fault)
        }
    }

    private fun errorIn(failure: IncomingRecord, request: OutgoingRequest<*>): ChannelRequestException {
        val code = failure[RecordTemplate.Placeholder.CODE]
        val message = failure[RecordTemplate.Placeholder.MESSAGE]?.textOrNull
        val declared = routes.pageErrors[request.action to code]
        return when {
            declared != null -> declared(message)
            code == envelope.codeOf(ChannelException.unsupported()) -> ChannelRequestException.Unsupported()
            else -> ChannelRequestException.Failed(code, message)
        }
    }

    private fun reportStrayAnswer(answer: IncomingRecord, id: WireValue) {
        if (!outgoing.dropLateAnswer(id)) {
            report(MessageException.Code.DUPLICATE_REPLY, "${answer.subject} has no open request")
        } else if (envelope.appTemplate(RecordTemplate.Kind.CANCEL) == null) {
            // With a `cancel`, it has only crossed that, which is nobody's fault.
            report(MessageException.Code.LATE_REPLY, "${answer.subject} came after its request had ended")
        }
    }

    private fun reportFault(record: IncomingRecord): WireException? = record.fault?.also {
        report(MessageException.Code.INVALID_MESSAGE, "${record.subject} has a faulty envelope", it)
    }

    /** Only a page of the origin that a request is with may end it. */
    private fun mayEnd(record: IncomingRecord, caller: WebOrigin?, owner: WebOrigin?): Boolean {
        if (caller == null || owner == null || caller == owner) return true
        report(undeliverable("${record.subject} was refused: it came from $caller, and its request is with $owner"))
        return false
    }

    /** Channels that answer in the same records share the page's ids. */
    private val successShape: RecordTemplate.Part? get() = envelope.appTemplate(RecordTemplate.Kind.SUCCESS)?.root

    private fun templateOf(kind: RecordTemplate.Kind): RecordTemplate =
        envelope.appTemplate(kind) ?: throw undeliverable("the envelope has no template '${kind.noun}' for the app")

    private fun nextId(): WireValue = envelope.idOf(transport.inbox.nextNumber())

    private fun sendRequest(request: OutgoingRequest<*>): WireValue {
        val template = templateOf(RecordTemplate.Kind.REQUEST)
        val id = nextId()
        request.origin = transport.pageOrigin
        val record = OutgoingRecord(template, id, request.action, request.data)
        val message = messageOf(record, request.payload, request.origin)
        // First, since a transport may have the page's answer before it returns.
        outgoing[id] = request
        try {
            deliver(message) { outgoing.giveUp(id, it) }
        } catch (fault: MessageException) {
            outgoing.fail(id, fault)
        }
        return id
    }

    /** Fails a request of the app's, and tells the page if the envelope has a way to. */
    private fun cancel(id: WireValue, error: Throwable) {
        val request = outgoing.giveUp(id, error) ?: return
        val template = envelope.appTemplate(RecordTemplate.Kind.CANCEL) ?: return
        deliverOrReport(messageOf(OutgoingRecord(template, id, request.action), payload = null, request.origin))
    }

    private fun messageOf(record: OutgoingRecord, payload: ChannelPayload<*>?, origin: WebOrigin?): OutgoingMessage {
        val value = record.toValue()
        return OutgoingMessage(record.subject, value, origin) { secrets ->
            RecordRedaction(payload ?: ChannelPayload.NONE, secrets).apply(value, record.template.root)
        }
    }
}
