package uigen

import java.util.concurrent.ExecutionException
import java.util.concurrent.FutureTask

/**
 * For the values that can fill a thread's stack within the limit on depth: those with a node in a property, many
 * `oneOf`s or hundreds of fields at each level.
 */
internal object CallStack {
    /** The depth up to which a value is read on the caller's stack. */
    const val SHALLOW: Int = 128

    private const val LARGE: Long = 64L shl 20

    /** Makes a full stack a [WireException]. */
    inline fun <T> guarding(work: () -> T): T = try {
        work()
    } catch (overflow: StackOverflowError) {
        throw WireLimits.tooDeep().initCause(overflow)
    }

    /** Where [guarding] stops the work, starts it again on a thread with a large stack, while the caller waits. */
    inline fun <T> growing(crossinline work: () -> T): T = try {
        work()
    } catch (error: WireException) {
        if (error.cause !is StackOverflowError) throw error
        onLargeStack { work() }
    }

    fun <T> onLargeStack(work: () -> T): T {
        val task = FutureTask(work)
        Thread(null, task, "uigen", LARGE).start()
        var isInterrupted = false
        try {
            while (true) {
                try {
                    return task.get()
                } catch (_: InterruptedException) {
                    isInterrupted = true
                }
            }
        } catch (failure: ExecutionException) {
            throw failure.cause ?: failure
        } finally {
            if (isInterrupted) Thread.currentThread().interrupt()
        }
    }
}
