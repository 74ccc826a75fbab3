package suite

import edges.Badge
import edges.Desk
import edges.LobbyBridge
import edges.LobbyBridgeHandler
import uigen.BridgeConnection
import uigen.BridgeEnvelope
import uigen.Recorder
import kotlin.random.Random
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertTrue

/** What a recorder writes for this data. */
fun recorded(json: String): String {
    val lines = mutableListOf<String>()
    val connection = BridgeConnection { true }
    connection.recorder = Recorder { lines += it }
    connection.onError = {}
    val handler = object : LobbyBridgeHandler {
        override fun onShow(data: Desk) = Unit
    }
    LobbyBridge.dispatch(BridgeEnvelope("1", "lobby", "show", json), handler, connection)
    return lines.single().substringAfter("\"data\":").trimEnd().dropLast(2)
}

/** In these texts, `hunter2` stands wherever a value must be hidden. */
class SecretTest {
    private val fitting = listOf(
        """{"owner":{"name":"ada","password":"hunter2"},"count":1}""",
        """{"packed":"{\"name\":\"ada\",\"password\":\"hunter2\"}"}""",
        """{"step":{"enter":{"name":"ada","password":"hunter2"}}}""",
        """{"step":{"entre":"hunter2"},"payment":{"kind":"cash"}}""",
        """{"step":"password=hunter2","payment":{"kind":"crad","number":"hunter2"}}""",
        """{"payment":{"kind":"card","number":"hunter2","note":"hunter2"}}""",
        """{"payment":{"kind":"voucher","code":"hunter2","worth":5}}""",
        """{"step":"stop","mood":"hunter2"}""",
    )

    private fun hidden(json: String) = json.replace("password=", "").replace("hunter2", "\$redacted")

    fun `a value is written and recorded with all but its secrets`() {
        for (json in fitting) {
            val desk = Desk.fromJson(json)
            assertEquals(json, desk.toJson())
            assertEquals(hidden(json), desk.toRedactedJson())
            assertEquals(hidden(json), recorded(json))
            assertFalse("hunter2" in desk.toString(), json)
        }
    }

    fun `a recorder hides what could be a secret, and leaves the faults`() {
        val texts = listOf(
            """{"owner":{"name":7,"password":"hunter2","pasword":"hunter2","pins":null},"count":"x"}""",
            """{"owner":"hunter2","packed":"hunter2","other":"hunter2"}""",
            """{"packed":{"name":"ada","password":"hunter2"}}""",
            """{"visitor":{"name":"ada","password":"hunter2"}}""",
            """{"payment":{"code":"hunter2","worth":5}}""",
            """{"extra":[{"password":"hunter2","number":"hunter2","name":"ada"}]}""",
            """{"metadata":{"url":"https://app.test","password":"hunter2"}}""",
        )
        for (json in texts) assertEquals(hidden(json), recorded(json))
        assertEquals("""{"extra":"${'$'}redacted"}""", recorded("""{"extra":" {\"password\":\"hunter2\"}"}"""))
    }

    fun `a fault in a secret shows neither it nor the way to it`() {
        val verdicts = mapOf(
            """{"owner":{"name":"","password":["hunter2"]}}""" to "wrong-type /owner/password",
            """{"owner":{"name":"","password":"abc","pins":{"hunter2":"x"}}}""" to "out-of-range /owner/pins",
            """{"owner":"{\"password\":\"hunter2\"}"}""" to "wrong-type /owner",
            """{"packed":"{\"password\":\"hunter2\""}""" to "invalid-format /packed",
            """{"visitor":"hunter2"}""" to "no-match /visitor",
            """{"chain":"password=hunter2"}""" to "unknown-value /chain",
            """{"mood":"enter"}""" to "wrong-type /mood",
        )
        assertEquals(verdicts, verdicts.mapValues { Desk.verdict(it.key) })
        for (message in verdicts.keys.map { faultOf { Desk.fromJson(it) }.toString() }) {
            assertFalse("hunter2" in message || "enter" in message, message)
        }
    }

    fun `a fault in a secret constant shows neither value`() {
        for (value in listOf("8", "\"8\"")) {
            val message = checkNotNull(faultOf { Badge.fromJson("""{"realm":$value}""") }?.message)
            assertFalse(message.any { it.isDigit() }, message)
        }
    }

    fun `no damage to the text around a secret lets it out`() {
        val random = Random(4)
        var shown = 0
        // A secret that stands alone where a case's name may be can't be told from a name.
        for (json in fitting.filter { "password=" !in it }) {
            repeat(500) {
                val place = random.nextInt(json.length)
                val damaged = json.replaceRange(place, place + 1, listOf("", "x", "1", "\"", "[", ",").random(random))
                val outlets = recorded(damaged) + faultOf { Desk.fromJson(damaged) }
                assertFalse("hunter2" in outlets, "$damaged gives $outlets")
                if ("ada" in outlets) shown++
            }
        }
        assertTrue(shown > 100)
    }
}
