package channeltests

import android.os.MainLooper
import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.awaitCancellation
import kotlinx.coroutines.plus
import studio.Calculator
import studio.CalculatorHost
import studio.ClipboardHost
import studio.Editor
import studio.EditorHost
import studio.LockerHost
import studio.PrompterHost
import studio.ScaleHost
import studio.Spot
import uigen.ChannelException
import uigen.ChannelRequestException
import uigen.WireException
import uigen.WireValue
import kotlin.test.assertEquals

/** What the page asks and tells. */
class DeclaredEnvelopeTest {
    private val save = """{"seq":1,"call":"save","args":""}"""

    fun `it speaks the declared records and logs them`() = staged {
        val bench = Workbench()
        val host = EditorHost(bench, page, scope)
        var senders = ""
        host.onTraffic = { _, sender -> senders += sender.name.first() }
        page.expect("""{"seq":1,"call":"save","args":"abc"}""", """{"seq":1,"ok":true,"value":3}""")
        page.post("""{"notify":"typed","length":2}""", """{"x":4,"notify":"pointed"}""")
        host.sendPointed(Spot(x = 1))
        host.sendSaved()
        page.expectSent(
            """{"source":"app","seq":1,"notify":"pointed","x":1}""",
            """{"source":"app","seq":2,"notify":"saved"}""",
        )
        assertEquals(listOf("typed 2", "pointed 4"), bench.heard)
        assertEquals("WNWWNN", senders)
        assertEquals(6, lines.size)
        assertEquals(emptyList(), diagnostics(STUDIO))
    }

    fun `an id goes back as it came`() = staged {
        val host = EditorHost(Workbench().apply { onSave = { it.awaitAnswer() } }, page, scope)
        for (id in listOf("1", "\"1\"", "1.0", "2.5", "true")) page.post("""{"seq":$id,"call":"save","args":""}""")
        expectFaults("duplicate-request", "invalid-message")
        assertEquals(listOf("1", "1", "2.5"), host.pendingRequests.map { it.correlationId })
        for (call in host.pendingRequests) (call as Editor.SaveCall).succeed(0)
        page.expectSent(*listOf("1", "\"1\"", "2.5").map { """{"seq":$it,"ok":true,"value":0}""" }.toTypedArray())
    }

    fun `a payload may be of any type`() = staged {
        val bench = Workbench()
        val host = CalculatorHost(bench, page, scope)
        val cases = listOf(
            Triple("dim", "20", "[20,40]"),
            Triple("tomorrow", "\"2026-02-28\"", "\"2026-03-01\""),
            Triple("maybe", null, "null"),
            Triple("maybe", "null", "null"),
            Triple("maybe", "2", "2"),
            Triple("patch", null, "\"absent\""),
            Triple("patch", "null", "\"null\""),
            Triple("patch", "2", "\"2\""),
            Triple("clear", "null", "null"),
            Triple("anything", null, "null"),
            Triple("anything", """[{"a":null}]""", """[{"a":null}]"""),
            Triple("defaults", null, "{}"),
            Triple("defaults", "null", "{}"),
            Triple("stall", "[7]", "null"),
        )
        for ((method, params, result) in cases) {
            val data = params?.let { ""","params":$it""" }.orEmpty()
            page.expect(rpc(""""id":1,"method":"$method"$data"""), rpc(""""id":1,"result":$result"""))
        }
        host.sendChanged(listOf("a"))
        page.expectSent(rpc(""""method":"changed","params":["a"]"""))
        assertEquals(listOf("size 3", "size 3"), bench.heard)
    }

    fun `data at the depth limit crosses both ways on a small stack`() = staged {
        CalculatorHost(Workbench(), page, scope + Dispatchers.Unconfined)
        LockerHost(Workbench(), page, scope)
        val deep = "[".repeat(511) + "]".repeat(511)
        MainLooper.call { page.inbox.receive(rpc(""""id":1,"method":"anything","params":$deep""")) }
        page.expectSent(rpc(""""id":1,"result":$deep"""))
        MainLooper.call { page.inbox.receive(rpc(""""method":"lost","params":$deep""")) }
        expectFaults("unknown-action")
        page.expect(rpc(""""id":1,"method":"anything","params":[$deep]"""))
        expectFaults("invalid-message")
    }

