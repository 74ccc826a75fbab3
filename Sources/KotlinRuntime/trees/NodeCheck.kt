package uigen

/** Checks one node whole, but for the nodes inside it, so that what passes can't make its generated node throw. */
internal class NodeCheck(private val document: WireDocument, private val trees: TreeReading) {
    /** @property value `NONE` for a key that stands alone in its [pair]. */
    private class Member(val key: String, val pair: Int, val value: Int)

    /** @throws Misfit if a property or a modifier doesn't fit, or a node of pairs has a child that it can't have. */
    fun node(body: Int, component: ComponentType, flat: NodeOrigin.Flat?): Unit = trees.apart(TreeReading.SKIMMING) {
        val owner = if (flat == null) document.required(body, NodeOrigin.ATTRIBUTES) else body
        val members = if (flat == null) {
            buildList { document.forEachPair(owner) { key, pair, value -> add(Member(key, pair, value)) } }
        } else {
            FlatParts(document, body, flat).attributes.map { Member(document.keyOf(it), it, it) }
        }
        checkProperties(members, owner, component)
        for (member in members) checkModifier(member, component.name)
        if (flat == null && component.childrenKey == null) refuseChildren(body, component.name)
    }

    /** Checks a value of the type `attributes`, in which each may be any modifier or any component's attribute. */
    fun attributes(list: Int): Unit = trees.once(document, list, component = null) {
        document.forEachPair(list) { key, _, value ->
            val declarations = trees.declarations(key, null)
            if (value != WireDocument.NONE) {
                check(document, value, declarations)
            } else if (misfitOfTrue { check(it, WireDocument.ROOT, declarations) } != null) {
                throw document.misfit(list, WireException.WRONG_TYPE, "a value after ${Misfit.quoted(key)}")
            }
        }
    }

    private fun checkProperties(members: List<Member>, owner: Int, component: ComponentType) {
        val firsts = members.asReversed().associateBy { it.key }
        for (field in component.fields) {
            if (field.isEvent) continue
            val member = firsts[field.key]
            when {
                member == null -> if (!field.codec.mayBeAbsent) {
                    throw document.misfit(owner, WireException.MISSING_FIELD, field.expectation, NodeField.ABSENCE)
                }

                member.value == WireDocument.NONE -> checkBare(member) { field.read(it, WireDocument.ROOT) }

                else -> field.read(document, member.value)
            }
        }
    }

    private fun checkModifier(member: Member, component: String) {
        val declarations = trees.declarations(member.key, component)
        // No reader opens a key that stands alone, so here its `true` is held to the type of an event's message too.
        if (member.value == WireDocument.NONE) {
            return checkBare(member) { check(it, WireDocument.ROOT, declarations) }
        }
        val type = trees.component(component) ?: return
        if (type.field(member.key) != null) return
        if (member.key == NodeAttribute.ID && document.kind(member.value) and JsonKind.CONTAINERS != 0) {
            throw document.misfit(member.value, WireException.WRONG_TYPE, "a string, a number, true or false")
        }
        check(document, member.value, declarations)
    }

    private fun checkBare(member: Member, read: (WireDocument) -> Unit) {
        val fault = misfitOfTrue(read)?.toException() ?: return
        throw Misfit(fault.code, document, member.pair, fault.expected, fault.found)
    }

    /** What [read] finds wrong with `true`, for which a key alone stands. */
    private fun misfitOfTrue(read: (WireDocument) -> Unit): Misfit? = try {
        read(WireDocument.scan("true").also { TreeReading(it.reading, trees.messages) })
        null
    } catch (misfit: Misfit) {
        misfit
    }

    /** Several modules may declare one key. */
    private fun check(source: WireDocument, token: Int, declarations: List<NodeField>) {
        var firstMisfit: Misfit? = null
        source.reading.openChoices++
        val fits = declarations.any { declaration ->
            try {
                declaration.checkAsModifier(source, token)
                true
            } catch (misfit: Misfit) {
                firstMisfit = firstMisfit ?: misfit
                false
            }
        }
        source.reading.openChoices--
        if (!fits) firstMisfit?.let { throw it }
    }

    private fun refuseChildren(body: Int, component: String) {
        val list = document.member(body, NodeOrigin.CHILDREN)
        if (list == WireDocument.NONE || document.kind(list) != JsonKind.ARRAY || document.size(list) == 0) return
        val expected = "no child in ${Misfit.quoted(component)}"
        throw document.misfit(list + WireDocument.STEP, WireException.BAD_CHILD, expected, "one")
    }
}
