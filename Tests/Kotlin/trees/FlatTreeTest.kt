package trees

import agenda.Room
import agenda.Urgency
import boxes.BoxNode
import boxes.BoxesCatalog
import boxes.LineNode
import feed.Envelope
import feed.Extra
import feed.FeedCatalog
import feed.FeedMessage
import feed.HeadlineNode
import feed.PageNode
import feed.ReaderMessage
import feed.StoryNode
import feed.badge
import feed.bookedIn
import feed.dimmed
import feed.editor
import feed.expires
import feed.inherit
import feed.mapTo
import feed.style
import uigen.ComponentType
import uigen.Nullable
import uigen.ViewNode
import uigen.WireDate
import uigen.WireEncodable
import uigen.WireValue
import uigen.appending
import uigen.id
import uigen.recordTree
import kotlin.test.assertEquals
import kotlin.test.assertNotEquals
import kotlin.test.assertNull

class FlatTreeTest {
    private fun read(text: String, root: ComponentType? = null) =
        ViewNode.fromJson(text, FeedMessage, listOf(FeedCatalog), root)

    fun `a builder writes the tag first and the first of a repeated modifier`() {
        val story = StoryNode(header = HeadlineNode("Hi"), rank = Nullable.Null, onOpen = FeedMessage.Close) {
            +StoryNode().dimmed().dimmed(false).style("thin").inherit(Urgency.LOW).editor(null)
        }
        val expected = """
            {"type":"Story","header":{"type":"Headline","text":"Hi"},"rank":null,"onOpen":"close","items":
            [{"type":"Story","dimmed":true,"style":"thin","inherit":"low","editor":null}]}
            """
        assertEquals(json(expected), story.toJson())

        val box = BoxNode<WireValue> { +LineNode("a").id("one") }
        assertEquals(
            """{"component":"Box","children":[{"component":"Line","props":{"text":"a","id":"one"}}]}""",
            box.toJson(),
        )
        assertEquals(box.node, ViewNode.fromJson(box.toJson(), WireValue, listOf(BoxesCatalog)))
        assertEquals("""{"type":"Chart"}""", ViewNode<Nothing>("Chart", layoutOf = FeedCatalog).toJson())
    }

    fun `a property with a default is unset or null or a value`() {
        val unset = StoryNode.from(read("""{"type":"Story"}"""))
        assertEquals(1, unset.rank)
        assertEquals(WireDate(1_772_323_200_000), unset.posted)
        val story = StoryNode(rank = Nullable.Null, posted = WireDate(0))
        assertEquals("""{"type":"Story","rank":null,"posted":"1970-01-01"}""", story.toJson())
        assertNull(StoryNode.from(story.node).rank)
        assertEquals(2, StoryNode(rank = Nullable.Value(2)).rank)
    }

    fun `modifiers are read back in their forms`() {
        val built = StoryNode().expires(WireDate(90_000)).bookedIn(floor = 3).badge(HeadlineNode("New"))
        val attributes = read(built.toJson()).attributes
        assertEquals(WireValue.Number(90), attributes["expires"]?.value)
        assertEquals(WireDate(90_000), attributes.expires)
        assertEquals(Room(floor = 3), attributes.bookedIn)
        assertEquals(HeadlineNode("New").node, attributes.badge)
    }

    fun `a tag that was left out stays out where it is not needed`() {
        val text = """{"version":"1","body":[{"type":"Story","header":{"text":"Hi","urgency":"URGENT"}}]}"""
        assertEquals("missing-field ", fault { read(text) })
        val page = PageNode.from(read(text, root = PageNode))
        assertEquals(text, page.toJson())
        assertEquals(listOf("""{"type":"Page",""" + text.drop(1)), recorded { recordTree(page) })

        val header = StoryNode.from(page.children[0]).header!!
        assertEquals(Urgency.HIGH, HeadlineNode.from(header).urgency)
        val tagged = """{"type":"Headline","text":"Hi","urgency":"URGENT"}"""
        assertEquals(tagged, header.toJson())
        assertEquals(
            """{"type":"Story","header":{"text":"Hi","urgency":"URGENT"},"items":[$tagged]}""",
            StoryNode(header = header) { +header }.toJson(),
        )
    }

