package uigen

import kotlinx.coroutines.CoroutineScope
import java.util.UUID

/** Speaks GBGBridge's envelope, with its acknowledgements, completions and capabilities. */
internal class GbgEndpoint(routes: ChannelRoutes, transport: ChannelTransport, scope: CoroutineScope) :
    Endpoint(routes, transport, scope, transport.inbox.session) {
    @Volatile
    var hostVersion: String = transport.appVersion ?: "1.0"

    @Volatile
    var permissionState: (String) -> ChannelCapability.PermissionState? = { null }

    override fun sendEvent(action: String, data: WireValue?, payload: ChannelPayload<*>): Unit =
        deliver(messageOf(event(action, data ?: objectOf()), payload, origin = null))

    override fun messageOf(request: IncomingCall, answer: Answer): OutgoingMessage {
        val status = statusOf(answer)
        val failure = answer.error?.let { ChannelEnvelope.Failure(it.code, it.message, it.recoverable) }
        val envelope = if (answer.completion == null) {
            val kind = ChannelEnvelope.Kind.RESPONSE
            ChannelEnvelope(kind, request.correlationId, request.action, answer.data, status, failure)
        } else {
            val data = WireValue.Object(mapOf(COMPLETED_ID to request.id) + answer.data?.entriesOrNull.orEmpty())
            event(answer.completion, data).copy(status = status.takeIf { failure != null }, error = failure)
        }
        return messageOf(envelope, answer.payload, request.origin)
    }

    /** @param neighbours All that listen where it was posted, this one included. */
    fun receive(envelope: ChannelEnvelope, origin: WebOrigin?, neighbours: List<GbgEndpoint>) {
        observe(envelope.asValue(), MessageSender.WEB)
        val call = callOf(envelope, origin)
        when {
            call.kind == ChannelEnvelope.Kind.EVENT -> receiveEvent(call)

            call.kind == ChannelEnvelope.Kind.RESPONSE ->
                report(MessageException.Code.WRONG_DIRECTION, "${call.subject} came from the page, which only asks")

            neighbours.any { call.id in it.openRequests } -> reportDuplicate(call.subject)

            call.action == CAPABILITY_QUERY -> deliverOrReport(messageOf(call, Answer(capabilitiesOf(neighbours))))

            else -> receiveRequest(call)
        }
    }

    /** Reports a message that is no envelope, and answers it if its [head] shows which request it meant to be. */
    fun refuseMalformed(head: ChannelEnvelope?, fault: WireException, origin: WebOrigin?) {
        // What stands in the place of an object may be the data, and meant for any channel.
        val isHidden = transport.inbox.anySecrets != null && fault.code == WireException.WRONG_TYPE
        val shown = if (isHidden) WireException(fault.code, fault.pointer, fault.expected, "another type") else fault
        report(MessageException.Code.INVALID_MESSAGE, "${head?.subject ?: "a message"} has a faulty envelope", shown)
        if (head?.kind != ChannelEnvelope.Kind.REQUEST) return
        val call = callOf(head, origin)
        if (call.id !in openRequests) refuse(call, ChannelException.invalidRequest(shown))
    }

    private fun callOf(envelope: ChannelEnvelope, origin: WebOrigin?): IncomingCall = IncomingCall(
        envelope.kind,
        WireValue.Text(envelope.correlationId),
        envelope.action,
        IncomingData(envelope.data, "/payload/data"),
        origin,
        envelope.options ?: ChannelEnvelope.Options(),
    )

    private fun capabilitiesOf(neighbours: List<GbgEndpoint>): WireValue {
        val all = neighbours.asReversed().flatMap { it.currentCapabilities() }.toMap().toSortedMap()
        return objectOf(
            "environment" to WireValue.Text("android"),
            "hostVersion" to WireValue.Text(hostVersion),
            "capabilities" to WireValue.Object(all),
        )
    }

    private fun currentCapabilities(): List<Pair<String, WireValue>> = capabilities.map { (key, capability) ->
        val state =
            runCatching { permissionState(key) }
                .onFailure { report(MessageException.Code.HANDLER_FAILED, "a query made permissionState fail", it) }
                .getOrNull()
        key to capability.copy(permissionState = state ?: capability.permissionState).toValue()
    }

    private fun event(action: String, data: WireValue): ChannelEnvelope =
        ChannelEnvelope(ChannelEnvelope.Kind.EVENT, "android-event-${UUID.randomUUID()}", action, data)

    private fun statusOf(answer: Answer): ChannelEnvelope.Status = when (answer.error?.kind) {
        ChannelException.Kind.ERROR -> ChannelEnvelope.Status.ERROR
        ChannelException.Kind.CANCELLED -> ChannelEnvelope.Status.CANCELLED
        ChannelException.Kind.UNSUPPORTED -> ChannelEnvelope.Status.UNSUPPORTED
        null -> if (answer.isAcknowledgement) ChannelEnvelope.Status.ACKNOWLEDGED else ChannelEnvelope.Status.SUCCESS
    }

    /** @param payload Null for the capabilities, which no schema declares and which hold nothing of the page's. */
    private fun messageOf(envelope: ChannelEnvelope, payload: ChannelPayload<*>?, origin: WebOrigin?): OutgoingMessage =
        OutgoingMessage(envelope.subject, envelope.asValue(), origin) { secrets ->
            envelope.redacted { payload?.redact(it, secrets, listOf(COMPLETED_ID)) ?: it }.asValue()
        }

    private companion object {
        const val CAPABILITY_QUERY: String = "capability.query"

        /** What a completion event has in its data beside the result. */
        const val COMPLETED_ID: String = "correlationId"
    }
}
