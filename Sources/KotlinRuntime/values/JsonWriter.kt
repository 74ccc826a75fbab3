package uigen

/**
 * Writes compact JSON, spelt as Swift's runtime spells it.
 *
 * Every member is written with a comma before it, and [close] turns the first comma into the opening bracket.
 *
 * @property isRedacting Whether `sensitive` values are to be hidden.
 */
internal class JsonWriter(val isRedacting: Boolean = false, private val buffers: Buffers = Buffers()) {
    private var chars: CharArray = buffers.chars
    private var size: Int = 0
    private var depth: Int = 0
    private var embeddings: Int = 0

    /** What the codecs of nodes and messages need to know. Others leave it alone. */
    var context: Any? = null

    /** Starts an array or an object, and gives what [close] needs. */
    fun open(): Int {
        if (++depth > WireLimits.DEPTH) throw WireLimits.tooDeep()
        return size
    }

    fun close(start: Int, opening: Char, closing: Char) {
        reserve(2)
        if (size == start) size++
        chars[start] = opening
        chars[size++] = closing
        depth--
    }

    /** Call [item] before each item. */
    inline fun array(items: () -> Unit) {
        val start = open()
        items()
        close(start, '[', ']')
    }

    /** Call [key] before each value. */
    inline fun obj(entries: () -> Unit) {
        val start = open()
        entries()
        close(start, '{', '}')
    }

    fun item(): Unit = raw(',')

    fun key(key: String) {
        raw(',')
        string(key)
        raw(':')
    }

    fun nothing(): Unit = raw("null")

    fun bool(value: Boolean) {
        // Without a branch, which no processor could predict.
        val length = if (value) 4 else 5
        val offset = 5 * (length - 4)
        reserve(5)
        for (index in 0..4) chars[size + index] = booleans[offset + index]
        size += length
    }

    fun long(value: Long) {
        if (value !in -WireLimits.INT..WireLimits.INT) throw outOfRange(WireLimits.INT_RANGE)
        reserve(LONGEST_NUMBER)
        if (value < 0) chars[size++] = '-'
        size = Digits.write(Math.abs(value), chars, size)
    }

    /** Writes the shortest text that reads back as the same number. */
    fun double(value: Double) {
        val magnitude = Math.abs(value)
        // Most numbers are short decimals, which need no general algorithm.
        val millionths = (magnitude * 1e6 + 0.5).toLong()
        if (magnitude >= 1e9 || millionths / 1e6 != magnitude) return rareDouble(value)
        reserve(LONGEST_NUMBER)
        if (value < 0) chars[size++] = '-'
        val point = Digits.write(millionths / 1_000_000, chars, size)
        size = Digits.writeFraction((millionths % 1_000_000).toInt(), chars, point)
    }

    private fun rareDouble(value: Double) {
        val magnitude = Math.abs(value)
        when {
            !value.isFinite() -> string(DoubleCodec.nameOf(value))
            magnitude <= WireLimits.INT && value == Math.rint(value) -> long(value.toLong())
            else -> raw((if (value < 0) "-" else "") + ShortestDecimal.spell(magnitude))
        }
    }

    fun string(text: String) {
        reserve(text.length + 2)
        val chars = chars
        val start = size + 1
        val end = start + text.length
        chars[start - 1] = '"'
        text.toCharArray(chars, start)
        for (index in start until end) {
            if (!JsonString.isPlain(chars[index])) {
                size = index
                return escapeRest(text, index - start)
            }
        }
        chars[end] = '"'
        size = end + 1
    }

    private fun escapeRest(text: String, start: Int) {
        var index = start
        while (index < text.length) {
            val character = text[index++]
            when {
                JsonString.isPlain(character) -> raw(character)

                !character.isSurrogate() -> escape(character)

                text.codePointAt(index - 1) == character.code -> raw('\uFFFD')

                else -> {
                    raw(character)
                    raw(text[index++])
                }
            }
        }
        raw('"')
    }

    private fun escape(character: Char) {
        raw('\\')
        when (character) {
            '"', '\\' -> raw(character)
            '\n' -> raw('n')
            '\r' -> raw('r')
            '\t' -> raw('t')
            else -> raw("u" + character.code.toString(16).padStart(4, '0'))
        }
    }

    fun value(value: WireValue) {
        when (value) {
            is WireValue.Null -> nothing()

            is WireValue.Bool -> bool(value.value)

            is WireValue.Number -> double(value.value)

            is WireValue.Text -> string(value.value)

            is WireValue.Array -> array {
                for (item in value.items) {
                    item()
                    value(item)
                }
            }

            is WireValue.Object -> obj {
                for ((key, member) in value.entries) {
                    key(key)
                    value(member)
                }
            }
        }
    }

    /** Writes a string that holds what [write] writes. */
    fun embedding(write: () -> Unit) {
        if (++embeddings > WireLimits.EMBEDDINGS) throw WireLimits.tooManyEmbeddings()
        val start = open()
        write()
        val content = String(chars, start, size - start)
        size = start
        depth--
        embeddings--
        string(content)
    }

    /** Writes a `sensitive` value. A `null` hides nothing, and stays. */
    fun secret(write: () -> Unit) {
        val start = size
        write()
        if (!isRedacting || chars[start] == 'n') return
        size = start
        string(Secrets.PLACEHOLDER)
    }

    fun outOfRange(expected: String): WireException = WireException(WireException.OUT_OF_RANGE, "", expected, "another")

    /** Appends what is JSON already, such as a key with its comma and its colon. */
    fun raw(text: CharArray) {
        reserve(text.size)
        text.copyInto(chars, size)
        size += text.size
    }

    private fun raw(text: String) {
        reserve(text.length)
        text.toCharArray(chars, size)
        size += text.length
    }

    private fun raw(character: Char) {
        reserve(1)
        chars[size++] = character
    }

    private fun reserve(count: Int) {
        if (count > chars.size - size) grow(count)
    }

    private fun grow(count: Int) {
        chars = chars.copyOf(maxOf(size + count, chars.size * 2, 256))
        buffers.chars = chars
    }

    override fun toString(): String = String(chars, 0, size)

    companion object {
        /** With room for what [Digits] scribbles past the end. */
        private const val LONGEST_NUMBER: Int = 24
        private val booleans: CharArray = "true false".toCharArray()

        /** The text that [write] writes. Every fault comes out as a [WireException]. */
        inline fun write(isRedacting: Boolean = false, write: (JsonWriter) -> Unit): String =
            Buffers.lend { CallStack.guarding { JsonWriter(isRedacting, it).also(write).toString() } }
    }
}
