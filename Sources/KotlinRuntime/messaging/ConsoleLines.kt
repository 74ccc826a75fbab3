package uigen

/** Spreads a record over lines that logcat, which cuts an entry at about 4 KiB, leaves whole. */
internal object ConsoleLines {
    private const val MAX_BYTES: Int = 3000
    private const val QUOTE_BYTES: Int = 2

    /** `[uigen] JSON`, or else lines of `[uigen ID I/N] "PIECE"`, which `uigen validate` joins. */
    fun of(record: String): List<String> {
        if (record.sumOf(::byteCount) <= MAX_BYTES) return listOf("[uigen] $record")
        val id = randomLogName()
        val pieces = piecesOf(record)
        return pieces.mapIndexed { index, piece -> "[uigen $id ${index + 1}/${pieces.size}] \"$piece\"" }
    }

    /** The contents of string literals. A record is compact JSON, so it has no control character to escape. */
    private fun piecesOf(record: String): List<String> {
        val pieces = mutableListOf<String>()
        val piece = StringBuilder()
        var size = QUOTE_BYTES
        for (char in record) {
            val isEscaped = char == '"' || char == '\\'
            val width = if (isEscaped) 2 else byteCount(char)
            // The first half of a pair keeps room for the second.
            val needed = if (char.isHighSurrogate()) 2 * width else width
            if (size + needed > MAX_BYTES) {
                pieces += piece.toString()
                piece.clear()
                size = QUOTE_BYTES
            }
            if (isEscaped) piece.append('\\')
            piece.append(char)
            size += width
        }
        return pieces + piece.toString()
    }

    /** In Java's modified UTF-8, which is how text reaches the log: each half of a surrogate pair takes three. */
    private fun byteCount(char: Char): Int = when {
        char < '\u0080' -> 1
        char < '\u0800' -> 2
        else -> 3
    }
}
