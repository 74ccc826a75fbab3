package benchmark

import kotlinx.serialization.KSerializer
import kotlinx.serialization.json.Json
import uigen.WireCodec
import uigen.WireValue
import java.io.File
import java.lang.management.ManagementFactory

/** Enough for the optimising compiler to finish with both sides. */
private const val ROUNDS = 60

/** Each result is stored here, so that no compiler can drop the work. */
var kept: Any? = null

/** One type's JSON documents, a line each in the file at `path`, and the four ways to code them. */
class CodingCase<Ours, Theirs>(
    private val codec: WireCodec<Ours>,
    private val peer: KSerializer<Theirs>,
    path: String,
) {
    private val documents: List<String> = File(path).readLines()
    private val ours: List<Ours> = documents.map(codec::fromJson)
    private val theirs: List<Theirs> = documents.map { Json.decodeFromString(peer, it) }

    init {
        val written = theirs.map { WireValue.fromJson(Json.encodeToString(peer, it)) }
        check(ours.map(codec::toValue) == written) { "The two sides must do the same work." }
    }

    fun decode(): Unit = documents.forEach { kept = codec.fromJson(it) }

    fun decodeWithPeer(): Unit = documents.forEach { kept = Json.decodeFromString(peer, it) }

    fun encode(): Unit = ours.forEach { kept = codec.toJson(it) }

    fun encodeWithPeer(): Unit = theirs.forEach { kept = Json.encodeToString(peer, it) }
}

/** Prints the least seconds, by the clock and of processor time, of each way to code each group. They take turns. */
fun timeCoding(groups: Map<String, List<CodingCase<*, *>>>) {
    val ways = mapOf<String, CodingCase<*, *>.() -> Unit>(
        "decode" to { decode() },
        "decode.peer" to { decodeWithPeer() },
        "encode" to { encode() },
        "encode.peer" to { encodeWithPeer() },
    )
    val threads = ManagementFactory.getThreadMXBean()
    val clock = LinkedHashMap<String, Long>()
    val cpu = HashMap<String, Long>()
    repeat(ROUNDS) {
        for ((group, cases) in groups) {
            for ((way, work) in ways) {
                val start = System.nanoTime()
                val cpuStart = threads.currentThreadCpuTime
                cases.forEach(work)
                cpu.merge("$group.$way", threads.currentThreadCpuTime - cpuStart, ::minOf)
                clock.merge("$group.$way", System.nanoTime() - start, ::minOf)
            }
        }
    }
    for ((name, nanoseconds) in clock) println("$name ${nanoseconds / 1e9} ${cpu.getValue(name) / 1e9}")
}
