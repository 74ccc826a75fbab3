package channeltests

import kotlinx.coroutines.cancel
import kotlinx.coroutines.launch
import routing.ClashingHost
import routing.Crowded
import routing.CrowdedHandler
import routing.CrowdedHost
import studio.CalculatorHost
import studio.Editor
import studio.EditorHost
import studio.LockerHost
import studio.Member
import uigen.ChannelDelivery
import uigen.ChannelInbox
import uigen.ChannelRequestException
import uigen.ChannelTransport
import uigen.InMemoryTransport
import uigen.WebOrigin
import uigen.WireException
import uigen.WireValue
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertIs

/** What the app asks of the page. */
class AppRequestTest {
    private val save = """{"seq":1,"call":"save","args":""}"""
    private val waiting get() = Workbench().apply { onSave = { it.awaitAnswer() } }

    fun `answers find their requests in any order`() = staged {
        val host = EditorHost(Workbench(), page, scope)
        val (first, second) = List(2) { ask { host.selection() } }
        page.expectSent("""{"seq":1,"call":"selection"}""", """{"seq":2,"call":"selection"}""")
        // The page counts for itself.
        page.expect(save, """{"seq":1,"ok":true,"value":0}""")
        page.post("""{"seq":2,"ok":true,"value":null}""", """{"seq":1,"ok":true,"value":"a"}""")
        first.expect("a")
        second.expect("null")
        assertEquals(emptyList(), diagnostics(STUDIO))
        page.expect("""{"seq":1,"ok":true,"value":"again"}""")
        expectFaults("duplicate-reply")
    }

    fun `a failure is thrown as its declared error`() = staged {
        val host = EditorHost(Workbench(), page, scope)
        suspend fun outcome(members: String): Result<String?> {
            val asked = ask { host.selection() }
            page.post("""{"seq":${WireValue.fromJson(page.post().single())["seq"]},$members}""")
            return asked.await()
        }
        suspend fun failure(code: String) = outcome(""""ok":false,"error":{$code"text":"Busy"}""").exceptionOrNull()
        assertEquals("Busy", assertIs<Editor.SelectionError.Locked>(failure(""""code":423,""")).pageMessage)
        assertIs<ChannelRequestException.Unsupported>(failure(""""code":-32601,"""))
        for ((code, expected) in listOf(""""code":"423",""" to WireValue.Text("423"), "" to null)) {
            val thrown = assertIs<ChannelRequestException.Failed>(failure(code))
            assertEquals(
                listOf("Failed", expected, "Busy"),
                listOf(thrown.javaClass.simpleName, thrown.code, thrown.pageMessage),
            )
        }
        expectFaults()
        for (faulty in listOf(
            """"ok":true,"value":7""",
            """"ok":true""",
            """"ok":false,"error":{"code":[],"text":"x"}""",
        )) {
            assertEquals("invalid-message", outcome(faulty).inWords())
            expectFaults("invalid-message")
        }
    }

    fun `a cancelled coroutine and a timeout tell the page`() = staged {
        val host = EditorHost(Workbench(), page, scope)
        ask { host.selection(timeoutMillis = Long.MAX_VALUE) }.cancel()
        settle()
        assertFailsWith<ChannelRequestException.TimedOut> { host.close_(timeout = 5) }
        page.expectSent(
            """{"seq":1,"call":"selection"}""",
            """{"seq":1,"abort":true}""",
            """{"seq":2,"call":"close","args":{"timeout":5}}""",
            """{"seq":2,"abort":true}""",
        )
        page.expect("""{"seq":1,"ok":true,"value":"crossed"}""")
        assertEquals(emptyList(), diagnostics(STUDIO))

        scope.launch {
            cancel()
            host.selection()
        }
        page.expectSent()
    }

