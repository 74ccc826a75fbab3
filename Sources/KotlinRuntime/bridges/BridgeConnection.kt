package uigen

import java.util.concurrent.Executor

/**
 * The way back to the web view that a bridge's messages come from.
 *
 * The base classes for Hotwire Native and Strada make their own. Make one for another host, or for a test.
 *
 * @param webView What the page is shown in. Connections to the same object share one conversation.
 * @param executor Where [send] is called. By default that is a thread that replies.
 * @param send Delivers a reply, and returns whether the page was there to take it. It gets one at a time, in order.
 */
public class BridgeConnection(
    webView: Any? = null,
    private val executor: Executor = Executor(Runnable::run),
    internal val send: (reply: BridgeEnvelope) -> Boolean,
) {
    internal val page: BridgePage = BridgePage.shownIn(webView)

    /** Records the sends and the replies. It starts as the web view's own session of [Recorder.shared]. */
    @Volatile
    public var recorder: Recorder? = Recorder.shared?.newSession(page.session)

    /** Hears of a message that can't be read or handled, and of a reply that can't be delivered. */
    @Volatile
    public var onError: (MessageException) -> Unit = { MessageException.hook(it) }

    /** Tells [onError] of a message that no bridge takes. It never throws. */
    public fun reportUnknownComponent(envelope: BridgeEnvelope) {
        envelope.fault("event", MessageException.Code.UNKNOWN_COMPONENT, "has no component", null).report(onError)
    }

    internal fun deliver(delivery: Runnable): Unit = page.queueOn(executor).deliver(executor, delivery)

    internal fun record(envelope: BridgeEnvelope, from: MessageSender, redact: (WireValue) -> WireValue) {
        recorder?.record(from) { envelope.toJson(redact(envelope.data)) }
    }

    public companion object {
        /**
         * Gives the web view of a Hotwire Native or Strada destination, which those libraries keep from a component.
         * Without it, each screen is a conversation of its own.
         */
        @Volatile
        public var webViewOf: ((destination: Any) -> Any?)? = null
    }
}
