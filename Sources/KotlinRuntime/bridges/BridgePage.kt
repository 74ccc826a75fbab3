package uigen

import java.util.WeakHashMap
import java.util.concurrent.ConcurrentHashMap
import java.util.concurrent.ConcurrentLinkedQueue
import java.util.concurrent.Executor
import java.util.concurrent.atomic.AtomicBoolean

/** What all the components of one web view share. */
internal class BridgePage private constructor() {
    val session: String = newSessionName()
    private val latestUses: MutableMap<String, Any> = ConcurrentHashMap()
    private val deliveries: ConcurrentLinkedQueue<Runnable> = ConcurrentLinkedQueue()
    private val isDelivering: AtomicBoolean = AtomicBoolean()

    /** Gives a token for this use of [id]. Ids restart when a page loads, so a second use ends the first. */
    fun use(id: String): Any = Any().also { latestUses[id] = it }

    fun isLatestUse(id: String, token: Any): Boolean = latestUses[id] === token

    /**
     * Runs deliveries, which must not throw, one at a time and in order. Without the queue, a reply on the main thread
     * would overtake one that another thread has just posted there.
     */
    fun deliver(executor: Executor, delivery: Runnable) {
        deliveries += delivery
        try {
            executor.execute(::runDeliveries)
        } catch (refusal: Throwable) {
            if (deliveries.remove(delivery)) throw refusal
        }
    }

    private fun runDeliveries() {
        // A thread that finds another at work leaves its delivery to that one, and so never waits for the app's code.
        while (deliveries.isNotEmpty() && isDelivering.compareAndSet(false, true)) {
            try {
                deliveries.poll()?.run()
            } finally {
                isDelivering.set(false)
            }
        }
    }

    companion object {
        private val pages: MutableMap<Any, BridgePage> = WeakHashMap()

        fun shownIn(webView: Any?): BridgePage =
            if (webView == null) BridgePage() else synchronized(pages) { pages.getOrPut(webView, ::BridgePage) }
    }
}
