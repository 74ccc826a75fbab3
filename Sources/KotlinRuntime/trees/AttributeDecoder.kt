package uigen

/** Reads attributes by what the catalogues declare, to find the messages, nodes and secrets in them. */
internal class AttributeDecoder(private val document: WireDocument, private val trees: TreeReading) {
    private val reading: Reading = document.reading

    /** Reads a list of pairs. Without a [component], as in a style, each may be any attribute. */
    fun pairs(token: Int, component: String?): NodeAttributes<Nothing> {
        val all = ArrayList<NodeAttribute<Nothing>>()
        document.forEachPair(token) { key, _, value ->
            all += if (value == WireDocument.NONE) {
                NodeAttribute(key, Fragment.bare, trees.messages, isBare = true)
            } else {
                NodeAttribute(key, declared(key, value, component), trees.messages)
            }
        }
        return NodeAttributes(all)
    }

    fun declared(key: String, token: Int, component: String?): Fragment {
        val declarations = trees.declarations(key, component)
        // What this component doesn't declare is hidden if another would hide it.
        val namesakes = if (declarations.isEmpty() && component != null) trees.declarations(key, null) else emptyList()
        val isSensitive = declarations.any { it.codec.isSensitive } || namesakes.any { it.codec.holdsSecrets }
        val opened = declarations.filter { it.isOpened }
        val fragment = if (opened.isEmpty()) {
            Fragment.copy(document, token)
        } else {
            trees.once(document, token, component) {
                trees.apart(TreeReading.IN_ATTRIBUTE) {
                    if (isSensitive || opened.any { it.codec.holdsSecrets }) trees.isInSecret = true
                    firstFit(token, opened, isSensitive, mayBePlain = opened.size < declarations.size)
                }
            }
        }
        return if (isSensitive) Fragment.Hidden(fragment) else fragment
    }

    /**
     * Copies a value that nothing declares, and hides whatever in it would be a secret in a node of the catalogues.
     *
     * Any key may lead to a flat node's children, so all keys count, at any depth.
     */
    fun undeclared(token: Int): Fragment {
        if (trees.catalogs.isEmpty() || !trees.mayHoldSecrets) return Fragment.copy(document, token)
        val keyed = hashSetOf(token)
        return Fragment.copy(document, token) { part ->
            if (document.kind(part) == JsonKind.OBJECT) keyed += document.members(part)
            val namesakes = if (part in keyed) trees.declarations(document.keyOf(part), null) else emptyList()
            val mayBeSecret = namesakes.any { it.codec.holdsSecrets || (it.isOpened && trees.hasSecretMessages) }
            if (mayBeSecret) Fragment.Hidden(Fragment.copy(document, part)) else null
        }
    }

    /** A copy of a value in which no type can tell where the secrets are. */
    fun opaque(token: Int): Fragment =
        Fragment.copy(document, token).let { if (trees.mayHoldSecrets) Fragment.Hidden(it) else it }

    /** Several modules may declare one key. A declaration that fits only loosely gives way to any that fits whole. */
    private fun firstFit(token: Int, opened: List<NodeField>, isSensitive: Boolean, mayBePlain: Boolean): Fragment {
        val noteCount = reading.noteCount
        var firstMisfit: Misfit? = null
        var found: List<Any>? = null
        val choices = if (opened.size > 1) 1 else 0
        reading.openChoices += choices
        for (index in opened.indices) {
            reading.looseFits = 0
            try {
                opened[index].unbounded(isSensitive).read(document, token)
            } catch (misfit: Misfit) {
                reading.takeNotes(noteCount)
                firstMisfit = firstMisfit ?: misfit
                continue
            }
            val notes = reading.takeNotes(noteCount)
            if (reading.looseFits == 0 || found == null) found = notes
            if (reading.looseFits == 0) break
        }
        reading.openChoices -= choices
        if (found == null) return unfit(token, checkNotNull(firstMisfit), opened, mayBePlain)
        return withSlots(token, found.filterIsInstance<SlotNote>()).guardedBy(opened.map { it.codec })
    }

    /** What fits no declaration may be a newer schema's value, or that of a plain attribute with the same key. */
    private fun unfit(token: Int, misfit: Misfit, opened: List<NodeField>, mayBePlain: Boolean): Fragment = when {
        misfit.code == WireException.UNKNOWN_VALUE -> Fragment.Unread(opaque(token), messageCodec = null)
        !mayBePlain -> throw misfit
        opened.any { it.codec.holdsSecrets } -> opaque(token)
        else -> Fragment.copy(document, token)
    }

    /** Copies a value with its slots, which may lie in JSON inside its strings. */
    private fun withSlots(token: Int, notes: List<SlotNote>): Fragment {
        val slots = HashMap<WireDocument, HashMap<Int, Fragment>>()
        val contents = HashMap<Pair<WireDocument?, Int>, WireDocument>()
        for (note in notes) {
            slots.getOrPut(note.document, ::HashMap)[note.token] = note.slot
            generateSequence(note.document) { it.outer }.takeWhile { it !== document }.forEach {
                contents[it.outer to it.outerToken] = it
            }
        }

        fun copy(source: WireDocument, start: Int): Fragment = Fragment.copy(source, start) { part ->
            slots[source]?.get(part)
                ?: contents[source to part]?.let { Fragment.Embedded(copy(it, WireDocument.ROOT), source.string(part)) }
        }
        return copy(document, token)
    }
}

/** Goes through a list of pairs. The value is `NONE` for a key that stands alone. */
internal inline fun WireDocument.forEachPair(list: Int, action: (key: String, pair: Int, value: Int) -> Unit) {
    require(list, JsonKind.ARRAY, "an array of [key, value] pairs")
    forEachItem(list) { pair ->
        if (kind(pair) != JsonKind.ARRAY || size(pair) == 0) {
            throw misfit(pair, WireException.WRONG_TYPE, "a [key, value] pair")
        }
        val key = pair + WireDocument.STEP
        action(StringCodec.read(this, key), pair, if (size(pair) > 1) after(key) else WireDocument.NONE)
    }
}
