package uigen

/**
 * Carries JSON text between one web view and the hosts of its channels, in any envelope.
 *
 * Hosts call it on whichever thread the app called them, one at a time and in order. They hold the [inbox]'s lock
 * meanwhile, so it must not block, nor take a lock under which it calls the inbox.
 */
public interface ChannelTransport {
    /** Where the transport puts what the page sends. A new `ChannelInbox()` will do; hosts join it by themselves. */
    public val inbox: ChannelInbox

    /** The origin of the page that is shown. The app's requests are bound to it, and no other may answer them. */
    public val pageOrigin: WebOrigin? get() = null

    /** The app's version, with which [GbgChannelHost.hostVersion] starts. */
    public val appVersion: String? get() = null

    /** Starts to listen for a channel's messages. Each host calls it once. */
    public fun connect(channel: ChannelDescription) {}

    /** Passes a message to the page, or throws. */
    public fun send(delivery: ChannelDelivery)
}

/** A message on its way to the page. */
public class ChannelDelivery internal constructor(
    public val json: String,
    public val channel: ChannelDescription,
    /** If it is set, no page of another origin may get the message. */
    public val origin: WebOrigin?,
    private val onFailure: (Throwable) -> Unit,
) {
    /** Tells of a failure that shows only after `send` has returned. A request then fails without waiting. */
    public fun fail(cause: Throwable): Unit = onFailure(cause)
}
