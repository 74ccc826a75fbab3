package uigen

/**
 * A field of a struct or of a case.
 *
 * @property preset Its `const` if it [isConstant], and otherwise its default, if it has one.
 */
@InternalUigenApi
public class WireField internal constructor(
    internal val key: String,
    codec: WireCodec<*>,
    private val preset: Lazy<Any?>? = null,
    internal val isConstant: Boolean = false,
) {
    internal val codec: WireCodec<Any?> = codec.erased()
    internal val mayBeAbsent: Boolean = codec.mayBeAbsent
    internal val spelling: CharArray = key.toCharArray()
    internal val mark: Long = KeyMark.of(key)

    /** What a writer puts before the value. */
    internal val label: CharArray = JsonWriter.write { it.key(key) }.toCharArray()

    /** Reads the field of the object at [owner]. [token] is its value, or [ABSENT]. */
    internal fun read(document: WireDocument, owner: Int, token: Int): Any? = when {
        token != ABSENT && (preset == null || !document.isNull(token) || codec.keepsNull) -> codec.read(document, token)
        preset != null -> preset.value
        mayBeAbsent -> null
        else -> throw document.missing(owner, key)
    }

    /** Its value where code has set none. */
    internal fun fallback(): Any? {
        check(preset != null || mayBeAbsent) { "The field '$key' is required." }
        return preset?.value
    }

    internal fun checkConstant(document: WireDocument, owner: Int, token: Int) {
        if (token != ABSENT) return checkConstantValue(document, token)
        if (!mayBeAbsent) throw document.missing(owner, key)
    }

    internal fun checkConstantValue(document: WireDocument, token: Int) {
        if (mayBeAbsent && document.isNull(token)) return
        val plain = codec.present.erased()
        val code = try {
            if (plain.read(document, token) == preset?.value) return
            WireException.UNKNOWN_VALUE
        } catch (misfit: Misfit) {
            if (misfit.code != WireException.UNKNOWN_VALUE && !codec.isSensitive) throw misfit
            misfit.code
        }
        if (codec.isSensitive) throw document.misfit(token, code, "its constant", Misfit.SECRET)
        throw document.misfit(token, code, plain.toJson(preset?.value))
    }

    internal fun writeConstant(writer: JsonWriter) {
        writer.raw(label)
        codec.write(preset?.value, writer)
    }

    internal companion object {
        /** Stands for no value. The root is no field's, and a new array is full of it. */
        const val ABSENT: Int = WireDocument.ROOT
    }
}
