package uigen

/** Reads nodes of either layout. In a salvage, one that doesn't fit becomes a placeholder. */
internal class NodeDecoder(private val document: WireDocument, private val trees: TreeReading) {
    private val reading: Reading = document.reading
    private val attributes: AttributeDecoder = AttributeDecoder(document, trees)

    /** `NONE` while it reads a node inside a value. */
    private var rootToken: Int = WireDocument.NONE

    /** Reads a whole document. If a [type] is given, a flat root may lack its tag. */
    fun root(type: ComponentType?): ViewNode<Nothing> {
        rootToken = WireDocument.ROOT
        return node(rootToken, type?.ownPlace ?: NodePlace(rootLayout()), isBranch = false)
    }

    /** Reads a node inside a value, where one of pairs has a wrapper. */
    fun value(token: Int, place: NodePlace): ViewNode<Nothing> {
        val body = try {
            if (place.layout == null) unwrap(token) else token
        } catch (misfit: Misfit) {
            if (!trees.isSalvaging || reading.isInBranch) throw misfit
            return placeholder(token, place, misfit, needsWrapper = false)
        }
        return node(body, place, reading.isInBranch)
    }

    /** @param isBranch Whether it is a branch of a `oneOf` or a part of one, and so may give way to a later branch. */
    fun node(body: Int, place: NodePlace, isBranch: Boolean): ViewNode<Nothing> {
        var mayBeReplaced = trees.isSalvaging && !isBranch
        try {
            val name = componentName(body, place)
            val flat = place.layout?.let { flatOrigin(name, it) }
            val component = if (flat == null) trees.component(name) else flat.component
            place.admit(name, document, body, component != null && (isBranch || trees.isSalvaging), isBranch)
            if (trees.isSalvaging && place.admits(name)) mayBeReplaced = true
            // An ordinary reader leaves properties to the generated node, but must choose the branch that they fit.
            val isChecked = trees.isSalvaging || (isBranch && flat != null)
            if (component != null && isChecked) check(body, component, flat)
            val childPlace = NodePlace(place.layout, component?.admittedChildren)
            return if (flat == null) pairs(body, name, childPlace) else flat(body, name, flat, childPlace)
        } catch (misfit: Misfit) {
            if (!mayBeReplaced) throw misfit
            // A later branch that fits whole goes first.
            if (reading.isInBranch) reading.looseFits++
            return placeholder(body, place, misfit, needsWrapper = place.layout == null)
        }
    }

    /** The layout of a root, whose place doesn't say. Null for pairs. */
    private fun rootLayout(): NodeCatalog? {
        val (flat, ofPairs) = trees.catalogs.partition { it.tag != null }
        val declaring = flat.find { catalog ->
            val tag = document.member(WireDocument.ROOT, checkNotNull(catalog.tag))
            tag != WireDocument.NONE && document.kind(tag) == JsonKind.STRING && catalog.declares(document.string(tag))
        }
        return declaring ?: flat.firstOrNull()?.takeIf { ofPairs.none(NodeCatalog::hasComponents) }
    }

    private fun unwrap(token: Int): Int {
        document.require(token, JsonKind.OBJECT, "a node, as {\"\$type\": \"node\", \"value\": …}")
        val tag = document.required(token, NodeOrigin.WRAPPER_TAG)
        if (StringCodec.read(document, tag) != NodeOrigin.WRAPPER_WORD) {
            throw document.misfit(tag, WireException.UNKNOWN_VALUE, Misfit.quoted(NodeOrigin.WRAPPER_WORD))
        }
        return document.required(token, NodeOrigin.WRAPPER_KEY)
    }

    private fun componentName(body: Int, place: NodePlace): String {
        val key = place.layout?.tag ?: return StringCodec.read(document, document.required(body, NodeOrigin.TYPE))
        document.require(body, JsonKind.OBJECT, "a node")
        val tag = presentMember(body, key)
        if (tag != WireDocument.NONE) return StringCodec.read(document, tag)
        return place.impliedComponent
            ?: throw document.misfit(
                body,
                WireException.MISSING_FIELD,
                "the tag ${Misfit.quoted(key)}",
                "an object without it",
            )
    }

    /** `NONE` for a `null` too. */
    private fun presentMember(owner: Int, key: String): Int {
        val member = document.member(owner, key)
        return if (member == WireDocument.NONE || document.isNull(member)) WireDocument.NONE else member
    }

    /** A flat node's children can't be found without its component, so its own module's catalogue needn't be given. */
    private fun flatOrigin(name: String, layout: NodeCatalog): NodeOrigin.Flat {
        val given = trees.component(name)?.takeIf { it.catalog.hasLayoutOf(layout) }
        return NodeOrigin.Flat(layout, given ?: layout.reachableComponent(name))
    }

