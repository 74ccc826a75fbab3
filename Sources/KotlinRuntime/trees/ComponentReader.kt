package uigen

/** Takes a generated node's properties and events out of a [ViewNode]. */
internal class ComponentReader<Message : WireEncodable>(
    private val type: ComponentType,
    private val node: ViewNode<Message>,
) {
    private val attributes: List<NodeAttribute<Message>> = node.attributes.all
    private val flat: NodeOrigin.Flat? = node.origin as? NodeOrigin.Flat
    private val isTaken: BooleanArray = BooleanArray(attributes.size)

    /** That of the first attribute with each key. */
    private val positions: Map<String, Int> = attributes.indices.reversed().associateBy { attributes[it].key }

    fun parts(): NodeParts<Message> {
        checkComponent()
        val values = ArrayList<Any?>()
        for (field in type.fields) {
            val value = if (field.isEvent) event(field) else property(field)
            if (!field.isConstant) values.add(value)
        }
        val modifiers = NodeAttributes(attributes.filterIndexed { position, _ -> !isTaken[position] })
        // A node that was read in another layout, or as an unknown component, has nothing worth keeping.
        val isOwn = if (type.catalog.tag == null) flat == null else flat?.component != null
        return NodeParts(type, values, node.children, modifiers, node.origin.takeIf { isOwn })
    }

    private fun checkComponent() {
        node.fault?.let { throw it }
        val name = Misfit.quoted(type.name)
        if (node.type != type.name) {
            val pointer = Misfit.pointerStep(flat?.tag ?: NodeOrigin.TYPE)
            throw WireException(WireException.UNKNOWN_VALUE, pointer, name, Misfit.quoted(node.type))
        }
        if (type.childrenKey == null && node.children.isNotEmpty()) {
            val found = Misfit.quoted(node.children[0].type)
            throw WireException(WireException.BAD_CHILD, "/children/0", "no child in $name", found)
        }
    }

    private fun property(field: NodeField): Any? {
        val position = positions[field.key]
        if (position == null) {
            if (field.codec.mayBeAbsent) return null
            val pointer = if (flat == null) "/attributes" else ""
            throw WireException(WireException.MISSING_FIELD, pointer, field.expectation, NodeField.ABSENCE)
        }
        isTaken[position] = true
        return try {
            attributes[position].read(field::read)
        } catch (fault: WireException) {
            throw fault.prefixed(pointer(position))
        }
    }

    /** An event whose message this build doesn't know is left among the modifiers. */
    private fun event(field: NodeField): Message? {
        val position = positions[field.key] ?: return null
        return attributes[position].message?.also { isTaken[position] = true }
    }

    private fun pointer(position: Int): String = if (flat == null) {
        "/attributes/$position/1"
    } else {
        listOfNotNull(
            flat.layout.propertiesKey,
            attributes[position].key,
        ).joinToString("", transform = Misfit::pointerStep)
    }
}
