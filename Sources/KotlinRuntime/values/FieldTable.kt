package uigen

/** The fields of a struct or of a case, arranged for readers and writers. */
internal class FieldTable(declared: List<WireField>, private val isClosed: Boolean = false) {
    /** In the order in which they are written. */
    val all: Array<WireField> = declared.toTypedArray()

    /** The fields that hold a value of their own, and then the constants. */
    val fields: Array<WireField> = all.sortedBy { it.isConstant }.toTypedArray()
    private val variableCount: Int = all.count { !it.isConstant }
    private val positions: Map<String, Int> = fields.withIndex().associate { it.value.key to it.index }

    /** The position of the field that a writer puts after each one, and at the end that of the first. */
    private val successors: IntArray = IntArray(fields.size + 1).also { successors ->
        var previous = fields.size
        for (field in all) previous = positions.getValue(field.key).also { successors[previous] = it }
    }

    /** Checks an object's keys and its constants, whose faults come before those of its other fields. */
    fun open(document: WireDocument, token: Int): FieldReader {
        document.require(token, JsonKind.OBJECT, "an object")
        if (!isClosed && variableCount == fields.size) return FieldReader(document, token, this)
        val values = locate(document, token, token + WireDocument.STEP, successors[fields.size])
        for (position in variableCount until fields.size) {
            fields[position].checkConstant(document, token, values[position])
        }
        return FieldReader(document, token, this, values)
    }

    /** Each field's token, among the keys from [firstKey] on. Of a repeated key, the first counts. */
    fun locate(document: WireDocument, token: Int, firstKey: Int, firstGuess: Int): IntArray {
        val fields = fields
        val values = IntArray(fields.size)
        // Keys mostly come in the schema's order, which spares the look-up.
        var guess = firstGuess
        document.forEachEntry(token, firstKey) { key, value ->
            val isGuessed = guess < fields.size && document.isMarkedAs(key, fields[guess])
            val position = if (isGuessed) guess else lookUp(document, token, key)
            if (position >= 0) {
                if (values[position] == WireField.ABSENT) values[position] = value
                guess = successors[position]
            }
        }
        return values
    }

    /** Negative for a key that isn't declared. */
    private fun lookUp(document: WireDocument, owner: Int, key: Int): Int {
        val name = document.string(key)
        val position = positions[name]
        if (position == null && isClosed && !document.isExempt(owner, name)) {
            val expected = "only the fields that the schema declares"
            throw document.misfit(key + WireDocument.STEP, WireException.FORBIDDEN_FIELD, expected, "another field")
        }
        return position ?: -1
    }

    fun shapes(): Map<String, Shape> = all.associate { it.key to it.codec.shape }
}
