package uigen

/** What the app puts into the placeholders of a template. */
internal class OutgoingRecord(
    val template: RecordTemplate,
    private val id: WireValue?,
    private val action: String,
    private val data: WireValue? = null,
    private val code: WireValue? = null,
    private val message: String? = null,
) {
    val subject: String get() = subjectOf(template.kind.noun, action)

    /** What is absent is left out, but is `null` in a list, and as the `$data` of a success. */
    fun toValue(): WireValue = valueOf(template.root) ?: objectOf()

    private fun valueOf(part: RecordTemplate.Part): WireValue? = when (part) {
        is RecordTemplate.Constant -> part.value
        is RecordTemplate.Items -> WireValue.Array(part.parts.map { valueOf(it) ?: WireValue.Null })
        is RecordTemplate.Members -> valueOf(part)
        RecordTemplate.Placeholder.ID -> id
        RecordTemplate.Placeholder.ACTION -> WireValue.Text(action)
        RecordTemplate.Placeholder.DATA -> data ?: WireValue.Null.takeIf { isSuccess }
        RecordTemplate.Placeholder.JSON -> data?.let { WireValue.Text(it.toJson()) }
        RecordTemplate.Placeholder.CODE -> code
        RecordTemplate.Placeholder.MESSAGE -> message?.let(WireValue::Text)
        RecordTemplate.Placeholder.TIME -> WireValue.Number(System.currentTimeMillis().toDouble())
    }

    private fun valueOf(members: RecordTemplate.Members): WireValue {
        val own = members.parts.mapNotNull { (key, part) -> valueOf(part)?.let { key to it } }.toMap()
        return WireValue.Object(if (members.spreads) own + data?.entriesOrNull.orEmpty() else own)
    }

    private val isSuccess: Boolean get() = template.kind == RecordTemplate.Kind.SUCCESS
}
