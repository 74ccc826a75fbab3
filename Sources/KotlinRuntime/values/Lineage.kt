package uigen

/** Where each value of a document stands, so that finding a place costs no more than its depth. */
internal class Lineage(private val document: WireDocument) {
    /** From each value's token on: its container's token, and its position there. */
    private val places: IntArray = IntArray(document.after(WireDocument.ROOT))

    /** How many containers are around each value. */
    private val depths: IntArray = IntArray(places.size / WireDocument.STEP)

    init {
        for (token in places.indices step WireDocument.STEP) {
            if (document.kind(token) and JsonKind.CONTAINERS == 0) continue
            document.members(token).forEachIndexed { position, member ->
                places[member] = token
                places[member + 1] = position
                depths[member / WireDocument.STEP] = depth(token) + 1
            }
        }
    }

    fun depth(token: Int): Int = depths[token / WireDocument.STEP]

    fun pointer(token: Int): String = generateSequence(token) { places[it] }
        .takeWhile { it != WireDocument.ROOT }
        .toList()
        .asReversed()
        .joinToString("") { step(it) }

    private fun step(token: Int): String = if (document.kind(places[token]) == JsonKind.ARRAY) {
        "/${places[token + 1]}"
    } else {
        Misfit.pointerStep(document.string(token - WireDocument.STEP))
    }
}
