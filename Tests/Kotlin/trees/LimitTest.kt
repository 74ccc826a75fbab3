package trees

import feed.FeedCatalog
import feed.FeedMessage
import feed.StoryNode
import kinds.Inner
import kinds.KindsCatalog
import uigen.NodeCatalog
import uigen.NodeLayout
import uigen.ViewNode
import uigen.WireCodec
import uigen.WireEncodable
import java.io.File
import kotlin.test.assertEquals
import kotlin.test.assertTrue

class LimitTest {
    private fun <Message : WireEncodable> check(text: String, codec: WireCodec<Message>, catalog: NodeCatalog) =
        onSmallStack {
            val tree = ViewNode.fromJson(text, codec, listOf(catalog))
            val (salvaged, faults) = ViewNode.salvage(text, codec, listOf(catalog))
            assertEquals(emptyList(), faults)
            assertEquals(text, tree.toJson())
            assertEquals(text, tree.toString())
            assertEquals(text, catalog.componentNode(tree)?.toJson())
            assertEquals(1, hashSetOf(tree, salvaged, tree.map { it }).size)
            assertTrue("\"id\"" in tree.addingStableIds().toJson())
            assertEquals(tree, NodeLayout(emptyMap(), tree).resolved())
        }

    fun `the tallest trees of pairs fit a small stack`() {
        val leaf = """{"type":"Spacer","attributes":[["onShow","tap"]]}"""
        val tall = nested("""{"type":"Box","attributes":[["version",2]],"children":[""", leaf, "]}", times = 254)
        val layered =
            nested(
                """{"type":"Spacer","attributes":[["overlay",${wrapped("").dropLast(1)}""",
                leaf,
                "}]]}",
                times = 127,
            )
        for (text in listOf(tall, layered)) check(text, Inner, KindsCatalog)
    }

    fun `the tallest flat trees fit a small stack`() {
        val leaf = """{"type":"Story"}"""
        check(nested("""{"type":"Story","items":[""", leaf, "]}", times = 255), FeedMessage, FeedCatalog)
        check(nested("""{"type":"Story","footer":[""", leaf, "]}", times = 255), FeedMessage, FeedCatalog)
        check(nested("""{"type":"Story","extra":""", leaf, "}", times = 511), FeedMessage, FeedCatalog)
    }

    fun `they fit in the interpreter too`() {
        val java = File(System.getProperty("java.home"), "bin/java").path
        val command = listOf(java, "-Xint", "-cp", System.getProperty("java.class.path"), "trees.LimitTestKt")
        val process = ProcessBuilder(command).redirectErrorStream(true).start()
        assertEquals("", process.inputStream.reader().readText().take(1000))
        assertEquals(0, process.waitFor())
    }

    fun `brackets in a string don't hide a tree's depth`() = onSmallStack {
        val text = nested("""{"type":"Story","note":"]]","extra":""", """{"type":"Story"}""", "}", times = 511)
        assertEquals(emptyList(), ViewNode.salvage(text, FeedMessage, listOf(FeedCatalog)).faults)
    }

    fun `a taller tree is refused`() = onSmallStack {
        val tall = (1..256).fold(StoryNode()) { child, _ -> StoryNode<Nothing> { +child } }
        assertEquals("limit-exceeded ", fault { tall.toJson() })
    }

    /** Without a tag, each level is tried as both branches. In a list of attributes, as each component's `overlay`. */
    fun `nested choices take no exponential time`() = onSmallStack {
        val choices = nested("""{"extra":""", "{}", "}", times = 200)
        assertEquals(emptyList(), ViewNode.salvage(choices, FeedMessage, listOf(FeedCatalog), StoryNode).faults)

        val rules = nested("""["responsive",[{"pattern":"a","attributes":[""", """["onShow",7]""", "]}]]", times = 100)
        val twice = listOf(KindsCatalog, KindsCatalog)
        val text = """{"type":"Spacer","attributes":[$rules]}"""
        assertTrue(fault { ViewNode.fromJson(text, Inner, twice) }.startsWith("wrong-type"))
        assertEquals(1, ViewNode.salvage(text, Inner, twice).faults.size)
    }
}

fun main() {
    LimitTest().`the tallest trees of pairs fit a small stack`()
    LimitTest().`the tallest flat trees fit a small stack`()
    LimitTest().`brackets in a string don't hide a tree's depth`()
}