    fun `a generated node keeps unknown keys beside the tag`() {
        fun box(text: String) = BoxNode.from(ViewNode.fromJson(text, WireValue, listOf(BoxesCatalog), BoxNode))
        val text = """{"component":"Box","props":{"gap":1,"new":2},"children":[],"key":"a"}"""
        assertEquals(text, box(text).toJson())
        assertNotEquals(box(text), BoxNode(gap = 1).appending("new", WireValue.Number(2)))
        assertEquals("wrong-type /props/gap", fault { box("""{"props":{"gap":"wide"}}""") })
    }

    fun `a value finds the children of its nodes without a catalogue`() {
        val text = """{"send":"close","cover":{"type":"Story","items":[{"type":"Story"}]}}"""
        assertEquals(1, Envelope.fromJson(text, FeedMessage).cover?.valueOrNull?.children?.size)
    }

    fun `a branch takes the node that fits it`() {
        fun extra(text: String) = StoryNode.from(read("""{"type":"Story","extra":$text}""")).extra
        assertEquals(Extra.Headline(HeadlineNode("a").node), extra("""{"text":"a"}"""))
        assertEquals(Extra.Story(StoryNode(rank = Nullable.Value(2)).node), extra("""{"rank":2}"""))
        assertEquals(Extra.Story(StoryNode().node), extra("""{"type":"Story"}"""))
        assertEquals("no-match /extra", fault { extra("""{"type":"Page","version":"1"}""") })
    }

    fun `map reaches nodes in properties and in JSON text`() {
        fun <Message : WireEncodable> story(message: Message): ViewNode<Message> {
            val inner = StoryNode(onOpen = message) { +StoryNode(onOpen = message) }.node
            return StoryNode(footer = listOf(inner), envelope = Envelope(message, Nullable.Value(inner))) {
                +inner
            }.node
        }
        val built = story(FeedMessage.Open(page = 1))
        val expected = story(ReaderMessage.Feed(FeedMessage.Open(page = 1)))
        for (tree in listOf(built, read(built.toJson()))) {
            assertEquals(expected.toJson(), tree.mapTo(ReaderMessage).toJson())
            val typed = StoryNode.from(tree)
            assertEquals(StoryNode.from(expected).envelope, typed.envelope?.map(ReaderMessage::Feed))
            assertEquals(expected.children, typed.footer?.map { it.map(ReaderMessage::Feed) })
        }
    }

    fun `JSON text keeps its spelling`() {
        val text = """{"type":"Story","envelope":"{ \"send\": \"close\" }"}"""
        assertEquals(text, read(text).toJson())
        assertEquals(text, read(text).addingStableIds().toJson().replace(""","id":"Story0"""", ""))
    }

    fun `stable ids reach nodes in properties`() {
        val text = """
            {"type":"Story","header":{"text":"a"},"footer":[{"type":"Story","id":null},
            {"type":"Chart"},{"type":"Story"}],
            "envelope":"{\"send\":\"close\",\"cover\":{\"type\":\"Story\"}}","items":[{"type":"Story"}]}
            """
        val expected = """
            {"type":"Story","header":{"text":"a","id":"Story0.header.Headline0"},"footer":[{"type":"Story","id":
            "Story0.footer.Story0"},{"type":"Chart"},{"type":"Story","id":"Story0.footer.Story1"}],"envelope":
            "{\"send\":\"close\",\"cover\":{\"type\":\"Story\",\"id\":\"Story0.envelope.Story0\"}}","id":"Story0",
            "items":[{"type":"Story","id":"Story0.Story0"}]}
            """
        val tree = read(text)
        assertEquals(json(expected), tree.addingStableIds().toJson())
        assertEquals(tree.addingStableIds().mapTo(ReaderMessage), tree.mapTo(ReaderMessage).addingStableIds())
    }
}