    private fun check(body: Int, component: ComponentType, flat: NodeOrigin.Flat?) {
        try {
            NodeCheck(document, trees).node(body, component, flat)
        } catch (misfit: Misfit) {
            if (trees.isSalvaging) throw misfit
            reading.looseFits++
        }
    }

    private fun pairs(body: Int, name: String, childPlace: NodePlace): ViewNode<Nothing> {
        val own = attributes.pairs(document.required(body, NodeOrigin.ATTRIBUTES), name)
        val children = children(presentMember(body, NodeOrigin.CHILDREN), childPlace)
        val leftovers = document.members(body).mapNotNull { member ->
            when (val key = document.keyOf(member)) {
                NodeOrigin.TYPE, NodeOrigin.ATTRIBUTES -> null
                NodeOrigin.CHILDREN -> if (isEmpty(member)) key to Fragment.copy(document, member) else null
                else -> key to attributes.opaque(member)
            }
        }
        return ViewNode(name, own, children, NodeOrigin.Pairs(leftovers))
    }

    private fun isEmpty(list: Int): Boolean =
        document.isNull(list) || (document.kind(list) == JsonKind.ARRAY && document.size(list) == 0)

    private fun flat(body: Int, name: String, origin: NodeOrigin.Flat, childPlace: NodePlace): ViewNode<Nothing> {
        val parts = FlatParts(document, body, origin)
        val own = parts.attributes.map { value ->
            val key = document.keyOf(value)
            val isDeclared = origin.component != null && trees.declarations(key, name).isNotEmpty()
            val fragment = if (isDeclared) attributes.declared(key, value, name) else attributes.undeclared(value)
            NodeAttribute<Nothing>(key, fragment, trees.messages)
        }
        val children = children(parts.children, childPlace)
        return ViewNode(name, NodeAttributes(own), children, withRemains(origin, body, parts))
    }

    private fun withRemains(origin: NodeOrigin.Flat, body: Int, parts: FlatParts): NodeOrigin.Flat {
        val omission = when {
            presentMember(body, origin.tag) != WireDocument.NONE -> null
            body == rootToken -> NodeOrigin.TagOmission.AT_ROOT
            else -> NodeOrigin.TagOmission.IN_PLACE
        }
        val leftovers = parts.leftovers.map {
            document.keyOf(it) to if (isEmpty(it)) Fragment.copy(document, it) else attributes.undeclared(it)
        }
        return origin.copy(tagOmission = omission, leftovers = leftovers)
    }

    private fun children(list: Int, place: NodePlace): List<ViewNode<Nothing>> {
        if (list == WireDocument.NONE) return emptyList()
        document.require(list, JsonKind.ARRAY, "an array of nodes")
        return document.mapItems(list) { node(it, place, isBranch = false) }
    }

    private fun placeholder(body: Int, place: NodePlace, misfit: Misfit, needsWrapper: Boolean): ViewNode<Nothing> {
        val fault = misfit.toException().let {
            if (trees.isInSecret) WireException(it.code, it.pointer, it.expected, Misfit.SECRET) else it
        }
        val origin = NodeOrigin.Placeholder(fault, attributes.opaque(body), needsWrapper)
        return ViewNode("", NodeAttributes(listOfNotNull(id(body, place))), emptyList(), origin)
    }

    /** The `id` of a node that doesn't fit, if one can be made out. */
    private fun id(body: Int, place: NodePlace): NodeAttribute<Nothing>? {
        val id = if (place.layout == null) idAmongPairs(body) else flatId(body, place.layout.propertiesKey)
        if (id == WireDocument.NONE || document.kind(id) and (JsonKind.CONTAINERS or JsonKind.NULL) != 0) return null
        val name = try {
            componentName(body, place)
        } catch (_: Misfit) {
            null
        }
        val codecs = trees.declarations(NodeAttribute.ID, name).map { it.codec }
        return NodeAttribute(NodeAttribute.ID, Fragment.copy(document, id).guardedBy(codecs), messages = null)
    }

    private fun flatId(body: Int, propertiesKey: String?): Int {
        val owner = if (propertiesKey == null) body else document.member(body, propertiesKey)
        return if (owner == WireDocument.NONE) owner else document.member(owner, NodeAttribute.ID)
    }

    private fun idAmongPairs(body: Int): Int {
        val list = document.member(body, NodeOrigin.ATTRIBUTES)
        if (list == WireDocument.NONE) return list
        val pair = document.members(list).map(document::members).find {
            it.size > 1 && document.kind(it[0]) == JsonKind.STRING && document.string(it[0]) == NodeAttribute.ID
        }
        return pair?.get(1) ?: WireDocument.NONE
    }
}
