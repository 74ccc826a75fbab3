package uigen

/**
 * Takes what a page sends, and hands each message to the host whose channel declares it.
 *
 * It may be used from any thread, and never throws.
 */
public class ChannelInbox {
    internal val lock: ChannelLock = ChannelLock()

    /** The name of the web view's conversation in a log. */
    internal val session: String = newSessionName()

    /** The newest comes first, so that it takes over from an older host of the same channel. */
    private var endpoints: List<Endpoint> = emptyList()
    private var count: Long = 0

    /** Those of a channel that has had a host here. The page may go on sending them once that is closed. */
    internal var anySecrets: Secrets? = null
        private set

    /** Where the channels with declared envelopes are posted to, in the order that they joined. */
    private val posts: MutableList<List<String>?> = mutableListOf()

    /**
     * Takes the JSON of a message.
     *
     * @param postedTo The [ChannelRoute.post] of the function that the page called, if the transport has several.
     * @param origin That of the page, if it is known. Handlers are told it, and answers are bound to it.
     */
    public fun receive(json: String, postedTo: List<String>? = null, origin: WebOrigin? = null): Unit = lock.withLock {
        val listeners = endpoints.filter { postedTo == null || it.routes.channel.route?.post == postedTo }
        if (listeners.isEmpty()) {
            lock.afterUnlock { undeliverable("the page sent a message, but its channel has no open host").report() }
        } else {
            runCatching { Arrival(json, origin, anySecrets).deliverAmong(listeners) }.onFailure {
                listeners.first().report(MessageException.Code.INVALID_MESSAGE, "a message can't be read", it)
            }
        }
    }

    /** Ends the page's open requests and cancels their handlers, and fails the app's. */
    public fun pageDidGoAway(): Unit = lock.withLock { for (endpoint in endpoints) endpoint.pageDidGoAway() }

    /** Passes a fault of the transport to the newest host's [ChannelHost.onError]. */
    public fun report(fault: MessageException): Unit =
        lock.withLock { endpoints.firstOrNull() }?.report(fault) ?: fault.report()

    /** The page counts its ids anew for each function that it posts to, so each is a conversation in a log. */
    internal fun sessionOf(post: List<String>?): String = lock.withLock {
        if (post !in posts) posts += listOf(post)
        val position = posts.indexOf(post)
        if (position == 0) session else "$session/${position + 1}"
    }

    /** The app has one counter for its ids, whatever the channel. */
    internal fun nextNumber(): Long = ++count

    internal fun add(endpoint: Endpoint) {
        endpoints = listOf(endpoint) + endpoints
        anySecrets = endpoint.routes.secrets ?: anySecrets
    }

    internal fun remove(endpoint: Endpoint) {
        endpoints = endpoints - endpoint
    }
}
