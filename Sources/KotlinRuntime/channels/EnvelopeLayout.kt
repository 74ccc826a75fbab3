package uigen

/**
 * How a channel's records look, where its schema declares that.
 *
 * @param templates At most one of each kind for each side.
 * @param hasNumericIds Whether the app's ids are numbers. The page's may be of either kind.
 * @param failureNumbers What stands for each built-in code, in a channel whose codes are numbers.
 */
@InternalUigenApi
public class EnvelopeLayout(
    private val templates: List<RecordTemplate>,
    private val hasNumericIds: Boolean = false,
    private val failureNumbers: Map<String, Long> = emptyMap(),
) {
    internal val pageTemplates: List<RecordTemplate> = templates.filter { it.sender != MessageSender.NATIVE }

    internal fun appTemplate(kind: RecordTemplate.Kind): RecordTemplate? =
        templates.find { it.kind == kind && it.sender != MessageSender.WEB }

    internal fun idOf(count: Long): WireValue =
        if (hasNumericIds) WireValue.Number(count.toDouble()) else WireValue.Text(count.toString())

    /** An error's code on the wire. [words] are those of the request's own codes that are spelt like built-in ones. */
    internal fun codeOf(error: ChannelException, words: Set<String> = emptySet()): WireValue {
        val number = error.number ?: failureNumbers[error.code].takeUnless { error.code in words }
        return if (number == null) WireValue.Text(error.code) else WireValue.Number(number.toDouble())
    }
}
