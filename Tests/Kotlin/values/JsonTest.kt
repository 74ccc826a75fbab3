package suite

import uigen.Codecs
import uigen.WireValue
import kotlin.random.Random
import kotlin.test.assertEquals
import kotlin.test.assertNull

class JsonTest {
    fun `what is no JSON is refused`() {
        val texts = listOf(
            "", " ", "{", "[", "]", "[1,]", "[,1]", "[1 2]", "[1}", "{]", "{,}", "{a:1}", """{"a"}""", """{"a":}""",
            """{"a":1,}""", """{"a":1]""", "1 2", "{}x", "1\u0000", "tru", "nul", "True", "NaN", "-", "+1", "01", "-01",
            "1.", ".5", "1e", "1e+", "0x1", "1f", "\"", "\"a", "\"\\", "\"\\x\"", "\"\\u12\"", "\"\\u12", "\"\n\"",
            "\"\u0000\"", "'a'", "\u00A01", " \uFEFF1", "\uFEFF", "\uFEFF\uFEFF1", "[1,//\n2]",
        )
        for (text in texts) assertEquals("invalid-json", WireValue.verdict(text), text)
    }

    fun `a syntax error names its place and quotes nothing`() {
        assertEquals(
            "expected JSON, found a fault at character 10: expected ',' or '}' [invalid-json]",
            faultOf { WireValue.fromJson("""{"a":"pin"]""") }?.message,
        )
    }

    fun `a byte order mark and white space change nothing`() {
        val json = "\uFEFF {\r\n\t\"a\" : [ 1 , { } , [ ] ] ,\r\n \"b\" : null }\r\n"
        assertEquals("""{"a":[1,{},[]],"b":null}""", WireValue.rewrite(json))
    }

    fun `strings are escaped as Swift escapes them`() {
        val text = Codecs.string.fromJson(""""\"\\\/\b\f\n\r\t\u0001\u00E9\u2028\u2029\ud83d\ude00"""")
        assertEquals("\"\\/\b\u000C\n\r\t\u0001é\u2028\u2029😀", text)
        assertEquals(""""\"\\/\u0008\u000c\n\r\t\u0001é\u2028\u2029😀"""", Codecs.string.toJson(text))
    }

    fun `any text survives, with half of a surrogate pair as U+FFFD`() {
        val random = Random(1)
        val alphabet = "ab\"\\\n\u0000\u001F\u007Féÿ€\u2028\uD83D\uDE00\uE000\uFFFF"
        repeat(5000) {
            val text = String(CharArray(random.nextInt(if (it % 100 == 0) 2000 else 12)) { alphabet.random(random) })
            val scalars = text.codePoints().map { code -> if (code in 0xD800..0xDFFF) 0xFFFD else code }.toArray()
            val repaired = String(scalars, 0, scalars.size)
            val escaped = text.asIterable().joinToString("", "\"", "\"") { unit -> "\\u%04x".format(unit.code) }
            assertEquals(Codecs.string.toJson(repaired), Codecs.string.toJson(text))
            assertEquals(repaired, Codecs.string.fromJson(Codecs.string.toJson(text)))
            assertEquals(repaired, Codecs.string.fromJson(escaped))
        }
        assertEquals("\uFFFDa\uFFFD", Codecs.string.fromJson("\"\uD83Da\uDE00\""))
    }

    fun `values are equal as JSON`() {
        val value = WireValue.fromJson("""{"b":[1.0,-0],"a":"x","b":2}""")
        val numbers = WireValue.Array(listOf(WireValue.Number(1), WireValue.Number(-0.0)))
        assertEquals(setOf(value), setOf(value, WireValue.Object(mapOf("a" to WireValue.Text("x"), "b" to numbers))))
        assertEquals("""{"b":[1,0],"a":"x"}""", value.toString())
        assertEquals(WireValue.Text("x"), value["a"])
        assertNull(numbers["a"])
    }

    fun `a map is written in the order of its keys' scalars`() {
        val map = Codecs.int.map().fromJson("""{"😀":1,"b":2,"ﬁ":3,"":4,"B":5,"b":6}""")
        assertEquals("""{"":4,"B":5,"b":6,"ﬁ":3,"😀":1}""", Codecs.int.map().toJson(map))
    }

    fun `a text that is read or written inside another call leaves that one intact`() {
        val items = object : AbstractList<String>() {
            override val size = 2

            override fun get(index: Int) = Codecs.int.list().rewrite("[$index]")
        }
        assertEquals("""["[0]","[1]"]""", Codecs.string.list().toJson(items))
    }
}
