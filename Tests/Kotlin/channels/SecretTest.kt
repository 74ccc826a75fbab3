package channeltests

import onboarding.JourneyHost
import routing.Keys
import routing.KeysHandler
import routing.KeysHost
import routing.Session
import studio.CalculatorHost
import studio.Locker
import studio.LockerHost
import studio.Member
import uigen.ChannelEnvelope
import uigen.WireValue
import vault.WalletHost
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertIs

class SecretTest {
    /** It has no method for what only iOS has. */
    private class Locksmith : KeysHandler {
        override suspend fun issue(call: Keys.IssueCall) = Session("hush").also { call.acknowledge() }

        override suspend fun note(request: Keys.Note, call: Keys.NoteCall) {}

        override suspend fun pair(call: Keys.PairCall) = throw Keys.PairError.Busy("not hush")
    }

    private fun Stage.takeBodies() = lines.map { line ->
        val body = WireValue.fromJson(line)["body"]
        "${if (body is WireValue.Object) WireValue.Object(body.entries - "at") else body}".replace("\$redacted", "*")
    }.also { lines.clear() }

    private fun tell(action: String, body: String) = """{"v":1.5,"tags":[],"none":null,"tell":"$action","body":$body}"""

    fun `secrets are hidden in text, spreads and whole payloads`() = staged {
        val host = LockerHost(Workbench(), page, scope)
        page.expect(
            """{"head":["ask","a","enrol"],"body":"{\"name\":\"n\",\"passcode\":\"hush\"}"}""",
            """{"head":["done","a","enrol"],"name":"n","passcode":"hush"}""",
        )
        page.post("""{"head":["ask","b","open"],"body":"\"hush\""}""")
        val asked = ask { host.owner(listOf(Member("n", "hush"))) }
        page.post("""{"head":["done","1","owner"],"name":"n","passcode":"hush"}""")
        asked.expect("Member(name=n, passcode=\$redacted)")
        host.sendCode("hush")
        page.post(tell("code", "\"hush\""), tell("count", "7"))
        assertEquals(emptyList(), diagnostics(STUDIO))
        val expected = listOf(
            """{"head":["ask","a","enrol"],"body":"{\"name\":\"n\",\"passcode\":\"*\"}"}""",
            """{"head":["done","a","enrol"],"name":"n","passcode":"*"}""",
            """{"head":["ask","b","open"],"body":"\"*\""}""",
            """{"head":["failed","b"],"why":"*","code":"NO"}""",
            """{"head":["ask","1","owner"],"body":"[{\"name\":\"n\",\"passcode\":\"*\"}]"}""",
            """{"head":["done","1","owner"],"name":"n","passcode":"*"}""",
            tell("code", "\"*\""),
            tell("code", "\"*\""),
            tell("count", "7"),
        )
        assertEquals(expected, takeBodies())
    }

