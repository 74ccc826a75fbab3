package uigen

/**
 * The codec with which a tree's messages were read.
 *
 * @property isStale Whether the tree has been mapped since, so that the codec can tell a fault but not give a message.
 */
internal class MessageSource(val codec: WireCodec<*>, val isStale: Boolean = false) {
    val stale: MessageSource = if (isStale) this else MessageSource(codec, isStale = true)
}

/** A slot that was found at a token while an attribute was read. */
internal class SlotNote(val document: WireDocument, val token: Int, val slot: Fragment.Slot)

/**
 * What the codecs of nodes, messages and attributes share while they read one document.
 *
 * @property messages Null for a value that was built, whose messages are all [given].
 * @property isSalvaging Whether a node that doesn't fit becomes a placeholder.
 */
internal class TreeReading(
    val reading: Reading,
    val messages: MessageSource?,
    val catalogs: List<NodeCatalog> = emptyList(),
    val isSalvaging: Boolean = false,
    val given: GivenSlots? = null,
) {
    /** Whether the attribute that is being read may be a secret as a whole. */
    var isInSecret: Boolean = false

    /** Each a value or a [Misfit]. */
    private val outcomes: HashMap<Attempt, Any> = HashMap()

    private data class Attempt(val document: WireDocument, val token: Int, val mode: Int, val component: String?)

    init {
        reading.context = this
        reading.notes = ArrayList()
    }

    val hasSecretMessages: Boolean get() = messages?.codec?.holdsSecrets == true

    val mayHoldSecrets: Boolean get() = hasSecretMessages || catalogs.any { it.hasSecrets }

    fun component(name: String): ComponentType? = catalogs.firstNotNullOfOrNull { it.component(name) }

    /** What an attribute may be. Without a [component], as in a style, it may be that of any. */
    fun declarations(key: String, component: String?): List<NodeField> {
        val modifiers = catalogs.mapNotNull { it.modifier(key) }
        if (component == null) return modifiers + catalogs.flatMap { it.componentFields(key) }
        val type = component(component) ?: return emptyList()
        return type.field(key)?.let(::listOf) ?: modifiers.filter { it.appliesTo(component) }
    }

    /** Tells the attribute that is being read, if one is, of a slot inside it. */
    inline fun note(document: WireDocument, token: Int, slot: () -> Fragment.Slot) {
        if (reading.mode == IN_ATTRIBUTE) reading.notes?.add(SlotNote(document, token, slot()))
    }

    /** Reads in another [mode], and outside any branch of a `oneOf`. What [read] leaves in the notes is dropped. */
    inline fun <T> apart(mode: Int, read: () -> T): T {
        val outerMode = reading.mode
        val wasInBranch = reading.isInBranch
        val wasInSecret = isInSecret
        val looseFits = reading.looseFits
        val noteCount = reading.noteCount
        reading.mode = mode
        reading.isInBranch = false
        try {
            return read()
        } finally {
            reading.mode = outerMode
            reading.isInBranch = wasInBranch
            isInSecret = wasInSecret
            reading.looseFits = looseFits
            reading.takeNotes(noteCount)
        }
    }

    /** Keeps the outcome while an outer choice may come back here, so that nesting takes no exponential time. */
    inline fun <reified T : Any> once(document: WireDocument, token: Int, component: String?, read: () -> T): T {
        val outcome = knownOutcome(document, token, component) ?: try {
            read()
        } catch (misfit: Misfit) {
            misfit
        }
        keepOutcome(document, token, component, outcome)
        return if (outcome is Misfit) throw outcome else outcome as T
    }

    fun knownOutcome(document: WireDocument, token: Int, component: String?): Any? =
        if (reading.openChoices == 0) null else outcomes[Attempt(document, token, reading.mode, component)]

    fun keepOutcome(document: WireDocument, token: Int, component: String?, outcome: Any) {
        if (reading.openChoices > 0) outcomes[Attempt(document, token, reading.mode, component)] = outcome
    }

    companion object {
        /** The [Reading.mode] in which slots are noted, and a message of an unknown case is no fault. */
        const val IN_ATTRIBUTE: Int = 1

        /** The mode in which one node is checked, and the nodes inside it are passed over. */
        const val SKIMMING: Int = 2

        /** A value that is read without a message's codec takes any JSON for a message. */
        fun of(document: WireDocument): TreeReading =
            document.reading.context as? TreeReading ?: TreeReading(document.reading, MessageSource(WireValue))

        /** Scans a text for [read]. Every fault comes out as a [WireException]. */
        fun <T> read(
            text: String,
            messageCodec: WireCodec<*>,
            catalogs: List<NodeCatalog>,
            isSalvaging: Boolean = false,
            read: (WireDocument, TreeReading) -> T,
        ): T = WireDocument.readAtAnyDepth(text) { document ->
            read(document, TreeReading(document.reading, MessageSource(messageCodec), catalogs, isSalvaging))
        }
    }
}
