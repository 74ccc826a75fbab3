package uigen

/** Writes nodes, each in its own layout. */
internal object NodeEncoder {
    /** Writes a whole document. */
    fun writeRoot(node: ViewNode<*>, writer: JsonWriter) {
        val omission = (node.origin as? NodeOrigin.Flat)?.tagOmission
        writeBody(node, writer, hasTag = omission != NodeOrigin.TagOmission.AT_ROOT)
    }

    /** Writes a node inside a value, where one of pairs has a wrapper. */
    fun writeValue(node: ViewNode<*>, place: NodePlace, writer: JsonWriter) {
        val origin = node.origin
        if (origin is NodeOrigin.Flat || (origin is NodeOrigin.Placeholder && !origin.needsWrapper)) {
            return writeBody(node, writer, hasTag(node, place))
        }
        writer.obj {
            writer.key(NodeOrigin.WRAPPER_TAG)
            writer.string(NodeOrigin.WRAPPER_WORD)
            writer.key(NodeOrigin.WRAPPER_KEY)
            writeBody(node, writer)
        }
    }

    /** Writes a node without a wrapper. */
    fun writeBody(node: ViewNode<*>, writer: JsonWriter, hasTag: Boolean = true): Unit =
        when (val origin = node.origin) {
            is NodeOrigin.Pairs -> writer.obj { writePairsNode(node, writer) }
            is NodeOrigin.Flat -> writer.obj { writeFlatNode(node, origin, hasTag, writer) }
            is NodeOrigin.Placeholder -> origin.json.write(writer)
        }

    fun writePairs(attributes: NodeAttributes<*>, writer: JsonWriter): Unit = writer.array {
        for (attribute in attributes.all) {
            writer.item()
            writer.array {
                writer.item()
                writer.string(attribute.key)
                if (!attribute.isBare) {
                    writer.item()
                    attribute.fragment.write(writer)
                }
            }
        }
    }

    /** A tag that was left out stays out, wherever it isn't needed. */
    private fun hasTag(node: ViewNode<*>, place: NodePlace): Boolean =
        (node.origin as? NodeOrigin.Flat)?.tagOmission == null || place.impliedComponent != node.type

    private fun writePairsNode(node: ViewNode<*>, writer: JsonWriter) {
        writer.key(NodeOrigin.TYPE)
        writer.string(node.type)
        writer.key(NodeOrigin.ATTRIBUTES)
        writePairs(node.attributes, writer)
        val taken = HashSet<String>()
        if (node.children.isNotEmpty()) {
            taken += NodeOrigin.CHILDREN
            writeChildren(node, NodeOrigin.CHILDREN, NodePlace(layout = null), writer)
        }
        for ((key, value) in node.origin.leftovers) writeMember(key, value, taken, writer)
    }

    /** Of the members that have one key, the first is written. */
    private fun writeFlatNode(node: ViewNode<*>, origin: NodeOrigin.Flat, hasTag: Boolean, writer: JsonWriter) {
        val taken = hashSetOf(origin.tag)
        if (node.children.isNotEmpty()) taken += origin.childrenKey
        if (hasTag || origin.leftovers.any { it.first == origin.tag }) {
            writer.key(origin.tag)
            if (hasTag) writer.string(node.type) else writer.nothing()
        }
        val attributes = node.attributes.all
        val propertiesKey = origin.layout.propertiesKey
        if (propertiesKey == null) {
            for (attribute in attributes) writeMember(attribute.key, attribute.fragment, taken, writer)
        } else if (attributes.isNotEmpty()) {
            val takenInside = HashSet<String>()
            taken += propertiesKey
            writer.key(propertiesKey)
            writer.obj { for (each in attributes) writeMember(each.key, each.fragment, takenInside, writer) }
        }
        if (node.children.isNotEmpty()) {
            writeChildren(
                node,
                origin.childrenKey,
                NodePlace(origin.layout, origin.component?.admittedChildren),
                writer,
            )
        }
        for ((key, value) in origin.leftovers) writeMember(key, value, taken, writer)
    }

    private fun writeChildren(node: ViewNode<*>, key: String, place: NodePlace, writer: JsonWriter) {
        writer.key(key)
        writer.array {
            for (child in node.children) {
                writer.item()
                writeBody(child, writer, hasTag(child, place))
            }
        }
    }

    private fun writeMember(key: String, value: Fragment, taken: MutableSet<String>, writer: JsonWriter) {
        if (!taken.add(key)) return
        writer.key(key)
        value.write(writer)
    }
}
