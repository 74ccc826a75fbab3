package android.os

import java.util.concurrent.Callable
import java.util.concurrent.CopyOnWriteArrayList
import java.util.concurrent.ExecutionException
import java.util.concurrent.Executors

/** The main looper: one thread, with the 1 MiB stack that the runtime is held to. */
class Looper private constructor() {
    companion object {
        private val main = Looper()

        @JvmStatic
        fun getMainLooper(): Looper = main

        @JvmStatic
        fun myLooper(): Looper? = main.takeIf { MainLooper.isCurrent }
    }
}

class Handler(val looper: Looper) {
    fun post(task: Runnable): Boolean {
        MainLooper.post(task)
        return true
    }
}

/** The tests' handle on the main looper. Android has no such class. */
object MainLooper {
    private const val NAME = "main-looper"
    private val executor = Executors.newSingleThreadExecutor {
        Thread(null, it, NAME, 1L shl 20).apply { isDaemon = true }
    }
    private val crashes = CopyOnWriteArrayList<Throwable>()

    val isCurrent: Boolean get() = Thread.currentThread().name == NAME

    fun post(task: Runnable) = executor.execute { runCatching(task::run).onFailure(crashes::add) }

    /** Runs [block] on the main thread, after all that is posted, and waits for it. */
    fun <T> call(block: () -> T): T = try {
        executor.submit(Callable(block)).get()
    } catch (failure: ExecutionException) {
        throw failure.cause ?: failure
    }

    /** Waits for all that is posted, and fails if any of it threw: that would have ended an app. */
    fun idle() {
        val crash = call { crashes.firstOrNull().also { crashes.clear() } }
        if (crash != null) throw AssertionError("an exception reached the main looper", crash)
    }
}
