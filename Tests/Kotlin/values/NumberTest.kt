package suite

import uigen.Codecs
import java.math.BigDecimal
import java.math.MathContext
import java.math.RoundingMode
import kotlin.math.nextDown
import kotlin.math.nextUp
import kotlin.random.Random
import kotlin.test.assertEquals

class NumberTest {
    private val random = Random(2)
    private val roundings = listOf(RoundingMode.HALF_EVEN, RoundingMode.UP, RoundingMode.DOWN)

    fun `doubles are spelt as Swift spells them`() {
        val spellings = "0 1 -1.5 0.1 0.000001 -0.00012345678 9.9999999e-05 1.5e-07 0.30000000000000004 1234567890.5 " +
            "9007199254740991 9007199254740992.0 9.007199254740994e+15 1e+16 2e+23 1e+23 1e+100 5e-324 " +
            "2.2250738585072014e-308 1.7976931348623157e+308 \"\$nan\" \"\$infinity\" \"\$-infinity\""
        Codecs.double.assertKeeps(*spellings.split(" ").toTypedArray())
        assertEquals("0", Codecs.double.toJson(-0.0))
    }

    fun `each double is written with the fewest digits that read back as it`() {
        val powersOfTwo = (-1073..1023).map { Math.scalb(1.0, it) }.flatMap { listOf(it.nextDown(), it, it.nextUp()) }
        val powersOfTen = (-323..308).map { "1e$it".toDouble() }
        val anyBits = List(5000) { Double.fromBits(random.nextLong()) }.filter { it.isFinite() }
        val decimals = List(5000) { "${random.nextLong() shr random.nextInt(60)}e${-random.nextInt(20)}".toDouble() }
        for (number in powersOfTwo + powersOfTen + anyBits + decimals) {
            val written = Codecs.double.toJson(number)
            val decimal = BigDecimal(written).stripTrailingZeros()
            assertEquals(number, Codecs.double.fromJson(written), written)
            assertEquals(decimal, nearest(number, decimal.precision()), written)
            if (decimal.precision() > 1) assertEquals(null, nearest(number, decimal.precision() - 1), written)
        }
    }

    fun `numbers are rounded as Java rounds them`() {
        repeat(20_000) {
            val fraction = List(random.nextInt(22)) { random.nextInt(10) }.joinToString("")
            val text = "${random.nextLong() shr random.nextInt(64)}" + if (fraction.isEmpty()) "" else ".$fraction"
            assertEquals(text.toDouble() + 0.0, Codecs.double.fromJson(text), text)
        }
    }

    fun `whole numbers of each length survive`() {
        val edges = generateSequence(1L) { it * 10 }.take(16).flatMap { listOf(it - 1, it, -it) }
        for (number in edges + List(5000) { random.nextLong() shr random.nextInt(11, 64) }) {
            assertEquals("$number", Codecs.int.toJson(number))
            assertEquals(number, Codecs.int.fromJson("$number"))
        }
    }

    fun `numbers past their range are refused`() {
        for (number in listOf(1L shl 53, -1L shl 53, Long.MIN_VALUE, Long.MAX_VALUE)) {
            assertEquals("out-of-range", faultOf { Codecs.int.toJson(number) }?.code)
            assertEquals("out-of-range", Codecs.int.verdict("$number"))
        }
        for (codec in listOf(Codecs.int, Codecs.double, Codecs.any, Codecs.seconds)) {
            for (text in listOf("1e999", "-1e999", "9".repeat(400))) assertEquals("out-of-range", codec.verdict(text))
        }
    }

    /** The nearest decimal of so many digits that reads back as the number. */
    private fun nearest(number: Double, digits: Int) = roundings
        .map { BigDecimal(number).round(MathContext(digits, it)).stripTrailingZeros() }
        .find { it.toString().toDouble() == number }
}
