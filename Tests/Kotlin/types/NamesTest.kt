package types

import object_.FooBar
import object_.Foobar_
import object_.Hiding
import object_.Members
import object_.OpenSpellings
import object_.Spellings
import uigen.WireException
import uigen.WireValue
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith

class NamesTest {
    fun `a type may hide one of the library, the runtime or an import`() {
        assertEquals(object_.List(listOf("a")), object_.List.fromJson("""{"items": ["a"]}"""))
        assertEquals(posts.Post("a", "b"), object_.Post.fromJson("""{"posts": 1}""").post)
        assertEquals("""{"next":{}}""", object_.Companion(object_.Companion()).toJson())
    }

    fun `a branch may hide a type`() {
        val branches = listOf(
            Hiding.Long(1),
            Hiding.String("a"),
            Hiding.List(object_.List(emptyList())),
            Hiding.Companion_(object_.Companion()),
        )
        assertEquals(Hiding.Hiding(branches), Hiding.fromJson("""[1, "a", {"items": []}, {}]"""))
    }

    fun `of two classes that differ only in case the later is renamed`() {
        assertEquals("""{"a":1}{"b":2}""", FooBar(1).toJson() + Foobar_(2).toJson())
    }

    fun `entries are in upper snake case`() {
        assertEquals(
            "FIFTH_GENERATION PARSE_URL_TEXT FOO_BAR FOO_BAR_ _2X UNLISTED_ COMPANION_ NAME ENTRIES SS नाम",
            Spellings.entries.joinToString(" "),
        )
        assertEquals(listOf(OpenSpellings.UNLISTED_, OpenSpellings.COMPANION_), OpenSpellings.entries)
    }

    fun `a case in capitals gives a class in camel case`() {
        assertEquals("\"ADD_TODO\"", object_.Action.AddTodo.toJson())
    }

    fun `a property keeps its name`() {
        val members = Members(
            `class` = "a", `in` = 1, isOpen = true, open = false, component1 = 2, copy = 3, toString = 4, wireCodec = 5,
            pin = 6,
        )
        assertEquals(members, Members.fromJson(members.toJson()))
        assertEquals(
            "Members(class=a, in=1, isOpen=true, open=false, component1=2, copy=3, toString=4, wireCodec=5, " +
                "kotlin=NaN, नाम=a, pin=\$redacted)",
            members.toString(),
        )
    }

    @Suppress("DEPRECATION")
    fun `the schema's text stays text`() {
        val text = "\$a \${b} /* c */ \"\"\" \\u0041 \\\n@throws d\r\u0000 😀"
        val path = "//$1\""
        val json = WireValue.Object(
            mapOf("text" to text, text to text, "path" to path).mapValues {
                WireValue.Text(it.value)
            },
        )
        assertEquals(json, object_.Quoting.toValue(object_.Quoting(path = path)))
        assertEquals(path, object_.Quoting.fromValue(json).path)
        assertFailsWith<WireException> { object_.Quoting.fromJson(object_.Quoting(path = "/").toJson()) }
        val deprecation = object_.Quoting::class.java.getAnnotation(Deprecated::class.java)
        assertEquals("\$a \${b} /* c */ \"\"\" \\u0041 \\ @throws d   😀", deprecation.message)
    }
}
