package suite

import uigen.WireCodec
import uigen.WireException
import java.util.concurrent.FutureTask
import kotlin.test.assertEquals

/** Null if the work succeeds. Any other exception fails the test. */
fun faultOf(work: () -> Any?): WireException? = try {
    work()
    null
} catch (error: WireException) {
    error
}

/** The code and the pointer with which the text is refused. */
fun WireCodec<*>.verdict(json: String) = faultOf { fromJson(json) }?.let { "${it.code} ${it.pointer}".trim() }

fun <T> WireCodec<T>.rewrite(json: String) = toJson(fromJson(json))

fun WireCodec<*>.assertKeeps(vararg texts: String) {
    for (json in texts) assertEquals(json, rewrite(json))
}

fun nested(opening: String, core: String, closing: String, times: Int) =
    opening.repeat(times) + core + closing.repeat(times)

/** Android gives its threads about 1 MiB. */
fun onSmallStack(work: () -> Unit) {
    FutureTask(work).also { Thread(null, it, "small stack", 1L shl 20).start() }.get()
}
