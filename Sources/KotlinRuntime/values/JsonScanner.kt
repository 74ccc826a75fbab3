package uigen

/**
 * Checks JSON text and lays it out flat, so that codecs can look keys up, skip and try again without a second scan.
 *
 * Each value and each key is a token of two numbers. A container's members follow it, and a key precedes its value.
 *
 * | head | high half of the body | low half |
 * |---|---|---|
 * | `BOOL` | 1 for true | |
 * | `NUMBER` | the double's high bits | its low bits |
 * | `STRING`, with [ESCAPED] if need be, or a key's [KeyMark] | where its content starts | where that ends |
 * | `ARRAY`, `OBJECT` | how many members it has | the token after them |
 */
internal class JsonScanner(private val text: String, private val buffers: Buffers = Buffers()) {
    /** The text and a NUL, at which every loop stops, so that none needs to look out for the end. */
    val chars: CharArray = buffers.chars(text.length + 1)

    var tape: LongArray = buffers.tape
        private set

    init {
        text.toCharArray(chars)
        chars[text.length] = '\u0000'
    }

    /** How deep the value is nested. */
    var depth: Int = 0
        private set

    /** @throws WireException if the text from [start] on isn't one JSON value, or is too deep. */
    fun scan(start: Int) {
        val chars = chars
        var index = start
        var token = 0
        var level = 0
        // The innermost open container. Until it closes, the low half of its body is the one around it.
        var open = -1
        var isInObject = false
        while (true) {
            if (token + 2 * WIDTH > tape.size) grow()
            index = skipSpace(index)
            if (isInObject) {
                index = key(index, token)
                token += WIDTH
            }
            val first = chars[index]
            if (first == '"') {
                index = string(index + 1, token)
            } else if (first == '{' || first == '[') {
                if (level == WireLimits.DEPTH) throw WireLimits.tooDeep()
                if (level == depth) depth++
                val kind = if (first == '{') JsonKind.OBJECT else JsonKind.ARRAY
                index = skipSpace(index + 1)
                // In ASCII, each closing bracket comes two after its opening one.
                if (chars[index] != first + 2) {
                    put(token, kind, 0, open)
                    open = token
                    token += WIDTH
                    isInObject = first == '{'
                    level++
                    continue
                }
                put(token, kind, 0, token + WIDTH)
                index++
            } else {
                index = if (first.code > '9'.code) word(index, token) else number(index, token)
            }
            token += WIDTH

            while (true) {
                if (open < 0) return finish(endOfSpace(index))
                index = skipSpace(index)
                val body = tape[open + 1] + pair(1, 0)
                tape[open + 1] = body
                val next = chars[index++]
                if (next == ',') break
                val closer = if (isInObject) '}' else ']'
                if (next != closer) fail("expected ',' or '$closer'", index - 1)
                tape[open + 1] = pair((body shr 32).toInt(), token)
                open = body.toInt()
                isInObject = open >= 0 && tape[open].toInt() == JsonKind.OBJECT
                level--
            }
        }
    }

    private fun finish(end: Int) {
        if (end < text.length) fail("unexpected text after the JSON value", end)
    }

    private fun grow() {
        tape = tape.copyOf(maxOf(tape.size * 2, minOf(text.length / 3, 1 shl 19) + 2 * WIDTH))
        buffers.tape = tape
    }

    private fun put(token: Int, head: Long, body: Long) {
        tape[token] = head
        tape[token + 1] = body
    }

    private fun put(token: Int, kind: Int, high: Int, low: Int): Unit = put(token, kind.toLong(), pair(high, low))

    private fun pair(high: Int, low: Int): Long = high.toLong() shl 32 or (low.toLong() and 0xFFFFFFFF)

    // Comparing characters as such would call a function.
    private fun skipSpace(start: Int): Int = if (chars[start].code > ' '.code) start else endOfSpace(start)

    private fun endOfSpace(start: Int): Int {
        var index = start
        while (chars[index].let { it == ' ' || it == '\n' || it == '\r' || it == '\t' }) index++
        return index
    }

    private fun endOfPlain(start: Int): Int {
        val chars = chars
        var index = start
        while (JsonString.isPlain(chars[index])) index++
        return index
    }

    // Each of these puts one token on the tape, and gives the index after its text.

    private fun key(start: Int, token: Int): Int {
        if (chars[start] != '"') fail("expected a key in double quotes", start)
        val chars = chars
        var end = start + 1
        var mark = 0L
        while (KeyMark.canHold(chars[end])) mark = KeyMark.append(mark, chars[end++])
        val isMarked = chars[end] == '"'
        if (isMarked) put(token, mark + JsonKind.STRING, pair(start + 1, end))
        val colon = skipSpace(if (isMarked) end + 1 else restOfString(start + 1, end, token))
        if (chars[colon] != ':') fail("expected ':' after the key", colon)
        return skipSpace(colon + 1)
    }

