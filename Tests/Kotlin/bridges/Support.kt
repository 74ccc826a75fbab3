package bridgetests

import android.os.MainLooper
import dev.hotwire.core.bridge.BridgeComponent
import dev.hotwire.core.bridge.BridgeComponentFactory
import dev.hotwire.core.bridge.BridgeDelegate
import dev.hotwire.navigation.destinations.HotwireDestination
import uigen.BridgeConnection
import uigen.MessageException
import uigen.Recorder
import uigen.WireValue
import java.io.ByteArrayOutputStream
import java.io.File
import java.io.PrintStream
import java.util.concurrent.CopyOnWriteArrayList
import kotlin.test.assertEquals

typealias Delegate = BridgeDelegate<HotwireDestination>

private val defaultHook = MessageException.hook

class Destination(webView: Any = Any()) : HotwireDestination {
    override val navigator = HotwireDestination.Navigator(HotwireDestination.Session(webView))

    override fun bridgeWebViewIsReady() = true
}

fun screen(name: String, webView: Any = Any(), create: (String, Delegate) -> BridgeComponent<HotwireDestination>) =
    Delegate("https://app.test/", Destination(webView), listOf(BridgeComponentFactory(name, create)))

/** What reaches the hook and the shared recorder. */
class Spy {
    val faults = CopyOnWriteArrayList<MessageException>()
    val lines = CopyOnWriteArrayList<String>()
    val recordedData get() = lines.map { WireValue.fromJson(it)["body"]?.get("data").toString() }

    fun takeCodes(): List<String> {
        MainLooper.idle()
        return faults.map { it.code.rawValue }.also { faults.clear() }
    }
}

/** Fails if anything reaches the looper, or if the test leaves a fault untaken. */
fun spying(test: Spy.() -> Unit) {
    val spy = Spy()
    MessageException.hook = { spy.faults += it }
    Recorder.shared = Recorder { spy.lines += it }
    try {
        spy.test()
        assertEquals(emptyList(), spy.takeCodes())
    } finally {
        MessageException.hook = defaultHook
        Recorder.shared = null
        BridgeConnection.webViewOf = null
    }
}

fun standardError(block: () -> Unit): String {
    val (original, captured) = System.err to ByteArrayOutputStream()
    System.setErr(PrintStream(captured, true))
    try {
        block()
    } finally {
        System.setErr(original)
    }
    return captured.toString()
}

/** The codes of what `validate --strict` finds in a log. */
fun diagnostics(lines: List<String>): List<String> {
    val log = File("run.log").apply { writeText(lines.joinToString("\n", postfix = "\n")) }
    val schemas = listOf("conformance/schemas/bridges", "Consumer/Hosts/Schemas/vault", "Consumer/Hosts/Schemas/device")
        .flatMap { listOf("--schema", "${runner.root}/Tests/$it.uigen.yaml") }
    val flags = listOf("--strict", "--format", "json", "--limit", "0")
    val process = ProcessBuilder(listOf(runner.tool.path, "validate", log.path) + schemas + flags).start()
    val found = WireValue.fromJson(process.inputReader().readText())["diagnostics"] as WireValue.Array
    assertEquals(if (found.items.isEmpty()) 0 else 1, process.waitFor())
    return found.items.map { (it["code"] as WireValue.Text).value }
}
