package uigen

import android.os.Handler
import android.os.Looper
import android.webkit.WebView
import androidx.webkit.JavaScriptReplyProxy
import androidx.webkit.ScriptHandler
import androidx.webkit.WebMessageCompat
import androidx.webkit.WebViewCompat
import androidx.webkit.WebViewFeature
import java.io.Closeable

/**
 * Connects channels to the page in a `WebView`, while its main frame shows one of the allowed origins.
 *
 * Make it on the main thread, before the page loads. A web view has one, which all its channels share. It leaves the
 * web view's clients and settings to the app.
 *
 * @param allowedOrigins Rules such as `https://example.com` and `https://example.com:8443`, as
 *   `WebViewCompat.addWebMessageListener` takes them.
 * @throws IllegalArgumentException if a rule is malformed, or the web view has a transport already.
 * @throws UnsupportedOperationException unless [isSupported].
 */
@Suppress("RequiresFeature")
public class WebViewTransport(webView: WebView, allowedOrigins: Set<String>) :
    ChannelTransport,
    Closeable {
    /** One document. Its proxy reaches no other, so a navigation can't redirect what is on its way. */
    private class Page(val origin: WebOrigin, val proxy: JavaScriptReplyProxy) {
        /** What it has been sent and hasn't confirmed, oldest first. */
        val unconfirmed: ArrayDeque<ChannelDelivery> = ArrayDeque()
    }

    private class Attachment(val webView: WebView, val announcement: ScriptHandler, var port: ScriptHandler)

    private val rules: Set<String> = allowedOrigins.toSet()
    private val mainThread: Handler = Handler(Looper.getMainLooper())

    /** Those of the functions that the page calls. Only the main thread uses them, and the attachment. */
    private val paths: MutableList<List<String>> = mutableListOf()

    /** Null once it is closed. Hosts last as long as their scope, which may be longer than the web view's activity. */
    private var attachment: Attachment?

    @Volatile
    private var page: Page? = null

    override val inbox: ChannelInbox = ChannelInbox()
    override val pageOrigin: WebOrigin? get() = page?.origin

    // Only API 33 deprecates this form of getPackageInfo.
    @Suppress("DEPRECATION")
    override val appVersion: String? =
        runCatching { webView.context.run { packageManager.getPackageInfo(packageName, 0).versionName } }.getOrNull()

    init {
        if (!isSupported) throw UnsupportedOperationException("this device's WebView is too old for channels")
        require(rules.isNotEmpty()) { "allowedOrigins is empty, so no page could call" }
        WebViewCompat.addWebMessageListener(webView, PageScript.PORT, rules) { _, message, origin, isMainFrame, proxy ->
            receive(message, WebOrigin(origin.toString()), isMainFrame, proxy)
        }
        // A page of any origin ends the last one's requests. It gets nothing back, and can say nothing else.
        WebViewCompat.addWebMessageListener(webView, PageScript.ANNOUNCER, ANY_ORIGIN) { _, _, _, isMainFrame, _ ->
            if (isMainFrame) show(null)
        }
        val announcement = WebViewCompat.addDocumentStartJavaScript(webView, PageScript.announcement, ANY_ORIGIN)
        attachment = Attachment(webView, announcement, addPort(webView))
    }

    override fun connect(channel: ChannelDescription) {
        val path = channel.route?.post ?: return
        MainThread.execute {
            runCatching { listenAt(path) }
                .onFailure {
                    inbox.report(undeliverable("the channel ${Misfit.quoted(channel.name)} can't listen", it))
                }
        }
    }

    override fun send(delivery: ChannelDelivery) {
        val page = page ?: throw undeliverable("the web view shows no page of an allowed origin")
        if (delivery.origin != null && delivery.origin != page.origin) {
            throw undeliverable("the web view has moved to another origin")
        }
        val receiver =
            delivery.channel.route?.receiver
                ?: throw undeliverable("the channel's transport has no 'receive' for Android")
        val line = PageScript.delivery(delivery.json, receiver)
        // Also from the main thread, or it would overtake what another thread has sent.
        mainThread.post {
            runCatching {
                if (page !== this.page) throw undeliverable("its page went away")
                page.proxy.postMessage(line)
                page.unconfirmed.addLast(delivery)
            }.onFailure(delivery::fail)
        }
    }

    /**
     * Ends the open requests, and takes the transport off the web view. Call it on the main thread, before the web view
     * is destroyed.
     */
    override fun close() {
        val attached = attachment ?: return
        attachment = null
        attached.port.remove()
        attached.announcement.remove()
        WebViewCompat.removeWebMessageListener(attached.webView, PageScript.PORT)
        WebViewCompat.removeWebMessageListener(attached.webView, PageScript.ANNOUNCER)
        // Last, since it may resume code of the app's that destroys the web view, or gives it another transport.
        show(null)
    }

    private fun listenAt(path: List<String>) {
        val attached = attachment
        if (attached == null || path in paths) return
        paths += path
        attached.port.remove()
        attached.port = addPort(attached.webView)
        page?.proxy?.postMessage(PageScript.opening(paths.lastIndex, path))
    }

    private fun addPort(webView: WebView): ScriptHandler =
        WebViewCompat.addDocumentStartJavaScript(webView, PageScript.port(paths), rules)

    private fun show(next: Page?) {
        val last = page
        page = null
        // Before the next one is known, so that no answer to the last one can reach it.
        inbox.pageDidGoAway()
        last?.unconfirmed?.forEach { it.fail(undeliverable("its page went away")) }
        // What has heard of that may have closed the transport.
        page = next.takeIf { attachment != null }
    }

    private fun receive(
        message: WebMessageCompat,
        origin: WebOrigin,
        isMainFrame: Boolean,
        proxy: JavaScriptReplyProxy,
    ) {
        if (!isMainFrame) return refuse(origin, "it came from a frame inside the page")
        if (message.type != WebMessageCompat.TYPE_STRING) return refuse(origin, "it is no text")
        val line = message.data.orEmpty()
        val word = line.substringBefore(' ')
        if (word == PageScript.HELLO) return greet(Page(origin, proxy))
        val page = page?.takeIf { it.origin == origin } ?: return refuse(origin, "its page is no longer shown")
        val path = word.toIntOrNull()?.let(paths::getOrNull)
        if (path == null) confirm(page, word) else inbox.receive(line.substringAfter(' '), path, origin)
    }

    private fun greet(next: Page) {
        show(next)
        if (page == null) return
        // A page from the back/forward cache, or one that was loading, may lack the newest functions.
        runCatching { paths.forEachIndexed { index, path -> next.proxy.postMessage(PageScript.opening(index, path)) } }
            .onFailure { inbox.report(undeliverable("the page can't be reached", it)) }
    }

    private fun confirm(page: Page, outcome: String) {
        val delivery = page.unconfirmed.removeFirstOrNull() ?: return refuse(page.origin, "it is for no channel")
        if (outcome == PageScript.DELIVERED) return
        val path = (delivery.channel.route?.receiver as? ChannelRoute.Receiver.Function)?.path.orEmpty()
        val fault = if (outcome == PageScript.MISSING) "is not there yet" else "threw"
        delivery.fail(undeliverable("window.${path.joinToString(".")} $fault"))
    }

    private fun refuse(origin: WebOrigin, reason: String): Unit =
        inbox.report(undeliverable("a message from $origin was refused: $reason"))

    public companion object {
        private val ANY_ORIGIN: Set<String> = setOf("*")

        /** Whether the device's WebView has web message listeners, and scripts that run at a document's start. */
        public val isSupported: Boolean
            get() =
                WebViewFeature.isFeatureSupported(WebViewFeature.WEB_MESSAGE_LISTENER) &&
                    WebViewFeature.isFeatureSupported(WebViewFeature.DOCUMENT_START_SCRIPT)
    }
}
