package uigen

/**
 * One message from the page, on its way to the channel that it is meant for, which records it.
 *
 * @param anySecrets Those of any channel of the transport, if one has some.
 */
internal class Arrival(private val json: String, private val origin: WebOrigin?, private val anySecrets: Secrets?) {
    private val parsed: Result<WireValue> by lazy(LazyThreadSafetyMode.NONE) {
        runCatching { WireValue.fromJson(json) }
    }

    /** What is no JSON is recorded as text. */
    private val value: WireValue get() = parsed.getOrElse { WireValue.Text(json) }

    /** @param listeners Not empty. */
    fun deliverAmong(listeners: List<Endpoint>) {
        val declared = listeners.filterIsInstance<DeclaredEndpoint>()
        val others = listeners.filterIsInstance<GbgEndpoint>()
        val match = if (declared.isEmpty()) null else RecordMatch.best(value, declared)
        when {
            others.isNotEmpty() && match?.isCertain != true -> deliverEnvelope(others)
            match != null && match.record.fits -> deliverRecord(match, declared)
            else -> refuseRecord(match, declared.first())
        }
    }

    private fun deliverEnvelope(endpoints: List<GbgEndpoint>) {
        val outcome = runCatching { ChannelEnvelope.fromJson(json) }
        val head = outcome.getOrNull() ?: salvagedHead()
        val endpoint = endpoints.find { it.routes.declares(head?.action) } ?: endpoints.first()
        record(endpoint) { EnvelopeRedaction.apply(value, endpoint.routes, anySecrets) }
        outcome.fold(
            onSuccess = { endpoint.receive(it, origin, endpoints) },
            onFailure = { endpoint.refuseMalformed(head, it as? WireException ?: throw it, origin) },
        )
    }

    private fun salvagedHead(): ChannelEnvelope? =
        runCatching { WireDocument.read(json) { EnvelopeReader(it, WireDocument.ROOT).head() } }.getOrNull()

    private fun deliverRecord(match: RecordMatch, endpoints: List<DeclaredEndpoint>) {
        record(match.endpoint) { match.redact(value, anySecrets) }
        match.endpoint.observe(value, MessageSender.WEB)
        match.endpoint.receive(match.record, origin, endpoints)
    }

    private fun refuseRecord(nearest: RecordMatch?, endpoint: Endpoint) {
        record(endpoint) { nearest?.redact(value, anySecrets) ?: if (anySecrets == null) value else value.outline }
        val fault = if (parsed.isSuccess) "fits no template of its envelope" else "can't be read"
        endpoint.report(MessageException.Code.INVALID_MESSAGE, "a message $fault", parsed.exceptionOrNull())
    }

    private fun record(endpoint: Endpoint, redact: () -> WireValue) {
        endpoint.recorder?.record(MessageSender.WEB) { redact().toJson() }
    }
}
