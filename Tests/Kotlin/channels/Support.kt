package channeltests

import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Deferred
import kotlinx.coroutines.Job
import kotlinx.coroutines.async
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.withTimeout
import kotlinx.coroutines.yield
import uigen.ChannelDelivery
import uigen.ChannelEnvelope
import uigen.ChannelInbox
import uigen.ChannelTransport
import uigen.MessageException
import uigen.Recorder
import uigen.WebOrigin
import uigen.WireValue
import java.io.File
import java.util.concurrent.ConcurrentLinkedQueue
import java.util.concurrent.CopyOnWriteArrayList
import kotlin.test.assertEquals
import kotlin.test.assertTrue

const val JOURNEY = "Tests/conformance/schemas/journey.uigen.yaml"
const val DEVICE = "Tests/Consumer/Hosts/Schemas/device.uigen.yaml"
const val STUDIO = "Tests/Consumer/Hosts/Schemas/studio.uigen.yaml"
const val VAULT = "Tests/Consumer/Hosts/Schemas/vault.uigen.yaml"
const val ROUTING = "Tests/Kotlin/channels/routes.uigen.yaml"

class Broken : Exception("hunter2 is broken")

/** A page, on a transport as a user would write one. */
class Page : ChannelTransport {
    override val inbox = ChannelInbox()
    override var pageOrigin: WebOrigin? = null
    val deliveries = ConcurrentLinkedQueue<ChannelDelivery>()

    override fun send(delivery: ChannelDelivery) {
        deliveries += delivery
    }

    /** Sends records, and gives all that the app has sent since the last call. */
    suspend fun post(vararg records: String, origin: WebOrigin? = null): List<String> {
        for (record in records) inbox.receive(record, origin = origin)
        settle()
        return generateSequence(deliveries::poll).map { it.json }.toList()
    }

    /** The same in GBGBridge's envelope: the id, action, status, code and data of each. */
    suspend fun talk(vararg envelopes: String) = post(*envelopes).map(::summary)

    suspend fun expect(record: String, vararg answers: String) = assertEquals(answers.toList(), post(record), record)

    suspend fun expectSent(vararg records: String) = assertEquals(records.toList(), post())
}

/** A page and an app's scope, with all that reaches the hook and the shared recorder. */
class Stage(val scope: CoroutineScope) {
    val page = Page()
    val faults = CopyOnWriteArrayList<MessageException>()
    val lines = CopyOnWriteArrayList<String>()
    val log get() = lines.joinToString("\n")

    fun expectFaults(vararg codes: String) {
        assertEquals(codes.toList(), faults.map { it.code.rawValue }, "$faults")
        faults.clear()
    }

    /** Starts a request of the app's, and lets it go out. */
    suspend fun <T> ask(request: suspend () -> T): Deferred<Result<T>> =
        scope.async { runCatching { request() } }.also { settle() }

    /** The codes of what `validate --strict` finds in the log. */
    fun diagnostics(vararg schemas: String): List<String> {
        assertTrue(lines.isNotEmpty())
        val file = File("run.jsonl").apply { writeText(log + "\n") }
        val flags =
            schemas.flatMap { listOf("--schema", "${runner.root}/$it") } + listOf("--strict", "--format", "json")
        val process = ProcessBuilder(listOf(runner.tool.path, "validate", file.path) + flags).start()
        val found = WireValue.fromJson(process.inputReader().readText())["diagnostics"] as WireValue.Array
        return found.items.map { (it["code"] as WireValue.Text).value }
    }
}

/** Runs a test on one thread. It fails if the app's scope is cancelled, or if a fault is left untaken. */
fun staged(test: suspend Stage.() -> Unit) = runBlocking<Unit> {
    val hook = MessageException.hook
    val job = Job()
    val stage = Stage(CoroutineScope(coroutineContext + job))
    MessageException.hook = { stage.faults += it }
    Recorder.shared = Recorder { stage.lines += it }
    try {
        withTimeout(120_000) { stage.test() }
        assertTrue(job.isActive, "the app's scope was cancelled")
        stage.expectFaults()
    } finally {
        job.cancel()
        job.join()
        MessageException.hook = hook
        Recorder.shared = null
    }
}

/** Lets the coroutines that wait for this thread run, and those that they resume. */
suspend fun settle() = repeat(10) { yield() }

/** The value in words, or else a fault's code, or the exception's class. */
fun <T> Result<T>.inWords(): String =
    fold({ "$it" }, { (it as? MessageException)?.code?.rawValue ?: it.javaClass.simpleName })

suspend fun <T> Deferred<Result<T>>.expect(outcome: String) = assertEquals(outcome, await().inWords())

fun envelope(kind: String, id: String, action: String, data: String = "null", more: String = "") =
    """{"version":"1.0","correlationId":"$id","type":"$kind","timestamp":${System.currentTimeMillis()},""" +
        """"payload":{"action":"$action","data":$data$more}}"""

fun request(id: String, action: String, data: String = "null") = envelope("request", id, action, data)

fun event(action: String, data: String = "null") = envelope("event", "e", action, data)

fun rpc(members: String) = """{"jsonrpc":"2.0",$members}"""

fun summary(json: String): String = with(ChannelEnvelope.fromJson(json)) {
    val id = if (kind == ChannelEnvelope.Kind.EVENT) "event" else correlationId
    listOfNotNull(id, action, status?.rawValue, error?.code, data).joinToString(" ")
}

/** Stubs lie in the root package. */
inline fun <reified T> stub(name: String) = Class.forName(name).getConstructor().newInstance() as T
