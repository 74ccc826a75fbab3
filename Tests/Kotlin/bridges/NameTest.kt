package bridgetests

import dev.hotwire.core.bridge.BridgeComponentFragmentLifecycle
import dev.hotwire.navigation.destinations.HotwireDestination
import edges.D
import edges.LockBridgeComponent
import edges.Message
import edges.PlayerBridge
import edges.PlayerBridgeComponent
import edges.PlayerComponent
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith

class NameTest {
    private val calls = mutableListOf<String>()

    private inner class Player(name: String, delegate: Delegate) :
        PlayerBridgeComponent<HotwireDestination>(name, delegate),
        BridgeComponentFragmentLifecycle {
        override fun onViewCreated() = error("not an event")

        override fun onDestroyView() = error("not an event")

        override fun onStart() = error("not an event")

        override fun onStart_() = note("start")

        override fun onStop_(data: D) = note("stop ${data.x}")

        override fun onReceive_(data: Message) = note("receive ${data.x}")

        override fun onViewCreated_() = note("viewCreated")

        override fun onDestroyView_(data: PlayerComponent) = note("destroyView ${data.x}")

        override fun onNAME(data: PlayerBridge.NAME_, reply: PlayerBridge.NAMEReplier) = reply(edges.NAME(data.x))

        override fun onCompanion(data: PlayerBridge.Companion_) {}

        override fun onAsk(reply: PlayerBridge.AskReplier) {
            reply(send = 1, `object` = "o")
            reply.invoke_()
            reply.send()
            reply.wait_()
            reply.`in`(edges.BridgeSend(2))
        }

        private fun note(call: String) {
            calls += call
        }
    }

    fun `an event keeps clear of the hosts' methods`() = spying {
        val page = screen("player", create = ::Player).page
        for (event in listOf("start", "stop", "receive", "viewCreated", "destroyView")) {
            page.send("1", "player", event, """{"x":1}""")
        }
        assertEquals(listOf("start", "stop 1", "receive 1", "viewCreated", "destroyView 1"), calls)
    }

    fun `a renamed reply keeps its name on the wire`() = spying {
        val page = screen("player", create = ::Player).page
        page.send("1", "player", "ask")
        assertEquals(
            listOf("""ask {"send":1,"object":"o"}""", "invoke {}", "send {}", "wait {}", """in {"x":2}"""),
            page.replies.map { it.removePrefix("1 player ") },
        )
    }

    fun `what only iOS has is unknown, and its secret stays one`() = spying {
        val screen = screen("lock") { name, delegate ->
            object : LockBridgeComponent<HotwireDestination>(name, delegate) {
                override fun onOpen() {}
            }
        }
        screen.page.send("1", "lock", "faceId", """{"token":"hunter2","metadata":{"url":"u"}}""")
        assertEquals(listOf("unknown-event"), takeCodes())
        assertEquals(listOf("""{"token":"${'$'}redacted","metadata":{"url":"u"}}"""), recordedData)
        assertFailsWith<ClassNotFoundException> { Class.forName("edges.HapticsBridge") }
    }
}
