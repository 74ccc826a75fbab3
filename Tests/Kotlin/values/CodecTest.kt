package suite

import agenda.Chore
import agenda.Presets
import agenda.Slot
import agenda.Urgency
import agenda.Visit
import edges.Parcel
import edges.Payment
import edges.Review
import edges.Step
import uigen.Codecs
import uigen.Nullable
import uigen.WireDate
import kotlin.test.assertEquals

class CodecTest {
    fun `of several faults, the one that Swift finds first is given`() {
        val verdicts = mapOf(
            """{"title":1,"version":3,"other":null}""" to "forbidden-field /other",
            """{"title":1,"version":3}""" to "unknown-value /version",
            """{"stars":1,"title":1}""" to "wrong-type /title",
            """{"stars":[9,1,"x"]}""" to "wrong-type /stars/2",
            """{"stars":[9,1,1]}""" to "out-of-range /stars",
            """{"stars":[1,9]}""" to "out-of-range /stars/1",
            """{"byName":{"a/~b":0}}""" to "out-of-range /byName/a~1~0b",
            """{"photo":"AAAA"}""" to "out-of-range /photo",
            """{"title":1,"stars":[}""" to "invalid-json",
        )
        assertEquals(verdicts, verdicts.mapValues { Review.verdict(it.key) })
    }

    fun `a message says what was expected, where, and what was found`() {
        assertEquals(
            "expected from 1 to 5 at /stars/0, found the number 9 [out-of-range]",
            faultOf { Review.fromJson("""{"stars":[9]}""") }?.message,
        )
        assertEquals(
            """expected one of "low", "high", found the string "${"😀".repeat(37)}…" [unknown-value]""",
            faultOf { Urgency.fromJson("\"${"😀".repeat(41)}\"") }?.message,
        )
        assertEquals("\"high\"", faultOf { Presets.fromJson("""{"urgency":"other"}""") }?.expected)
    }

    fun `a pointer goes on into JSON text`() {
        val twice = """{"packed":"{\"room\":\"{\\\"floor\\\":true}\"}"}"""
        assertEquals("wrong-type /packed/room/floor", Slot.verdict(twice))
        assertEquals("invalid-format /tints/1", Slot.verdict("""{"tints":"[\"#000000\",\"red\"]"}"""))
        assertEquals("invalid-format /packed", Slot.verdict("""{"packed":"\ufeff{}"}"""))
    }

    fun `a map's keys have one order, even with halves of surrogate pairs`() {
        val keys = listOf("\uD800\uDC00", "\uD800\uFFFF", "\uE000")
        val orders = keys.indices.map { keys.drop(it) + keys.take(it) }
        assertEquals(1, orders.map { Codecs.bool.map().toJson(it.associateWith { true }) }.distinct().size)
    }

    fun `keys may come in any order and spelling, and the first of a repeated one counts`() {
        val json = """{"photo":"AAA","t\u0069tle":"a","stars":[1],"title":7,"stars":null}"""
        assertEquals("""{"title":"a","stars":[1],"photo":"AAA=","version":2}""", Review.rewrite(json))
    }

    fun `a key that only ends like a field's is another key`() {
        // The last would be packed as `id` is, if its letter were taken for ASCII.
        for (key in listOf("", "d", "ostcode", "xpostcode", "roomPostcode", "xhomePostcode", "iä")) {
            for (before in listOf("", """"id":1,""", """"id":1,"postcode":2,""")) {
                assertEquals("{${before.dropLast(1)}}", Parcel.rewrite("""{$before"$key":9}"""))
            }
        }
    }

    fun `keys may leave the schema's order at any point`() {
        val entries = listOf(""""id":1""", """"postcode":2""", """"homePostcode":3""", """"workPostcode":4""")
        for (count in 0..entries.size) {
            val shuffled = entries.take(count) + entries.drop(count).reversed() + """"id":"again""""
            assertEquals(Parcel(1, 2, 3, 4), Parcel.fromJson(shuffled.joinToString(",", "{", "}")))
        }
    }

    fun `absent, null and a value are three states`() {
        val texts = listOf("", ""","due":null""", ""","due":"1970-01-01"""").map { """{"id":1,"owner":null$it}""" }
        assertEquals(listOf(null, Nullable.Null, Nullable.Value(WireDate(0))), texts.map { Chore.fromJson(it).due })
        Chore.assertKeeps(*texts.toTypedArray())
    }

    fun `a default fills an absent key, and a null unless that is a value`() {
        assertEquals(Presets(), Presets.fromJson("""{"day":null,"room":null}"""))
        assertEquals(Presets(count = null), Presets.fromJson("""{"count":null}"""))
        assertEquals(
            """{"day":"2026-03-01","count":5,"owner":null,"marks":[1,null],"room":"{\"floor\":2}","urgency":"high"}""",
            Presets().toJson(),
        )
    }

    fun `each layout of a case is written as it is read, with its tag once and first`() {
        Visit.assertKeeps(
            """{"kind":"call","pin":"1","after":"2"}""",
            """{"kind":"room","floor":1}""",
            """{"kind":"day","value":"2026-03-01"}""",
            """{"kind":"owner","value":null}""",
            """{"kind":"walk","steps":3}""",
        )
        Payment.assertKeeps("""{"kind":"cash"}""", """{"other":[1],"kind":"new"}""")
        Step.assertKeeps("\"stop\"", "\"new\"", """{"new":1}""", """{"enter":{"name":"a","password":"abc"}}""")
        assertEquals("unknown-value /kind", Visit.verdict("""{"kind":"Call"}"""))
        for (json in listOf("\"enter\"", """{"stop":{}}""", "{}", """{"a":1,"b":2}""", "1")) {
            assertEquals("wrong-type", Step.verdict(json), json)
        }
    }

    fun `an enum takes its other spellings in code too`() {
        val values = listOf("URGENT", "Low", "hİgh").map(Urgency::fromRawValue)
        assertEquals(listOf(Urgency.HIGH, Urgency.LOW, null), values)
    }
}
