package uigen

/** The cases of one type, arranged for readers and for redaction. */
internal class CaseTable(val cases: List<WireCase>, private val tag: String?) {
    val positions: Map<String, Int> = cases.withIndex().associate { it.value.key to it.index }

    /** The object of each case, if they have a tag. */
    val taggedShapes: List<Shape> by lazy(LazyThreadSafetyMode.PUBLICATION) {
        cases.map { case ->
            Shape.Fields {
                val fields = (case.payload as? MergedCodec)?.shapes() ?: case.fields?.shapes().orEmpty()
                fields + (checkNotNull(tag) to Shape.Scalar)
            }
        }
    }

    /** Without a known tag, a value could be any of the cases. */
    fun taggedShapesOf(document: WireDocument, token: Int): List<Shape> {
        val name = document.member(token, checkNotNull(tag))
        if (name == WireDocument.NONE || document.kind(name) != JsonKind.STRING) return taggedShapes
        return positions[document.string(name)]?.let { listOf(taggedShapes[it]) } ?: taggedShapes
    }

    /** What stands under the name of each case, if they have no tag. */
    fun payloadShapes(): Map<String, Shape> = buildMap {
        for (case in cases) {
            if (case.payload != null) put(case.key, case.payload.shape)
            if (case.fields != null) put(case.key, Shape.Fields(make = case.fields::shapes))
        }
    }
}

/** A struct whose fields lie in the object of a case, beside its [tag]. */
internal class MergedCodec(private val payload: WireCodec<Any?>, private val tag: String) : WireCodec<Any?>() {
    private val struct: StructCodec<Any?> = payload.unruled as StructCodec<Any?>
    private val exemptKeys: List<String> = listOf(tag)

    override fun read(document: WireDocument, token: Int): Any? =
        document.exempting(token, exemptKeys) { payload.read(document, token) }

    override fun write(value: Any?, writer: JsonWriter) {
        if (!payload.isSensitive || !writer.isRedacting) return struct.writeFields(value, writer, tag)
        for ((key, field) in (struct.toValue(value) as WireValue.Object).entries - tag) {
            writer.key(key)
            writer.value(field.redacted)
        }
    }

    override fun describe(): Shape = payload.shape

    fun shapes(): Map<String, Shape> =
        struct.table.shapes().mapValues { if (payload.isSensitive) Shape.Secret(it.value) else it.value }
}

/** Writes only the name of a case that an open type doesn't list. It may be a misspelt one that holds a secret. */
internal class HiddenCaseCodec(private val tag: String?) : WireCodec<WireValue>() {
    override fun read(document: WireDocument, token: Int): WireValue = WireValue.read(document, token)

    override fun write(value: WireValue, writer: JsonWriter): Unit = writer.value(
        when (value) {
            is WireValue.Object ->
                WireValue.Object(value.entries.mapValues { if (it.key == tag) it.value else it.value.redacted })

            is WireValue.Text -> if (TextFormats.isNameLike(value.value)) value else value.redacted

            else -> value.redacted
        },
    )

    override fun describe(): Shape = Shape.Undeclared
}
