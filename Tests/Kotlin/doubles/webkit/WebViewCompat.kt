// The part of androidx.webkit that the runtime calls, with the signatures of its version 1.11.
package androidx.webkit

import android.net.Uri
import android.webkit.WebView

object WebViewCompat {
    fun interface WebMessageListener {
        fun onPostMessage(
            view: WebView,
            message: WebMessageCompat,
            sourceOrigin: Uri,
            isMainFrame: Boolean,
            replyProxy: JavaScriptReplyProxy,
        )
    }

    @JvmStatic
    fun addWebMessageListener(
        webView: WebView,
        jsObjectName: String,
        allowedOriginRules: Set<String>,
        listener: WebMessageListener,
    ) {
        val listeners = Engine.on(webView, WebViewFeature.WEB_MESSAGE_LISTENER).listeners
        require(jsObjectName !in listeners) { "$jsObjectName is taken" }
        listeners[jsObjectName] = OriginRules(allowedOriginRules) to listener
    }

    @JvmStatic
    fun removeWebMessageListener(webView: WebView, jsObjectName: String) {
        Engine.on(webView, WebViewFeature.WEB_MESSAGE_LISTENER).listeners -= jsObjectName
    }

    @JvmStatic
    fun addDocumentStartJavaScript(webView: WebView, script: String, allowedOriginRules: Set<String>): ScriptHandler {
        val scripts = Engine.on(webView, WebViewFeature.DOCUMENT_START_SCRIPT).scripts
        val entry = OriginRules(allowedOriginRules) to script
        scripts += entry
        return ScriptHandler { scripts -= entry }
    }
}

object WebViewFeature {
    const val WEB_MESSAGE_LISTENER: String = "WEB_MESSAGE_LISTENER"
    const val DOCUMENT_START_SCRIPT: String = "DOCUMENT_START_SCRIPT"

    @JvmStatic
    fun isFeatureSupported(feature: String): Boolean = feature !in Engine.missingFeatures
}

fun interface ScriptHandler {
    fun remove()
}

abstract class JavaScriptReplyProxy {
    abstract fun postMessage(message: String)
}

class WebMessageCompat private constructor(val type: Int, private val text: String?) {
    constructor(data: String?) : this(TYPE_STRING, data)

    @Suppress("UNUSED_PARAMETER")
    constructor(arrayBuffer: ByteArray) : this(TYPE_ARRAY_BUFFER, null)

    val data: String? get() = text.also { check(type == TYPE_STRING) { "the message holds no string" } }

    companion object {
        const val TYPE_STRING: Int = 0
        const val TYPE_ARRAY_BUFFER: Int = 1
    }
}
