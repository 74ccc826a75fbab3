package uigen

/**
 * A `pattern` as uigen compiled it: an automaton that takes one step for each Unicode scalar.
 *
 * @param table The automaton, in pieces that a class file can hold.
 */
@InternalUigenApi
public class WirePattern(internal val source: String, vararg table: String) {
    private val automaton: Automaton by lazy { Automaton(table.joinToString("")) }

    internal fun matches(text: String): Boolean = automaton.matches(text)
}

/** Swift's `Automaton` gives the format of the table, and the same verdicts. */
private class Automaton(private val table: String) {
    private var position: Int = 0
    private val classCount: Int = next()
    private val accepts: BooleanArray = BooleanArray(next())
    private val start: Int = next()
    private val rangeStarts: IntArray = IntArray(next())
    private val rangeClasses: IntArray = IntArray(rangeStarts.size)

    /** The next state, at `state * classCount + class`. */
    private val targets: ShortArray = ShortArray(accepts.size * classCount)

    init {
        var scalar = 0
        for (index in rangeStarts.indices) {
            scalar += next()
            rangeStarts[index] = scalar
            rangeClasses[index] = next()
        }
        accepts[ACCEPTED] = true
        var state = ACCEPTED + 1
        while (state < accepts.size) state = unpackRow(state)
    }

    private val asciiClasses: IntArray = IntArray(128, ::searchClass)

    fun matches(text: String): Boolean {
        var state = start
        var index = 0
        while (state > ACCEPTED && index < text.length) {
            val scalar = text.codePointAt(index)
            index += Character.charCount(scalar)
            val scalarClass = if (scalar < asciiClasses.size) asciiClasses[scalar] else searchClass(scalar)
            state = targets[state * classCount + scalarClass].toInt()
        }
        return accepts[state]
    }

    /** Fills in the run of states that share a row, and gives the state after it. */
    private fun unpackRow(first: Int): Int {
        val head = next()
        val end = first + head / 2
        accepts.fill(head % 2 == 1, first, end)
        var column = 0
        while (column < classCount) {
            val move = next()
            val width = next()
            for (state in first until end) {
                val place = state * classCount + column
                targets.fill(target(move, state).toShort(), place, place + width)
            }
            column += width
        }
        return end
    }

    private fun target(move: Int, state: Int): Int = when {
        move <= ACCEPTED -> move
        move % 2 == 0 -> state + move / 2 - 1
        else -> state - move / 2
    }

    private fun searchClass(scalar: Int): Int {
        val place = rangeStarts.binarySearch(scalar)
        return rangeClasses[if (place >= 0) place else -place - 2]
    }

    /** Numbers are in base 26, with the last digit in lower case. */
    private fun next(): Int {
        var number = 0
        do {
            val digit = table[position++]
            number = number * 26 + (digit.code and 0x1F) - 1
        } while (digit < 'a')
        return number
    }

    private companion object {
        /** The state that accepts whatever follows. The one before it refuses whatever follows. */
        const val ACCEPTED: Int = 1
    }
}
