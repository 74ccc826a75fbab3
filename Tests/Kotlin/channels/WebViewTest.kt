package channeltests

import android.os.MainLooper
import android.webkit.WebView
import androidx.webkit.Engine
import androidx.webkit.WebMessageCompat
import androidx.webkit.WebViewFeature
import kotlinx.coroutines.delay
import onboarding.Journey
import onboarding.JourneyHost
import routing.DoorbellHandler
import routing.DoorbellHost
import studio.CalculatorHost
import uigen.WebOrigin
import uigen.WebViewTransport
import uigen.WireValue
import java.lang.ref.WeakReference
import java.util.concurrent.ConcurrentLinkedQueue
import kotlin.concurrent.thread
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertFalse
import kotlin.test.assertTrue

/** What needs no engine: the tests play the transport's scripts. test_browser.py runs those in Chromium. */
class WebViewTest {
    private val home = "https://a.example.com"
    private val webView = WebView()
    private val transport = MainLooper.call { WebViewTransport(webView, setOf("https://*.example.com")) }

    private inner class Document(origin: String, isMain: Boolean = true) {
        private val replies = ConcurrentLinkedQueue<String>()
        val frame = Engine.Frame(webView, origin, isMain) { _, text -> replies += text }

        suspend fun load() = apply {
            frame.post("uigenPage", WebMessageCompat("hello"))
            say("hello")
        }

        suspend fun say(line: String) {
            frame.post("uigenChannels", WebMessageCompat(line))
            MainLooper.idle()
            settle()
        }

        /** The messages that it has been sent since the last call. */
        suspend fun take(outcome: String? = "delivered"): List<String> {
            MainLooper.idle()
            val sent = generateSequence(replies::poll).mapNotNull {
                WireValue.fromJson(it)["json"] as? WireValue.Text
            }.toList()
            if (outcome != null) repeat(sent.size) { say(outcome) }
            return sent.map { it.value }
        }
    }

    fun `it refuses to start without sound rules, twice, or on an old WebView`() = MainLooper.call {
        for (rules in listOf(emptySet(), setOf("example.com"))) {
            val view = WebView()
            assertFailsWith<IllegalArgumentException> { WebViewTransport(view, rules) }
            assertEquals(emptyList(), Engine.of(view).objectsFor(home))
        }
        assertFailsWith<IllegalArgumentException> { WebViewTransport(webView, setOf(home)) }
        for (feature in listOf(WebViewFeature.WEB_MESSAGE_LISTENER, WebViewFeature.DOCUMENT_START_SCRIPT)) {
            Engine.missingFeatures = setOf(feature)
            val outcome = runCatching { WebViewTransport(WebView(), setOf(home)) }.inWords()
            val isSupported = WebViewTransport.isSupported
            Engine.missingFeatures = emptySet()
            assertEquals("UnsupportedOperationException" to false, outcome to isSupported)
        }
    }

    fun `a request is answered in the page that asked`() = staged {
        val host = JourneyHost(Camera(), transport, scope)
        assertEquals("2.5", host.hostVersion)
        assertEquals("undeliverable", runCatching { host.sendPing() }.inWords())
        val document = Document(home).load()
        document.say("0 " + envelope("request", "a", "nfc.read", more = ""","options":{"timeout":1e7}"""))
        val call = host.pendingRequests.single() as Journey.NfcReadCall
        assertEquals(WebOrigin(home), call.origin)
        call.succeed(Journey.NfcReadResult(chipRead = true))
        assertEquals(listOf("""a nfc.read success {"chipRead":true}"""), document.take().map(::summary))
    }

    fun `a new page of any origin ends the old one's requests, and gets nothing of them`() = staged {
        val host = CalculatorHost(Workbench(), transport, scope)
        for (origin in listOf(home, "https://b.example.com", "https://example.org")) {
            val old = Document(home).load()
            val asked = ask { host.title() }
            assertEquals(1, old.take().size)
            val next = Document(origin).load()
            asked.expect("undeliverable")
            assertEquals(emptyList(), next.take() + old.take())
        }
        assertEquals("undeliverable", runCatching { host.sendChanged(emptyList()) }.inWords())
    }

