package trees

import feed.FeedCatalog
import feed.FeedMessage
import feed.FeedRenderer
import feed.HeadlineNode
import feed.LoginNode
import feed.PageNode
import feed.StoryNode
import rows.Accessory
import rows.GutterNode
import rows.LineNode
import rows.RowMessage
import rows.RowsCatalog
import uigen.NodeConvertible
import uigen.Nullable
import uigen.ViewNode
import uigen.WireException
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertSame

private object Outline : FeedRenderer<FeedMessage, String> {
    private fun draw(nodes: List<ViewNode<FeedMessage>?>) =
        nodes.filterNotNull().joinToString(" ", transform = ::renderFeed)

    override fun renderPage(node: PageNode<FeedMessage>) = draw(node.children)

    override fun renderHeadline(node: HeadlineNode<FeedMessage>) = node.text

    override fun renderLogin(node: LoginNode<FeedMessage>) = "login"

    override fun renderStory(node: StoryNode<FeedMessage>) =
        "(${draw(listOf(node.header, node.envelope?.cover?.valueOrNull) + node.children + node.footer.orEmpty())})"

    override fun fallback(node: ViewNode<FeedMessage>, fault: WireException?) =
        (if (fault == null) "?" else "!") + node.nodeId.orEmpty()
}

class SalvageTest {
    private fun salvage(text: String) = ViewNode.salvage(text, FeedMessage, listOf(FeedCatalog))

    fun `one bad node costs one node`() {
        val text = """
            {"type":"Page","version":"1","body":[
              {"type":"Story","id":"a","onOpen":{"open":{"page":"one"}},"items":[{"type":"Headline","text":"lost"}]},
              {"type":"Story","header":{"id":"b"},"footer":[7,{"type":"Headline","text":"kept"}]},
              {"type":"Story","envelope":
                "{\"send\":\"close\",\"cover\":{\"type\":\"Story\",\"id\":\"c\",\"rank\":[]}}"},
              {"type":"Story","envelope":"{\"send\":\"newer\"}"},
              {"type":"Headline","text":"a","accent":"red"},
              {"type":"Page","version":"1"},
              {"type":"Chart","id":"d"}]}
            """
        val (salvaged, faults) = salvage(text)
        val expected = listOf(
            "wrong-type /body/0/onOpen/open/page",
            "missing-field /body/1/header",
            "wrong-type /body/1/footer/0",
            "wrong-type /body/2/envelope/cover/rank",
            "unknown-value /body/3/envelope/send",
            "invalid-format /body/4/accent",
            "bad-child /body/5",
        )
        assertEquals(expected, faults.map { it.summary })
        for (tree in listOf(salvaged, salvaged.map { it })) {
            assertEquals("!a (!b ! kept) (!c) ! ! ! ?d", Outline.renderFeed(tree))
            assertSameJson(text, tree)
        }
        assertSame(faults[1], StoryNode.from(salvaged.children[1]).header?.fault)
        assertSame(faults[0], assertFailsWith<WireException> { StoryNode.from(salvaged.children[0]) })
    }

    fun `a renderer falls back on a node that does not fit`() {
        val text = """{"type":"Story","items":[{"type":"Headline","text":7},{"type":"Headline","text":"Hi"}]}"""
        assertEquals("(! Hi)", Outline.renderFeed(ViewNode.fromJson(text, FeedMessage, listOf(FeedCatalog))))
    }

    fun `only text that is no JSON throws`() {
        assertEquals(listOf("wrong-type "), salvage("[]").faults.map { it.summary })
        assertEquals("invalid-json ", fault { salvage("{") })
        assertEquals("limit-exceeded ", fault { salvage(nested("[", "", "]", times = 513)) })
    }

    fun `trees of pairs are salvaged too`() {
        val badCell = """{"type":"Cell","attributes":[["id","a"],["span",0]]}"""
        val children = mapOf(
            """{"type":"Line","attributes":[["onPick",{"pick":"one"}]]}""" to
                "wrong-type /children/0/attributes/0/1/pick",
            """{"type":"Line","attributes":[["leading",${wrapped(badCell)}]]}""" to
                "out-of-range /children/1/attributes/0/1/value/attributes/1/1",
            """{"type":"Line","attributes":[["leading",7]]}""" to "wrong-type /children/2/attributes/0/1",
            """{"type":"Line","attributes":[["weight"]]}""" to "wrong-type /children/3/attributes/0",
            """{"type":"Gutter","attributes":[]}""" to "bad-child /children/4",
            """{"type":"Chart","attributes":[],"children":[$badCell]}""" to
                "out-of-range /children/5/children/0/attributes/1/1",
            """{"type":"Cell","attributes":[["span",1]],"children":[{"type":"Gutter","attributes":[]}]}""" to
                "bad-child /children/6/children/0",
            """{"type":"Line","attributes":[["onPick"]]}""" to "wrong-type /children/7/attributes/0",
            """{"type":"Cell","attributes":[["span"]]}""" to "wrong-type /children/8/attributes/0",
        )
        val text = """{"type":"Line","attributes":[],"children":[${children.keys.joinToString(",")}]}"""
        val (tree, faults) = ViewNode.salvage(text, RowMessage, listOf(RowsCatalog))
        assertEquals(children.values.toList(), faults.map { it.summary })
        assertEquals(text, tree.toRedactedJson())
        assertEquals("a", LineNode.from(tree.children[1]).leading?.nodeId)
        for (line in tree.children.slice(1..2)) assertEquals(line, LineNode.from(line).node)
    }

    fun `a branch of pairs fails on a component that it does not admit`() {
        fun read(node: NodeConvertible<RowMessage>) = ViewNode.fromJson(node.toJson(), RowMessage, listOf(RowsCatalog))
        val line = LineNode(accessory = Accessory.Gutter(GutterNode().node), note = Nullable.Null)
        assertEquals(line.accessory, LineNode.from(read(line)).accessory)
        assertEquals(Nullable.Null, LineNode.from(read(line)).note)
        assertEquals("no-match /attributes/0/1", fault { read(LineNode(accessory = Accessory.Cell(line.node))) })
    }
}
