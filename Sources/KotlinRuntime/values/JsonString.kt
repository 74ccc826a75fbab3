package uigen

/** The text between a JSON string's quotes. */
internal object JsonString {
    private val plain: BooleanArray = BooleanArray(256) { it >= ' '.code && it != '"'.code && it != '\\'.code }

    /** Whether a character always stands for itself. Writers escape U+2028 and U+2029, which end a script's line. */
    fun isPlain(character: Char): Boolean = when {
        character.code < plain.size -> plain[character.code]
        else -> character !in '\u2028'..'\u2029' && !character.isSurrogate()
    }

    /** The content of a string that has been scanned. Half of a surrogate pair becomes U+FFFD. */
    fun unescape(chars: CharArray, start: Int, end: Int): String {
        val content = CharArray(end - start)
        var size = 0
        var index = start
        var hasSurrogates = false
        while (index < end) {
            var character = chars[index++]
            if (character == '\\') {
                character = when (val letter = chars[index++]) {
                    'b' -> '\b'
                    'f' -> '\u000C'
                    'n' -> '\n'
                    'r' -> '\r'
                    't' -> '\t'
                    'u' -> (1..4).fold(0) { code, _ -> code * 16 + TextFormats.hexValue(chars[index++]) }.toChar()
                    else -> letter
                }
            }
            if (character.isSurrogate()) hasSurrogates = true
            content[size++] = character
        }
        if (hasSurrogates) replaceLoneSurrogates(content, size)
        return String(content, 0, size)
    }

    private fun replaceLoneSurrogates(content: CharArray, size: Int) {
        var index = 0
        while (index < size) {
            val scalar = Character.codePointAt(content, index, size)
            if (scalar in Char.MIN_SURROGATE.code..Char.MAX_SURROGATE.code) content[index] = '\uFFFD'
            index += Character.charCount(scalar)
        }
    }
}
