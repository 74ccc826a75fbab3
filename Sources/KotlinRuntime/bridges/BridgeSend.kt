package uigen

import java.util.concurrent.TimeUnit

/** One message from the page. Its replies bear its own id, whatever has come since. */
@InternalUigenApi
public class BridgeSend internal constructor(
    envelope: BridgeEnvelope,
    private val connection: BridgeConnection,
    private val redaction: BridgeRedaction,
    private val isOnce: Boolean,
    private val timeoutMillis: Long,
) {
    private val id: String = envelope.id
    private val component: String = envelope.component
    private val use: Any = connection.page.use(id)
    private val arrivalNanos: Long = System.nanoTime()

    /** Only deliveries touch it, and they never overlap. */
    private var isAnswered: Boolean = false

    /** Replies without data. It never throws, on any thread. */
    public fun reply(event: String): Unit = deliver(event, null, Result.success(BridgeEnvelope.NO_DATA))

    /** Replies with data. It never throws, on any thread. */
    public fun <Data> reply(event: String, codec: WireCodec<Data>, data: Data) {
        // It is written at once, since the caller may go on to change a list that it holds. It is read back because
        // only reading checks bounds, and the page would refuse a value past them.
        deliver(event, codec, runCatching { codec.toJson(data).also(codec::fromJson) })
    }

    private fun deliver(event: String, codec: WireCodec<*>?, json: Result<String>) {
        val reply = BridgeEnvelope(id, component, event, json.getOrDefault(BridgeEnvelope.NO_DATA))
        runCatching {
            connection.page.deliver(connection.executor) {
                if (admits(reply, json.exceptionOrNull())) send(reply, codec)
            }
        }.onFailure { report(reply, MessageException.Code.UNDELIVERABLE, "couldn't be delivered", it) }
    }

    private fun admits(reply: BridgeEnvelope, misfit: Throwable?): Boolean {
        when {
            isOnce && isAnswered ->
                report(reply, MessageException.Code.DUPLICATE_REPLY, "follows the only one that is allowed")

            // The page matches replies by id alone, and would hand this one to the newer message's callback.
            !connection.page.isLatestUse(id, use) ->
                report(reply, MessageException.Code.LATE_REPLY, "is for an earlier page")

            misfit != null -> report(reply, MessageException.Code.INVALID_MESSAGE, "doesn't fit", misfit)

            else -> return true
        }
        return false
    }

    private fun send(reply: BridgeEnvelope, codec: WireCodec<*>?) {
        isAnswered = true
        val delay = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - arrivalNanos)
        // It is sent all the same: the page knows best whether it still waits, and the log then shows the delay.
        if (delay > timeoutMillis) {
            val fault = "came after $delay ms, past its timeout of $timeoutMillis ms"
            report(reply, MessageException.Code.LATE_REPLY, fault)
        }
        connection.record(reply, MessageSender.NATIVE) { redaction.ofReply(it, codec) }
        runCatching { connection.send(reply) }
            .onSuccess { if (!it) report(reply, MessageException.Code.UNDELIVERABLE, "has no page to go to") }
            .onFailure { report(reply, MessageException.Code.UNDELIVERABLE, "couldn't be delivered", it) }
    }

    private fun report(reply: BridgeEnvelope, code: MessageException.Code, fault: String, cause: Throwable? = null) {
        reply.fault("reply", code, fault, cause).report(connection.onError)
    }
}
