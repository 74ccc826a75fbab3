package uigen

/** Standard base64. Java's own needs Android's API 26. */
internal object Base64Text {
    private const val ALPHABET: String = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
    private val digits: IntArray = IntArray(128) { ALPHABET.indexOf(it.toChar()) }

    /** How many bytes the text stands for, if it is base64. */
    fun byteCount(text: String): Int = digitCount(text).let { it / 4 * 3 + it % 4 * 3 / 4 }

    /** Null if the text is no base64. Its padding may be whole or absent. */
    fun decode(text: String): ByteArray? {
        val end = digitCount(text)
        if (end % 4 == 1) return null
        val bytes = ByteArray(byteCount(text))
        var size = 0
        var bits = 0
        for (index in 0 until end) {
            val code = text[index].code
            if (code >= digits.size || digits[code] < 0) return null
            bits = bits shl 6 or digits[code]
            val place = index and 3
            if (place > 0) bytes[size++] = (bits shr 6 - 2 * place).toByte()
        }
        return bytes
    }

    fun encode(bytes: ByteArray): String {
        val text = CharArray((bytes.size + 2) / 3 * 4)
        var size = 0
        for (start in bytes.indices step 3) {
            val count = minOf(3, bytes.size - start)
            var bits = 0
            for (place in 0 until count) bits = bits or (bytes[start + place].toInt() and 0xFF shl 16 - 8 * place)
            for (place in 0..3) text[size++] = if (place > count) '=' else ALPHABET[bits shr 18 - 6 * place and 63]
        }
        return String(text)
    }

    private fun digitCount(text: String): Int = when {
        text.length % 4 != 0 -> text.length
        text.endsWith("==") -> text.length - 2
        text.endsWith('=') -> text.length - 1
        else -> text.length
    }
}
