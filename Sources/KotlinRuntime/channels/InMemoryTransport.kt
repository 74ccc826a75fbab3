package uigen

import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.channels.ReceiveChannel

/** A transport with no web view, for tests: the caller plays the page, in JSON text. */
public class InMemoryTransport : ChannelTransport {
    private val outbox: Channel<String> = Channel(Channel.UNLIMITED)

    override val inbox: ChannelInbox = ChannelInbox()

    /** The JSON of each message that the app has sent, in order. */
    public val sent: ReceiveChannel<String> get() = outbox

    /** Whether a page is there. Setting it to false ends the open requests, and nothing is sent until it is true. */
    @Volatile
    public var isPageOpen: Boolean = true
        set(value) {
            field = value
            if (!value) inbox.pageDidGoAway()
        }

    /** Gives the app the JSON of a message, as the page would. */
    public fun receive(json: String): Unit = inbox.receive(json)

    override fun send(delivery: ChannelDelivery) {
        if (!isPageOpen) throw undeliverable("the page has gone away")
        outbox.trySend(delivery.json).getOrThrow()
    }
}
