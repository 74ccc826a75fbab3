package uigen

/** One case of a [CasesCodec]. It has [fields] of its own, a [payload] of some type, or neither. */
@InternalUigenApi
public class WireCase internal constructor(
    internal val key: String,
    internal val fields: FieldTable? = null,
    internal val payload: WireCodec<*>? = null,
)

/**
 * The codec of a `cases` type, a message or a component's commands.
 *
 * If it [isOpen], the case after the listed ones holds a [WireValue].
 */
public abstract class CasesCodec<T> @InternalUigenApi constructor(
    private val typeName: String,
    internal val tag: String? = null,
    private val isOpen: Boolean = false,
) : UnionCodec<T>() {
    @Volatile private var knownTable: CaseTable? = null

    internal val table: CaseTable get() = knownTable ?: CaseTable(cases(), tag).also { knownTable = it }

    /** The listed cases, in the schema's order. */
    @InternalUigenApi
    protected abstract fun cases(): List<WireCase>

    /** A case without a payload. */
    @InternalUigenApi
    protected fun case(key: String): WireCase = WireCase(key)

    /** A case with fields of its own. */
    @InternalUigenApi
    protected fun case(key: String, fields: List<WireField>): WireCase = WireCase(key, fields = FieldTable(fields))

    /** A case that holds one value. With a tag, that is a struct, whose fields lie beside the tag. */
    @InternalUigenApi
    protected fun case(key: String, payload: WireCodec<*>): WireCase =
        WireCase(key, payload = if (tag == null) payload else MergedCodec(payload.erased(), tag))

    final override val kinds: Int get() = if (tag == null) JsonKind.OBJECT or JsonKind.STRING else JsonKind.OBJECT

    final override fun read(document: WireDocument, token: Int): T {
        val nameToken = if (tag == null) untaggedName(document, token) else document.required(token, tag)
        val name = StringCodec.read(document, nameToken)
        document.reading.caseCount++
        val index = table.positions[name] ?: return readUnlisted(document, token, nameToken)
        val case = table.cases[index]
        val body = if (tag == null) untaggedBody(case, document, token) else token
        val fields = case.fields?.open(document, body) ?: FieldReader.of(case.payload?.read(document, body), document)
        return create(index, fields)
    }

    private fun untaggedName(document: WireDocument, token: Int): Int {
        val kind = document.kind(token)
        if (kind == JsonKind.STRING) return token
        if (kind == JsonKind.OBJECT && document.size(token) == 1) return token + WireDocument.STEP
        document.reading.caseCount++
        val found = if (kind == JsonKind.NUMBER) "a number" else null
        throw document.misfit(token, WireException.WRONG_TYPE, "a case: a string, or an object of one key", found)
    }

    private fun untaggedBody(case: WireCase, document: WireDocument, token: Int): Int {
        val isBare = case.fields == null && case.payload == null
        if (isBare == (document.kind(token) == JsonKind.STRING)) return token + 2 * WireDocument.STEP
        val form = if (isBare) "the string " else "an object with the payload under "
        throw document.misfit(token, WireException.WRONG_TYPE, form + Misfit.quoted(case.key))
    }

    private fun readUnlisted(document: WireDocument, token: Int, nameToken: Int): T {
        if (isOpen) return create(table.cases.size, FieldReader.of(WireValue.read(document, token), document))
        val name = document.string(nameToken)
        val found = if (TextFormats.isNameLike(name) || !holdsSecrets) Misfit.quoted(name) else "a string"
        val place = if (tag == null) token else nameToken
        throw document.misfit(place, WireException.UNKNOWN_VALUE, "a case of $typeName", found)
    }

    final override fun begin(case: Int, fields: FieldWriter, writer: JsonWriter) {
        val listed = table.cases.getOrNull(case)
            ?: return fields.expect(if (writer.isRedacting && holdsSecrets) HiddenCaseCodec(tag) else WireValue)
        if (tag == null && listed.fields == null && listed.payload == null) return writer.string(listed.key)
        fields.outerStart = writer.open()
        writer.key(tag ?: listed.key)
        if (tag != null) writer.string(listed.key)
        if (listed.payload != null) fields.expect(listed.payload)
        if (listed.fields != null) {
            if (tag == null) fields.innerStart = writer.open()
            fields.expect(listed.fields.all)
        }
    }

    final override fun describe(): Shape = if (tag == null) {
        Shape.Fields(isName = { it in table.positions || TextFormats.isNameLike(it) }) { table.payloadShapes() }
    } else {
        Shape.Choice({ table.taggedShapes }) { document, token -> table.taggedShapesOf(document, token) }
    }
}
