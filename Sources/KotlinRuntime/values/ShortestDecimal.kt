package uigen

import java.math.BigDecimal
import java.math.MathContext
import java.math.RoundingMode

/** Spells a double with the fewest digits that read back as it. `toString` gives more on some Java versions. */
internal object ShortestDecimal {
    /** For a finite number above zero. */
    fun spell(number: Double): String {
        val exact = BigDecimal(number)
        val decimal = (1..17).firstNotNullOf { count ->
            listOf(RoundingMode.HALF_EVEN, RoundingMode.UP)
                .map { exact.round(MathContext(count, it)) }
                .find { it.toString().toDouble() == number }
        }.stripTrailingZeros()
        return decimal.toString()
    }
}
