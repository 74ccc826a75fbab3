package uigen

/** Dates as text, in the Gregorian calendar. `java.time` needs Android's API 26. */
internal object DateText {
    const val RANGE: String = "a date in the years 0 to 9999"
    const val FIRST: Long = -62_167_219_200_000
    const val LAST: Long = 253_402_300_799_999
    const val DAY_LENGTH: Int = 10
    private const val DAY: Long = 86_400_000

    /** Reads RFC 3339 with an offset, upper-case `T` and `Z`, and no leap second. It drops parts of a millisecond. */
    fun parse(text: String): WireDate? {
        if (text.length < 20 || text[10] != 'T' || text[13] != ':' || text[16] != ':') return null
        val day = startOfDay(text) ?: return null
        val hour = twoDigits(text, 11)
        val minute = twoDigits(text, 14)
        val second = twoDigits(text, 17)
        if (hour !in 0..23 || minute !in 0..59 || second !in 0..59) return null

        var end = 19
        var millisecond = 0
        if (text[end++] == '.') {
            while (end < text.length && text[end] in '0'..'9') end++
            if (end == 20) return null
            for (index in 20..22) millisecond = millisecond * 10 + if (index < end) text[index] - '0' else 0
        } else {
            end = 19
        }
        val offset = offsetInMinutes(text, end) ?: return null
        return WireDate(day + ((hour * 60 + minute - offset) * 60 + second) * 1000L + millisecond)
    }

    /** Reads a day such as `2026-03-01`, as its start in UTC. */
    fun parseDay(text: String): WireDate? = if (text.length == DAY_LENGTH) startOfDay(text)?.let(::WireDate) else null

    /** As `2026-03-01T09:30:00.000Z`. Null outside the years 0 to 9999. */
    fun format(milliseconds: Long): String? {
        if (milliseconds !in FIRST..LAST) return null
        val daysSinceYearZero = ((milliseconds - FIRST) / DAY).toInt()
        val time = ((milliseconds - FIRST) % DAY).toInt()
        val days = daysSinceYearZero + (FIRST / DAY).toInt()
        var year = daysSinceYearZero * 400 / 146_097 + 1
        while (daysSince1970(year, 1) > days) year--
        var month = 12
        while (daysSince1970(year, month) > days) month--

        val text = "0000-00-00T00:00:00.000Z".toCharArray()
        fill(text, 3, year)
        fill(text, 6, month)
        fill(text, 9, days - daysSince1970(year, month) + 1)
        fill(text, 12, time / 3_600_000)
        fill(text, 15, time / 60_000 % 60)
        fill(text, 18, time / 1000 % 60)
        fill(text, 22, time % 1000)
        return String(text)
    }

    private fun fill(text: CharArray, last: Int, number: Int) {
        var index = last
        var rest = number
        while (rest > 0) {
            text[index--] = '0' + rest % 10
            rest /= 10
        }
    }

    private fun startOfDay(text: String): Long? {
        val century = twoDigits(text, 0)
        val yearOfCentury = twoDigits(text, 2)
        val month = twoDigits(text, 5)
        if (text[4] != '-' || text[7] != '-' || century < 0 || yearOfCentury < 0 || month !in 1..12) return null
        val year = century * 100 + yearOfCentury
        val first = daysSince1970(year, month)
        val next = daysSince1970(year + month / 12, month % 12 + 1)
        val day = first + twoDigits(text, 8) - 1
        return if (day in first until next) day * DAY else null
    }

    private fun offsetInMinutes(text: String, start: Int): Int? {
        if (text.length == start + 1 && text[start] == 'Z') return 0
        if (text.length != start + 6 || text[start] !in "+-" || text[start + 3] != ':') return null
        val hours = twoDigits(text, start + 1)
        val minutes = twoDigits(text, start + 4)
        if (hours !in 0..23 || minutes !in 0..59) return null
        return (hours * 60 + minutes) * if (text[start] == '-') -1 else 1
    }

    /** Negative if they aren't digits. */
    private fun twoDigits(text: String, start: Int): Int {
        val tens = text[start] - '0'
        val ones = text[start + 1] - '0'
        return if (tens in 0..9 && ones in 0..9) tens * 10 + ones else -1
    }

    /** Of the first day of a month. */
    private fun daysSince1970(year: Int, month: Int): Int {
        // Years start in March here, so that the leap day comes last, and 400 early, so that none is negative.
        val years = year + if (month > 2) 400 else 399
        val months = (month + 9) % 12
        return years * 365 + years / 4 - years / 100 + years / 400 + (153 * months + 2) / 5 - 865_565
    }
}
