package bridgetests

import android.os.MainLooper
import bridges.MenuBridge
import bridges.MenuBridgeHandler
import bridges.MenuBridgeStradaComponent
import dev.hotwire.navigation.destinations.HotwireDestination
import device.Fix
import uigen.BridgeConnection
import uigen.BridgeEnvelope
import uigen.WireDate
import uigen.WireValue
import java.lang.ref.WeakReference
import java.util.concurrent.CyclicBarrier
import kotlin.concurrent.thread
import kotlin.test.assertEquals
import kotlin.test.assertNull
import kotlin.test.assertTrue

class ReplyTest {
    private val repliers = mutableListOf<MenuBridge.DisplayReplier>()

    private fun atOnce(count: Int, task: (Int) -> Unit) {
        val start = CyclicBarrier(count)
        List(count) { index -> thread { start.await().also { task(index) } } }.forEach(Thread::join)
        MainLooper.idle()
    }

    fun `replies bear their own message's id`() = spying {
        val page = menuScreen(display = repliers::add).page
        for (id in listOf("1", "2")) page.send(id, "menu", "display", DISPLAY)
        for ((sheet, index) in listOf(0 to 7L, 1 to 8L, 0 to 9L)) repliers[sheet](selectedIndex = index)
        MainLooper.idle()
        assertEquals(
            listOf(1 to 7, 2 to 8, 1 to 9).map { (id, index) -> """$id menu display {"selectedIndex":$index}""" },
            page.replies,
        )
        assertEquals(5, lines.size)
        assertEquals(emptyList(), diagnostics(lines))
    }

    fun `a reply on the main thread goes at once, and after those that other threads have made`() = spying {
        val page = menuScreen(display = repliers::add).page
        page.send("1", "menu", "display", DISPLAY)
        val delivered = MainLooper.call {
            thread { repliers[0](selectedIndex = 1) }.join()
            repliers[0].dismissed()
            page.replies.toList()
        }
        assertEquals(listOf("""1 menu display {"selectedIndex":1}""", "1 menu dismissed {}"), delivered)
    }

    fun `without a host, many threads' replies arrive one at a time and each thread's in order`() = spying {
        val received = mutableListOf<Long>()
        val handler = object : MenuBridgeHandler {
            override fun onDisplay(data: MenuBridge.Display, reply: MenuBridge.DisplayReplier) =
                atOnce(8) { thread -> repeat(200) { reply(selectedIndex = thread * 200L + it) } }
        }
        val connection = BridgeConnection { received.add(MenuBridge.DisplayReply.fromJson(it.jsonData).selectedIndex) }
        MenuBridge.dispatch(BridgeEnvelope("1", "menu", "display", DISPLAY), handler, connection)
        assertEquals((0L until 1600).toList(), received.sortedBy { it / 200 })
    }

    fun `Strada's base class replies too`() = spying {
        class Screen : dev.hotwire.strada.BridgeDestination {
            override fun bridgeWebViewIsReady() = true
        }
        class Menu(name: String, delegate: dev.hotwire.strada.BridgeDelegate<Screen>) :
            MenuBridgeStradaComponent<Screen>(name, delegate) {
            override fun onDisplay(data: MenuBridge.Display, reply: MenuBridge.DisplayReplier) = reply.dismissed()
        }
        val factories = listOf(dev.hotwire.strada.BridgeComponentFactory("menu", ::Menu))
        val page = dev.hotwire.strada.BridgeDelegate("https://app.test/", Screen(), factories).page
        page.send("1", "menu", "display", DISPLAY)
        assertEquals(listOf("1 menu dismissed {}"), page.replies)
    }

    fun `a replier that is kept doesn't keep its screen`() = spying {
        fun visit() = WeakReference(
            menuScreen(display = repliers::add).apply {
                page.send("1", "menu", "display", DISPLAY)
            },
        )
        val screen = visit()
        repeat(20) { if (screen.get() != null) System.gc() }
        assertNull(screen.get())
        repliers[0].dismissed()
        assertEquals(listOf("undeliverable"), takeCodes())
    }

    fun `a reply never reaches a page that has loaded since`() = spying {
        val page = menuScreen(display = repliers::add).page
        repeat(2) { page.send("1", "menu", "display", DISPLAY) }
        repliers.forEachIndexed { index, reply -> reply(selectedIndex = index.toLong()) }
        assertEquals(listOf("late-reply"), takeCodes())
        assertEquals(listOf("""1 menu display {"selectedIndex":1}"""), page.replies)
    }

