package uigen

/**
 * A message of a Hotwire Native or Strada bridge component, in either direction.
 *
 * @property id The page's number for the send. A reply repeats it.
 * @property jsonData The data as JSON text, the form in which both hosts hold it.
 */
public data class BridgeEnvelope(
    public val id: String,
    public val component: String,
    public val event: String,
    public val jsonData: String = NO_DATA,
) : WireEncodable {
    /** Text that isn't JSON stays text. */
    internal val data: WireValue
        get() = try {
            WireValue.fromJson(jsonData)
        } catch (_: WireException) {
            WireValue.Text(jsonData)
        }

    override fun wireCodec(): WireCodec<BridgeEnvelope> = BridgeEnvelope

    /** It leaves out the data, which may hold a secret. */
    override fun toString(): String = "BridgeEnvelope(id=$id, component=$component, event=$event)"

    /** With other data, which is written by itself and so may be as deep as any value. */
    internal fun toJson(data: WireValue): String {
        val (id, component, event) = listOf(id, component, event).map(Codecs.string::toJson)
        return """{"id":$id,"component":$component,"event":$event,"data":${data.toJson()}}"""
    }

    /** A fault of this event or reply, as [kind] says. */
    internal fun fault(kind: String, code: MessageException.Code, fault: String, cause: Throwable?): MessageException {
        val subject = "the $kind ${Misfit.quoted(event)} of the bridge ${Misfit.quoted(component)}"
        val misfit = (cause as? WireException)?.takeIf { code == MessageException.Code.INVALID_MESSAGE }
        return MessageException(code, "$subject $fault", misfit?.prefixed("/data") ?: cause)
    }

    /** Reads and writes the message as the page has it, with its data as JSON. */
    public companion object : StructCodec<BridgeEnvelope>() {
        internal const val NO_DATA: String = "{}"

        override fun fields(): List<WireField> = listOf(
            field("id", Codecs.string),
            field("component", Codecs.string),
            field("event", Codecs.string),
            // Only a bridge knows which parts are secret.
            field("data", Codecs.any.optional().sensitive()),
        )

        override fun create(fields: FieldReader): BridgeEnvelope = BridgeEnvelope(
            fields.string(),
            fields.string(),
            fields.string(),
            fields.next<WireValue?>()?.toJson() ?: NO_DATA,
        )

        override fun write(value: BridgeEnvelope, fields: FieldWriter): FieldWriter =
            fields.put(value.id).put(value.component).put(value.event).put(value.data)
    }
}
