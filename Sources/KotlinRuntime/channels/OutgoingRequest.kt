package uigen

import kotlinx.coroutines.CompletableDeferred

/** A request of the app's, from its call to its outcome. */
internal class OutgoingRequest<Success>(
    val action: String,
    val data: WireValue?,
    val payload: ChannelPayload<*>,
    val result: ChannelPayload<Success>,
) {
    val outcome: CompletableDeferred<Result<Success>> = CompletableDeferred()
    val subject: String get() = subjectOf("request", action)

    /** That of the page that was asked, which alone may answer. Null where the transport can't tell. */
    var origin: WebOrigin? = null

    fun fail(error: Throwable) {
        outcome.complete(Result.failure(error))
    }
}

/** The requests that one host has sent to its page. Its caller holds [lock]. */
internal class OutgoingRequests(private val lock: ChannelLock) {
    private val open: MutableMap<WireValue, OutgoingRequest<*>> = LinkedHashMap()

    /** The ids of the last that the app has given up. One answer to each may still be on its way. */
    private val givenUp: MutableSet<WireValue> = LinkedHashSet()

    /** Oldest first. */
    val all: List<Pair<WireValue, OutgoingRequest<*>>> get() = open.toList()

    operator fun get(id: WireValue?): OutgoingRequest<*>? = open[id]

    operator fun set(id: WireValue, request: OutgoingRequest<*>) {
        open[id] = request
    }

    fun expectsAnswer(id: WireValue?): Boolean = id in open || id in givenUp

    /** Reads the result, which may throw a [WireException] and then leaves the request open. */
    fun <Success> succeed(id: WireValue, request: OutgoingRequest<Success>, data: IncomingData) {
        val result = request.result.decode(data)
        open.remove(id)
        lock.afterUnlock { request.outcome.complete(Result.success(result)) }
    }

    /** Gives the request, or null if it had already ended. */
    fun fail(id: WireValue, error: Throwable): OutgoingRequest<*>? =
        open.remove(id)?.also { lock.afterUnlock { it.fail(error) } }

    /** Fails a request that the page may yet answer. */
    fun giveUp(id: WireValue, error: Throwable): OutgoingRequest<*>? = fail(id, error)?.also {
        givenUp += id
        // A page that heeds a `cancel` never answers, so nothing else would remove the id.
        if (givenUp.size > GIVEN_UP_LIMIT) givenUp -= givenUp.first()
    }

    /** Whether an answer is the first to a request that was given up. */
    fun dropLateAnswer(id: WireValue): Boolean = givenUp.remove(id)

    fun pageDidGoAway() {
        givenUp.clear()
        for ((id, request) in all) giveUp(id, undeliverable("${request.subject} can't be answered: its page went away"))
    }

    private companion object {
        const val GIVEN_UP_LIMIT: Int = 1000
    }
}
