package uigen

/** The members of a flat node's object, as tokens, sorted by what they are. */
internal class FlatParts(document: WireDocument, node: Int, origin: NodeOrigin.Flat) {
    val attributes: MutableList<Int> = ArrayList()
    val leftovers: MutableList<Int> = ArrayList()

    /** An array that isn't empty, or `NONE`. */
    var children: Int = WireDocument.NONE
        private set

    init {
        val propertiesKey = origin.layout.propertiesKey
        var hasProperties = false
        for (value in document.members(node)) {
            val isNull = document.isNull(value)
            when (document.keyOf(value)) {
                origin.tag -> if (isNull) leftovers += value

                origin.component?.childrenKey -> {
                    if (!isNull) document.require(value, JsonKind.ARRAY, "an array of nodes")
                    if (isNull || document.size(value) == 0) {
                        leftovers += value
                    } else if (children == WireDocument.NONE) {
                        children = value
                    }
                }

                propertiesKey -> {
                    if (!isNull && origin.component != null) {
                        document.require(value, JsonKind.OBJECT, "an object of properties")
                    }
                    if (document.kind(value) != JsonKind.OBJECT || document.size(value) == 0) {
                        leftovers += value
                    } else if (!hasProperties) {
                        attributes += document.members(value)
                    }
                    hasProperties = true
                }

                else -> if (propertiesKey == null) attributes += value else leftovers += value
            }
        }
    }
}