    fun `the screens of one web view share a conversation, once the app says which that is`() = spying {
        BridgeConnection.webViewOf = { (it as HotwireDestination).navigator.session.webView }
        val webView = Any()
        val pages = listOf(webView, webView, Any()).map { menuScreen(it, repliers::add).page }
        for (page in pages) page.send("1", "menu", "display", DISPLAY)
        for (reply in repliers) reply.dismissed()
        assertEquals(listOf("late-reply"), takeCodes())
        assertEquals(listOf(0, 1, 1), pages.map { it.replies.size })
        assertEquals(2, lines.map { WireValue.fromJson(it)["session"] }.toSet().size)
    }

    fun `each once event takes one reply`() = spying {
        val screen = LocatorScreen()
        for (id in listOf("1", "2")) screen.page.send(id, "locator", "find", """{"since":0}""")
        val fix = Fix(place = null, day = WireDate(0))
        screen.finds[0].settingsShown()
        screen.finds[0](fix)
        atOnce(8) { screen.finds[1](fix) }
        assertEquals(List(8) { "duplicate-reply" }, takeCodes())
        assertEquals(
            listOf("1 locator settingsShown {}", """2 locator find {"place":null,"day":"1970-01-01"}"""),
            screen.page.replies,
        )
        assertEquals(emptyList(), diagnostics(lines))
    }

    fun `a reply that doesn't fit is not the one, and a late one is sent`() = spying {
        val screen = LocatorScreen()
        screen.page.send("1", "locator", "count")
        screen.counts[0](code = "x")
        Thread.sleep(5)
        screen.counts[0](code = "7")
        assertEquals(listOf("invalid-message", "late-reply"), takeCodes())
        assertEquals(listOf("""1 locator count {"code":"7"}"""), screen.page.replies)
    }

    fun `hard values cross intact`() = spying {
        val page = screen("keychain", create = ::Keychain).page
        val deep = "[".repeat(510) + "]".repeat(510)
        val note = """{"text":"\"\\ ${'$'}x 😀\u0000","number":1e-07,"extra":{"__proto__":null,"deep":$deep}}"""
        page.send("1", "keychain", "echo", note)
        assertEquals(listOf("1 keychain echo $note"), page.replies)
        assertEquals(2, lines.size)
    }

    fun `a reply takes an Int, as Android's callbacks give, or a Long`() = spying {
        fun showSheet(onPick: (Int) -> Unit) = onPick(3)
        val page = menuScreen { reply ->
            showSheet { reply(selectedIndex = it) }
            reply(selectedIndex = 1L shl 40)
        }.page
        page.send("1", "menu", "display", DISPLAY)
        assertEquals(listOf(3, 1L shl 40).map { """1 menu display {"selectedIndex":$it}""" }, page.replies)
    }

    fun `a page forgets an id with its replier, and not before`() = spying {
        val repliers = mutableListOf<MenuBridge.DisplayReplier>()
        val page = menuScreen(display = repliers::add).page
        fun send(id: Int) = WeakReference("$id".also { page.send(it, "menu", "display", DISPLAY) })
        send(1)
        val id = send(2)
        repliers.removeAt(1)
        val isForgotten = (3..200).any {
            System.gc()
            send(it)
            id.get() == null
        }
        assertTrue(isForgotten)
        send(1)
        repliers[0].dismissed()
        assertEquals(listOf("late-reply"), takeCodes())
    }

    fun `connections to one web view each keep to their own executor`() = spying {
        val handler = object : MenuBridgeHandler {
            override fun onDisplay(data: MenuBridge.Display, reply: MenuBridge.DisplayReplier) = reply.dismissed()
        }
        val (webView, tasks, sent) = Triple(Any(), mutableListOf<Runnable>(), mutableListOf<String>())
        val later = BridgeConnection(webView, executor = { tasks += it }) { sent.add(it.id) }
        val direct = BridgeConnection(webView) { sent.add(it.id) }
        MenuBridge.dispatch(BridgeEnvelope("1", "menu", "display", DISPLAY), handler, later)
        MenuBridge.dispatch(BridgeEnvelope("2", "menu", "display", DISPLAY), handler, direct)
        tasks.single().run()
        assertEquals(listOf("2", "1"), sent)
    }
}
