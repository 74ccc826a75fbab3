package uigen

/**
 * An attribute's value: its JSON, with a [Slot] wherever a message, a node or a list of attributes stands.
 *
 * So what a build doesn't know is written back as it came, and `map` needs to know nothing of the value's type.
 */
internal sealed class Fragment {
    /** The fragments that it is made of, as far as they hold slots. */
    open val parts: List<Fragment> get() = emptyList()

    open val hasSlots: Boolean get() = false

    abstract fun write(writer: JsonWriter)

    /** The fragment with each of its slots changed, in order. */
    open fun replacingSlots(change: (Slot) -> Fragment): Fragment = this

    fun toJson(): String = JsonWriter.write { write(it) }

    /** Null if it can't be written. */
    open fun toValue(): WireValue? = try {
        WireValue.fromJson(toJson())
    } catch (_: WireException) {
        null
    }

    /** The fragment as one that a log shows only as far as [codecs], its possible types, allow. */
    fun guardedBy(codecs: List<WireCodec<*>>): Fragment = when {
        codecs.any { it.isSensitive } -> Hidden(this)
        codecs.any { it.holdsSecrets } -> Guarded(this, codecs.map { it.shape })
        else -> this
    }

    class Scalar(val value: WireValue) : Fragment() {
        override fun write(writer: JsonWriter): Unit = writer.value(value)

        override fun toValue(): WireValue = value
    }

    /** An object if it has [keys], which may repeat, and otherwise an array. */
    class Container(val keys: List<String>?, override val parts: List<Fragment>) : Fragment() {
        override val hasSlots: Boolean = parts.any { it.hasSlots }

        override fun write(writer: JsonWriter) {
            val start = writer.open()
            for (index in parts.indices) {
                if (keys == null) writer.item() else writer.key(keys[index])
                parts[index].write(writer)
            }
            if (keys == null) writer.close(start, '[', ']') else writer.close(start, '{', '}')
        }

        override fun replacingSlots(change: (Slot) -> Fragment): Fragment =
            if (hasSlots) Container(keys, parts.map { it.replacingSlots(change) }) else this
    }

    /** A string that holds JSON. It keeps the [text] that it was read from for as long as nothing in it changes. */
    class Embedded(val content: Fragment, private val text: String? = null) : Fragment() {
        override val parts: List<Fragment> get() = listOf(content)
        override val hasSlots: Boolean = content.hasSlots

        override fun write(writer: JsonWriter): Unit =
            if (text == null || writer.isRedacting) writer.embedding { content.write(writer) } else writer.string(text)

        override fun replacingSlots(change: (Slot) -> Fragment): Fragment {
            var isChanged = false
            val changed = content.replacingSlots { slot -> change(slot).also { if (it !== slot) isChanged = true } }
            return if (isChanged) Embedded(changed) else this
        }
    }

    /** It differs from its [content] only in a log. */
    sealed class Secretive(val content: Fragment) : Fragment() {
        final override val parts: List<Fragment> get() = listOf(content)
        final override val hasSlots: Boolean = content.hasSlots
    }

    class Hidden(content: Fragment) : Secretive(content) {
        override fun write(writer: JsonWriter): Unit = writer.secret { content.write(writer) }

        override fun replacingSlots(change: (Slot) -> Fragment): Fragment = Hidden(content.replacingSlots(change))
    }

    /** A value with secrets inside, which its [shapes] can find. */
    class Guarded(content: Fragment, private val shapes: List<Shape>) : Secretive(content) {
        override fun write(writer: JsonWriter) {
            if (!writer.isRedacting) return content.write(writer)
            val withRedactedSlots = WireValue.fromJson(JsonWriter.write(isRedacting = true) { content.write(it) })
            val secrets = shapes.singleOrNull()?.secrets ?: Secrets(shapes)
            writer.value(secrets.redact(withRedactedSlots, shapes))
        }

        override fun replacingSlots(change: (Slot) -> Fragment): Fragment =
            Guarded(content.replacingSlots(change), shapes)
    }

    /** A value past a limit. Building a tree never throws, so the fault waits for whoever writes it. */
    class Unwritable(private val fault: WireException) : Fragment() {
        override fun write(writer: JsonWriter): Unit = throw fault
    }

    sealed class Slot : Fragment() {
        final override val hasSlots: Boolean get() = true

        final override fun replacingSlots(change: (Slot) -> Fragment): Fragment = change(this)
    }

    /** @property json What it was read from, which may have fields that this build doesn't know. */
    class Message(val message: WireEncodable, private val json: Fragment? = null) : Slot() {
        override fun write(writer: JsonWriter): Unit =
            if (json == null || writer.isRedacting) message.writeTo(writer) else json.write(writer)
    }

    /**
     * A value with a case or an enum value that this build doesn't know.
     *
     * @property messageCodec The codec that refused it, if it is one message. Otherwise it is a whole attribute.
     */
    class Unread(val json: Fragment, val messageCodec: WireCodec<*>?) : Slot() {
        override fun write(writer: JsonWriter): Unit = json.write(writer)
    }

    class Node(val node: ViewNode<*>, val place: NodePlace) : Slot() {
        override fun write(writer: JsonWriter): Unit = NodeEncoder.writeValue(node, place, writer)
    }

    class Attributes(val attributes: NodeAttributes<*>) : Slot() {
        override fun write(writer: JsonWriter): Unit = NodeEncoder.writePairs(attributes, writer)
    }

    companion object {
        val bare: Fragment = Scalar(WireValue.Bool(true))

        /** Copies a value out of a document, but for the tokens for which [substitute] has something. */
        fun copy(document: WireDocument, token: Int, substitute: ((token: Int) -> Fragment?)? = null): Fragment {
            substitute?.invoke(token)?.let { return it }
            val kind = document.kind(token)
            if (kind and JsonKind.CONTAINERS == 0) return Scalar(document.value(token))
            val members = document.members(token)
            val keys = if (kind == JsonKind.OBJECT) members.map { document.keyOf(it) } else null
            return Container(keys, members.map { copy(document, it, substitute) })
        }
    }
}

/** The key under which a member of an object stands. */
internal fun WireDocument.keyOf(member: Int): String = string(member - WireDocument.STEP)

internal fun WireEncodable.writeTo(writer: JsonWriter): Unit = wireCodec().erased().write(this, writer)
