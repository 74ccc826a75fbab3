package uigen

/** A request or an event from the page, in whichever envelope it came. */
internal class IncomingCall(
    val kind: ChannelEnvelope.Kind,
    /** A string or a number. */
    val id: WireValue,
    val action: String,
    val data: IncomingData,
    val origin: WebOrigin?,
    val options: ChannelEnvelope.Options = ChannelEnvelope.Options(),
) {
    val correlationId: String get() = id.textOrNull ?: id.toJson()
    val subject: String get() = subjectOf(kind.rawValue, action)
}

/** What the app says to a request, in whichever envelope it goes. */
internal class Answer(
    val data: WireValue? = null,
    /** That of [data]. Null if no schema declares the data. */
    val payload: ChannelPayload<*>? = null,
    val error: ChannelException? = null,
    val isAcknowledgement: Boolean = false,
    /** The action of the event that carries it, if the request has been acknowledged. */
    val completion: String? = null,
)

/**
 * A message of the app's, written and ready to go. Making one throws a [WireException] if it is nested too deep.
 *
 * @param origin If it is set, no page of another may get the message.
 * @param redact Gives the message without these secrets.
 */
internal class OutgoingMessage(
    val subject: String,
    val value: WireValue,
    val origin: WebOrigin?,
    val redact: (Secrets) -> WireValue,
) {
    val json: String = value.toJson()
}

/** Names a message in a fault. */
internal fun subjectOf(kind: String, action: String): String = "the $kind ${Misfit.quoted(action)}"

internal fun undeliverable(summary: String, cause: Throwable? = null): MessageException =
    MessageException(MessageException.Code.UNDELIVERABLE, summary, cause)

/** An object of the members that are there. */
internal fun objectOf(vararg members: Pair<String, WireValue?>): WireValue.Object =
    WireValue.Object(members.mapNotNull { (key, value) -> value?.let { key to it } }.toMap())

internal val WireValue.textOrNull: String? get() = (this as? WireValue.Text)?.value
internal val WireValue.entriesOrNull: Map<String, WireValue>? get() = (this as? WireValue.Object)?.entries
