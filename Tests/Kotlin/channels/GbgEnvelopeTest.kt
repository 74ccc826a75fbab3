package channeltests

import device.Fix
import device.Query
import device.Sensors
import device.SensorsHandler
import device.SensorsHost
import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.delay
import onboarding.Journey
import onboarding.JourneyHost
import uigen.ChannelCapability
import uigen.ChannelEnvelope
import uigen.ChannelException
import uigen.MessageSender
import uigen.WireException
import vault.WalletHost
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertFalse
import kotlin.test.assertTrue

class GbgEnvelopeTest {
    private class Phone : SensorsHandler {
        override suspend fun locate(request: Query, call: Sensors.LocateCall): Fix {
            call.acknowledge()
            return Fix(place = null, day = request.since, login = request.login)
        }

        override suspend fun intent(call: Sensors.IntentCall) {}

        override suspend fun onBackPressed() {}
    }

    fun `a well-behaved conversation passes strict validation`() = staged {
        val camera = Camera()
        val host = JourneyHost(camera, page, scope)
        val senders = mutableListOf<MessageSender>()
        host.onTraffic = { _, sender -> senders += sender }
        host.sendHostReady(timestamp = 12.5)
        val sent = page.talk(request("a", "camera.capture", """{"side":"front"}""")).toMutableList()
        sent += page.talk(request("b", "camera.capture", """{"side":"back"}"""))
        sent +=
            page.talk(
                request("c", "journey.complete", """{"result":null}"""),
                event("journey.progress", """{"step":2}"""),
            )
        for ((id, error) in listOf("f" to CancellationException(), "g" to ChannelException.unsupported())) {
            camera.read = { throw error }
            sent += page.talk(request(id, "nfc.read"))
        }
        val expected = listOf(
            """event host.ready {"timestamp":12.5}""",
            """a camera.capture acknowledged {"estimatedDuration":5000}""",
            """event camera.capture.complete {"correlationId":"a","imageBase64":"AQID","width":4}""",
            """b camera.capture acknowledged {"estimatedDuration":5000}""",
            """event camera.capture.complete error PERMISSION_DENIED {"correlationId":"b"}""",
            "c journey.complete acknowledged",
            "f nfc.read cancelled CANCELLED",
            "g nfc.read unsupported UNSUPPORTED",
        )
        assertEquals(expected, sent)
        assertEquals(listOf("complete", "step 2"), camera.heard)
        assertEquals(listOf(6, 14, 14), listOf(senders.count { it == MessageSender.WEB }, senders.size, lines.size))
        assertFalse("AQID" in log)
        assertEquals(emptyList(), diagnostics(JOURNEY))
    }

    fun `a thousand pending requests are answered out of order`() = staged {
        val host = JourneyHost(Camera(), page, scope)
        page.post(*Array(1000) { envelope("request", "$it", "nfc.read", more = ""","options":{"timeout":1e7}""") })
        val calls = host.pendingRequests.filterIsInstance<Journey.NfcReadCall>()
        val order = List(1000) { it * 387 % 1000 }
        for (id in order) calls[id].succeed(Journey.NfcReadResult(chipRead = id % 3 == 0))
        assertEquals(order.map { """$it nfc.read success {"chipRead":${it % 3 == 0}}""" }, page.talk())
        assertEquals(emptyList(), host.pendingRequests)
        assertEquals(emptyList(), diagnostics(JOURNEY))
    }

    fun `bad input is answered or reported, and shows no secret`() = staged {
        val camera = Camera().apply { read = { TODO() } }
        val hosts = listOf(JourneyHost(camera, page, scope), WalletHost(Purse(), page, scope))
        camera.ping = { error("no") }
        val invalid = "invalid-message"
        val cases = listOf(
            Triple("", null, invalid),
            Triple("""{"payload":"hunter2""", null, invalid),
            Triple("[]", null, invalid),
            Triple("[".repeat(100_000), null, invalid),
            Triple(envelope("hunch", "a", "pay", """{"number":"hunter2"}"""), null, invalid),
            Triple(request("a", "pay", "\"hunter2\""), "a pay error INVALID_REQUEST", invalid),
            Triple(request("a", "pay", """{"number":["hunter2"]}"""), "a pay error INVALID_REQUEST", invalid),
            Triple(request("a", "camera.capture"), "a camera.capture error INVALID_REQUEST", invalid),
            Triple(
                request("a", "echo", """{"text":"","number":1e999,"extra":{}}"""),
                "a echo error INVALID_REQUEST",
                invalid,
            ),
            Triple(
                envelope("request", "a", "pay", more = ""","options":["hunter2"]"""),
                "a pay error INVALID_REQUEST",
                invalid,
            ),
            Triple(request("a", "pya", """{"number":"hunter2"}"""), "a pya unsupported UNSUPPORTED", "unknown-action"),
            Triple(request("a", "nfc.read"), "a nfc.read error HANDLER_ERROR", "handler-failed"),
            Triple(request("a", "pay", """{"number":"-1"}"""), "a pay error HANDLER_ERROR", invalid),
            Triple(envelope("response", "a", "nfc.read"), null, "wrong-direction"),
            Triple(event("host.ready"), null, "wrong-direction"),
            Triple(event("camera.capture.complete"), null, "wrong-direction"),
            Triple(event("constructor"), null, "unknown-action"),
            Triple(event("login", """{"password":"hunter2"}"""), null, invalid),
            Triple(event("ping"), null, "handler-failed"),
        )
        for ((message, answer, code) in cases) {
            val sent = page.post(message)
            assertEquals(listOfNotNull(answer), sent.map(::summary), message)
            assertFalse("hunter2" in "$log $sent ${faults.map { it.stackTraceToString() }}", message)
            expectFaults(code)
        }
        assertEquals(emptyList(), hosts.flatMap { it.pendingRequests })
    }

