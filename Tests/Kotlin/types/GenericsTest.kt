package types

import kinds.Choice
import kinds.Inner
import kinds.Outer
import kinds.Press
import kinds.Slot
import kinds.TimedPress
import object_.Everywhere
import uigen.Nullable
import kotlin.test.assertEquals
import kotlin.test.assertSame

class GenericsTest {
    fun `map reaches a message in any container`() {
        fun <Message : uigen.WireEncodable> everywhere(message: Message) = Everywhere(
            transform = message,
            maybe = message,
            three = Nullable.Value(listOf(Nullable.Value(message), Nullable.Null)),
            text = mapOf("a" to listOf(message, null)),
            plain = 1,
        )
        val mapped = everywhere<Inner>(Inner.Tap).map(Outer::Inner)
        assertEquals(everywhere(Outer.Inner(Inner.Tap)), mapped)
        assertEquals<Everywhere<Outer>>(mapped, Everywhere.fromJson(mapped.toJson(), Outer))
    }

    fun `map reaches into cases and branches`() {
        val menu: Slot<Inner> = Slot.Menu("a", mapOf("b" to listOf(Choice("c", Inner.Tap)), "d" to null))
        assertEquals(
            """{"type":"menu","title":"a","choices":{"b":[{"title":"c","action":{"inner":"tap"}}],"d":null}}""",
            menu.map(Outer::Inner).toJson(),
        )
        val press: Press<Inner> = Press.Timed(TimedPress(1.0, Inner.Tap))
        assertEquals(Press.Timed(TimedPress(1.0, Outer.Done)), press.map { Outer.Done })
    }

    fun `a case without messages fits any`() {
        val empty: Slot<Inner> = Slot.Empty
        assertSame(Slot.Empty, empty.map(Outer::Inner))
    }
}
