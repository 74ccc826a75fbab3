package uigen

import java.util.concurrent.TimeUnit

/**
 * How long a page waits for an answer, from now on.
 *
 * A late answer is reported, but sent all the same: the page knows best whether it still waits, and the log then shows
 * the delay.
 */
internal class Deadline(private val timeoutMillis: Double) {
    private val startNanos: Long = System.nanoTime()

    /** Words for a fault, or null if there is still time. */
    fun overrun(): String? {
        val delay = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startNanos)
        if (delay <= timeoutMillis) return null
        return "after $delay ms, past its timeout of ${WireValue.Number(timeoutMillis)} ms"
    }
}
