package channeltests

import android.os.MainLooper
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.plus
import onboarding.JourneyHost
import routing.Mirror
import routing.MirrorHandler
import routing.MirrorHost
import studio.EditorHost
import studio.LockerHost
import uigen.ChannelDescription
import uigen.ChannelTransport
import uigen.WireValue
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith

/** What is too deep, too many, or an odd id. */
class LimitTest {
    private class Reflector(val change: (WireValue) -> WireValue = { it }) : MirrorHandler {
        override suspend fun reflect(request: WireValue, call: Mirror.ReflectCall) = change(request)

        override suspend fun stare(call: Mirror.StareCall) {}
    }

    private fun nested(depth: Int) = """{"a":""".repeat(depth) + "1" + "}".repeat(depth)

    private fun reflect(id: String, data: String) = rpc(""""id":$id,"method":"reflect","params":$data""")

    fun `the deepest message is read, answered and redacted on the main thread's stack`() = staged {
        MirrorHost(Reflector(), page, scope + Dispatchers.Unconfined)
        LockerHost(Workbench(), page, scope)
        MainLooper.call { page.inbox.receive(reflect("1", nested(511))) }
        page.expectSent(rpc(""""id":1,"result":${nested(511)}"""))
        MainLooper.call { page.inbox.receive("""{"v":1.5,"tags":[],"none":null,"tell":"x","body":${nested(511)}}""") }
        assertEquals(3, lines.size)
        expectFaults("unknown-action")
    }

    fun `a result that its envelope makes too deep is answered as a failure`() = staged {
        MirrorHost(Reflector { WireValue.Array(listOf(it)) }, page, scope)
        val answer = WireValue.fromJson(page.post(reflect("1", nested(511))).single())
        assertEquals("-32603", "${answer["error"]?.get("code")}")
        expectFaults("invalid-message")
    }

    fun `an id goes back as it came`() = staged {
        MirrorHost(Reflector(), page, scope)
        val ids = listOf("1", "\"1\"", "1.5", "-1", "9007199254740991", "1e+300", "\"\"")
        val answers = page.post(*(ids + "1.0").map { reflect(it, "0") }.toTypedArray())
        assertEquals(ids.map { rpc(""""id":$it,"result":0""") }, answers)
        expectFaults("duplicate-request")
    }

    fun `only the last thousand requests that were given up are remembered`() = staged {
        val host = EditorHost(Workbench(), page, scope)
        repeat(1001) { assertEquals("TimedOut", runCatching { host.selection(timeoutMillis = 0) }.inWords()) }
        page.post("""{"seq":2,"ok":true,"value":null}""")
        expectFaults()
        page.post("""{"seq":1,"ok":true,"value":null}""")
        expectFaults("duplicate-reply")
    }

    fun `a host whose transport refuses it hears nothing`() = staged {
        val refusing = object : ChannelTransport by page {
            override fun connect(channel: ChannelDescription) = throw Broken()
        }
        assertFailsWith<Broken> { JourneyHost(Camera(), refusing, scope) }
        page.expect(request("q", "capability.query"))
        expectFaults("undeliverable")
    }
}
