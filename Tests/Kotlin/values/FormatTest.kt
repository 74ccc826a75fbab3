package suite

import uigen.Codecs
import uigen.WireBytes
import uigen.WireDate
import java.time.Instant
import java.time.ZoneOffset
import java.time.format.DateTimeFormatter
import java.util.Base64
import java.util.UUID
import kotlin.random.Random
import kotlin.test.assertContentEquals
import kotlin.test.assertEquals

/** The runtime does without the classes that these tests compare it with, since older versions of Android lack them. */
class FormatTest {
    private val random = Random(3)
    private val first = Instant.parse("0000-01-01T00:00:00Z").toEpochMilli()
    private val last = Instant.parse("9999-12-31T23:59:59.999Z").toEpochMilli()

    fun `dates agree with Java's`() {
        val format = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSXXX")
        for (milliseconds in listOf(first, last, 0, -1) + List(10_000) { random.nextLong(first, last) }) {
            val date = WireDate(milliseconds)
            val time = Instant.ofEpochMilli(milliseconds).atOffset(ZoneOffset.UTC)
            val local = time.withOffsetSameInstant(ZoneOffset.ofTotalSeconds(random.nextInt(-1080, 1080) * 60))
            assertEquals("\"${format.format(time)}\"", Codecs.date.toJson(date))
            assertEquals("\"${time.toLocalDate()}\"", Codecs.day.toJson(date))
            if (local.year in 0..9999) assertEquals(date, WireDate.parse(format.format(local)))
            assertEquals(date, Codecs.seconds.fromJson(Codecs.seconds.toJson(date)))
        }
    }

    fun `text drops what is finer than a millisecond, and a number rounds it away from zero`() {
        assertEquals(WireDate(-1), WireDate.parse("1969-12-31T23:59:59.99999999999999Z"))
        assertEquals(WireDate(500), WireDate.parse("1970-01-01T00:00:00.5Z"))
        val dates = Codecs.milliseconds.list().fromJson("[0.5,-0.5,-0.4,2.5]")
        assertEquals(listOf(1L, -1L, 0L, 3L), dates.map { it.epochMilliseconds })
    }

    fun `a date outside the years 0 to 9999 is not written`() {
        for (codec in listOf(Codecs.date, Codecs.day, Codecs.seconds, Codecs.milliseconds)) {
            for (milliseconds in listOf(first - 1, last + 1, Long.MIN_VALUE, Long.MAX_VALUE)) {
                assertEquals("out-of-range", faultOf { codec.toJson(WireDate(milliseconds)) }?.code)
            }
        }
    }

    fun `base64 agrees with Java's`() {
        for (size in 0..200) {
            val bytes = random.nextBytes(size)
            val text = Base64.getEncoder().encodeToString(bytes)
            assertEquals(text, WireBytes(bytes).toBase64())
            assertContentEquals(bytes, WireBytes.fromBase64(text).toByteArray())
            assertEquals(WireBytes(bytes), WireBytes.fromBase64(text.trimEnd('=')))
        }
        for (text in listOf("A", "AA=", "A===", "====", "AA==AA==", "AA A", "AA-_", "AAé=")) {
            assertEquals("invalid-format", faultOf { WireBytes.fromBase64(text) }?.code, text)
        }
    }

    fun `bytes share no array with their caller`() {
        val array = byteArrayOf(1)
        val bytes = WireBytes(array)
        array[0] = 2
        bytes.toByteArray()[0] = 3
        assertEquals(1, bytes[0])
    }

    fun `a UUID is read in either case, and written in lower case`() {
        repeat(100) {
            val uuid = UUID(random.nextLong(), random.nextLong())
            assertEquals("\"$uuid\"", Codecs.uuid.rewrite("\"$uuid\"".uppercase()))
        }
        assertEquals("invalid-format", Codecs.uuid.verdict("\"1-1-1-1-1\""))
    }
}
