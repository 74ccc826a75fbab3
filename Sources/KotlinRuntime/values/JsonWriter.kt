package uigen

/**
 * Writes compact JSON, spelt as Swift's runtime spells it.
 *
 * Every member is written with a comma before it, and [close] turns the first comma into the opening bracket.
 *
 * @property isRedacting Whether `sensitive` values are to be hidden.
 */
internal class JsonWriter(val isRedacting: Boolean = false) {
    private var chars: CharArray = CharArray(256)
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

    fun bool(value: Boolean): Unit = raw(if (value) "true" else "false")

    fun long(value: Long) {
        if (value !in -WireLimits.INT..WireLimits.INT) throw outOfRange(WireLimits.INT_RANGE)
        if (value < 0) raw('-')
        digits(Math.abs(value), 0)
    }

    /** Writes the shortest text that reads back as the same number. */
    fun double(value: Double) {
        val magnitude = Math.abs(value)
        val whole = value.toLong()
        if (whole.toDouble() == value && magnitude <= WireLimits.INT) return long(whole)
        if (!value.isFinite()) return string(DoubleCodec.nameOf(value))
        if (value < 0) raw('-')
        // Most fractions are short decimals, which need no general algorithm.
        var scaled = (magnitude * 1e6 + 0.5).toLong()
        if (magnitude >= 1e9 || scaled / 1e6 != magnitude) return raw(ShortestDecimal.spell(magnitude))
        var places = 6
        while (scaled % 10 == 0L) {
            scaled /= 10
            places--
        }
        digits(scaled, places)
    }

    /** Writes a number that isn't negative, with a point before its last [places] digits. */
    private fun digits(number: Long, places: Int) {
        var count = 1
        var bound = 10L
        while (number >= bound) {
            count++
            bound *= 10
        }
        val length = if (places == 0) count else maxOf(count, places + 1) + 1
        reserve(length)
        val chars = chars
        val start = size
        val point = if (places == 0) -1 else start + length - places - 1
        var rest = number
        for (index in start + length - 1 downTo start) {
            if (index == point) {
                chars[index] = '.'
            } else {
                val tens = rest / 10
                chars[index] = '0' + (rest - tens * 10).toInt()
                rest = tens
            }
        }
        size = start + length
    }

    fun string(text: String) {
        reserve(text.length + 2)
        val chars = chars
        val start = size + 1
        val end = start + text.length
        chars[start - 1] = '"'
        text.toCharArray(chars, start)
        for (index in start until end) {
            if (!isPlain(chars[index])) {
                size = index
                return escapeRest(text, index - start)
            }
        }
        chars[end] = '"'
        size = end + 1
    }

    /** U+2028 and U+2029 are escaped too, so that the result is valid in any script. */
    private fun isPlain(character: Char): Boolean = character >= ' ' && character != '"' && character != '\\' &&
        (character < '\u2028' || character > '\u2029' && !character.isSurrogate())

    private fun escapeRest(text: String, start: Int) {
        var index = start
        while (index < text.length) {
            val character = text[index++]
            when {
                isPlain(character) -> raw(character)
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
        if (count > chars.size - size) chars = chars.copyOf(maxOf(size + count, chars.size * 2))
    }

    override fun toString(): String = String(chars, 0, size)

    companion object {
        /** The text that [write] writes. Every fault comes out as a [WireException]. */
        inline fun write(isRedacting: Boolean = false, write: (JsonWriter) -> Unit): String =
            WireLimits.withinStack { JsonWriter(isRedacting).also(write).toString() }
    }
}