    fun `data that does not fit is refused with its place`() = staged {
        val hosts = listOf(CalculatorHost(Workbench(), page, scope), LockerHost(Workbench(), page, scope))
        val cases = listOf(
            rpc(""""id":1,"method":"dim"""") to "missing-field /params",
            rpc(""""id":1,"method":"dim","params":null""") to "missing-field /params",
            rpc(""""id":1,"method":"clear"""") to "missing-field /params",
            rpc(""""id":1,"method":"dim","params":101""") to "out-of-range /params",
            rpc(""""id":1,"method":"defaults","params":{"size":"x"}""") to "wrong-type /params/size",
            rpc(""""id":1,"method":7""") to "wrong-type /method",
            """{"head":["ask","a","enrol"],"body":"{"}""" to "invalid-format /body",
            """{"head":["ask","a","enrol"],"body":{}}""" to "wrong-type /body",
            """{"head":["ask","a","enrol"],"at":"now","body":"{}"}""" to "wrong-type /at",
        )
        suspend fun answer(record: String) =
            WireValue.fromJson(page.post(record).single()).let { it["error"]?.get("code") ?: it["head"] }.toString()
        for ((record, expected) in cases) {
            assertEquals(if ("jsonrpc" in record) "-32602" else """["failed","a"]""", answer(record), record)
            assertEquals(expected, (faults.first().cause as WireException).run { "$code $pointer" }, record)
            expectFaults("invalid-message")
        }
        // Its double is out of bounds.
        assertEquals("-32603", answer(rpc(""""id":1,"method":"dim","params":60""")))
        expectFaults("invalid-message")
        assertEquals(emptyList(), hosts.flatMap { it.pendingRequests })
    }

    fun `errors go out as their numbers or words`() = staged {
        val bench = Workbench()
        EditorHost(bench, page, scope)
        CalculatorHost(bench, page, scope)
        val cases = listOf(
            Triple(Editor.SaveError.Conflict(), 409, "conflict"),
            Triple(Editor.SaveError.Conflict("Newer"), 409, "Newer"),
            Triple(ChannelException(7, "Own"), 7, "Own"),
            Triple(CancellationException(), -32800, "The request was cancelled."),
            Triple(ChannelException.unsupported("No"), -32601, "No"),
            Triple(Broken(), -32603, "The app failed to handle the request."),
            Triple(ChannelRequestException.TimedOut(), -32603, "The app failed to handle the request."),
        )
        for ((error, code, text) in cases) {
            bench.onSave = { throw error }
            page.expect(save, """{"seq":1,"ok":false,"error":{"code":$code,"text":"$text"}}""")
        }
        expectFaults("handler-failed", "handler-failed")
        bench.onStall = { throw Calculator.StallError.Cancelled() }
        page.expect(
            rpc(""""id":1,"method":"stall""""),
            rpc(""""id":1,"error":{"code":"CANCELLED","message":"CANCELLED"}"""),
        )
    }

    fun `without a failure an error reaches only the hook`() = staged {
        val host = PrompterHost(Workbench(), page, scope)
        page.expect("""{"id":"a","prompt":"confirm","options":{"urgent":true,"count":0}}""")
        page.expect("""{"id":"b","prompt":"unheard"}""")
        expectFaults("handler-failed", "unknown-action")
        assertEquals(emptyList(), host.pendingRequests)
    }

    fun `what the schema does not let the page say`() = staged {
        val bench = Workbench()
        EditorHost(bench, page, scope)
        val unsupported = """{"seq":1,"ok":false,"error":{"code":-32601,"text":"The app doesn't know this action."}}"""
        for (action in listOf(
            "capability.query",
            "selection",
        )) {
            page.expect("""{"seq":1,"call":"$action"}""", unsupported)
        }
        expectFaults("unknown-action", "wrong-direction")
        for (event in listOf("\"saved\"", "\"lost\"", """"pointed","x":1,"y":2""")) page.expect("""{"notify":$event}""")
        expectFaults("wrong-direction", "unknown-action", "invalid-message")
        for (record in listOf("""{"seq":null,"call":"save"}""", "[]", "7", "{", "")) page.expect(record)
        expectFaults(*Array(5) { "invalid-message" })
        page.expect("""{"seq":2,"call":"save","args":"a","urgent":1}""", """{"seq":2,"ok":true,"value":1}""")
        assertEquals(emptyList(), bench.heard)
    }

    fun `a cancel ends the handler's coroutine in silence`() = staged {
        val bench = Workbench()
        val host = EditorHost(bench, page, scope)
        bench.onSave = { runCatching { awaitCancellation() }.onFailure { bench.heard += "cancelled" }.getOrDefault(1) }
        page.expect(save)
        page.expect("""{"seq":"1","abort":true}""")
        assertEquals(1, host.pendingRequests.size)
        repeat(2) { page.expect("""{"seq":1,"abort":true}""") }
        assertEquals(listOf("cancelled"), bench.heard)
        assertEquals(emptyList(), host.pendingRequests)
    }

    fun `the declaration tells an event from a request`() = staged {
        val bench = Workbench()
        CalculatorHost(bench, page, scope)
        page.expect(rpc(""""id":1,"method":"poked""""))
        page.expect(rpc(""""method":"stall""""))
        assertEquals(listOf("poked"), bench.heard)
        expectFaults("unknown-action")
    }

    fun `channels share a transport and one counter`() = staged {
        val bench = Workbench()
        val calculator = CalculatorHost(bench, page, scope)
        val clipboard = ClipboardHost(bench, page, scope)
        val editor = EditorHost(bench, page, scope)
        val scale = ScaleHost(bench, page, scope)
        page.expect(rpc(""""id":1,"method":"paste""""), rpc(""""id":1,"result":"pasted""""))
        page.expect(rpc(""""id":2,"method":"maybe""""), rpc(""""id":2,"result":null"""))
        assertEquals(
            listOf("a weigh acknowledged", """event weighed {"correlationId":"a","grams":5}"""),
            page.talk(request("a", "weigh")),
        )

        val title = ask { calculator.title() }
        editor.sendSaved()
        val copy = ask { clipboard.copy() }
        page.expectSent(
            rpc(""""id":1,"method":"title""""),
            """{"source":"app","seq":2,"notify":"saved"}""",
            rpc(""""id":3,"method":"copy""""),
        )
        page.post(rpc(""""id":1,"result":"T""""), rpc(""""id":3,"result":"C""""))
        title.expect("T")
        copy.expect("C")
        expectFaults()

        assertEquals(1, page.post(rpc(""""id":3,"method":"lost""""), rpc(""""id":9,"result":1"""), "{}").size)
        expectFaults("unknown-action", "duplicate-reply", "invalid-message")
        val sessions = listOf(calculator, clipboard, editor, scale).mapNotNull { it.recorder?.session }
        assertEquals(listOf("", "", "/2", ""), sessions.map { it.removePrefix(sessions[0]) })
    }
}
