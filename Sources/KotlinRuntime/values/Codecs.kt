package uigen

import java.util.UUID

/** The codecs of the built-in types, by their names in a schema. */
public object Codecs {
    public val string: WireCodec<String> get() = StringCodec
    public val int: WireCodec<Long> get() = LongCodec
    public val double: WireCodec<Double> get() = DoubleCodec
    public val bool: WireCodec<Boolean> get() = BoolCodec
    public val any: WireCodec<WireValue> get() = WireValue
    public val url: WireCodec<String> get() = UrlCodec
    public val uuid: WireCodec<UUID> get() = UuidCodec
    public val bytes: WireCodec<WireBytes> get() = BytesCodec
    public val date: WireCodec<WireDate> get() = DateCodec

    /** A `date` with `as: day`. */
    public val day: WireCodec<WireDate> get() = DayCodec

    /** A `date` with `as: seconds`. */
    public val seconds: WireCodec<WireDate> = EpochCodec(1000.0, "a number of seconds since 1970")

    /** A `date` with `as: milliseconds`. */
    public val milliseconds: WireCodec<WireDate> = EpochCodec(1.0, "a number of milliseconds since 1970")
}