    fun `without a cancel the request ends in the app alone`() = staged {
        val host = CalculatorHost(Workbench(), page, scope)
        for (timeout in listOf(1L, 0L, -1L)) assertFailsWith<ChannelRequestException.TimedOut> { host.title(timeout) }
        assertEquals((1..3).map { rpc(""""id":$it,"method":"title"""") }, page.post(rpc(""""id":1,"result":"late"""")))
        expectFaults("late-reply")
    }

    fun `the page going away, or the host closing, ends the requests of both sides`() = staged {
        val host = EditorHost(waiting, page, scope)
        val first = ask { host.selection() }
        page.post(save)
        page.inbox.pageDidGoAway()
        first.expect("undeliverable")
        page.expectSent()
        expectFaults("undeliverable")

        val second = ask { host.selection() }
        page.post(save)
        host.close()
        second.expect("undeliverable")
        ask { host.selection() }.expect("undeliverable")
        page.expectSent(
            """{"seq":2,"abort":true}""",
            """{"seq":1,"ok":false,"error":{"code":-32800,"text":"The app closed the channel."}}""",
        )
    }

    fun `a request that cannot be delivered fails at once`() = staged {
        val asked = ask { EditorHost(Workbench(), page, scope).selection() }
        page.deliveries.single().fail(Broken())
        asked.expect("undeliverable")
        val closed = InMemoryTransport().apply { isPageOpen = false }
        ask { EditorHost(Workbench(), closed, scope).selection() }.expect("undeliverable")
    }

    fun `a transport may answer before it returns`() = staged {
        val transport = object : ChannelTransport {
            override val inbox = ChannelInbox()

            override fun send(delivery: ChannelDelivery) = inbox.receive(rpc(""""id":1,"result":"now""""))
        }
        assertEquals("now", CalculatorHost(Workbench(), transport, scope).title(timeoutMillis = 0))
    }

    fun `only the page that a request is with may end it`() = staged {
        val (home, other) = WebOrigin("https://a.test") to WebOrigin("https://b.test")
        val host = EditorHost(waiting, page, scope)
        page.pageOrigin = home
        val asked = ask { host.selection() }
        assertEquals(home, page.deliveries.single().origin)
        page.post(save, origin = home)
        page.post("""{"seq":1,"ok":true,"value":"other"}""", """{"seq":1,"abort":true}""", origin = other)
        expectFaults("undeliverable", "undeliverable")
        assertEquals(listOf(home), host.pendingRequests.map { it.origin })
        page.post("""{"seq":1,"ok":true,"value":"home"}""", origin = home)
        asked.expect("home")
    }

    fun `routes that fill several objects all work`() = staged {
        val handler = object : CrowdedHandler {
            override suspend fun last(call: Crowded.LastCall) = 7L
        }
        val host = CrowdedHost(handler, page, scope)
        page.expect(rpc(""""id":1,"method":"last""""), rpc(""""id":1,"result":7"""))
        val asked = ask { host.first() }
        page.post(rpc(""""id":1,"error":{"code":"e200","message":""}"""))
        asked.expect("E200")
    }

    fun `a method gives way to the names that its host has`() = staged {
        val host = ClashingHost(stub("ClashingResponder"), page, scope)
        host.sendPing()
        ask { host.sendPing_() }
        ask { host.ask_(timeoutMillis = 1, timeoutMillis_ = Long.MAX_VALUE) }
        page.expectSent(
            rpc(""""method":"ping""""),
            rpc(""""id":1,"method":"send.ping""""),
            rpc(""""id":2,"method":"ask","params":{"timeoutMillis":1,"emit":["a"]}"""),
        )
    }

    fun `lists, text, time and a repeated action`() = staged {
        val host = LockerHost(Workbench(), page, scope)
        val asked = ask { host.owner(listOf(Member("a", "1234"))) }
        val request = WireValue.fromJson(
            page.post("""{"head":["done","1","enrol"],"name":"a","passcode":"1234"}""").single(),
        )
        assertEquals("""["ask","1","owner"]""", "${request["head"]}")
        assertEquals(WireValue.Text("""[{"name":"a","passcode":"1234"}]"""), request["body"])
        assertEquals(System.currentTimeMillis().toDouble(), (request["at"] as WireValue.Number).value, 600_000.0)
        asked.expect("invalid-message")
        expectFaults("invalid-message")

        assertEquals("out-of-range", assertFailsWith<WireException> { host.owner(listOf(Member("a", "1"))) }.code)
        page.expectSent()
    }
}
