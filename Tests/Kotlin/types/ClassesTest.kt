package types

import agenda.Chore
import kinds.Account
import kinds.Code
import kinds.Length
import kinds.Level
import kinds.Mood
import kinds.Point
import kinds.Shape
import kinds.Side
import kinds.Step
import kinds.Visitor
import object_.Guarded
import object_.GuardedForms
import posts.Post
import posts.PostMessage
import social.AppMessage
import uigen.Nullable
import uigen.WireEncodable
import uigen.WireException
import uigen.WireValue
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertNotEquals
import kotlin.test.assertNull

class ClassesTest {
    fun `a struct is equal by content and can be copied`() {
        val post = Post.fromJson("""{"id": "7", "text": "Hello"}""")
        assertEquals(Post(id = "7", text = "Hello"), post)
        assertEquals(Post("7", "Hello").hashCode(), post.hashCode())
        assertNotEquals(post, post.copy(likesCount = 1))
    }

    fun `a struct without fields is equal to any other of its type`() {
        assertEquals(kinds.Nothing(), kinds.Nothing.fromJson("""{"a": 1}"""))
        assertEquals("Nothing() {}", "${kinds.Nothing()} ${kinds.Nothing().toJson()}")
    }

    fun `an alias's bounds are checked where it is used`() {
        val error = assertFailsWith<WireException> { Post.fromJson("""{"id": "", "text": ""}""") }
        assertEquals("/id", error.pointer)
    }

    fun `null and absent are told apart`() {
        assertEquals("""{"id":1,"owner":null}""", Chore(id = 1, owner = null).toJson())
        assertEquals("""{"id":1,"owner":null,"due":null}""", Chore(id = 1, owner = null, due = Nullable.Null).toJson())
    }

    fun `enums have raw values`() {
        assertEquals(listOf("front", "back"), Side.entries.map { it.rawValue })
        assertEquals(Level.LOW, Level.fromRawValue(-1))
        assertNull(Side.fromRawValue("top"))
    }

    fun `an open enum keeps what it doesn't list`() {
        assertEquals(listOf(Mood.CALM, Mood.É), Mood.entries)
        assertEquals(Mood.Unlisted("odd"), Mood.fromJson("\"odd\""))
        assertEquals(Code.OK, Code.fromJson("200"))
        assertEquals("404", Code.Unlisted(404).toJson())
    }

    fun `each kind of case has its layout`() {
        val shapes = mapOf(
            Shape.Circle(radius = 2.0) to """{"kind":"circle","radius":2}""",
            Shape.Dot to """{"kind":"dot"}""",
            Shape.Named("a") to """{"kind":"named","value":"a"}""",
            Shape.At(Point(1.0)) to """{"kind":"at","x":1,"y":0}""",
        )
        for ((shape, json) in shapes) assertEquals(shape to json, Shape.fromJson(json) to shape.toJson())
        val steps = mapOf(
            Step.Stop to "\"stop\"",
            Step.Wait to """{"wait":{}}""",
            Step.Maybe(null) to """{"maybe":null}""",
            Step.Unlisted(WireValue.Text("jump")) to "\"jump\"",
        )
        for ((step, json) in steps) assertEquals(step to json, Step.fromJson(json) to step.toJson())
    }

    fun `a branch may have the name of its type`() {
        assertEquals(Length.Side(Side.BACK), Length.fromJson("\"back\""))
        assertEquals(Length.Point(Point(3.0)), Length.fromJson("""{"x": 3}"""))
    }

    fun `a message embeds another module's`() {
        val message = AppMessage.Post(PostMessage.Like(postId = "7"))
        assertEquals("""{"post":{"like":{"postId":"7"}}}""", message.toJson())
        assertEquals(message, AppMessage.fromJson(message.toJson()))
    }

    fun `toString shows no secret`() {
        val account = Account("ada", "hunter2", pins = listOf("hunter2"))
        val shown = mapOf<WireEncodable, String>(
            account to "Account(name=ada, password=X, pins=X)",
            Visitor.Member(account) to "Member(value=Account(name=ada, password=X, pins=X))",
            AppMessage.LogIn("ada", "hunter2") to "LogIn(username=ada, password=X)",
            Guarded.Pin("hunter2") to "Pin(value=X)",
            Guarded.Pins(listOf("hunter2")) to "Pins(value=X)",
            Guarded.fromJson("""{"pni": "hunter2"}""") to "Unlisted(value=X)",
            GuardedForms.Pin(1234) to "Pin(value=X)",
            GuardedForms.Name("ada") to "Name(value=ada)",
        )
        for ((value, text) in shown) assertEquals(text.replace("X", "\$redacted"), value.toString())
    }
}
