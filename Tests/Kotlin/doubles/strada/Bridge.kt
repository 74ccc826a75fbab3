package dev.hotwire.strada

import hosts.Page

interface BridgeDestination {
    fun bridgeWebViewIsReady(): Boolean
}

data class Metadata(val url: String)

data class Message(
    val id: String,
    val component: String,
    val event: String,
    val metadata: Metadata?,
    val jsonData: String,
) {
    fun replacing(event: String = this.event, jsonData: String = this.jsonData) =
        copy(event = event, jsonData = jsonData)
}

abstract class BridgeComponent<in D : BridgeDestination>(val name: String, private val delegate: BridgeDelegate<D>) {
    abstract fun onReceive(message: Message)

    open fun onStart() {}

    open fun onStop() {}

    fun replyWith(message: Message) = delegate.replyWith(message)
}

class BridgeComponentFactory<D : BridgeDestination, out C : BridgeComponent<D>>(
    val name: String,
    val create: (name: String, delegate: BridgeDelegate<D>) -> C,
)

class BridgeDelegate<D : BridgeDestination>(
    val location: String,
    val destination: D,
    componentFactories: List<BridgeComponentFactory<D, BridgeComponent<D>>>,
) {
    private val components = componentFactories.associate { it.name to lazy { it.create(it.name, this) } }

    /** The tests' side of the web view. The library has no such property. */
    val page = Page { id, component, event, data ->
        components[component]?.value?.onReceive(Message(id, component, event, Metadata(location), data))
    }

    fun replyWith(message: Message) = page.take(message.id, message.component, message.event, message.jsonData)
}
