package uigen

import java.util.UUID

/** What the built-in types ask of a string. Java's own parsers are laxer or stricter than the other languages. */
internal object TextFormats {
    /** A scheme, a colon, and at least one more character, with no space or control character. */
    fun isUrl(text: String): Boolean {
        val colon = text.indexOf(':')
        if (colon < 1 || colon == text.lastIndex || !isLetter(text[0])) return false
        for (index in 1 until colon) {
            val character = text[index]
            if (!isLetter(character) && character !in '0'..'9' && character !in "+.-") return false
        }
        return text.none { it <= ' ' || it == '\u007F' }
    }

    /** Reads hex digits of either case, grouped 8-4-4-4-12. */
    fun uuid(text: String): UUID? {
        if (text.length != 36) return null
        var high = 0L
        var low = 0L
        for (index in text.indices) {
            if (index == 8 || index == 13 || index == 18 || index == 23) {
                if (text[index] != '-') return null
                continue
            }
            val digit = hexValue(text[index]).toLong()
            if (digit < 0) return null
            if (index < 18) high = high shl 4 or digit else low = low shl 4 or digit
        }
        return UUID(high, low)
    }

    /** Negative if it is no hex digit. */
    fun hexValue(character: Char): Int = when (character) {
        in '0'..'9' -> character - '0'
        in 'a'..'f' -> character - 'a' + 10
        in 'A'..'F' -> character - 'A' + 10
        else -> -1
    }

    /** Whether a text could be a misspelt name, and so may be shown where a secret could have strayed. */
    fun isNameLike(text: String): Boolean =
        text.length <= 64 && text.encodeToByteArray().size <= 64 && text.none { it <= ' ' || it in "{[\"=&" }

    /** Whether a text starts as an object or an array does. */
    fun maySpellJson(text: String): Boolean = text.firstOrNull { it > ' ' }.let { it == '{' || it == '[' }

    /** Folds ASCII letters, and no others. */
    fun folded(text: String): String =
        String(CharArray(text.length) { if (text[it] in 'A'..'Z') text[it] + ('a' - 'A') else text[it] })

    private fun isLetter(character: Char): Boolean = character in 'a'..'z' || character in 'A'..'Z'
}
