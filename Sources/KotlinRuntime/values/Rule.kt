package uigen

/** A constraint on a value that is known to be of its type. */
internal interface Rule {
    /** @throws Misfit if the value breaks it. */
    fun check(document: WireDocument, token: Int)
}

/** A rule for the values that lie [depth] lists or maps down. */
internal class PlacedRule(val rule: Rule, val depth: Int)

internal abstract class BoundsRule(private val min: Double?, private val max: Double?) : Rule {
    /** NaN is outside any bound. */
    protected fun check(measure: Double, unit: String, document: WireDocument, token: Int) {
        if ((min == null || measure >= min) && (max == null || measure <= max)) return
        val lower = min?.let(DoubleCodec::toJson)
        val upper = max?.let(DoubleCodec::toJson)
        val bounds = when {
            lower == null -> "at most $upper"
            upper == null -> "at least $lower"
            else -> "from $lower to $upper"
        }
        throw document.misfit(token, WireException.OUT_OF_RANGE, bounds + unit)
    }
}

internal class RangeRule(min: Double?, max: Double?) : BoundsRule(min, max) {
    override fun check(document: WireDocument, token: Int): Unit =
        check(DoubleCodec.readDouble(document, token), "", document, token)
}

internal class LengthRule(min: Double?, max: Double?, private val countsBytes: Boolean) : BoundsRule(min, max) {
    override fun check(document: WireDocument, token: Int) {
        if (document.kind(token) != JsonKind.STRING) {
            return check(document.size(token).toDouble(), " items", document, token)
        }
        val text = document.string(token)
        val length = if (countsBytes) Base64Text.byteCount(text) else text.codePointCount(0, text.length)
        check(length.toDouble(), if (countsBytes) " bytes" else " characters", document, token)
    }
}

internal class PatternRule(private val pattern: WirePattern) : Rule {
    override fun check(document: WireDocument, token: Int) {
        if (pattern.matches(document.string(token))) return
        val expected = "a string that matches " + StringCodec.toJson(pattern.source)
        throw document.misfit(token, WireException.INVALID_FORMAT, expected)
    }
}