    private fun word(start: Int, token: Int): Int = when (chars[start]) {
        't' -> word(start, token, "true", JsonKind.BOOL, 1)
        'f' -> word(start, token, "false", JsonKind.BOOL, 0)
        'n' -> word(start, token, "null", JsonKind.NULL, 0)
        else -> fail(EXPECTED_VALUE, start)
    }

    private fun word(start: Int, token: Int, word: String, kind: Int, value: Int): Int {
        for (offset in 1 until word.length) {
            if (chars[start + offset] != word[offset]) fail(EXPECTED_VALUE, start + offset)
        }
        put(token, kind, value, 0)
        return start + word.length
    }

    private fun string(start: Int, token: Int): Int {
        val end = endOfPlain(start)
        if (chars[end] != '"') return restOfString(start, end, token)
        put(token, JsonKind.STRING, start, end)
        return end + 1
    }

    private fun restOfString(start: Int, plainEnd: Int, token: Int): Int {
        var index = plainEnd
        var kind = JsonKind.STRING
        while (true) {
            index = endOfPlain(index)
            val character = chars[index++]
            if (character == '"') break
            if (character.code < ' '.code) fail("the string holds a raw control character or line break", index - 1)
            if (character.isHighSurrogate() && chars[index].isLowSurrogate()) {
                index++
            } else {
                kind = JsonKind.STRING or ESCAPED
                if (character == '\\') index = endOfEscape(index)
            }
        }
        put(token, kind, start, index - 1)
        return index
    }

    private fun endOfEscape(letter: Int): Int {
        when (chars[letter]) {
            '"', '\\', '/', 'b', 'f', 'n', 'r', 't' -> return letter + 1

            'u' -> for (index in letter + 1..letter + 4) {
                if (TextFormats.hexValue(chars[index]) < 0) fail(BAD_ESCAPE, index)
            }

            else -> fail(BAD_ESCAPE, letter)
        }
        return letter + 5
    }

    private fun number(start: Int, token: Int): Int {
        val chars = chars
        val first = if (chars[start] == '-') start + 1 else start
        var index = first
        var digits = 0L
        while (chars[index] in '0'..'9') digits = digits * 10 + (chars[index++] - '0')
        if (index == first) fail(if (index == start) EXPECTED_VALUE else BAD_NUMBER, index)
        if (chars[first] == '0' && index > first + 1) fail(BAD_NUMBER, start)
        var places = 0
        if (chars[index] == '.') {
            val fraction = ++index
            while (chars[index] in '0'..'9') digits = digits * 10 + (chars[index++] - '0')
            places = index - fraction
            if (places == 0) fail(BAD_NUMBER, index)
        }
        val hasExponent = chars[index] == 'e' || chars[index] == 'E'
        if (hasExponent) index = endOfExponent(index + 1)

        // Where the digits and the power of ten are both exact, one division rounds correctly.
        val value = if (hasExponent || index - first > 18 || digits > WireLimits.INT) {
            // Zero loses its sign, which no writer writes, and which would make equal data classes differ.
            text.substring(start, index).toDouble() + 0.0
        } else {
            val whole = (if (first == start) digits else -digits).toDouble()
            whole / powersOfTen[places]
        }
        put(token, JsonKind.NUMBER.toLong(), value.toRawBits())
        return index
    }

    private fun endOfExponent(start: Int): Int {
        val first = if (chars[start] == '+' || chars[start] == '-') start + 1 else start
        var index = first
        while (chars[index] in '0'..'9') index++
        if (index == first) fail(BAD_NUMBER, index)
        return index
    }

    private fun fail(reason: String, index: Int): Nothing {
        val cause = if (index < text.length) reason else "the JSON ends too early"
        throw WireException(WireException.INVALID_JSON, "", "JSON", "a fault at character $index: $cause")
    }

    companion object {
        /** How many numbers a token takes. */
        const val WIDTH: Int = 2

        /** Marks a string that may not be its own content, as it has an escape or half of a surrogate pair. */
        const val ESCAPED: Int = 64

        private const val EXPECTED_VALUE: String = "expected a JSON value"
        private const val BAD_NUMBER: String = "the number is malformed"
        private const val BAD_ESCAPE: String = "the string holds an escape that JSON doesn't have"
        private val powersOfTen: DoubleArray = generateSequence(1.0) { it * 10 }.take(18).toList().toDoubleArray()
    }
}
