package conversations

import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import uigen.BridgeConnection
import uigen.BridgeEnvelope
import uigen.ChannelCall
import uigen.InMemoryTransport
import uigen.MessageException
import uigen.Recorder
import uigen.WireValue
import java.io.File
import java.lang.reflect.Proxy

private fun Any.call(name: String, vararg arguments: Any?) =
    javaClass.methods.single { it.name == name }.invoke(this, *arguments)

/** A handler of any bridge or channel whose answers have the type of what they answer. */
private fun echo(name: String): Any = Class.forName(name).let { type ->
    Proxy.newProxyInstance(type.classLoader, arrayOf(type)) { _, _, arguments ->
        val (data, second) = arguments
        if (name.endsWith("BridgeHandler")) second.call("invoke", data)
        if (second is ChannelCall<*>) data else Unit
    }
}

/** For each `PACKAGE FILE`, plays that file's records as the page, into FILE.log, and prints each fault's place. */
fun main(arguments: Array<String>) {
    for ((module, path) in arguments.toList().chunked(2)) {
        Recorder.shared = Recorder.file(File("$path.log"))
        val transport = InMemoryTransport()
        val host = Class.forName("$module.TalkHost").constructors.single()
        host.newInstance(echo("$module.TalkHandler"), transport, CoroutineScope(Dispatchers.Unconfined))
        val bridge = Class.forName("$module.TapBridge").getField("INSTANCE").get(null)
        val connection = BridgeConnection { true }
        for ((index, line) in File(path).readLines().withIndex()) {
            MessageException.hook = { println("$path $index ${it.code.rawValue}") }
            if (WireValue.fromJson(line)["component"] == null) {
                transport.receive(line)
            } else {
                bridge.call("dispatch", BridgeEnvelope.fromJson(line), echo("$module.TapBridgeHandler"), connection)
            }
        }
    }
}
