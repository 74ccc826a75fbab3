package uigen

import java.lang.ref.WeakReference
import java.util.WeakHashMap
import java.util.concurrent.Executor

/** What all the components of one web view share. */
internal class BridgePage private constructor() {
    /** One message's use of an id. Ids restart when a page loads, so a second use ends the first. */
    data class IdUse(private val id: String) {
        @Volatile
        var isOver: Boolean = false
    }

    val session: String = newSessionName()

    /** A use is forgotten with its replier, or a page that never reloads would fill this. */
    private val uses: MutableMap<IdUse, WeakReference<IdUse>> = WeakHashMap()
    private val queues: MutableMap<Executor, ReplyQueue> = WeakHashMap()

    @Synchronized
    fun use(id: String): IdUse = IdUse(id).also {
        uses.remove(it)?.get()?.isOver = true
        uses[it] = WeakReference(it)
    }

    @Synchronized
    fun queueOn(executor: Executor): ReplyQueue = queues.getOrPut(executor, ::ReplyQueue)

    companion object {
        private val pages: MutableMap<Any, BridgePage> = WeakHashMap()

        fun shownIn(webView: Any?): BridgePage =
            if (webView == null) BridgePage() else synchronized(pages) { pages.getOrPut(webView, ::BridgePage) }
    }
}
