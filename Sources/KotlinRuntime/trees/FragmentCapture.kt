package uigen

/** Makes a [Fragment] of a typed value. As a writer's context, it takes the slots that the codecs of trees meet. */
internal class FragmentCapture private constructor() : Embedder {
    private val slots: ArrayDeque<Fragment> = ArrayDeque()

    override fun embed(writer: JsonWriter, writeContent: (JsonWriter) -> Unit): Unit =
        put(Fragment.Embedded(capture(writeContent)), writer)

    private fun put(slot: Fragment, writer: JsonWriter) {
        slots.addLast(slot)
        writer.raw(MARK)
    }

    companion object {
        /** Holds a slot's place. It can't be mistaken, since no writer writes a number that overflows. */
        private val MARK: CharArray = "1e999".toCharArray()

        fun <T> of(value: T, codec: WireCodec<T>): Fragment = try {
            CallStack.growing { capture { codec.write(value, it) } }.guardedBy(listOf(codec))
        } catch (fault: WireException) {
            Fragment.Unwritable(fault)
        }

        /** Writes a slot, unless a fragment is being made of it. */
        fun write(slot: Fragment.Slot, writer: JsonWriter) {
            val capture = writer.context as? FragmentCapture
            if (capture == null) slot.write(writer) else capture.put(slot, writer)
        }

        private fun capture(write: (JsonWriter) -> Unit): Fragment {
            val capture = FragmentCapture()
            val text = JsonWriter.write { writer ->
                writer.context = capture
                write(writer)
            }
            return WireDocument.read(text) { document ->
                Fragment.copy(document, WireDocument.ROOT) { token ->
                    val isMark = document.kind(token) == JsonKind.NUMBER && document.number(token).isInfinite()
                    if (isMark) capture.slots.removeFirst() else null
                }
            }
        }
    }
}
