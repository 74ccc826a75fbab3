package uigen

/** A type with what its schema says besides: constraints, and whether it is `sensitive`. */
internal class RuledCodec<T>(
    override val unruled: WireCodec<T>,
    override val rules: List<PlacedRule>,
    override val isSensitive: Boolean,
) : WireCodec<T>() {
    override val kinds: Int get() = unruled.kinds
    override val mayBeAbsent: Boolean get() = unruled.mayBeAbsent
    override val keepsNull: Boolean get() = unruled.keepsNull
    override val present: WireCodec<*> get() = unruled.present

    override fun read(document: WireDocument, token: Int): T {
        val caseCount = document.reading.caseCount
        try {
            val value = unruled.read(document, token)
            for (index in rules.indices) check(rules[index].rule, rules[index].depth, document, token)
            return value
        } catch (misfit: Misfit) {
            if (!isSensitive) throw misfit
            // Even the path below here may hold a secret, as a map's key, and what was expected may tell the case.
            val expected = if (document.reading.caseCount == caseCount) misfit.expected else "a value of its type"
            throw document.misfit(token, misfit.code, expected, Misfit.SECRET)
        }
    }

    private fun check(rule: Rule, depth: Int, document: WireDocument, token: Int) {
        if (document.isNull(token)) return
        if (depth == 0) return rule.check(document, token)
        for (member in document.members(token)) check(rule, depth - 1, document, member)
    }

    override fun write(value: T, writer: JsonWriter): Unit =
        if (isSensitive) writer.secret { unruled.write(value, writer) } else unruled.write(value, writer)

    override fun describe(): Shape = if (isSensitive) Shape.Secret(unruled.shape) else unruled.shape
}
