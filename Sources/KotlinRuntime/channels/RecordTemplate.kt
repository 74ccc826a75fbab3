package uigen

/**
 * One kind of a channel's records, by example, as its schema's `envelope` shows it.
 *
 * @param sender The only side that writes it; null if both do.
 */
@InternalUigenApi
public class RecordTemplate(
    internal val kind: Kind,
    internal val root: Part,
    internal val sender: MessageSender? = null,
) {
    /** In the order that breaks the last tie between templates that fit. */
    public enum class Kind {
        REQUEST,
        EVENT,
        CANCEL,
        FAILURE,
        SUCCESS,
        ;

        internal val noun: String get() = name.lowercase()

        /** Null unless it starts something, and so names an action. */
        internal val callKind: ChannelEnvelope.Kind?
            get() =
                when (this) {
                    REQUEST -> ChannelEnvelope.Kind.REQUEST
                    EVENT -> ChannelEnvelope.Kind.EVENT
                    CANCEL, FAILURE, SUCCESS -> null
                }
    }

    public sealed interface Part

    public enum class Placeholder : Part { ID, ACTION, DATA, JSON, CODE, MESSAGE, TIME }

    public data class Constant(internal val value: WireValue) : Part

    /** If it [spreads], the data's fields lie beside its own keys. */
    public data class Members(internal val parts: Map<String, Part>, internal val spreads: Boolean) : Part {
        public constructor(vararg parts: Pair<String, Part>, spreads: Boolean = false) : this(parts.toMap(), spreads)
    }

    public data class Items(internal val parts: List<Part>) : Part {
        public constructor(vararg parts: Part) : this(parts.toList())
    }

    internal fun has(placeholder: Placeholder, part: Part = root): Boolean = when (part) {
        is Members -> part.parts.values.any { has(placeholder, it) }
        is Items -> part.parts.any { has(placeholder, it) }
        else -> part == placeholder
    }

    /** Whether a record fits only if it has this placeholder, and not as `null`. */
    internal fun requires(placeholder: Placeholder): Boolean = when (placeholder) {
        Placeholder.ACTION, Placeholder.MESSAGE -> true
        Placeholder.ID -> kind != Kind.EVENT
        Placeholder.DATA, Placeholder.JSON, Placeholder.CODE, Placeholder.TIME -> false
    }
}
