package uigen

import java.math.BigInteger
import java.util.concurrent.atomic.AtomicReferenceArray

/**
 * Spells a double with the fewest digits that read back as it, by Raffaello Giulietti's method, Schubfach.
 *
 * `toString` gives more digits on some versions of Java and Android, and has another layout.
 */
internal object ShortestDecimal {
    private const val GREATEST_EXPONENT: Int = 324
    private const val LOW_HALF: Long = 0xFFFFFFFF
    private val powersOfTen: AtomicReferenceArray<PowerOfTen?> = AtomicReferenceArray(2 * GREATEST_EXPONENT + 1)

    /** For a finite number above zero that isn't a whole one under 2^53. */
    fun spell(number: Double): String {
        val bits = number.toRawBits()
        val biased = (bits shr 52).toInt()
        val fraction = bits and (1L shl 52) - 1
        val significand = if (biased == 0) fraction else fraction or (1L shl 52)
        val binaryExponent = maxOf(biased, 1) - 1075
        // Below a power of two, doubles lie twice as close.
        val isLopsided = fraction == 0L && biased > 1
        // The factors are log10(2), log10(4/3) and log2(10), in fixed point.
        val exponent = (binaryExponent * 1_262_611 - if (isLopsided) 524_031 else 0) shr 22
        val shift = binaryExponent + (-exponent * 1_741_647 shr 19) + 1
        val power = powerOfTen(-exponent)

        // In quarters of 10^exponent: the number, and the ends of the range that reads back as it.
        val middle = power.times(4 * significand shl shift)
        val lower = power.times((4 * significand - if (isLopsided) 1 else 2) shl shift) + (significand and 1)
        val upper = power.times(4 * significand + 2 shl shift) - (significand and 1)
        return layOut(shortest(lower, middle, upper).toString(), exponent, isHuge = number > WireLimits.INT + 1)
    }

    private fun shortest(lower: Long, middle: Long, upper: Long): Long {
        val units = middle / 4
        val tens = units / 10 * 10
        return when {
            tens > 0 && lower <= 4 * tens -> tens

            tens > 0 && 4 * (tens + 10) <= upper -> tens + 10

            lower > 4 * units -> units + 1

            4 * (units + 1) > upper -> units

            // The nearer, and of two as near the even one.
            else -> if (middle - 4 * units + (units and 1) > 2) units + 1 else units
        }
    }

    /** As Swift prints a double. */
    private fun layOut(whole: String, exponent: Int, isHuge: Boolean): String {
        val digits = whole.trimEnd('0')
        val point = whole.length + exponent
        if (isHuge || point < -3) {
            val mantissa = if (digits.length == 1) digits else digits.take(1) + "." + digits.drop(1)
            return mantissa + (if (isHuge) "e+" else "e-") + Math.abs(point - 1).toString().padStart(2, '0')
        }
        if (point <= 0) return "0." + "0".repeat(-point) + digits
        return digits.take(point) + "." + digits.drop(point).ifEmpty { "0" }
    }

    private fun powerOfTen(exponent: Int): PowerOfTen =
        powersOfTen[exponent + GREATEST_EXPONENT] ?: PowerOfTen(exponent).also {
            powersOfTen[exponent + GREATEST_EXPONENT] = it
        }

    /** The leading 128 bits of a power of ten, rounded up. */
    private class PowerOfTen(exponent: Int) {
        private val high: Long
        private val low: Long

        init {
            val power = BigInteger.TEN.pow(Math.abs(exponent))
            val unit = BigInteger.ONE.shiftLeft(power.bitLength())
            val dividend = if (exponent >= 0) power.shiftLeft(128) else unit.shiftLeft(127)
            val divisor = if (exponent >= 0) unit else power
            val bits = (dividend + divisor - BigInteger.ONE) / divisor
            high = bits.shiftRight(64).toLong()
            low = bits.toLong()
        }

        /** The leading 64 bits of the product, made odd if the rest isn't zero. */
        fun times(factor: Long): Long {
            val carried = multiplyHigh(low, factor)
            val middle = high * factor + carried
            // Adding the least number makes a comparison ignore signs.
            val top = multiplyHigh(high, factor) + if (middle + Long.MIN_VALUE < carried + Long.MIN_VALUE) 1 else 0
            return if (middle in 0..1) top else top or 1
        }

        /** Of numbers without a sign. `Math` lacks it on older versions of Android. */
        private fun multiplyHigh(left: Long, right: Long): Long {
            val first = (left ushr 32) * (right and LOW_HALF) + ((left and LOW_HALF) * (right and LOW_HALF) ushr 32)
            val second = (left and LOW_HALF) * (right ushr 32) + (first and LOW_HALF)
            return (left ushr 32) * (right ushr 32) + (first ushr 32) + (second ushr 32)
        }
    }
}
