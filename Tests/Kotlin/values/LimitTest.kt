package suite

import agenda.Slot
import edges.Chain
import edges.Desk
import edges.Heap
import edges.Ladder
import edges.Nest
import edges.Tower
import edges.Wrapping
import uigen.Codecs
import uigen.EnumCodec
import uigen.InternalUigenApi
import uigen.WireCodec
import uigen.WireEnum
import uigen.WireValue
import values.Comment
import java.io.File
import java.util.concurrent.CyclicBarrier
import java.util.concurrent.FutureTask
import java.util.concurrent.TimeUnit
import kotlin.test.assertEquals
import kotlin.test.assertNotEquals
import kotlin.test.assertTrue

class LimitTest {
    /** In a fresh JVM, whose classes aren't initialised and whose frames are the interpreter's. */
    fun `values at the depth limit fit a small stack, on several threads at once`() {
        val java = File(System.getProperty("java.home"), "bin/java").path
        val classPath = System.getProperty("java.class.path")
        val command = listOf(java, "-Xint", "-cp", classPath, "suite.LimitTestKt")
        val process = ProcessBuilder(command).redirectErrorStream(true).start()
        val hasEnded = process.waitFor(300, TimeUnit.SECONDS)
        if (!hasEnded) process.destroyForcibly()
        assertEquals("done", process.inputStream.reader().readText())
    }

    /** A class whose initialiser meets a full stack stays broken, so a second try on a larger one would come too late. */
    fun `the end of a deep value is first read on a large stack`() {
        fun reader(depth: Int): String {
            val lists = (1..depth).fold<Int, WireCodec<*>>(ThreadNames) { codec, _ -> codec.list() }
            val value = lists.fromJson(nested("[", "\"\"", "]", depth))
            return (generateSequence(value) { (it as? List<*>)?.single() }.last() as ThreadName).rawValue
        }
        assertEquals(Thread.currentThread().name, reader(128))
        assertNotEquals(Thread.currentThread().name, reader(129))
    }

    fun `one level more is refused`() = onSmallStack {
        assertEquals("limit-exceeded", WireValue.verdict(nested("[", "", "]", 513)))
        assertEquals("limit-exceeded", WireValue.verdict("[".repeat(1_000_000)))
        assertEquals("limit-exceeded", Desk.verdict("""{"unknown":${nested("[", "", "]", 512)}}"""))
        val comment = (1..512).fold(Comment("")) { parent, _ -> Comment("", parent) }
        assertEquals("limit-exceeded", faultOf { comment.toJson() }?.code)
    }

    fun `a value that holds itself is refused`() = onSmallStack {
        val items = mutableListOf<WireValue>()
        items += WireValue.Array(items)
        assertEquals("limit-exceeded", faultOf { items[0].toJson() }?.code)
        assertTrue("512" in items[0].toString())
    }

    fun `JSON may lie in 16 strings`() {
        val slot = (1..16).fold(Slot()) { inner, _ -> Slot(packed = inner) }
        assertEquals(slot, Slot.fromJson(slot.toJson()))
        assertEquals("limit-exceeded", faultOf { Slot(packed = slot).toJson() }?.code)
        val deeper = """{"packed":${Codecs.string.toJson(slot.toJson())}}"""
        assertEquals("limit-exceeded " + "/packed".repeat(17), Slot.verdict(deeper))
    }

    fun `a string counts as a level, and so does its content`() {
        fun packed(levels: Int) = """{"packed":"{\"unknown\":${nested("[", "", "]", levels)}}"}"""
        assertEquals(null, Slot.verdict(packed(509)))
        assertEquals("limit-exceeded /packed", Slot.verdict(packed(510)))
    }

    /** Each level's first branch fails only after reading all that is inside it. */
    fun `nested oneOfs take no exponential time`() {
        Nest.assertKeeps(nested("""{"inner":""", "1", "}", 200))
        assertEquals("no-match", Nest.verdict(nested("""{"inner":""", "true", "}", 200)))
        val padding = "\"" + "x".repeat(1_000_000) + "\""
        Wrapping.assertKeeps((1..16).fold(padding) { inner, _ -> """{"inner":${Codecs.string.toJson(inner)}}""" })
    }
}

private class ThreadName(override val rawValue: String) : WireEnum<String> {
    override fun wireCodec() = ThreadNames
}

/** Reads any string as the name of the thread that reads it. */
@OptIn(InternalUigenApi::class)
private object ThreadNames : EnumCodec<ThreadName>() {
    override fun listed() = emptyList<ThreadName>()

    override fun unlisted(rawValue: String) = ThreadName(Thread.currentThread().name)
}

private fun <T> checkDeep(codec: WireCodec<T>, json: String) {
    val value = codec.fromJson(json)
    assertEquals(json, codec.toJson(value))
    assertEquals(json, codec.toRedactedJson(value))
    assertEquals(1, hashSetOf(value, codec.fromValue(codec.toValue(value))).size)
    assertTrue(value.toString().length > 1000)
}

fun main() {
    val chain = nested("""{"link":""", "\"end\"", "}", 511)
    val nest = nested("""{"inner":""", "1", "}", 511)
    val checks = listOf(
        { checkDeep(WireValue, nested("[", "", "]", 512)) },
        { checkDeep(WireValue, nested("""{"a":""", "1", "}", 512)) },
        { checkDeep(Comment, nested("""{"text":"","parent":""", """{"text":""}""", "}", 511)) },
        { checkDeep(Slot, nested("""{"later":""", "null", "}", 512)) },
        { checkDeep(Heap, nested("[", "", "]", 512)) },
        { checkDeep(Heap, nested("""{"a":""", "null", "}", 512)) },
        { checkDeep(Ladder, nested("[", "", "]", 512)) },
        { Tower.assertKeeps(nested("[", "", "]", 512)) },
        { checkDeep(Chain, """{"link":$chain}""") },
        { checkDeep(Nest, """{"inner":$nest}""") },
        { """{"chain":$chain,"nest":$nest}""".let { assertEquals(it, recorded(it)) } },
    )
    val start = CyclicBarrier(checks.size)
    val tasks = checks.map { check ->
        FutureTask {
            start.await()
            onSmallStack(check)
        }
    }
    tasks.forEach { Thread(it).start() }
    tasks.forEach { it.get() }
    print("done")
}
