package android.util

import java.util.concurrent.CopyOnWriteArrayList

object Log {
    /** The most that an entry holds of its tag and its text. */
    private const val PAYLOAD_BYTES = 4065

    /** The tests' view of the log, as `adb logcat` prints it. Android has no such property. */
    val lines: MutableList<String> = CopyOnWriteArrayList()

    @JvmStatic
    fun i(tag: String?, message: String): Int = add('I', tag, message)

    @JvmStatic
    fun w(tag: String?, message: String): Int = add('W', tag, message)

    private fun add(level: Char, tag: String?, message: String): Int {
        val kept = message.toByteArray().take(PAYLOAD_BYTES - tag.orEmpty().length).toByteArray()
        lines += "01-02 03:04:05.678  4242  4242 $level $tag   : ${kept.decodeToString()}"
        return kept.size
    }
}
