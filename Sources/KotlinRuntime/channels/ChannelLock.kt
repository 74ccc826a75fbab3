package uigen

import java.util.concurrent.locks.ReentrantLock

/** Guards the state of all the channels of one transport, and so keeps their messages and their log in one order. */
internal class ChannelLock {
    private val lock: ReentrantLock = ReentrantLock()
    private var postponed: MutableList<() -> Unit> = mutableListOf()

    fun <T> withLock(action: () -> T): T {
        lock.lock()
        try {
            return action()
        } finally {
            release()
        }
    }

    /**
     * Runs [action] once this thread has let go of the lock. It is for whatever may run the app's code: a dispatcher
     * such as `Main.immediate` resumes a coroutine on the spot.
     */
    fun afterUnlock(action: () -> Unit): Unit = withLock { postponed += action }

    private fun release() {
        if (lock.holdCount > 1 || postponed.isEmpty()) return lock.unlock()
        val due = postponed
        postponed = mutableListOf()
        lock.unlock()
        for (action in due) {
            runCatching(action).onFailure {
                MessageException(MessageException.Code.HANDLER_FAILED, "a coroutine couldn't be run", it).report()
            }
        }
    }
}