    fun `what cannot be placed is hidden if any channel of the transport has secrets`() = staged {
        CalculatorHost(Workbench(), page, scope)
        val plain = listOf(rpc(""""id":9,"result":"plain""""), """{"a":"plain"}""")
        page.post(*plain.toTypedArray())
        assertEquals(plain, takeBodies())

        LockerHost(Workbench(), page, scope)
        val cases = listOf(
            """{"head":["done","9","owner"],"name":"hush"}""" to """{"head":["done","9","*"],"name":"*"}""",
            rpc(""""id":9,"result":{"a":"hush"}""") to rpc(""""id":9,"result":"*""""),
            rpc(""""id":9,"error":{"code":1,"message":"hush"}""") to
                rpc(""""id":9,"error":{"code":"*","message":"*"}"""),
            rpc(""""method":"lost","params":{"a":"hush"}""") to rpc(""""method":"lost","params":{"a":"*"}"""),
            rpc(""""method":"poked","params":"plain"""") to rpc(""""method":"poked","params":"plain""""),
            """{"head":["ask"],"body":"hush"}""" to """{"head":["ask"],"body":"*"}""",
            """{"a":"hush","b":null}""" to """{"a":"*","b":null}""",
            """["hush"]""" to "\"*\"",
            """{"hush""" to "\"*\"",
            """{"head":["ask","a","enrol","hush"],"body":"{hush","x":"hush"}""" to
                """{"head":["ask","a","enrol","*"],"body":"*","x":"*"}""",
            """{"head":["ask",["hush"],"open"],"body":["hush"]}""" to """{"head":["ask","*","open"],"body":"*"}""",
            """{"head":["ask","a","enrol"],"body":"{\"pass\":\"hush\"}"}""" to
                """{"head":["ask","a","enrol"],"body":"{\"pass\":\"*\"}"}""",
            """{"head":["ask","a","enrol"],"body":"{\"name\":\"n\",\"name\":\"hush\"}"}""" to
                """{"head":["ask","a","enrol"],"body":"{\"name\":\"n\"}"}""",
            tell("code", "\"hus\"") to tell("code", "\"*\""),
            tell("count", """{"a":"hush"}""") to tell("count", """{"a":"*"}"""),
            tell("count", "true") to tell("count", "true"),
        )
        for ((record, expected) in cases) {
            val answers = page.post(record)
            assertEquals(expected, takeBodies().first())
            assertFalse("hus" in "$answers $faults", record)
        }
        faults.clear()
    }

    fun `neither the page's message nor an envelope prints a secret`() = staged {
        val host = LockerHost(Workbench(), page, scope)
        val (failed, refused) = List(2) { ask { host.owner(emptyList()) } }
        page.post(
            """{"head":["failed","1"],"why":"not hush"}""",
            """{"head":["failed","2"],"why":"not hush","code":"ABSENT"}""",
        )
        assertEquals("not hush", assertIs<Locker.OwnerError.Absent>(refused.await().exceptionOrNull()).pageMessage)
        val envelope = ChannelEnvelope.fromJson(event("login", """{"password":"hush"}"""))
        assertFalse("hush" in "$log ${failed.await()} ${refused.await()} $envelope")
    }

    fun `a whole result, and what only iOS has, stay out of the log`() = staged {
        val host = KeysHost(Locksmith(), page, scope)
        assertEquals(setOf("issue", "note", "pair"), host.capabilities.keys)
        page.post(
            request("a", "issue"),
            request("b", "note", """{"extra":{"pin":"hush","n":1}}"""),
            request("c", "pair"),
        )
        assertEquals(emptyList(), diagnostics(ROUTING))
        assertEquals(
            listOf("d enrol unsupported UNSUPPORTED"),
            page.talk(request("d", "enrol", """{"pin":"hush"}"""), event("shaken")),
        )
        expectFaults("unknown-action", "unknown-action")
        assertFalse("hush" in log, log)
        val data = takeBodies().mapNotNull { WireValue.fromJson(it)["payload"]?.get("data") }.filter {
            it !=
                WireValue.Null
        }
        assertEquals("""[{"extra":{"pin":"*","n":1}}, {"correlationId":"a","key":"*"}, {"pin":"*"}]""", "$data")
    }

    fun `a secret for a host that has closed stays out of its neighbour's log`() = staged {
        JourneyHost(Camera(), page, scope)
        WalletHost(Purse(), page, scope).close()
        page.post(request("a", "pay", """{"number":"hush"}"""))
        assertFalse("hush" in log, log)
        expectFaults("unknown-action")
    }

    fun `a faulty envelope isn't quoted if it may be for a neighbour with secrets`() = staged {
        WalletHost(Purse(), page, scope)
        JourneyHost(Camera(), page, scope)
        page.post("""{"version":"1.0","correlationId":"a","type":"request","timestamp":1,"payload":"hush"}""")
        assertFalse("hush" in "$log $faults ${ChannelEnvelope.Failure("NO", "not hush", recoverable = false)}")
        expectFaults("invalid-message")
    }
}
