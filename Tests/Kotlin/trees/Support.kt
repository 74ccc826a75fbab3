package trees

import uigen.MessageException
import uigen.Recorder
import uigen.WireEncodable
import uigen.WireException
import uigen.WireValue
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith

val WireException.summary get() = "$code $pointer"

fun fault(block: () -> Unit) = assertFailsWith<WireException>(block = block).summary

/** JSON that is written over several lines. */
fun json(text: String) = text.lines().joinToString("") { it.trim() }

fun assertSameJson(expected: String, actual: WireEncodable, message: String? = null) =
    assertEquals(WireValue.fromJson(expected), WireValue.fromJson(actual.toJson()), message)

/** A node of pairs as a value. */
fun wrapped(node: String) = """{"${'$'}type":"node","value":$node}"""

fun nested(opening: String, core: String, closing: String, times: Int) =
    opening.repeat(times) + core + closing.repeat(times)

/** The codes that the hook hears during [block]. */
fun reported(block: () -> Unit): List<String> {
    val codes = mutableListOf<String>()
    val hook = MessageException.hook
    MessageException.hook = { codes += it.code.rawValue }
    try {
        block()
    } finally {
        MessageException.hook = hook
    }
    return codes
}

/** The bodies of what [block] records. */
fun recorded(block: Recorder.() -> Unit): List<String> =
    buildList { Recorder { add(WireValue.fromJson(it)["body"].toString()) }.block() }

fun onSmallStack(block: () -> Unit) {
    var outcome: Result<Unit>? = null
    Thread(null, { outcome = runCatching(block) }, "small", 1L shl 20).apply { start() }.join()
    checkNotNull(outcome).getOrThrow()
}
