package uigen

import java.util.Date

/** A moment, to the millisecond: what a schema's `date` holds, whatever its form on the wire. */
public class WireDate(public val epochMilliseconds: Long) : Comparable<WireDate> {
    public constructor(date: Date) : this(date.time)

    /** The same moment as a `java.util.Date`. */
    public fun toDate(): Date = Date(epochMilliseconds)

    override fun compareTo(other: WireDate): Int = epochMilliseconds.compareTo(other.epochMilliseconds)

    override fun equals(other: Any?): Boolean = other is WireDate && epochMilliseconds == other.epochMilliseconds

    override fun hashCode(): Int = epochMilliseconds.hashCode()

    /** RFC 3339 in UTC, such as `2026-03-01T09:30:00.000Z`. */
    override fun toString(): String = DateText.format(epochMilliseconds) ?: "WireDate($epochMilliseconds)"

    public companion object {
        /** The present moment. */
        public fun now(): WireDate = WireDate(System.currentTimeMillis())

        /**
         * Reads an RFC 3339 date with an offset, such as `2026-03-01T09:30:00+01:00`.
         *
         * @throws WireException if it is none.
         */
        public fun parse(text: String): WireDate = Codecs.date.fromValue(WireValue.Text(text))
    }
}
