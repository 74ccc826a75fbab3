// The app's side of test_browser.py. Each line of its input and its output is a JSON object with one of a few keys.
package channeltests

import android.os.MainLooper
import android.webkit.WebView
import androidx.webkit.Engine
import androidx.webkit.WebMessageCompat
import demobridges.FormBridge
import demobridges.FormBridgeComponent
import demobridges.MenuBridge
import demobridges.MenuBridgeComponent
import dev.hotwire.core.bridge.BridgeComponentFactory
import dev.hotwire.core.bridge.BridgeDelegate
import dev.hotwire.navigation.destinations.HotwireDestination
import homeassistant.AppFeatures
import homeassistant.ExternalBus
import homeassistant.ExternalBusHandler
import homeassistant.ExternalBusHost
import kiosk.Note
import kiosk.Till
import kiosk.TillHandler
import kiosk.TillHost
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.asCoroutineDispatcher
import kotlinx.coroutines.awaitCancellation
import kotlinx.coroutines.delay
import kotlinx.coroutines.launch
import routing.Mirror
import routing.MirrorHandler
import routing.MirrorHost
import uigen.ChannelCapability
import uigen.ChannelException
import uigen.Codecs
import uigen.MessageException
import uigen.WebViewTransport
import uigen.WireBytes
import uigen.WireDate
import uigen.WireValue
import java.util.concurrent.Executor

private typealias Delegate = BridgeDelegate<HotwireDestination>

private fun say(vararg members: Pair<String, WireValue>) = println(WireValue.Object(members.toMap()).toJson())

private fun tell(news: String) = say("news" to WireValue.Text(news))

private fun WireValue.text(key: String) = (this[key] as WireValue.Text).value

private class Menu(name: String, delegate: Delegate) : MenuBridgeComponent<HotwireDestination>(name, delegate) {
    override fun onDisplay(data: MenuBridge.Display, reply: MenuBridge.DisplayReplier) = reply(data.items.last().index)
}

private class Form(name: String, delegate: Delegate) : FormBridgeComponent<HotwireDestination>(name, delegate) {
    override fun onConnect(data: FormBridge.Connect, reply: FormBridge.ConnectReplier) = reply()

    override fun onSubmitDisabled() {}

    override fun onSubmitEnabled() {}
}

/** As the Swift one in Examples/Browser. */
private class KioskTill : TillHandler {
    lateinit var host: TillHost

    override suspend fun orderPrice(request: Till.OrderPrice, call: Till.OrderPriceCall): Till.OrderPriceResult {
        delay(request.cups * 37 % 200)
        return Till.OrderPriceResult(total = request.cups * 350)
    }

    override suspend fun orderNote(request: Note, call: Till.OrderNoteCall) = request

    override suspend fun paymentTake(request: Till.PaymentTake, call: Till.PaymentTakeCall): Till.PaymentTakeResult {
        call.acknowledge(reader = "front")
        delay(10)
        return Till.PaymentTakeResult(paidAt = WireDate.now(), signature = WireBytes(ByteArray(32)))
    }

    override suspend fun paymentRefund(request: Till.PaymentRefund, call: Till.PaymentRefundCall) =
        throw if (request.amount > 5000) Till.PaymentRefundError.OverLimit() else ChannelException.cancelled()

    override suspend fun receiptPrint(call: Till.ReceiptPrintCall) {}

    override suspend fun attendantRing(call: Till.AttendantRingCall) = call.awaitAnswer()

    override suspend fun onOrderStarted() = host.sendOrderNumbered(number = 1)

    override suspend fun onOrderAbandoned() {}
}

private class HomeApp : ExternalBusHandler by stub("ExternalBusResponder") {
    override suspend fun configGet(call: ExternalBus.ConfigGetCall) = AppFeatures(appVersion = "${call.origin}")

    override suspend fun onExoplayerPlayHls(data: ExternalBus.ExoplayerPlayHls) = tell("playing ${data.url}")
}

private class Glass : MirrorHandler {
    override suspend fun reflect(request: WireValue, call: Mirror.ReflectCall) = request

    override suspend fun stare(call: Mirror.StareCall) {
        try {
            tell("staring")
            awaitCancellation()
        } finally {
            tell("stopped staring")
        }
    }
}

private class App(private val origins: Array<String>) {
    private val webView = WebView()
    private val scope = CoroutineScope(Executor(MainLooper::post).asCoroutineDispatcher())
    private val transport = WebViewTransport(webView, setOf("https://app.test", "https://*.app.test"))
    private val bus = ExternalBusHost(HomeApp(), transport, scope)
    private var mirror: MirrorHost? = null
    private val destination = object : HotwireDestination {
        override val navigator = HotwireDestination.Navigator(HotwireDestination.Session(webView))

        override fun bridgeWebViewIsReady() = true
    }
    private val factories = listOf(BridgeComponentFactory("menu", ::Menu), BridgeComponentFactory("form", ::Form))
    private val screen = Delegate("https://app.test/", destination, factories).page

    init {
        KioskTill().apply { host = TillHost(this, transport, scope) }.host.capabilities["printer"] =
            ChannelCapability(isSupported = false)
        describeFrames()
    }

    /** What a frame of each origin gets at its start. */
    private fun describeFrames() {
        val engine = Engine.of(webView)
        val frames = origins.associateWith { listOf(engine.objectsFor(it), engine.scriptsFor(it)) }
        say("frames" to Codecs.string.list().list().map().toValue(frames))
    }

    fun receive(line: WireValue) {
        line["command"]?.let { return run(line.text("command"), line.text("text")) }
        line["bridge"]?.let { return receiveBridge(it) }
        val isMain = line["isMain"] == WireValue.Bool(true)
        val frame = Engine.Frame(webView, line.text("origin"), isMain) { name, text ->
            say(
                "document" to WireValue.Text(line.text("document")),
                "name" to WireValue.Text(name),
                "text" to WireValue.Text(text),
            )
        }
        frame.post(line.text("name"), WebMessageCompat(line.text("text")))
    }

    private fun receiveBridge(message: WireValue) {
        screen.send(message.text("id"), message.text("component"), message.text("event"), "${message["data"]}")
        for (reply in screen.replies) {
            val parts = reply.split(" ", limit = 4)
            val head = listOf("id", "component", "event").zip(parts.map(WireValue::Text)).toMap()
            say("bridge" to WireValue.Object(head + ("data" to WireValue.fromJson(parts.last()))))
        }
        screen.replies.clear()
    }

    private fun run(command: String, text: String) {
        scope.launch {
            val outcome = runCatching {
                when (command) {
                    "navigate" -> bus.navigate(path = text).let { "done" }
                    "repeat" -> checkNotNull(mirror).repeat(text)
                    "mirror" -> "done".also { mirror = MirrorHost(Glass(), transport, scope) }
                    else -> error("there is no command $command")
                }
            }
            say("outcome" to WireValue.Text(outcome.inWords()))
        }
    }
}

fun main(origins: Array<String>) {
    MessageException.hook = { tell(it.code.rawValue) }
    val app = MainLooper.call { App(origins) }
    for (line in generateSequence(::readlnOrNull)) app.receive(WireValue.fromJson(line))
    MainLooper.idle()
}
