package trees

import kinds.Account
import kinds.BoxNode
import kinds.CardNode
import kinds.Choice
import kinds.FieldNode
import kinds.Inner
import kinds.KindsCatalog
import kinds.Length
import kinds.Outer
import kinds.Rule
import kinds.Side
import kinds.Slot
import kinds.SpacerNode
import kinds.Twice
import kinds.choices
import kinds.hint
import kinds.inset
import kinds.mapTo
import kinds.onPress
import kinds.onShow
import kinds.overlay
import kinds.pinned
import kinds.responsive
import kinds.token
import kinds.weight
import uigen.Codecs
import uigen.NodeAttribute
import uigen.NodeAttributes
import uigen.NodeLayout
import uigen.ViewNode
import uigen.WireEncodable
import uigen.WireValue
import uigen.appending
import uigen.id
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertNotEquals
import kotlin.test.assertNull
import kotlin.test.assertTrue

/** A tree with [message] in every sort of place that can hold one. */
fun <Message : WireEncodable> everywhere(message: Message): ViewNode<Message> {
    val field = FieldNode(text = "hunter2", onEdit = message)
    val choices = listOf(Choice("tap", message))
    val rule = Rule("compact", NodeAttributes(listOf(NodeAttribute.message("onEdit", message))))
    return BoxNode(header = field, slot = Slot.Menu("m", mapOf("a" to choices, "b" to null))) {
        +CardNode(field) { +field }
    }
        .overlay(
            SpacerNode().overlay(field),
        ).choices(choices).onPress(message).onPress(seconds = 1.0, message = message)
        .responsive(listOf(rule)).onShow(message).token("hunter2")
}

class NodeTest {
    private fun read(text: String) = ViewNode.fromJson(text, Inner, listOf(KindsCatalog))

    fun `map reaches every message`() {
        for (message in listOf(Inner.Tap, Inner.LogIn(Account("ada", "hunter2")))) {
            val built = everywhere(message)
            val read = read(built.toJson())
            for (source in listOf(built, read, BoxNode.from(read).node)) {
                val mapped = source.mapTo(Outer)
                assertEquals(everywhere(Outer.Inner(message)).toJson(), mapped.toJson())
                assertEquals(built, mapped.map { (it as Outer.Inner).value })
                assertEquals(built.hashCode(), source.hashCode())
                assertEquals(Outer.Inner(message), FieldNode.from(BoxNode.from(mapped).header!!).onEdit)
                assertFalse("hunter2" in mapped.toRedactedJson())
            }
        }
    }

    fun `a message from a newer build is wrapped by mapTo and reported by map`() {
        val tree = read("""{"type":"Field","attributes":[["onEdit",{"shout":{"text":"hunter2"}}]]}""")
        fun message(node: ViewNode<Outer>) = node.attributes["onEdit"]?.value.toString()
        assertEquals(
            emptyList(),
            reported { assertEquals("""{"inner":{"shout":{"text":"hunter2"}}}""", message(tree.mapTo(Outer))) },
        )
        assertFalse("hunter2" in tree.mapTo(Outer).toString())
        assertEquals(
            listOf("invalid-message"),
            reported { assertEquals("""{"shout":{"text":"hunter2"}}""", message(tree.map(Outer::Inner))) },
        )
        assertNull(FieldNode.from(tree).onEdit)
        assertEquals(tree, FieldNode.from(tree).node)
    }

    fun `what is unknown stays as it is`() {
        fun text(known: String) = json(
            """
            {"type":"Box","attributes":[["onWiggle","tap"],["onShow","shake"],["flag"],
            ["choices",[{"title":"a","action":{"new":1}},{"action":$known,"title":"b","icon":"x"}]]],"children":[
            {"type":"Field","attributes":[["overlay","plain"]],"children":[],"key":1},
            {"type":"Future","attributes":[["onShow","tap"]],"children":[
            {"type":"Box","attributes":[["onShow",$known]]}]}]}
            """,
        )
        reported { assertEquals(text("""{"inner":"tap"}"""), read(text("\"tap\"")).map(Outer::Inner).toJson()) }
        assertEquals(
            "out-of-range /attributes/3/1/1/action/say/text",
            fault { read(text("""{"say":{"text":"too long"}}""")) },
        )
    }

    fun `without a catalogue map finds no message and a node gives none of the old type`() {
        val text = BoxNode(slot = Slot.Menu("m", mapOf("a" to listOf(Choice("t", Inner.Tap))))) {
            +FieldNode(onEdit = Inner.Tap)
        }.toJson()
        val tree = ViewNode.fromJson(text, Inner, emptyList())
        assertEquals(Inner.Tap, FieldNode.from(tree.children[0]).onEdit)
        val mapped = tree.map(Outer::Inner)
        assertEquals(text, mapped.toJson())
        assertNull(FieldNode.from(mapped.children[0]).onEdit)
        assertEquals("unknown-value /attributes/1/1/choices/a/0/action", fault { BoxNode.from(mapped) })
    }

