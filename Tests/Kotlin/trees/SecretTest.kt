package trees

import feed.FeedCatalog
import feed.FeedMessage
import kinds.Account
import kinds.FieldCommand
import kinds.FieldContext
import kinds.FieldNode
import kinds.Inner
import kinds.KindsCatalog
import kinds.Slot
import kinds.SpacerNode
import kinds.Visitor
import kinds.onShow
import kinds.token
import kinds.visitor
import uigen.NodeAttribute
import uigen.NodeAttributes
import uigen.NodeConvertible
import uigen.NodeLayout
import uigen.Outbound
import uigen.ViewNode
import uigen.WireException
import uigen.WireValue
import uigen.appending
import uigen.recordCommand
import uigen.recordLayout
import uigen.recordOutbound
import uigen.recordTree
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertFalse
import kotlin.test.assertTrue

class SecretTest {
    private val account = Account("ada", "hunter2", pins = listOf("hunter2"))

    private fun read(attributes: String) =
        ViewNode.fromJson("""{"type":"Field","attributes":[$attributes]}""", Inner, listOf(KindsCatalog))

    private fun assertHidden(tree: NodeConvertible<*>, shown: String) {
        assertTrue("hunter2" in tree.toJson())
        val texts =
            recorded { recordTree(tree) } + tree.toString() + tree.map { it }.toString() +
                tree.addingStableIds().toString()
        for (text in texts) assertTrue(shown in text && "hunter2" !in text && "4711" !in text, text)
        assertFalse("hunter2" in tree.node.attributes.all.toString())
    }

    fun `a node or an event that is passed as data keeps its secrets`() {
        for (value in listOf(FieldNode(owner = account), Outbound(Inner.LogIn(account), "a"), account)) {
            assertHidden(SpacerNode().appending(NodeAttribute.data("extra", value)), "extra")
        }
    }

    fun `a built tree shows all but its secrets`() {
        assertHidden(FieldNode(text = "hunter2", owner = account), "ada")
        assertHidden(SpacerNode().onShow(Inner.LogIn(account)), "ada")
        assertHidden(everywhere(Inner.LogIn(account)), "compact")
        assertHidden(SpacerNode().visitor(Visitor.Member(account)), "visitor")
        val slot = Slot.View(FieldNode(owner = account).node)
        for (text in listOf(
            slot.toString(),
            slot.toRedactedJson(),
        )) {
            assertTrue("ada" in text && "hunter2" !in text, text)
        }
    }

    fun `a tree that was read hides what may be a secret`() {
        val attributes = listOf(
            """["text","hunter2"]""",
            """["owner",{"name":"ada","password":"abc","pasword":"hunter2"}]""",
            """["visitor",{"name":"ada","password":"hunter2"}]""",
            """["onEdit",{"logIn":{"name":"ada","password":"abc","pasword":"hunter2"}}]""",
            """["onShow",{"login":{"password":"hunter2"}}]""",
            """["responsive",[{"pattern":"a","attributes":[["text","hunter2"]]}]]""",
            """["responsive",[{"pattern":"a","attributes":[["overlay",${wrapped(
                """{"type":"Box","attributes":[["text","hunter2"]]}""",
            )}]]}]]""",
        )
        reported { for (attribute in attributes) assertHidden(read(attribute), "Field") }
        val stray = """{"type":"Box","attributes":[],"childern":[{"type":"Field","attributes":[["text","hunter2"]]}]}"""
        assertHidden(ViewNode.fromJson(stray, Inner, listOf(KindsCatalog)), "childern")
    }

    fun `a fault does not quote a secret`() {
        val faults = listOf(
            assertFailsWith<WireException> { FieldNode.from(read("""["text",4711]""")) },
            assertFailsWith<WireException> { read("""["owner",{"name":"ada","password":4711}]""") },
        )
        for (fault in faults) assertFalse("4711" in fault.toString(), fault.toString())
    }

    fun `secrets are hidden wherever a flat node stands`() {
        val login = """{"type":"Login","id":1,"password":"hunter2","room":"{\"floor\":1,\"code\":\"4711\"}"}"""
        val envelope = WireValue.Text("""{"send":"close","cover":$login}""")
        val texts = listOf(
            login,
            """{"type":"Story","footer":[$login]}""",
            """{"type":"Story","envelope":$envelope}""",
            """{"type":"Chart","rows":[$login]}""",
            """{"type":"Story","itmes":[$login]}""",
        )
        for (text in texts) {
            val tree = ViewNode.fromJson(text, FeedMessage, listOf(FeedCatalog))
            assertEquals(text, tree.toJson())
            assertHidden(tree, "Login")
        }
    }

    fun `a placeholder is hidden whole if the catalogue has secrets`() {
        val login = """{"type":"Login","id":1,"password":["hunter2"]}"""
        val salvage = ViewNode.salvage(
            """{"type":"Story","footer":[$login],"items":[$login]}""",
            FeedMessage,
            listOf(FeedCatalog),
        )
        assertEquals(
            "{\"type\":\"Story\",\"footer\":[\"\$redacted\"],\"items\":[\"\$redacted\"]}",
            salvage.tree.toRedactedJson(),
        )
        assertFalse("hunter2" in salvage.toString())
    }

    fun `a context is hidden by its type or else by the catalogues`() {
        val typed = Outbound(Inner.Tap, "f", FieldContext.OnEdit(text = "hunter2", length = 7))
        val read = Outbound.fromJson(typed.toJson(), Inner)
        val hidden = "{\"message\":\"tap\",\"context\":{\"nodeId\":\"f\",\"text\":\"\$redacted\",\"length\":7}}"
        assertEquals(listOf(hidden), recorded { recordOutbound(typed, emptyList()) })
        assertEquals(listOf(hidden), recorded { recordOutbound(read.map { it }, listOf(KindsCatalog)) })
        assertEquals(hidden, typed.toString())
        assertEquals(hidden.replace("7", "\"\$redacted\""), read.toString())

        val pasted = Outbound(null, "f", FieldContext.OnPaste("plain"))
        assertTrue("plain" in recorded { recordOutbound(pasted, listOf(KindsCatalog)) }.single())
    }

    fun `commands and layouts are recorded without their secrets`() {
        val layout = NodeLayout(mapOf("a" to NodeAttributes().token("hunter2")), FieldNode(text = "hunter2"))
        val records = recorded {
            recordCommand(FieldCommand.Fill("hunter2"), "f")
            recordLayout(layout)
        }
        assertEquals("{\"nodeId\":\"f\",\"message\":{\"fill\":{\"text\":\"\$redacted\"}}}", records[0])
        for (text in listOf(records[1], layout.toString())) assertTrue("token" in text && "hunter2" !in text, text)
    }
}