    fun `what is on its way when the page changes reaches no page`() = staged {
        val host = JourneyHost(Camera(), transport, scope)
        val old = Document(home).load()
        val next = Document("https://b.example.com")
        MainLooper.call {
            next.frame.post("uigenChannels", WebMessageCompat("hello"))
            host.sendPing()
        }
        assertEquals(emptyList(), old.take() + next.take())
        expectFaults("undeliverable")
    }

    fun `frames and other origins cannot call`() = staged {
        val camera = Camera()
        val host = JourneyHost(camera, transport, scope)
        val document = Document(home).load()
        val progress = "0 " + event("journey.progress", """{"step":1}""")
        val frame = Document(home, isMain = false).load().apply { say(progress) }
        Document("https://b.example.com").say(progress)
        document.frame.post("uigenChannels", WebMessageCompat(byteArrayOf(1)))
        document.say("7 {}")
        expectFaults(*Array(5) { "undeliverable" })
        assertEquals(listOf(0, 0), listOf(camera.heard.size, lines.size))
        host.sendPing()
        assertEquals(listOf(1, 0), listOf(document.take().size, frame.take().size))
        val foreign = MainLooper.call {
            Engine.of(webView).run {
                objectsFor("https://example.org") +
                    scriptsFor("https://example.org")
            }
        }
        assertFalse(foreign.any { "uigenChannels" in it || "GBGBridge" in it })
    }

    fun `a receiver that is missing or throws fails the request`() = staged {
        val host = CalculatorHost(Workbench(), transport, scope)
        val document = Document(home).load()
        for ((outcome, words) in listOf("missing" to "window.GBGBridge.receive is not there yet", "threw" to "threw")) {
            val asked = ask { host.title() }
            document.take(outcome)
            assertTrue(words in "${asked.await().exceptionOrNull()}")
        }
        host.sendChanged(emptyList())
        document.take(outcome = null)
        Document(home).load()
        expectFaults("undeliverable")
    }

    fun `messages keep their order across threads`() = staged {
        val host = JourneyHost(Camera(), transport, scope)
        val document = Document(home).load()
        MainLooper.call {
            thread { host.sendHostReady(1.0) }.join()
            host.sendPing()
        }
        assertEquals(listOf("""event host.ready {"timestamp":1}""", "event ping {}"), document.take().map(::summary))
    }

    fun `a channel with no route on Android cannot send`() = staged {
        val host = DoorbellHost(object : DoorbellHandler {}, transport, scope)
        Document(home).load()
        assertEquals("undeliverable", runCatching { host.sendRing() }.inWords())
    }

    fun `closing ends the requests and frees the web view for another`() = staged {
        val host = CalculatorHost(Workbench(), transport, scope)
        val document = Document(home).load()
        val asked = ask { host.title() }
        document.take()
        MainLooper.call {
            repeat(2) { transport.close() }
            assertEquals(emptyList(), Engine.of(webView).run { objectsFor(home) + scriptsFor(home) })
            WebViewTransport(webView, setOf(home))
        }
        asked.expect("undeliverable")
    }

    fun `a closed transport lets go of its web view, though its hosts live on`() = staged {
        fun open() = WebView().let { WebViewTransport(it, setOf(home)) to WeakReference(it) }
        val (closed, view) = MainLooper.call(::open)
        val host = JourneyHost(Camera(), closed, scope)
        MainLooper.call(closed::close)
        while (view.get() != null) {
            System.gc()
            delay(10)
        }
        assertEquals(
            "the event \"ping\" couldn't be delivered: the web view shows no page of an allowed origin [undeliverable]",
            runCatching { host.sendPing() }.exceptionOrNull()?.message,
        )
    }

    fun `a transport that is closed as its page changes takes no new one`() = staged {
        JourneyHost(Camera(), transport, scope).onError = { transport.close() }
        Document(home).load().say("0 " + request("a", "nfc.read"))
        Document(home).say("hello")
        assertEquals(null, transport.pageOrigin)
    }
}
