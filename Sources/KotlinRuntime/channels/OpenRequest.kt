package uigen

import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.Job
import kotlinx.coroutines.coroutineScope

/** The state of a request from the page, from its arrival to its final answer. A [ChannelCall] is its public face. */
@InternalUigenApi
public class OpenRequest<Success> internal constructor(
    internal val message: IncomingCall,
    private val route: RequestRoute<*, Success, *>,
    private val endpoint: Endpoint,
) {
    private enum class State {
        OPEN,

        /** The result is still due, as the completion event. */
        ACKNOWLEDGED,
        ANSWERED,

        /** The page went away. */
        ABANDONED,

        /** The page gave it up. */
        CANCELLED,
    }

    private val lock: ChannelLock = endpoint.lock
    private val deadline: Deadline = Deadline(message.options.timeout ?: route.timeoutMillis.toDouble())
    private val outcome: CompletableDeferred<Result<Success>> = CompletableDeferred()
    private var job: Job? = null
    private var hasFailed: Boolean = false

    @Volatile
    private var state: State = State.OPEN

    /** Whether what the handler returns is no answer: it has awaited one, or an acknowledgement was the final one. */
    @Volatile
    private var ignoresReturn: Boolean = false

    internal lateinit var call: ChannelCall<Success>
        private set

    internal val isPending: Boolean get() = state == State.OPEN || state == State.ACKNOWLEDGED

    /** The action of the event that must carry the outcome, once the request has been acknowledged. */
    private val dueCompletion: String? get() = route.completion.takeIf { state == State.ACKNOWLEDGED }

    internal fun start(call: ChannelCall<Success>, handle: suspend () -> Success) {
        this.call = call
        job = endpoint.runner.start(message.origin) { if (isPending) runHandler(handle) }
    }

    internal fun succeed(result: Success): Unit = answer {
        write({ Answer(route.result.encode(result), route.result, completion = dueCompletion) }) { answer ->
            finish(Result.success(result), answer)
        }
    }

    internal fun fail(error: Throwable): Unit = answer {
        val meant = ChannelException.answering(error)
        if (meant == null) {
            report(MessageException.Code.HANDLER_FAILED, "made its handler fail", error)
        } else if (!endpoint.canSendFailures) {
            report(MessageException.Code.HANDLER_FAILED, "failed, and its envelope has no 'failure'", error)
        }
        finishWith(error, meant ?: ChannelException.handlerFailure())
    }

    internal fun <Data> acknowledge(payload: ChannelPayload<Data>, value: Data): Unit = answer {
        if (state != State.OPEN) {
            return@answer report(MessageException.Code.DUPLICATE_REPLY, "was acknowledged twice")
        }
        write({ Answer(payload.encode(value), payload, isAcknowledgement = true) }) { answer ->
            if (route.completion == null) {
                ignoresReturn = true
                finish(Result.failure(CancellationException("the acknowledgement was the answer")), answer)
            } else {
                checkDeadline()
                state = State.ACKNOWLEDGED
                endpoint.deliverOrReport(answer)
            }
        }
    }

    internal suspend fun awaitAnswer(): Success = outcome.await().also { ignoresReturn = true }.getOrThrow()

    internal fun abandon() {
        stop(State.ABANDONED, "its page went away")
        report(MessageException.Code.UNDELIVERABLE, "can't be answered: its page went away")
    }

    /** Ends it at the page's wish. Whatever the handler still answers is dropped in silence. */
    internal fun cancel(): Unit = stop(State.CANCELLED, "the page cancelled the request")

    private suspend fun runHandler(handle: suspend () -> Success) {
        // In a scope of its own, so that the failure of a coroutine that the handler starts ends here too.
        runCatching {
            coroutineScope {
                val result = handle()
                lock.withLock { if (isPending || !ignoresReturn) succeed(result) }
            }
        }.onFailure { thrown -> lock.withLock { handlerThrew(thrown) } }
    }

    private fun handlerThrew(thrown: Throwable) {
        if (isPending) return fail(thrown)
        // A request that has already failed cancels its handler, which is then expected to throw.
        if (hasFailed || thrown is CancellationException) return
        report(MessageException.Code.HANDLER_FAILED, "made its handler fail after it was answered", thrown)
    }

    /** Runs [give] if the page still waits. */
    private fun answer(give: () -> Unit): Unit = lock.withLock {
        when (state) {
            State.OPEN, State.ACKNOWLEDGED -> give()
            State.ANSWERED -> report(MessageException.Code.DUPLICATE_REPLY, "was answered again")
            State.ABANDONED -> report(MessageException.Code.LATE_REPLY, "was answered after its page had gone away")
            State.CANCELLED -> Unit
        }
    }

    /** Passes the written answer to [send]. If it doesn't fit its type or its envelope, the request fails instead. */
    private fun write(answer: () -> Answer, send: (OutgoingMessage?) -> Unit) {
        runCatching { endpoint.messageOf(message, answer()) }.fold(send) { fault ->
            report(MessageException.Code.INVALID_MESSAGE, "has an answer that doesn't fit", fault)
            finishWith(fault, ChannelException.handlerFailure())
        }
    }

    private fun finishWith(cause: Throwable, error: ChannelException) {
        finish(Result.failure(cause), endpoint.messageOf(message, Answer(error = error, completion = dueCompletion)))
        cancelHandler("the request has failed")
    }

    private fun finish(result: Result<Success>, answer: OutgoingMessage?) {
        if (state == State.OPEN) checkDeadline()
        end(State.ANSWERED, result)
        endpoint.deliverOrReport(answer)
    }

    /** It holds for the first response only. */
    private fun checkDeadline() {
        deadline.overrun()?.let { report(MessageException.Code.LATE_REPLY, "was answered $it") }
    }

    /** Ends it without an answer. */
    private fun stop(state: State, reason: String) {
        end(state, Result.failure(CancellationException(reason)))
        cancelHandler(reason)
    }

    private fun end(state: State, result: Result<Success>) {
        this.state = state
        endpoint.openRequests.remove(message.id)
        lock.afterUnlock { outcome.complete(result) }
    }

    private fun cancelHandler(reason: String) {
        hasFailed = true
        lock.afterUnlock { job?.cancel(CancellationException(reason)) }
    }

    private fun report(code: MessageException.Code, fault: String, cause: Throwable? = null): Unit =
        endpoint.report(code, "${message.subject} $fault", cause)
}
