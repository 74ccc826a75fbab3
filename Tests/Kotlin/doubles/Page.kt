package hosts

import android.os.MainLooper
import java.util.concurrent.CopyOnWriteArrayList

/** The page of one screen, behind the doubles of Hotwire Native and Strada. */
class Page(private val deliver: (id: String, component: String, event: String, data: String) -> Unit) {
    /** Each as its id, component, event and data. */
    val replies: MutableList<String> = CopyOnWriteArrayList()

    /** What the library does with a reply: it gives false without a web view, and it may throw. */
    @Volatile
    var accepts: () -> Boolean = { true }

    /** As both libraries do, this delivers on the main looper and catches nothing. */
    fun send(id: String, component: String, event: String, data: String = "{}") {
        MainLooper.post { deliver(id, component, event, data) }
        MainLooper.idle()
    }

    fun take(id: String, component: String, event: String, data: String): Boolean {
        check(MainLooper.isCurrent) { "a WebView was called off the main thread" }
        return accepts() && replies.add("$id $component $event $data")
    }
}
