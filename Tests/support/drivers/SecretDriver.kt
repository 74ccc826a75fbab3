package uigen.proof

import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.yield
import uigen.BridgeConnection
import uigen.BridgeEnvelope
import uigen.ChannelHost
import uigen.ChannelTransport
import uigen.InMemoryTransport
import uigen.Inbound
import uigen.MessageException
import uigen.NodeCatalog
import uigen.Outbound
import uigen.Recorder
import uigen.ViewNode
import uigen.WireCodec
import uigen.WireEncodable
import uigen.WireException
import uigen.WireValue
import uigen.recordCommand
import uigen.recordOutbound
import uigen.recordTree

/** Passes traffic through a vault's generated code, and keeps all that it records, reports and prints. */
class SecretDriver<Message : WireEncodable, Command : WireEncodable, Data : WireEncodable>(
    private val messages: WireCodec<Message>,
    private val commands: WireCodec<Command>,
    private val data: WireCodec<Data>,
    private val catalog: NodeCatalog,
    private val dispatch: (BridgeEnvelope, BridgeConnection) -> Unit,
    private val makeHost: (ChannelTransport, CoroutineScope) -> ChannelHost,
) {
    private val recorder = Recorder { show(it, "recorded") }

    /** The lines of each outlet, for a list of bodies. */
    fun answer(json: String): String {
        val bodies = (WireValue.fromJson(json) as WireValue.Array).items
        outlets.clear()
        Recorder.shared = recorder
        MessageException.hook = ::showError
        try {
            when {
                bodies[0]["component"] != null ->
                    dispatch(BridgeEnvelope.fromJson(bodies[0].toJson()), BridgeConnection { true })

                bodies[0]["payload"] != null -> passOverChannel(bodies)

                else -> passAmongNodes(bodies.last())
            }
        } catch (error: WireException) {
            showError(error)
        }
        return WireValue.Object(outlets.mapValues { WireValue.Array(it.value) }).toJson()
    }

    private fun passOverChannel(bodies: List<WireValue>) = runBlocking {
        val transport = InMemoryTransport()
        val host = makeHost(transport, this)
        for (body in bodies) transport.receive(body.toJson())
        do yield() while (host.pendingRequests.isNotEmpty())
        host.close()
    }

    private fun passAmongNodes(body: WireValue) {
        if (body["type"] != null) {
            val tree = ViewNode.fromJson(body.toJson(), messages, listOf(catalog))
            recorder.recordTree(tree)
            show(tree)
            val pad = checkNotNull(catalog.componentNode(tree))
            recorder.recordTree(pad)
            show(pad)
        } else if (body["context"] != null) {
            val outbound = Outbound.fromJson(body.toJson(), messages)
            recorder.recordOutbound(outbound, listOf(catalog))
            show(outbound)
            show(outbound.context(data))
        } else {
            val inbound = Inbound.fromJson(body.toJson(), commands)
            recorder.recordCommand(inbound.command, inbound.nodeId)
            show(inbound)
        }
    }

    companion object {
        private val outlets = mutableMapOf<String, List<WireValue>>()

        private fun show(value: Any, outlet: String = "printed") {
            outlets[outlet] = outlets[outlet].orEmpty() + WireValue.Text(value.toString())
        }

        private fun showError(error: Throwable) = generateSequence(error) { it.cause }.forEach { show(it, "errors") }

        /** For handlers: shows what they got, and gives it back as an `any`. */
        fun echo(value: WireEncodable): WireValue {
            show(value)
            return WireValue.fromJson(value.toJson())
        }
    }
}
