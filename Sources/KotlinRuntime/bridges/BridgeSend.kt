package uigen

/** One message from the page. Its replies bear its own id, whatever has come since. */
@InternalUigenApi
public class BridgeSend internal constructor(
    envelope: BridgeEnvelope,
    private val connection: BridgeConnection,
    private val redaction: BridgeRedaction,
    private val isOnce: Boolean,
    timeoutMillis: Long,
) {
    private val id: String = envelope.id
    private val component: String = envelope.component
    private val use: BridgePage.IdUse = connection.page.use(id)
    private val deadline: Deadline = Deadline(timeoutMillis.toDouble())

    /** Only deliveries touch it, and they never overlap. */
    private var isAnswered: Boolean = false

    /** Replies without data. It never throws, on any thread. */
    public fun reply(event: String): Unit = deliver(event, null, Result.success(BridgeEnvelope.NO_DATA))

    /** Replies with data. It never throws, on any thread. */
    public fun <Data> reply(event: String, codec: WireCodec<Data>, data: Data) {
        // It is written at once, since the caller may go on to change a list that it holds.
        deliver(event, codec, runCatching { codec.toCheckedJson(data) })
    }

    private fun deliver(event: String, codec: WireCodec<*>?, json: Result<String>) {
        val reply = BridgeEnvelope(id, component, event, json.getOrDefault(BridgeEnvelope.NO_DATA))
        runCatching { connection.deliver { if (admits(reply, json.exceptionOrNull())) send(reply, codec) } }
            .onFailure { report(reply, MessageException.Code.UNDELIVERABLE, "couldn't be delivered", it) }
    }

    private fun admits(reply: BridgeEnvelope, misfit: Throwable?): Boolean {
        when {
            isOnce && isAnswered ->
                report(reply, MessageException.Code.DUPLICATE_REPLY, "follows the only one that is allowed")

            // The page matches replies by id alone, and would hand this one to the newer message's callback.
            use.isOver -> report(reply, MessageException.Code.LATE_REPLY, "is for an earlier page")

            misfit != null -> report(reply, MessageException.Code.INVALID_MESSAGE, "doesn't fit", misfit)

            else -> return true
        }
        return false
    }

    private fun send(reply: BridgeEnvelope, codec: WireCodec<*>?) {
        isAnswered = true
        deadline.overrun()?.let { report(reply, MessageException.Code.LATE_REPLY, "came $it") }
        connection.record(reply, MessageSender.NATIVE) { redaction.ofReply(it, codec) }
        runCatching { connection.send(reply) }
            .onSuccess { if (!it) report(reply, MessageException.Code.UNDELIVERABLE, "has no page to go to") }
            .onFailure { report(reply, MessageException.Code.UNDELIVERABLE, "couldn't be delivered", it) }
    }

    private fun report(reply: BridgeEnvelope, code: MessageException.Code, fault: String, cause: Throwable? = null) {
        reply.fault("reply", code, fault, cause).report(connection.onError)
    }
}
