package bridgetests

import bridges.MenuBridge
import bridges.MenuBridgeHandler
import uigen.BridgeConnection
import uigen.BridgeEnvelope
import uigen.MessageException
import uigen.Recorder
import uigen.WireException
import java.util.concurrent.RejectedExecutionException
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertFalse
import kotlin.test.assertIs

/** `Page.send` and `spying` fail if anything reaches the main looper. */
class FaultTest {
    fun `each fault reaches the hook, and no secret the log`() = spying {
        val page = screen("keychain", create = ::Keychain).page
        listOf(
            "store" to """{"accounts":[{"user":7,"password":"hunter2"}],"label":"a","pin":"hunter2"}""",
            "store" to """{"pin":"hunter2""",
            "store" to """["hunter2"]""",
            "stroe" to """{"pin":"hunter2"}""",
            "store" to """{"accounts":[],"label":"throw"}""",
            "store" to """{"accounts":[],"label":"count is -1"}""",
        ).forEachIndexed { id, (event, data) -> page.send("$id", "keychain", event, data) }
        assertEquals(
            "the event \"store\" of the bridge \"keychain\" doesn't fit: " +
                "expected a string at /data/accounts/0/user, found the number 7 [wrong-type]",
            faults[0].message,
        )
        assertEquals("/data/count", assertIs<WireException>(faults[5].cause).pointer)
        assertFalse("hunter2" in "$lines ${faults.map { it.stackTraceToString() }}")
        assertEquals(
            List(3) {
                "invalid-message"
            } + listOf("unknown-event", "handler-failed", "invalid-message"),
            takeCodes(),
        )
        assertEquals(emptyList(), page.replies)
        assertEquals(List(3) { "wrong-type" } + "unknown-event", diagnostics(lines))
    }

    fun `data past the depth limit is refused`() = spying {
        menuScreen { }.page.send("1", "menu", "display", "[".repeat(100_000))
        assertEquals("limit-exceeded", assertIs<WireException>(faults[0].cause).code)
        assertEquals(listOf("invalid-message"), takeCodes())
    }

    fun `closed data takes the host's metadata, and no other key`() = spying {
        val screen = LocatorScreen()
        screen.page.send("1", "locator", "find", """{"since":0,"metadata":{"url":"https://app.test/"}}""")
        screen.page.send("2", "locator", "find", """{"since":0,"metadata":{},"far":1}""")
        assertEquals(listOf("""{"since":0}"""), screen.queries.map { it.toJson() })
        assertEquals("/data/far", assertIs<WireException>(faults[0].cause).pointer)
        assertEquals(listOf("invalid-message"), takeCodes())
    }

    fun `a handler's Error is caught too`() = spying {
        fun endless(): Int = endless() + 1
        menuScreen { TODO() }.page.send("1", "menu", "display", DISPLAY)
        menuScreen { endless() }.page.send("1", "menu", "display", DISPLAY)
        assertEquals(
            listOf("NotImplementedError", "StackOverflowError"),
            faults.map {
                it.cause?.javaClass?.simpleName
            },
        )
        assertEquals(List(2) { "handler-failed" }, takeCodes())
    }

    fun `a reply that the library refuses or throws on is undeliverable`() = spying {
        val repliers = mutableListOf<MenuBridge.DisplayReplier>()
        val page = menuScreen(display = repliers::add).page
        page.send("1", "menu", "display", DISPLAY)
        for (refusal in listOf({ false }, { throw LinkageError() })) {
            page.accepts = refusal
            repliers[0].dismissed()
            assertEquals(listOf("undeliverable"), takeCodes())
        }
    }

    fun `so is one that the executor refuses`() = spying {
        val handler = object : MenuBridgeHandler {
            override fun onDisplay(data: MenuBridge.Display, reply: MenuBridge.DisplayReplier) = reply.dismissed()
        }
        val connection = BridgeConnection(executor = { throw RejectedExecutionException() }) { true }
        MenuBridge.dispatch(BridgeEnvelope("1", "menu", "display", DISPLAY), handler, connection)
        assertEquals(listOf("undeliverable"), takeCodes())
    }

    fun `a factory of another name is reported`() = spying {
        screen("keys", create = ::Keychain).page.send("1", "keys", "store", """{"other":"hunter2"}""")
        assertEquals(listOf("unknown-component"), takeCodes())
        assertEquals(listOf("""{"other":"${'$'}redacted"}"""), recordedData)
    }

    fun `recording that throws stops no message`() = spying {
        Recorder.shared = Recorder { throw OutOfMemoryError() }
        BridgeConnection.webViewOf = { error("no navigator") }
        val page = menuScreen { it.dismissed() }.page
        page.send("1", "menu", "display", DISPLAY)
        assertEquals(listOf("1 menu dismissed {}"), page.replies)
        assertEquals(List(3) { "recording-failed" }, takeCodes())
    }

    fun `a hook that throws is printed, with the fault`() = spying {
        MessageException.hook = { TODO("the hook") }
        val printed = standardError { menuScreen { }.page.send("1", "menu", "hide") }
        assertContains(
            printed,
            "uigen: the event \"hide\" of the bridge \"menu\" is not in the schema [unknown-event]\n",
        )
        assertContains(printed, "uigen: the hook threw kotlin.NotImplementedError")
    }

    fun `the default hook shows where a handler failed, and survives an exception that can't be printed`() {
        val printed = standardError { menuScreen { TODO() }.page.send("1", "menu", "display", DISPLAY) }
        assertContains(printed, "is not implemented. [handler-failed]\n")
        assertContains(printed, "FaultTest.kt:")

        class Unprintable : Exception() {
            override val message: String get() = throw this
        }
        standardError { menuScreen { throw Unprintable() }.page.send("1", "menu", "display", DISPLAY) }
    }

    fun `an envelope is read with the usual faults, and never prints its data`() {
        val text = """{"id":"1","component":"c","event":"e","data":{"pin":"hunter2"}}"""
        val envelope = BridgeEnvelope.fromJson(text)
        assertEquals(text, envelope.toJson())
        assertFalse("hunter2" in "$envelope ${envelope.toRedactedJson()} ${BridgeEnvelope.toRedactedJson(envelope)}")
        assertEquals("{}", BridgeEnvelope.fromJson("""{"id":"1","component":"c","event":"e","data":null}""").jsonData)
        assertEquals("/id", assertFailsWith<WireException> { BridgeEnvelope.fromJson("""{"id":1}""") }.pointer)
    }
}
