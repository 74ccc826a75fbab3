package types

import agenda.Presets
import kinds.Defaults
import kinds.Leanings
import object_.Sizes
import object_.Zeros
import uigen.WireEncodable
import uigen.WireValue
import kotlin.test.assertEquals

class DefaultsTest {
    fun `a constructor has the defaults that a reader fills in`() {
        assertEquals(Defaults.fromJson("{}"), Defaults())
        assertEquals(Leanings.fromJson("{}"), Leanings())
        assertEquals(Presets.fromJson("{}"), Presets())
        assertEquals(Sizes.fromJson("{}", WireValue), Sizes<WireValue>())
    }

    fun `literals hold the schema's values`() {
        assertJson(
            """
            { "date": "2031-03-04T05:06:07.089Z", "url": "https://app.test/a", "oddURL": "http://[",
              "notAURL": "2031-03-04T05:06:07.089Z", "bytes": "aGk=", "any": {"a": [1, null]}, "none": null,
              "point": {"x": 1, "y": 0}, "side": "back", "sides": ["front"], "shape": {"kind": "circle", "radius": 2},
              "length": 4, "limit": "$-infinity", "maybe": 2 }
            """,
            Defaults(),
        )
        assertJson(
            """
            { "day": "2026-03-01", "count": 5, "owner": null, "marks": [1, null], "room": "{\"floor\":2}",
              "urgency": "high" }
            """,
            Presets(),
        )
    }

    fun `a default that is too large for a literal is read from its JSON`() {
        assertJson(
            """
            { "few": [1, 2], "many": ${List(26) { it % 10 }}, "slots": ${List(25) { """{"type": "empty"}""" }},
              "scores": {"a": 1e21, "b": null, "c": -0.5}, "id": "a1b2c3d4-0000-4fff-8abc-1234567890ef",
              "step": {"jump": 1}, "mood": "odd" }
            """,
            Sizes<WireValue>(),
        )
    }

    fun `a negative zero is zero`() = assertEquals(Zeros(), Zeros.fromJson("""{"start": -0.0, "end": -0.0}"""))

    private fun assertJson(expected: String, value: WireEncodable) =
        assertEquals(WireValue.fromJson(expected), WireValue.fromJson(value.toJson()))
}
