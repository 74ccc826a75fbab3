package uigen

/** Where each value of a document stands, so that finding a place costs no more than its depth. */
internal class Lineage(private val document: WireDocument) {
    /** From each value's token on: its container's token, its position there, and how many containers are around it. */
    private val places: IntArray = IntArray(document.after(WireDocument.ROOT))

    init {
        for (token in places.indices step WireDocument.STEP) {
            if (document.kind(token) and JsonKind.CONTAINERS == 0) continue
            document.members(token).forEachIndexed { position, member ->
                places[member] = token
                places[member + 1] = position
                places[member + 2] = depth(token) + 1
            }
        }
    }

    fun depth(token: Int): Int = places[token + 2]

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
