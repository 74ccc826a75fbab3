package uigen

/** Bytes that can't change, and are equal by content: what a schema's `bytes` holds. */
public class WireBytes private constructor(private val bytes: ByteArray, public val size: Int) {
    /** Copies [bytes]. */
    public constructor(bytes: ByteArray) : this(bytes.copyOf(), bytes.size)

    /** The byte at [index]. */
    public operator fun get(index: Int): Byte = bytes[index]

    /** A copy of the bytes. */
    public fun toByteArray(): ByteArray = bytes.copyOf()

    /** Standard base64, with padding. */
    public fun toBase64(): String = Base64Text.encode(bytes)

    override fun equals(other: Any?): Boolean = other is WireBytes && bytes.contentEquals(other.bytes)

    override fun hashCode(): Int = bytes.contentHashCode()

    override fun toString(): String = if (size == 1) "1 byte" else "$size bytes"

    public companion object {
        /**
         * Reads standard base64, fully padded or not at all.
         *
         * @throws WireException if it is none.
         */
        public fun fromBase64(text: String): WireBytes = Codecs.bytes.fromValue(WireValue.Text(text))

        internal fun decode(text: String): WireBytes? = Base64Text.decode(text)?.let { WireBytes(it, it.size) }
    }
}