    fun `a node is read back as its component`() {
        val box = BoxNode().inset(8.0).id("a")
        assertEquals(4, box.padding)
        assertEquals("""{"type":"Box","attributes":[["version",2],["inset",8],["id","a"]]}""", box.toJson())
        assertEquals(4, BoxNode(padding = 4).node.attributes.decode("padding", Codecs.int))
        assertEquals(box, BoxNode.from(box.node))
        assertNotEquals(box, box.id("b"))
        assertEquals(Length.Points(8.0), box.modifiers.inset)

        assertEquals("unknown-value /type", fault { CardNode.from(box.node) })
        assertEquals("missing-field /attributes", fault { CardNode.from(ViewNode<Inner>("Card")) })
        assertEquals("out-of-range /attributes/1/1", fault { CardNode.from(CardNode(box, size = 101).node) })
        assertEquals("bad-child /children/0", fault { SpacerNode.from(ViewNode("Spacer", children = listOf(box))) })
        val otherVersion = read("""{"type":"Box","attributes":[["version",3]]}""")
        assertEquals("unknown-value /attributes/0/1", fault { BoxNode.from(otherVersion) })
    }

    fun `a modifier has an overload for each form`() {
        val style = NodeAttributes().inset().inset(Side.BACK).inset("wide").inset(x = 1.0).weight().pinned().hint("h")
        assertEquals(
            """[["inset",null],["inset","back"],["inset","wide"],["inset",{"x":1,"y":0}],""" +
                """["weight",400],["pinned",true],["hint","h"]]""",
            style.toJson(),
        )
        assertNull(style.inset)
        assertEquals(400, style.weight)
    }

    fun `a value that holds nodes is read with its message`() {
        val slot = Slot.View(SpacerNode().onShow(Inner.Tap)).map(Twice::Left)
        val text = """{"type":"view","value":${wrapped(
            """{"type":"Spacer","attributes":[["onShow",{"left":"tap"}]]}""",
        )}}"""
        assertEquals(text, slot.toJson())
        assertEquals(
            Slot.View(SpacerNode().onShow(Inner.Tap)),
            Slot.fromJson(text, Twice, listOf(KindsCatalog)).map {
                Inner.Tap
            },
        )
    }

    fun `a value past a limit is refused when it is written`() {
        val node = SpacerNode().weight(Long.MAX_VALUE)
        assertEquals("out-of-range ", fault { node.toJson() })
        assertTrue("out-of-range" in node.toString())
        assertEquals(node, node)
    }

    fun `a tree keeps no list that it was given`() {
        val children = mutableListOf(SpacerNode())
        val tree = ViewNode("Box", children = children)
        children.clear()
        assertEquals(1, tree.children.size)
    }

    fun `stable ids follow the path`() {
        val tree = BoxNode<Inner> {
            +SpacerNode()
            +BoxNode<Inner> { +SpacerNode() }.id("save")
            +BoxNode<Inner> { +SpacerNode() }.appending("id", WireValue.Number(10_000_000))
            +listOf(SpacerNode())
        }.addingStableIds()

        fun ids(node: ViewNode<*>): List<String?> = listOf(node.nodeId) + node.children.flatMap(::ids)
        assertEquals(
            listOf("Box0", "Box0.Spacer0", "save", "save.Spacer0", "10000000.0", "10000000.0.Spacer0", "Box0.Spacer1"),
            ids(tree),
        )
    }

    fun `a layout applies its styles`() {
        val text = json(
            """
            {"styles":{"a":[["inherit","b"],["x",1]],"b":[["inherit","a"],["onShow","tap"]],
            "base":[["font","body"],["padding",4]],"card":[["padding",8],["inherit","base"],["opacity",1]]},
            "content":{"type":"Box","attributes":[["font","title"],["style","card"],["opacity",0.5],["padding",2]],
            "children":[{"type":"Box","attributes":[["x",1],["style","gone"],["x",2]]},
            {"type":"Box","attributes":[["style","a"]]}]}}
            """,
        )
        val layout = NodeLayout.fromJson(text, Inner, listOf(KindsCatalog))
        assertEquals(text, layout.toJson())
        val resolved = """
            {"type":"Box","attributes":[["font","title"],["padding",8],["opacity",1]],"children":[
            {"type":"Box","attributes":[["x",1],["x",2]]},
            {"type":"Box","attributes":[["onShow",{"inner":"tap"}],["x",1]]}]}
            """
        assertEquals(json(resolved), layout.map(Outer::Inner).resolved().toJson())
    }
}
