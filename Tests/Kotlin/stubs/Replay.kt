package replay

import android.os.MainLooper
import dev.hotwire.core.bridge.BridgeDelegate
import dev.hotwire.core.config.Hotwire
import dev.hotwire.navigation.config.registerBridgeComponents
import dev.hotwire.navigation.destinations.HotwireDestination
import uigen.BridgeConnection
import uigen.BridgeEnvelope
import uigen.MessageException
import uigen.WireValue

private object Screen : HotwireDestination, dev.hotwire.strada.BridgeDestination {
    override val navigator = HotwireDestination.Navigator(HotwireDestination.Session(this))

    override fun bridgeWebViewIsReady() = true
}

/** Hands the sends of a log on standard input to one app's stubs, and prints the faults and then the replies. */
fun main(arguments: Array<String>) {
    MessageException.hook = { println("fault: ${it.message}") }
    val sends = generateSequence(::readlnOrNull).map(WireValue::fromJson)
        .filter { it["from"] == WireValue.Text("web") }
        .map { BridgeEnvelope.fromValue(it["body"]!!) }
    val page = when (arguments[0]) {
        "hostless" -> {
            val (router, connection) = hostless.BridgeComponents() to BridgeConnection { true }
            return sends.forEach { router.dispatch(it, connection) }
        }

        "strada" -> dev.hotwire.strada.BridgeDelegate("", Screen, strada.BridgeComponents.all()).page

        else -> {
            when (arguments[0]) {
                "guide" -> com.example.onCreate()
                "filled" -> Hotwire.registerBridgeComponents(*filled.BridgeComponents.all)
                else -> Hotwire.registerBridgeComponents(*garden.BridgeComponents.all)
            }
            BridgeDelegate("", Screen, Hotwire.factories).page
        }
    }
    sends.forEach { page.send(it.id, it.component, it.event, it.jsonData) }
    MainLooper.idle()
    page.replies.forEach { println("reply: $it") }
    android.util.Log.lines.forEach(::println)
}
