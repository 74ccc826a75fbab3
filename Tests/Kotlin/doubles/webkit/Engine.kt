package androidx.webkit

import android.net.Uri
import android.os.MainLooper
import android.webkit.WebView
import java.util.WeakHashMap

/** The tests' handle on what the app has added to a web view. Android has no such class. */
class Engine private constructor() {
    internal val listeners = LinkedHashMap<String, Pair<OriginRules, WebViewCompat.WebMessageListener>>()
    internal val scripts = mutableListOf<Pair<OriginRules, String>>()

    /** The names of the objects that a frame of this origin gets. */
    fun objectsFor(origin: String): List<String> = listeners.filterValues { it.first.admit(origin) }.keys.toList()

    /** What runs at the start of such a frame, after it has got its objects. */
    fun scriptsFor(origin: String): List<String> = scripts.filter { it.first.admit(origin) }.map { it.second }

    /** One document, in any frame. [onReply] gets the name of an object, and what the app posts to it. */
    class Frame(
        private val webView: WebView,
        private val origin: String,
        private val isMain: Boolean = true,
        private val onReply: (objectName: String, text: String) -> Unit,
    ) {
        /** Calls `postMessage` on one of its objects, if its origin has that one. */
        fun post(objectName: String, message: WebMessageCompat) = MainLooper.post {
            val proxy =
                object : JavaScriptReplyProxy() {
                    override fun postMessage(message: String) {
                        check(MainLooper.isCurrent) { "a proxy was used off the main thread" }
                        onReply(objectName, message)
                    }
                }
            val listener = of(webView).listeners[objectName]?.takeIf { it.first.admit(origin) }?.second
            listener?.onPostMessage(webView, message, Uri.parse(origin), isMain, proxy)
        }
    }

    companion object {
        private val engines = WeakHashMap<WebView, Engine>()

        @Volatile
        var missingFeatures: Set<String> = emptySet()

        fun of(webView: WebView): Engine {
            check(MainLooper.isCurrent) { "a web view was used off the main thread" }
            return engines.getOrPut(webView, ::Engine)
        }

        internal fun on(webView: WebView, feature: String): Engine =
            if (feature in missingFeatures) throw UnsupportedOperationException(feature) else of(webView)
    }
}

/** `*`, a whole origin, or one with `*.` for its subdomains. */
internal class OriginRules(private val rules: Set<String>) {
    init {
        for (rule in rules) require(rule == "*" || Regex("""https?://(\*\.)?[\w.-]+(:\d+)?""").matches(rule)) { rule }
    }

    fun admit(origin: String): Boolean = rules.any { rule ->
        val parts = rule.split('*')
        rule == origin || (parts.size == 2 && origin.startsWith(parts[0]) && origin.endsWith(parts[1]))
    }
}
