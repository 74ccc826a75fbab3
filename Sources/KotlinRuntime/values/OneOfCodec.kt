package uigen

/** The codec of a `oneOf`: the first branch that fits wins. */
public abstract class OneOfCodec<T> @InternalUigenApi constructor(private val typeName: String) : UnionCodec<T>() {
    @Volatile private var knownBranches: List<WireCodec<*>>? = null

    private val table: List<WireCodec<*>> get() = knownBranches ?: branches().also { knownBranches = it }

    /** The branches, in the schema's order. */
    @InternalUigenApi
    protected abstract fun branches(): List<WireCodec<*>>

    final override fun read(document: WireDocument, token: Int): T {
        val reading = document.reading
        val outcome = if (reading.openChoices == 0) choose(document, token) else chooseOnce(document, token)
        if (outcome.branch < 0) throw noMatch(document, token)
        reading.looseFits += outcome.looseFits
        reading.notes?.addAll(outcome.notes)
        return create(outcome.branch, FieldReader.of(outcome.value, document))
    }

    /** An outer choice may come back to this value, which would cost exponential time if it were tried again. */
    private fun chooseOnce(document: WireDocument, token: Int): OneOfOutcome {
        val outcomes = document.outcomes ?: HashMap<OneOfAttempt, OneOfOutcome>().also { document.outcomes = it }
        return outcomes.getOrPut(OneOfAttempt(this, token, document.reading.mode)) { choose(document, token) }
    }

    /** A branch that fits only loosely gives way to any that fits whole. */
    private fun choose(document: WireDocument, token: Int): OneOfOutcome {
        val branches = table
        val reading = document.reading
        val looseFits = reading.looseFits
        val wasInBranch = reading.isInBranch
        val noteCount = reading.noteCount
        var outcome = OneOfOutcome.noMatch
        reading.openChoices++
        for (index in branches.indices) {
            if (branches[index].kinds and document.kind(token) == 0) continue
            reading.isInBranch = true
            reading.looseFits = looseFits
            val value = try {
                branches[index].read(document, token)
            } catch (_: Misfit) {
                reading.takeNotes(noteCount)
                continue
            }
            val notes = reading.takeNotes(noteCount)
            val slack = reading.looseFits - looseFits
            if (slack == 0 || outcome.branch < 0) outcome = OneOfOutcome(index, value, slack, notes)
            if (slack == 0) break
        }
        reading.openChoices--
        reading.isInBranch = wasInBranch
        reading.looseFits = looseFits
        return outcome
    }

    private fun noMatch(document: WireDocument, token: Int): Misfit {
        val kind = document.kind(token)
        val found = when {
            // A value that is sensitive in one form is no less so when it fits none.
            table.any { it.isSensitive } -> Misfit.SECRET

            kind == JsonKind.STRING && holdsSecrets -> "a string"

            kind == JsonKind.NUMBER && holdsSecrets -> "a number"

            else -> null
        }
        return document.misfit(token, WireException.NO_MATCH, "one of the forms of $typeName", found)
    }

    final override fun begin(case: Int, fields: FieldWriter, writer: JsonWriter): Unit = fields.expect(table[case])

    // What fits no branch could be a broken value of any.
    final override fun describe(): Shape = Shape.Choice({ table.map { it.shape } }) { document, token ->
        table.filter { fits(it, document, token) }.ifEmpty { table }.map { it.shape }
    }

    private fun fits(branch: WireCodec<*>, document: WireDocument, token: Int): Boolean = try {
        branch.read(document, token)
        true
    } catch (_: Misfit) {
        false
    }
}

internal data class OneOfAttempt(val codec: OneOfCodec<*>, val token: Int, val mode: Int)

/** @property branch Negative if none fits. */
internal class OneOfOutcome(val branch: Int, val value: Any?, val looseFits: Int, val notes: List<Any>) {
    companion object {
        val noMatch: OneOfOutcome = OneOfOutcome(-1, null, 0, emptyList())
    }
}
