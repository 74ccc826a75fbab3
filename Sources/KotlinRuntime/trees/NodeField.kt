package uigen

/** What a schema declares of one attribute: a component's property, constant or event, or a modifier. */
@InternalUigenApi
public class NodeField private constructor(
    internal val key: String,
    codec: WireCodec<*>,
    private val constant: Any? = null,
    private val isModifier: Boolean = false,
    private val components: Set<String> = emptySet(),
) {
    internal val codec: WireCodec<Any?> = codec.erased()
    internal val isConstant: Boolean get() = constant != null
    internal val isEvent: Boolean get() = codec === eventCodec

    /** Whether the value has messages, nodes or sensitive parts inside it, so that a reader of trees must look. */
    internal val isOpened: Boolean by lazy(LazyThreadSafetyMode.PUBLICATION) {
        Shape.under(listOf(codec.shape)).any { it is Shape.TreePart || (it is Shape.Secret && !codec.isSensitive) }
    }

    internal val expectation: String get() = "the property ${Misfit.quoted(key)}"

    internal fun appliesTo(component: String): Boolean = components.isEmpty() || component in components

    /** The codec without the attribute's own bounds, which are left to the generated node. */
    internal fun unbounded(isSensitive: Boolean): WireCodec<*> =
        if (isSensitive) codec.unruled.sensitive() else codec.unruled

    /** Reads a property, or checks a constant. */
    internal fun read(document: WireDocument, token: Int): Any? {
        if (constant == null) return codec.read(document, token)
        WireField(key, codec, lazyOf(constant), isConstant = true).checkConstantValue(document, token)
        return null
    }

    /** Checks a value that no generated node will read. A component's attribute is only opened. */
    internal fun checkAsModifier(document: WireDocument, token: Int) {
        if (isModifier) {
            codec.read(document, token)
        } else if (isOpened) {
            unbounded(codec.isSensitive).read(document, token)
        }
    }

    /** Null for a value that is absent. */
    internal fun attribute(value: Any?): NodeAttribute<Nothing>? {
        val isAbsent = constant == null && value == null && codec.mayBeAbsent
        return if (isAbsent) null else NodeAttribute.of(key, constant ?: value, codec)
    }

    public companion object {
        internal val eventCodec: WireCodec<WireEncodable?> = MessageCodec.optional()
        internal const val ABSENCE: String = "a node without it"

        /** A property. One with a default has an optional codec, since it is written only if it is set. */
        public fun property(key: String, codec: WireCodec<*>): NodeField = NodeField(key, codec)

        /** A property with a `const`. */
        public fun <T> constant(key: String, codec: WireCodec<T>, value: T): NodeField = NodeField(key, codec, value)

        /** An event, which holds a message. */
        public fun event(key: String): NodeField = NodeField(key, eventCodec)

        /** A modifier, which is only for [components] if any are given. */
        public fun modifier(key: String, codec: WireCodec<*>, vararg components: String): NodeField =
            NodeField(key, codec, isModifier = true, components = components.toSet())
    }
}
