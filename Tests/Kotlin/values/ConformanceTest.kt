package suite

import uigen.WireCodec
import kotlin.random.Random
import kotlin.test.assertEquals
import kotlin.test.assertTrue

class ConformanceTest {
    fun `each value case gets the validator's verdict`() = check(valueCases, atLeast = 80)

    fun `each format case gets the validator's verdict`() = check(formatCases, atLeast = 100)

    fun `damaged text gives a value or a WireException`() {
        val random = Random(16)
        val pieces = "\" \\ \\u \\ud800 \uD800 \uDC00 \u0000 { } [ ] , : - . e 0 9 1e999 null true é = Z T".split(" ")
        val codes = HashSet<String?>()
        for (case in valueCases + formatCases) {
            repeat(300) {
                val start = random.nextInt(case.json.length)
                val end = if (random.nextInt(10) == 0) case.json.length else start + random.nextInt(2)
                val json = case.json.replaceRange(start, end, if (random.nextBoolean()) pieces.random(random) else "")
                codes += faultOf { assertSurvives(case.codec, json) }?.code
            }
        }
        val reached = "invalid-json missing-field forbidden-field wrong-type unknown-value out-of-range invalid-format"
        assertEquals("$reached no-match".split(" ").toSet() + null, codes)
    }

    private fun check(cases: List<Case>, atLeast: Int) {
        for (case in cases) {
            assertEquals(case.code, faultOf { case.codec.fromJson(case.json) }?.code, case.json)
            if (case.code == null) assertSurvives(case.codec, case.json)
        }
        assertTrue(cases.size > atLeast)
    }

    /** What is read must be the same after being written and read again. */
    private fun <T> assertSurvives(codec: WireCodec<T>, json: String) {
        val value = codec.fromJson(json)
        val written = codec.toJson(value)
        assertEquals(null, codec.verdict(written), json)
        assertEquals(value, codec.fromJson(written), json)
        assertEquals(value.hashCode(), codec.fromValue(codec.toValue(value)).hashCode(), json)
    }
}
