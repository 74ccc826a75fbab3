package uigen

/** A record from the page, held against one template. */
internal class IncomingRecord(json: WireValue, val template: RecordTemplate) {
    private class Place(val value: WireValue?, val pointer: String)

    private val places: MutableMap<RecordTemplate.Placeholder, Place> = mutableMapOf()
    private var leafCount: Int = 0
    private var presentCount: Int = 0
    private var nonNullCount: Int = 0

    /** Whether it has each constant, and each placeholder that the template requires. */
    var fits: Boolean = true
        private set

    /** How many of the template's constants it has. */
    var constantCount: Int = 0
        private set

    init {
        read(json, template.root, pointer = "")
    }

    /** Null too if it is of the wrong type. */
    val id: WireValue? get() = this[RecordTemplate.Placeholder.ID]?.takeIf(::isTextOrNumber)
    val action: String? get() = this[RecordTemplate.Placeholder.ACTION]?.textOrNull

    val data: IncomingData
        get() {
            val text = places[RecordTemplate.Placeholder.JSON]
            val place = text ?: places[RecordTemplate.Placeholder.DATA]
            return IncomingData(place?.value, place?.pointer.orEmpty(), isText = text != null)
        }

    /** Of the first placeholder that holds a value of the wrong type. The value may be a secret, so it isn't quoted. */
    val fault: WireException?
        get() =
            RecordTemplate.Placeholder.entries.firstNotNullOfOrNull { placeholder ->
                this[placeholder]?.let { unmetExpectation(placeholder, it) }?.let { expected ->
                    WireException(
                        WireException.WRONG_TYPE,
                        places.getValue(placeholder).pointer,
                        expected,
                        "another type",
                    )
                }
            }

    /** Names the record in a fault. */
    val subject: String
        get() {
            val kind = template.kind
            if (kind.callKind != null) return action?.let { subjectOf(kind.noun, it) } ?: "the ${kind.noun}"
            val request = id?.let { "the id " + (it.textOrNull?.let(Misfit::quoted) ?: it.toJson()) } ?: "a request"
            return if (kind == RecordTemplate.Kind.CANCEL) "the cancellation of $request" else "the answer to $request"
        }

    /** What stands in a placeholder. A `null` counts as absent. */
    operator fun get(placeholder: RecordTemplate.Placeholder): WireValue? =
        places[placeholder]?.value?.takeIf { it != WireValue.Null }

    /** For an answer that repeats an action, which must be its request's. */
    fun faultOfAction(expected: String): WireException? = action?.takeIf { it != expected }?.let {
        WireException(WireException.UNKNOWN_VALUE, "", "the action of its request", Misfit.quoted(it))
    }

    private fun read(value: WireValue?, part: RecordTemplate.Part, pointer: String) {
        when (part) {
            is RecordTemplate.Members -> {
                for ((key, member) in part.parts) read(value?.get(key), member, pointer + Misfit.pointerStep(key))
                if (!part.spreads) return
                val fields = WireValue.Object(value?.entriesOrNull.orEmpty() - part.parts.keys)
                places[RecordTemplate.Placeholder.DATA] = Place(fields, pointer)
            }

            is RecordTemplate.Items -> {
                val items = (value as? WireValue.Array)?.items.orEmpty()
                part.parts.forEachIndexed { index, item -> read(items.getOrNull(index), item, "$pointer/$index") }
            }

            is RecordTemplate.Constant -> {
                count(value)
                if (value == part.value) constantCount++ else fits = false
            }

            is RecordTemplate.Placeholder -> {
                count(value)
                places[part] = Place(value, pointer)
                if (template.requires(part) && this[part] == null) fits = false
            }
        }
    }

    private fun count(leaf: WireValue?) {
        leafCount++
        if (leaf != null) presentCount++
        if (leaf != null && leaf != WireValue.Null) nonNullCount++
    }

    private fun unmetExpectation(placeholder: RecordTemplate.Placeholder, value: WireValue): String? =
        when (placeholder) {
            RecordTemplate.Placeholder.ID, RecordTemplate.Placeholder.CODE ->
                "a string or a number".takeUnless { isTextOrNumber(value) }

            RecordTemplate.Placeholder.ACTION, RecordTemplate.Placeholder.MESSAGE ->
                "a string".takeUnless { value is WireValue.Text }

            RecordTemplate.Placeholder.JSON -> "a string that holds JSON".takeIf { hasData && value !is WireValue.Text }

            RecordTemplate.Placeholder.TIME -> "a number".takeUnless { value is WireValue.Number }

            RecordTemplate.Placeholder.DATA -> null
        }

    private val hasData: Boolean
        get() = template.kind != RecordTemplate.Kind.FAILURE && template.kind != RecordTemplate.Kind.CANCEL

    private fun isTextOrNumber(value: WireValue): Boolean = value is WireValue.Text || value is WireValue.Number

    companion object {
        /** Of the templates that a record fits, the first in this order wins. */
        val bestFirst: Comparator<IncomingRecord> =
            compareBy({
                -it.constantCount
            }, { -it.nonNullCount }, { -it.presentCount }, { it.leafCount }, { it.template.kind })
    }
}
