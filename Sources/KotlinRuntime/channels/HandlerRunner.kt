package uigen

import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.CoroutineStart
import kotlinx.coroutines.Job
import kotlinx.coroutines.launch

/**
 * Runs a host's handlers as children of the app's scope. They start in order, whatever its dispatcher, and then run
 * side by side. An idle runner has no coroutine, so it keeps no scope from completing.
 *
 * Its caller holds [lock].
 */
internal class HandlerRunner(
    private val scope: CoroutineScope,
    private val lock: ChannelLock,
    private val onScopeCancelled: () -> Unit,
) {
    private val waiting: ArrayDeque<() -> Unit> = ArrayDeque()
    private val jobs: MutableSet<Job> = mutableSetOf()
    private var isStarting: Boolean = false

    /** [handler] must not throw. It never starts if the job is cancelled before its turn. */
    fun start(origin: WebOrigin?, handler: suspend () -> Unit): Job {
        val job = Job(scope.coroutineContext[Job])
        jobs += job
        job.invokeOnCompletion { lock.withLock { jobs -= job } }
        waiting.addLast {
            if (job.isActive) scope.launch(job + CallerOrigin(origin), CoroutineStart.UNDISPATCHED) { handler() }
            job.complete()
        }
        if (!isStarting) lock.afterUnlock(::startWaiting)
        isStarting = true
        return job
    }

    fun cancelAll() {
        val cancelled = jobs.toList()
        waiting.clear()
        lock.afterUnlock { for (job in cancelled) job.cancel() }
    }

    private fun startWaiting() {
        scope
            .launch { for (start in generateSequence(::takeWaiting)) start() }
            .invokeOnCompletion { cause -> if (cause != null) onScopeCancelled() }
    }

    private fun takeWaiting(): (() -> Unit)? =
        lock.withLock { waiting.removeFirstOrNull().also { isStarting = it != null } }
}
