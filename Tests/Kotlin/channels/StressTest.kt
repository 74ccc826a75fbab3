package channeltests

import kotlinx.coroutines.CoroutineDispatcher
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.Job
import kotlinx.coroutines.cancelAndJoin
import kotlinx.coroutines.job
import kotlinx.coroutines.launch
import kotlinx.coroutines.plus
import kotlinx.coroutines.withContext
import kotlinx.coroutines.yield
import studio.EditorHost
import uigen.ChannelDelivery
import uigen.ChannelInbox
import uigen.ChannelTransport
import uigen.WireValue
import java.util.concurrent.ConcurrentLinkedQueue
import kotlin.random.Random
import kotlin.test.assertEquals
import kotlin.test.assertTrue

class StressTest {
    /** A page that answers the app before `send` returns. */
    private class EagerPage : ChannelTransport {
        override val inbox = ChannelInbox()
        val answered = ConcurrentLinkedQueue<String>()

        override fun send(delivery: ChannelDelivery) {
            val record = WireValue.fromJson(delivery.json)
            val id = record["seq"].toString()
            if (record["ok"] != null) answered += id
            if (record["call"] != null) inbox.receive("""{"seq":$id,"ok":true,"value":"text"}""")
        }
    }

    fun `each request is answered once, whatever races with it`() = staged {
        race(seed = 0, Dispatchers.Default)
        race(seed = 1, Dispatchers.Unconfined)
    }

    private suspend fun Stage.race(seed: Int, dispatcher: CoroutineDispatcher) {
        val (page, bench) = EagerPage() to Workbench()
        val screen = scope + dispatcher + Job(scope.coroutineContext.job)
        val host = EditorHost(bench, page, screen)
        host.recorder = null
        bench.onSave = { call ->
            when (call.correlationId.toInt() % 5) {
                0 -> call.awaitAnswer()
                1 -> host.selection()?.length?.toLong()
                2 -> throw Broken()
                3 -> yield().let { 3 }
                else -> 4
            }
        }
        val cancelled = ConcurrentLinkedQueue<String>()
        withContext(Dispatchers.IO) {
            for (thread in 0 until 4) {
                launch {
                    val random = Random(4 * seed + thread)
                    for (id in 500 * thread until 500 * (thread + 1)) {
                        page.inbox.receive("""{"seq":$id,"call":"save","args":"a"}""")
                        when (random.nextInt(4)) {
                            0 -> page.inbox.receive("""{"seq":$id,"abort":true}""").also { cancelled += "$id" }
                            1 -> host.pendingRequests.randomOrNull(random)?.fail(Broken())
                            2 -> assertEquals("text", host.selection())
                        }
                    }
                }
            }
        }
        assertTrue(screen.coroutineContext.job.isActive)
        screen.coroutineContext.job.cancelAndJoin()
        host.close()
        assertEquals(page.answered.toSet().size, page.answered.size)
        assertEquals(List(2000) { "$it" }.toSet(), page.answered.toSet() + cancelled)
        assertEquals(emptyList(), host.pendingRequests)
        assertEquals(emptySet(), faults.map { it.code.rawValue }.toSet() - setOf("handler-failed", "duplicate-reply"))
        faults.clear()
    }
}
