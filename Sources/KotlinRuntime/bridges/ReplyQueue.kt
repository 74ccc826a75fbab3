package uigen

import java.util.concurrent.ConcurrentLinkedQueue
import java.util.concurrent.Executor
import java.util.concurrent.atomic.AtomicBoolean

/**
 * Runs the deliveries of one executor, one at a time and in order. Without it, a reply on the main thread would
 * overtake one that another thread has just posted there.
 */
internal class ReplyQueue {
    private val deliveries: ConcurrentLinkedQueue<Runnable> = ConcurrentLinkedQueue()
    private val isDelivering: AtomicBoolean = AtomicBoolean()

    /** [delivery] must not throw. This throws if the executor refuses it. */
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
}
