package uigen

/** Writes decimal digits three at a time, with few branches. It may scribble on two characters past the end. */
internal object Digits {
    /** For each number under 1,000: its digits, a byte each, and how many it needs, whole and as a fraction. */
    private val groups: IntArray = IntArray(1000) { number ->
        val length = when {
            number > 99 -> 3
            number > 9 -> 2
            else -> 1
        }
        val lengthAsFraction = when {
            number % 10 > 0 -> 3
            number % 100 > 0 -> 2
            else -> minOf(number, 1)
        }
        val digits = (number / 100) or (number / 10 % 10 shl 8) or (number % 10 shl 16) or 0x303030
        digits or (length shl 24) or (lengthAsFraction shl 26)
    }

    /** Writes a number that isn't negative, and gives the index after it. */
    fun write(number: Long, chars: CharArray, start: Int): Int {
        if (number < 1000) return writeFirst(number.toInt(), chars, start)
        val thousands = number / 1000
        val end = if (thousands < 1000) writeFirst(thousands.toInt(), chars, start) else write(thousands, chars, start)
        put(groups[(number - thousands * 1000).toInt()], chars, end)
        return end + 3
    }

    /** Writes a point and the digits up to the last that isn't 0, or nothing for 0, and gives the index after that. */
    fun writeFraction(millionths: Int, chars: CharArray, point: Int): Int {
        if (millionths == 0) return point
        val first = groups[millionths / 1000]
        chars[point] = '.'
        put(first, chars, point + 1)
        if (millionths % 1000 == 0) return point + 1 + (first shr 26)
        val second = groups[millionths % 1000]
        put(second, chars, point + 4)
        return point + 4 + (second shr 26)
    }

    private fun writeFirst(number: Int, chars: CharArray, start: Int): Int {
        val group = groups[number]
        val length = group shr 24 and 3
        put(group shr 8 * (3 - length), chars, start)
        return start + length
    }

    private fun put(group: Int, chars: CharArray, start: Int) {
        chars[start] = (group and 0xFF).toChar()
        chars[start + 1] = (group shr 8 and 0xFF).toChar()
        chars[start + 2] = (group shr 16 and 0xFF).toChar()
    }
}
