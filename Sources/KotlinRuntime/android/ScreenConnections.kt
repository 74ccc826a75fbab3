package uigen

import java.lang.ref.WeakReference

/** Connections through the `BridgeDelegate` of Hotwire Native or Strada, whose replies move to the main thread. */
@InternalUigenApi
public object ScreenConnections {
    /** [send] is given the delegate, and must not hold it: a replier that the app keeps would then keep the screen. */
    public fun <Delegate : Any> open(
        delegate: Delegate,
        destination: Any,
        send: (Delegate, reply: BridgeEnvelope) -> Boolean,
    ): BridgeConnection {
        val webView = runCatching { BridgeConnection.webViewOf?.invoke(destination) }
            .onFailure { MessageException(MessageException.Code.RECORDING_FAILED, "webViewOf threw", it).report() }
            .getOrNull()
        val screen = WeakReference(delegate)
        return BridgeConnection(webView ?: delegate, MainThread) { reply ->
            val shown = screen.get()
            shown != null && send(shown, reply)
        }
    }
}
