package uigen

import java.io.Closeable
import java.util.concurrent.Executor

/**
 * Carries commands from a host to the components that it shows. It may be used from any thread.
 *
 * A command for a node that isn't listening yet waits for it, since a view starts to listen some time after its tree is
 * sent. A broadcast reaches only those that are listening. What a listener throws goes to [MessageException.hook].
 *
 * @param executor Calls the listeners, one at a time and in order. By default a thread that sends or listens does.
 */
public class CommandQueue(private val executor: Executor = Executor(Runnable::run)) {
    private class Listener<Command>(val codec: WireCodec<Command>, val receive: (Command) -> Unit) {
        @Volatile var isClosed: Boolean = false

        /** Null for a command that isn't of its type. */
        @Suppress("UNCHECKED_CAST")
        fun delivery(command: WireEncodable): (() -> Unit)? {
            val typed = when {
                command.wireCodec() === codec -> command as Command
                command is WireValue -> runCatching { codec.fromValue(command) }.getOrElse { return null }
                else -> return null
            }
            return { if (!isClosed) receive(typed) }
        }
    }

    private val lock: Any = Any()

    /** By their nodes. Null stands for those that have none. */
    private val listeners: LinkedHashMap<String?, MutableList<Listener<*>>> = LinkedHashMap()
    private val waiting: ArrayDeque<Inbound<*>> = ArrayDeque()
    private val deliveries: ArrayDeque<() -> Unit> = ArrayDeque()
    private var isDelivering: Boolean = false

    /**
     * Sends a command to one node or, without [nodeId], to every listener for its type.
     *
     * A [WireValue] goes to the listeners whose type it fits. It is recorded once there are some, since only their
     * types can tell its secrets.
     */
    public fun send(command: WireEncodable, nodeId: String? = null) {
        if (command !is WireValue) Recorder.shared?.recordCommand(command, nodeId)
        val audience = ArrayList<Listener<*>>()
        val dropped = synchronized(lock) {
            audience += if (nodeId == null) listeners.values.flatten() else listeners[nodeId].orEmpty()
            val isTaken = deliveries.addAll(audience.mapNotNull { it.delivery(command) })
            if (!isTaken && nodeId != null) waiting.addLast(Inbound(command, nodeId))
            if (waiting.size > WAITING_LIMIT) waiting.removeFirst().nodeId else null
        }
        if (command is WireValue) Recorder.shared?.recordRawCommand(command, nodeId, audience.map { it.codec })
        if (dropped != null) {
            val summary = "dropped a command for the node ${Misfit.quoted(dropped)}, which never listened"
            MessageException(MessageException.Code.UNDELIVERABLE, summary).report()
        }
        deliver()
    }

    /** Sends a command that came over the wire. */
    public fun send(inbound: Inbound<*>): Unit = send(inbound.command, inbound.nodeId)

    /**
     * Hands [receive] the commands for one node, with all broadcasts, until the result is closed.
     *
     * @param codec The companion of the commands' type, such as `VideoPlayerCommand`.
     * @param nodeId Without it, only broadcasts arrive.
     */
    public fun <Command : WireEncodable> listen(
        codec: WireCodec<Command>,
        nodeId: String? = null,
        receive: (Command) -> Unit,
    ): Closeable {
        val listener = Listener(codec, receive)
        val taken = ArrayList<WireEncodable>()
        synchronized(lock) {
            listeners.getOrPut(nodeId, ::ArrayList).add(listener)
            waiting.removeAll { (command, address) ->
                val delivery = if (address == nodeId) listener.delivery(command) else null
                if (delivery != null) {
                    deliveries.addLast(delivery)
                    taken += command
                }
                delivery != null
            }
        }
        for (raw in taken.filterIsInstance<WireValue>()) Recorder.shared?.recordRawCommand(raw, nodeId, listOf(codec))
        deliver()
        return Closeable { remove(listener, nodeId) }
    }

    /** Forgets the commands that wait for a node, as when it has left the tree. */
    public fun discardCommands(nodeId: String) {
        synchronized(lock) { waiting.removeAll { it.nodeId == nodeId } }
    }

    private fun remove(listener: Listener<*>, nodeId: String?): Unit = synchronized(lock) {
        listener.isClosed = true
        val group = listeners[nodeId] ?: return
        group.remove(listener)
        if (group.isEmpty()) listeners.remove(nodeId)
    }

    /** Listeners run outside the lock. One task at a time calls them, which keeps the order. */
    private fun deliver() {
        synchronized(lock) {
            if (isDelivering || deliveries.isEmpty()) return
            isDelivering = true
        }
        runCatching { executor.execute(::drain) }.onFailure {
            synchronized(lock) { isDelivering = false }
            MessageException(MessageException.Code.UNDELIVERABLE, "the queue's executor refused a command", it).report()
        }
    }

    private fun drain() {
        while (true) {
            val delivery =
                synchronized(lock) { deliveries.removeFirstOrNull().also { isDelivering = it != null } } ?: return
            runCatching(delivery).onFailure {
                MessageException(MessageException.Code.HANDLER_FAILED, "a listener for commands threw", it).report()
            }
        }
    }

    public companion object {
        /** How many commands wait for listeners, over all nodes. Past it, the oldest is dropped and the hook told. */
        public const val WAITING_LIMIT: Int = 1024
    }
}
