package bridgetests

import android.util.Log
import uigen.MessageException
import uigen.Recorder
import uigen.WireValue
import uigen.logcat
import java.io.ByteArrayOutputStream
import java.io.DataOutputStream
import java.io.File
import kotlin.concurrent.thread
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertTrue

class RecorderTest {
    private fun display(title: String) = menuScreen { it.dismissed() }.page
        .send("1", "menu", "display", """{"title":${WireValue.Text(title).toJson()},"items":[]}""")

    /** As Java hands text to the log. */
    private fun modifiedUtf8Size(text: String) =
        DataOutputStream(ByteArrayOutputStream()).apply { writeUTF(text) }.size() - 2

    fun `redaction leaves the rest as it came`() = spying {
        val page = screen("keychain", create = ::Keychain).page
        val data = """{"accounts":[{"user":"jo","password":"hunter2","new":"hunter2"}],"label":"a","pin":null}"""
        page.send("1", "keychain", "store", data)
        val reply = """{"token":"hunter2","count":0}"""
        assertEquals(listOf("1 keychain store $reply"), page.replies)
        assertEquals(listOf(data, reply).map { it.replace("hunter2", "\$redacted") }, recordedData)
        assertEquals(listOf("unknown-field"), diagnostics(lines))
    }

    fun `an any hides what stands under a key that holds a secret elsewhere`() = spying {
        val data = """{"text":"t","number":1,"extra":{"accounts":["hunter2"],"label":"shown","token":"hunter2"}}"""
        screen("keychain", create = ::Keychain).page.send("1", "keychain", "echo", data)
        assertEquals(
            List(2) {
                data.replace("""["hunter2"]""", "\"hunter2\"").replace("hunter2", "\$redacted")
            },
            recordedData,
        )
    }

    fun `a long record passes through logcat and the validator`() = spying {
        Recorder.shared = Recorder.logcat()
        Log.lines.clear()
        for (unit in listOf("a", "\"\\\n", "é", "表", "😀", "[uigen x 1/2] ")) display(unit.repeat(5000))
        val log = Log.lines.flatMap { listOf(it, "01-02 03:04:05.678  4242  4250 D Other   : between") }
        assertTrue(Log.lines.size > 60)
        assertEquals(emptyList(), diagnostics(log))
        assertContains(diagnostics(log.drop(1)), "truncated-record")
    }

    fun `pieces join to the record, and each is whole text within the limit`() = spying {
        val printed = mutableListOf<String>()
        Recorder.shared = Recorder.console { printed += it }
        val piece = Regex("""\[uigen [a-z0-9]+ \d+/\d+] (.*)""")
        for (title in (2780..2900).map { "a".repeat(it) + "\"é😀表\\😀" }) {
            printed.clear()
            display(title)
            val send = printed.dropLast(1)
            val literals = send.mapNotNull { piece.matchEntire(it)?.groupValues?.get(1) }
            val written = literals.ifEmpty { listOf(send.single().removePrefix("[uigen] ")) }
            assertTrue(written.all { modifiedUtf8Size(it) <= 3000 && it.toByteArray().decodeToString() == it })
            val record = literals.joinToString("") {
                (WireValue.fromJson(it) as WireValue.Text).value
            }.ifEmpty { written[0] }
            assertEquals(WireValue.Text(title), WireValue.fromJson(record)["body"]?.get("data")?.get("title"))
            assertEquals(modifiedUtf8Size(record) > 3000, literals.isNotEmpty())
        }
    }

    fun `a file grows by whole lines, from any thread and any run`() = spying {
        val file = File("logs é/run.jsonl")
        repeat(2) {
            Recorder.shared = Recorder.file(file)
            List(4) { thread { repeat(25) { display("é".repeat(3000)) } } }.forEach(Thread::join)
        }
        assertEquals(400, file.readLines().size)
        assertEquals(emptyList(), diagnostics(file.readLines()))
    }

    fun `sessions of one log never call its sink at once`() = spying {
        val unguarded = ArrayList<String>()
        Recorder.shared = Recorder { unguarded += it }
        val handler = object : bridges.OverflowMenuBridgeHandler {
            override fun onConnect(
                data: bridges.OverflowMenuBridge.Connect,
                reply: bridges.OverflowMenuBridge.ConnectReplier,
            ) = repeat(2000) { reply() }
        }
        val send = uigen.BridgeEnvelope("1", "overflow-menu", "connect", """{"label":""}""")
        List(4) { thread { bridges.OverflowMenuBridge.dispatch(send, handler, uigen.BridgeConnection { true }) } }
            .forEach(Thread::join)
        assertEquals(List(4) { 2001 }, unguarded.groupBy { WireValue.fromJson(it)["session"] }.map { it.value.size })
    }

    fun `a file that can't be opened is named`() {
        val folder = File("a folder").apply { mkdir() }
        val fault = assertFailsWith<MessageException> { Recorder.file(folder) }
        assertEquals(MessageException.Code.RECORDING_FAILED, fault.code)
        assertContains(fault.message, "a folder")
    }
}
