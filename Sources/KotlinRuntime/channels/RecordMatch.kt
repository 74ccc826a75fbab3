package uigen

/** A record as one of the channels that share a transport would read it. */
internal class RecordMatch(val endpoint: DeclaredEndpoint, val record: IncomingRecord) {
    private val kind: RecordTemplate.Kind get() = record.template.kind
    private val isCall: Boolean get() = kind.callKind != null
    private val isDeclared: Boolean get() = isCall && payload != null

    /** Whether it is this channel's beyond doubt, so that one in GBGBridge's envelope needn't be asked. */
    val isCertain: Boolean get() = record.fits && (record.constantCount > 0 || isDeclared || isExpected)

    /** Whether the channel has a handler for it, or the request that it is about. */
    private val isExpected: Boolean
        get() =
            when (kind) {
                RecordTemplate.Kind.REQUEST -> record.action in endpoint.routes.requests
                RecordTemplate.Kind.EVENT -> record.action in endpoint.routes.events
                RecordTemplate.Kind.CANCEL -> record.id in endpoint.openRequests
                RecordTemplate.Kind.SUCCESS, RecordTemplate.Kind.FAILURE -> endpoint.outgoing.expectsAnswer(record.id)
            }

    /** Null if no declaration says what its data is. */
    private val payload: ChannelPayload<*>?
        get() =
            when (kind.takeIf { record.fits }) {
                RecordTemplate.Kind.REQUEST, RecordTemplate.Kind.EVENT ->
                    endpoint.routes.payloadOf(kind.callKind, record.action)

                RecordTemplate.Kind.SUCCESS -> endpoint.outgoing[record.id]?.result

                RecordTemplate.Kind.FAILURE -> endpoint.outgoing[record.id]?.let { ChannelPayload.NONE }

                RecordTemplate.Kind.CANCEL -> ChannelPayload.NONE

                null -> null
            }

    /** The record for a log. [anySecrets] are those of any channel, for which what none declares may be meant. */
    fun redact(json: WireValue, anySecrets: Secrets?): WireValue {
        val known = payload
        val secrets = (if (known == null) anySecrets else endpoint.routes.secrets) ?: return json
        val unknownCall = ChannelPayload.NONE.takeIf { record.fits && isCall }
        return RecordRedaction(known ?: unknownCall, secrets).apply(json, record.template.root)
    }

    companion object {
        /**
         * The best template among those of all the channels, of which the first wins a tie. If none fits, it is the one
         * with most of its constants there.
         */
        fun best(json: WireValue, endpoints: List<DeclaredEndpoint>): RecordMatch? {
            val all =
                endpoints.flatMap { endpoint ->
                    endpoint.envelope.pageTemplates.map { RecordMatch(endpoint, IncomingRecord(json, it)) }
                }
            val order = compareBy(IncomingRecord.bestFirst, RecordMatch::record)
            val fits = all.filter { it.record.fits }.sortedWith(order)
            val best = fits.firstOrNull() ?: return all.maxByOrNull { it.record.constantCount }
            if (!best.isCall) return fits.find { order.compare(it, best) == 0 && it.isExpected } ?: best
            // Between a request and an event, the action's declaration decides.
            val calls = fits.filter { it.isCall && it.record.constantCount == best.record.constantCount }
            return calls.find { it.isExpected } ?: calls.find { it.isDeclared } ?: best
        }
    }
}
