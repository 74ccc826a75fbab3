package uigen

import java.util.UUID

internal abstract class ScalarCodec<T>(final override val kinds: Int) : WireCodec<T>() {
    final override fun describe(): Shape = Shape.Scalar
}

internal object StringCodec : ScalarCodec<String>(JsonKind.STRING) {
    override fun read(document: WireDocument, token: Int): String {
        document.require(token, JsonKind.STRING, "a string")
        return document.string(token)
    }

    override fun write(value: String, writer: JsonWriter): Unit = writer.string(value)
}

internal object BoolCodec : ScalarCodec<Boolean>(JsonKind.BOOL) {
    override fun read(document: WireDocument, token: Int): Boolean {
        document.require(token, JsonKind.BOOL, "true or false")
        return document.bool(token)
    }

    override fun write(value: Boolean, writer: JsonWriter): Unit = writer.bool(value)
}

internal object LongCodec : ScalarCodec<Long>(JsonKind.NUMBER) {
    fun readLong(document: WireDocument, token: Int): Long {
        document.require(token, JsonKind.NUMBER, "a whole number")
        val number = document.number(token)
        if (Math.abs(number) > WireLimits.INT) {
            throw document.misfit(token, WireException.OUT_OF_RANGE, WireLimits.INT_RANGE)
        }
        val whole = number.toLong()
        if (whole.toDouble() != number) throw document.misfit(token, WireException.WRONG_TYPE, "a whole number")
        return whole
    }

    override fun read(document: WireDocument, token: Int): Long = readLong(document, token)

    override fun write(value: Long, writer: JsonWriter): Unit = writer.long(value)
}

internal object DoubleCodec : ScalarCodec<Double>(JsonKind.NUMBER or JsonKind.STRING) {
    fun readDouble(document: WireDocument, token: Int): Double {
        if (document.kind(token) == JsonKind.STRING) {
            when (document.string(token)) {
                "\$infinity" -> return Double.POSITIVE_INFINITY
                "\$-infinity" -> return Double.NEGATIVE_INFINITY
                "\$nan" -> return Double.NaN
            }
        }
        document.require(token, JsonKind.NUMBER, "a number")
        val number = document.number(token)
        if (number.isInfinite()) {
            throw document.misfit(token, WireException.OUT_OF_RANGE, "a number that a double can hold")
        }
        return number
    }

    /** The string that stands for a number that isn't finite. */
    fun nameOf(number: Double): String = when {
        number.isNaN() -> "\$nan"
        number > 0 -> "\$infinity"
        else -> "\$-infinity"
    }

    override fun read(document: WireDocument, token: Int): Double = readDouble(document, token)

    override fun write(value: Double, writer: JsonWriter): Unit = writer.double(value)
}

/** A string of some format. */
internal abstract class FormatCodec<T : Any>(private val expected: String) : ScalarCodec<T>(JsonKind.STRING) {
    /** Null if the text doesn't have the format. */
    protected abstract fun parse(text: String): T?

    /** Null for a date that is out of range. */
    protected abstract fun format(value: T): String?

    final override fun read(document: WireDocument, token: Int): T {
        document.require(token, JsonKind.STRING, expected)
        return parse(document.string(token)) ?: throw document.misfit(token, WireException.INVALID_FORMAT, expected)
    }

    final override fun write(value: T, writer: JsonWriter): Unit =
        writer.string(format(value) ?: throw writer.outOfRange(DateText.RANGE))
}

internal object UrlCodec : FormatCodec<String>("an absolute URL") {
    override fun parse(text: String): String? = text.takeIf(TextFormats::isUrl)

    override fun format(value: String): String = value
}

internal object UuidCodec : FormatCodec<UUID>("a UUID") {
    override fun parse(text: String): UUID? = TextFormats.uuid(text)

    override fun format(value: UUID): String = value.toString()
}

internal object BytesCodec : FormatCodec<WireBytes>("standard base64") {
    override fun parse(text: String): WireBytes? = WireBytes.decode(text)

    override fun format(value: WireBytes): String = value.toBase64()
}

internal object DateCodec : FormatCodec<WireDate>("an RFC 3339 date with an offset") {
    override fun parse(text: String): WireDate? = DateText.parse(text)

    override fun format(value: WireDate): String? = DateText.format(value.epochMilliseconds)
}

internal object DayCodec : FormatCodec<WireDate>("a day, such as 2026-03-01") {
    override fun parse(text: String): WireDate? = DateText.parseDay(text)

    override fun format(value: WireDate): String? = DateText.format(value.epochMilliseconds)?.take(DateText.DAY_LENGTH)
}

/** A date as a number that counts from 1970, in steps of [unit] milliseconds. */
internal class EpochCodec(private val unit: Double, private val expected: String) :
    ScalarCodec<WireDate>(JsonKind.NUMBER) {
    override fun read(document: WireDocument, token: Int): WireDate {
        document.require(token, JsonKind.NUMBER, expected)
        val exact = document.number(token) * unit
        // A half rounds away from zero.
        val milliseconds = if (exact < 0) -Math.round(-exact) else Math.round(exact)
        if (milliseconds !in DateText.FIRST..DateText.LAST) {
            throw document.misfit(token, WireException.OUT_OF_RANGE, DateText.RANGE)
        }
        return WireDate(milliseconds)
    }

    override fun write(value: WireDate, writer: JsonWriter) {
        if (value.epochMilliseconds !in DateText.FIRST..DateText.LAST) throw writer.outOfRange(DateText.RANGE)
        writer.double(value.epochMilliseconds / unit)
    }
}
