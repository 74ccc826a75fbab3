package channeltests

import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.Job
import kotlinx.coroutines.awaitCancellation
import kotlinx.coroutines.cancel
import kotlinx.coroutines.cancelAndJoin
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.currentCoroutineContext
import kotlinx.coroutines.delay
import kotlinx.coroutines.job
import kotlinx.coroutines.launch
import kotlinx.coroutines.plus
import kotlinx.coroutines.withContext
import kotlinx.coroutines.withTimeout
import kotlinx.coroutines.withTimeoutOrNull
import onboarding.Journey
import onboarding.JourneyHost
import uigen.InMemoryTransport
import uigen.MessageException
import uigen.WebOrigin
import java.lang.ref.WeakReference
import java.util.concurrent.CompletableFuture
import java.util.concurrent.TimeUnit
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertTrue

/** Scopes, cancellation and threads, which are the same in every envelope. */
class ConcurrencyTest {
    private val yes = Journey.NfcReadResult(chipRead = true)
    private val read get() = envelope("request", "a", "nfc.read", more = ""","options":{"timeout":1e7}""")
    private val cancelled = listOf("a nfc.read cancelled CANCELLED")

    fun `a page that goes away cancels its handlers`() = staged {
        val transport = InMemoryTransport()
        val host =
            JourneyHost(
                Camera().apply {
                    read = { runCatching { awaitCancellation() }.getOrDefault(yes) }
                },
                transport,
                scope,
            )
        transport.receive(read)
        settle()
        transport.isPageOpen = false
        settle()
        expectFaults("undeliverable", "late-reply")
        assertEquals("undeliverable", runCatching { host.sendPing() }.inWords())
        assertTrue(transport.sent.tryReceive().isFailure)
    }

    fun `closing answers the open requests, ends every coroutine and frees the handler`() = staged {
        fun open() = Camera().apply { ping = { awaitCancellation() } }.let {
            JourneyHost(it, page, scope) to
                WeakReference(it)
        }
        val (host, camera) = open()
        page.post(read, event("ping"))
        assertEquals(2, scope.coroutineContext.job.children.count())
        host.close()
        host.close()
        assertEquals(cancelled, page.talk(event("ping")))
        expectFaults("undeliverable")
        assertEquals(0, scope.coroutineContext.job.children.count())
        while (camera.get() != null) {
            System.gc()
            delay(10)
        }
        assertFailsWith<MessageException> { host.sendPing() }
    }

    fun `a handler that has not started when its host closes never does`() = staged {
        val camera = Camera()
        val host = JourneyHost(camera, page, scope)
        page.inbox.receive(request("c", "journey.complete", """{"result":1}"""))
        page.inbox.receive(event("journey.progress", """{"step":1}"""))
        host.close()
        assertEquals(listOf("c journey.complete cancelled CANCELLED"), page.talk())
        assertEquals(emptyList(), camera.heard)
    }

    fun `the end of its scope closes a host`() = staged {
        for (hasStarted in listOf(true, false)) {
            val screen = scope + Job(scope.coroutineContext.job)
            val host = JourneyHost(Camera(), page, screen)
            page.inbox.receive(read)
            if (hasStarted) settle()
            screen.coroutineContext.job.cancelAndJoin()
            assertEquals(cancelled, page.talk())
            assertFailsWith<MessageException> { host.sendPing() }
        }
        val finished = coroutineScope { JourneyHost(Camera(), page, this) }
        assertFailsWith<MessageException> { finished.sendPing() }
        val stillborn = JourneyHost(Camera(), page, (scope + Job()).apply { cancel() })
        assertFailsWith<MessageException> { stillborn.sendPing() }
    }

    fun `nothing that a handler or a callback throws reaches the scope`() = staged {
        val camera = Camera()
        val host = JourneyHost(camera, page, scope)
        val failChild: suspend () -> Nothing = {
            CoroutineScope(currentCoroutineContext()).launch { throw Broken() }
            awaitCancellation()
        }
        val overflow: suspend () -> Nothing = { throw StackOverflowError() }
        for (fail in listOf(failChild, overflow)) {
            camera.read = { fail() }
            camera.ping = fail
            assertEquals(listOf("a nfc.read error HANDLER_ERROR"), page.talk(read, event("ping")))
            expectFaults("handler-failed", "handler-failed")
        }
        host.onTraffic = { _, _ -> throw Broken() }
        host.permissionState = { throw Broken() }
        assertEquals(1, page.post(request("q", "capability.query")).size)
        expectFaults(*Array(2 + host.capabilities.size) { "handler-failed" })
    }

    fun `a handler may bound its own wait`() = staged {
        val camera = Camera()
        val transport = InMemoryTransport()
        JourneyHost(camera, transport, scope)
        camera.read = { withTimeoutOrNull(1) { it.awaitAnswer() } ?: yes }
        transport.receive(read)
        assertEquals("""a nfc.read success {"chipRead":true}""", summary(transport.sent.receive()))
        camera.read = { withTimeout(1) { it.awaitAnswer() } }
        transport.receive(read)
        assertEquals(cancelled.single(), summary(transport.sent.receive()))
    }

    fun `handlers start in order on any dispatcher`() = staged {
        val done = CompletableDeferred<Unit>()
        val camera = Camera().apply { ping = { done.complete(Unit) } }
        JourneyHost(camera, page, scope + Dispatchers.IO).recorder = null
        page.post(*Array(2000) { event("journey.progress", """{"step":$it}""") }, event("ping"))
        done.await()
        assertEquals(List(2000) { "step $it" }, camera.heard)
    }

    fun `of the threads that race to answer, one wins`() = staged {
        val host = JourneyHost(Camera(), page, scope)
        page.post(*Array(200) { read.replace("\"a\"", "\"$it\"") })
        val calls = host.pendingRequests.filterIsInstance<Journey.NfcReadCall>()
        withContext(Dispatchers.IO) { repeat(4) { launch { for (call in calls) call.succeed(yes) } } }
        assertEquals(200, page.post().size)
        expectFaults(*Array(600) { "duplicate-reply" })
        assertEquals(emptyList(), diagnostics(JOURNEY))
    }

    fun `a handler that starts on the spot holds no lock`() = staged {
        val camera = Camera()
        val host = JourneyHost(camera, page, scope + Dispatchers.Unconfined)
        camera.ping = { CompletableFuture.runAsync { host.sendPing() }.get(60, TimeUnit.SECONDS) }
        page.inbox.receive(event("ping"))
        assertEquals(1, page.deliveries.size)
    }

    fun `a handler is told who called`() = staged {
        val callers = mutableListOf<WebOrigin?>()
        val origin = WebOrigin("https://example.com")
        val host = JourneyHost(Camera().apply { ping = { callers += WebOrigin.caller() } }, page, scope)
        page.post(event("ping"), read, origin = origin)
        page.post(event("ping"))
        assertEquals(listOf(origin, null), callers)
        host.close()
        assertEquals(origin, page.deliveries.single().origin)
    }
}