    fun `a fault points from the root of the envelope`() = staged {
        JourneyHost(Camera(), page, scope)
        page.post(request("a", "camera.capture", """{"side":"top"}"""), request("b", "nfc.read", "7"), "{}")
        val causes = faults.map { it.cause as WireException }.map { "${it.code} ${it.pointer}" }
        assertEquals(listOf("unknown-value /payload/data/side", "wrong-type /payload/data", "missing-field "), causes)
        faults.clear()
    }

    fun `an error carries its message and whether it is recoverable`() = staged {
        val camera = Camera()
        JourneyHost(camera, page, scope)
        WalletHost(Purse(), page, scope)
        suspend fun failure(message: String) = ChannelEnvelope.fromJson(page.post(message).single()).error
        assertEquals(ChannelEnvelope.Failure("BUSY", "Later", true), failure(request("a", "pay", """{"number":""}""")))
        camera.read = { throw ChannelException.cancelled("No") }
        assertEquals(ChannelEnvelope.Failure("CANCELLED", "No", true), failure(request("b", "nfc.read")))
        camera.read = { throw Broken() }
        assertEquals("The app failed to handle the request.", failure(request("c", "nfc.read"))?.message)
        expectFaults("handler-failed")
        camera.read = { throw ChannelException("GONE", kind = ChannelException.Kind.UNSUPPORTED) }
        assertEquals(listOf("d nfc.read unsupported GONE"), page.talk(request("d", "nfc.read")))
    }

    fun `late and repeated answers are reported`() = staged {
        val host = JourneyHost(Camera(), page, scope)
        val request = envelope("request", "a", "nfc.read", more = ""","options":{"timeout":1}""")
        page.post(request, request)
        val call = host.pendingRequests.single() as Journey.NfcReadCall
        delay(10)
        call.succeed(Journey.NfcReadResult(chipRead = true))
        call.succeed(Journey.NfcReadResult(chipRead = false))
        call.fail(CancellationException())
        assertEquals(listOf("""a nfc.read success {"chipRead":true}"""), page.talk())
        expectFaults("duplicate-request", "late-reply", "duplicate-reply", "duplicate-reply")
        assertEquals(listOf("duplicate-request", "late-reply"), diagnostics(JOURNEY))
    }

    fun `two channels share a transport and its capabilities`() = staged {
        val journey = JourneyHost(Camera(), page, scope)
        val wallet = WalletHost(Purse(), page, scope)
        journey.capabilities.clear()
        journey.capabilities["nfc.read"] = ChannelCapability(isSupported = false, version = null)
        wallet.capabilities["echo"] = ChannelCapability(version = "2")
        wallet.permissionState = { if (it == "payments") ChannelCapability.PermissionState.DENIED else null }
        wallet.hostVersion = "3.1"
        val note = """{"text":"\"'\\ \u2028 </script>","number":"${'$'}nan",""" +
            """"extra":{"__proto__":{"then":1},"constructor":null}}"""
        val sent = page.talk(
            request("a", "capability.query"),
            request("b", "nfc.read"),
            request("c", "echo", note),
            request("d", "pay", """{"number":"hunter2"}"""),
        )
        val capabilities =
            """{"echo":{"supported":true,"version":"2"},"nfc.read":{"supported":false,"version":null},""" +
                """"payments":{"supported":true,"version":"1.0","permissionState":"denied"}}"""
        val query = """{"environment":"android","hostVersion":"3.1","capabilities":$capabilities}"""
        assertEquals(
            listOf(
                "a capability.query success $query",
                "b nfc.read unsupported UNSUPPORTED",
                "c echo success $note",
                "d pay error BUSY",
            ),
            sent,
        )
        assertEquals("out-of-range", assertFailsWith<WireException> { wallet.sendBalance(cents = -1) }.code)
        assertFalse("hunter2" in log)
        assertEquals(emptyList(), diagnostics(JOURNEY, VAULT))
    }

    fun `a closed result travels beside its correlation id`() = staged {
        SensorsHost(Phone(), page, scope).sendMoved(place = null)
        val query = """{"near":null,"since":86400.5,"login":"{\"user\":\"jo\",\"code\":\"hunter2\"}"}"""
        val result = """{"correlationId":"a","place":null,"day":"1970-01-02","login":{"user":"jo","code":"hunter2"}}"""
        assertEquals(
            listOf("""event moved {"place":null}""", "a locate acknowledged", "event located $result"),
            page.talk(request("a", "locate", query)),
        )
        assertTrue(result.replace("hunter2", "\$redacted") in log, log)
        assertFalse("hunter2" in log)
        assertEquals(emptyList(), diagnostics(DEVICE))
    }

    fun `a stub answers unsupported`() = staged {
        JourneyHost(stub("JourneyResponder"), page, scope)
        assertEquals(listOf("a nfc.read unsupported UNSUPPORTED"), page.talk(request("a", "nfc.read")))
    }
}
