package uigen

internal class ListCodec<T>(private val item: WireCodec<T>) : WireCodec<List<T>>() {
    override val kinds: Int get() = JsonKind.ARRAY

    override fun read(document: WireDocument, token: Int): List<T> {
        document.require(token, JsonKind.ARRAY, "an array")
        return document.mapItems(token) { item.read(document, it) }
    }

    override fun write(value: List<T>, writer: JsonWriter): Unit = writer.array {
        for (element in value) {
            writer.item()
            item.write(element, writer)
        }
    }

    override fun describe(): Shape = Shape.Items(item.shape)
}

internal class MapCodec<T>(private val item: WireCodec<T>) : WireCodec<Map<String, T>>() {
    override val kinds: Int get() = JsonKind.OBJECT

    override fun read(document: WireDocument, token: Int): Map<String, T> {
        document.require(token, JsonKind.OBJECT, "an object")
        val entries = LinkedHashMap<String, T>()
        document.forEachEntry(token) { key, value -> entries[document.string(key)] = item.read(document, value) }
        return entries
    }

    /** Keys are sorted, so that equal maps give equal text. */
    override fun write(value: Map<String, T>, writer: JsonWriter): Unit = writer.obj {
        for ((key, element) in value.entries.sortedWith { left, right -> compareScalars(left.key, right.key) }) {
            writer.key(key)
            item.write(element, writer)
        }
    }

    override fun describe(): Shape = Shape.Entries(item.shape)

    /** `compareTo` would put a surrogate pair before U+E000. */
    private fun compareScalars(left: String, right: String): Int {
        for (index in 0 until minOf(left.length, right.length)) {
            if (left[index] != right[index]) return rank(left[index]) - rank(right[index])
        }
        return left.length - right.length
    }

    private fun rank(unit: Char): Int = if (unit.isSurrogate()) unit.code + 0x10000 else unit.code
}

/** `nullable<T>` if it [keepsNull], and otherwise `T?`. */
internal class OrNullCodec<T>(private val inner: WireCodec<T>, override val keepsNull: Boolean) : WireCodec<T?>() {
    override val kinds: Int get() = inner.kinds or JsonKind.NULL
    override val mayBeAbsent: Boolean get() = !keepsNull
    override val present: WireCodec<*> get() = inner.present

    override fun read(document: WireDocument, token: Int): T? =
        if (document.isNull(token)) null else inner.read(document, token)

    override fun write(value: T?, writer: JsonWriter): Unit =
        if (value == null) writer.nothing() else inner.write(value, writer)

    override fun describe(): Shape = inner.shape
}

/** `nullable<T>?` */
internal class ThreeStateCodec<T>(private val inner: WireCodec<T>) : WireCodec<Nullable<T>?>() {
    override val kinds: Int get() = inner.kinds or JsonKind.NULL
    override val mayBeAbsent: Boolean get() = true
    override val keepsNull: Boolean get() = true
    override val present: WireCodec<*> get() = inner.present

    override fun read(document: WireDocument, token: Int): Nullable<T> =
        if (document.isNull(token)) Nullable.Null else Nullable.Value(inner.read(document, token))

    override fun write(value: Nullable<T>?, writer: JsonWriter): Unit =
        if (value is Nullable.Value) inner.write(value.value, writer) else writer.nothing()

    override fun describe(): Shape = inner.shape
}

/** A writer's context that deals with JSON inside strings in its own way. */
internal interface Embedder {
    fun embed(writer: JsonWriter, writeContent: (JsonWriter) -> Unit)
}

/** `as: json` */
internal class EmbeddedCodec<T>(private val content: WireCodec<T>) : WireCodec<T>() {
    override val kinds: Int get() = JsonKind.STRING

    override fun read(document: WireDocument, token: Int): T = content.read(document.content(token), WireDocument.ROOT)

    override fun write(value: T, writer: JsonWriter) {
        val embedder = writer.context as? Embedder ?: return writer.embedding { content.write(value, writer) }
        embedder.embed(writer) { content.write(value, it) }
    }

    override fun describe(): Shape = Shape.Embedded(content.shape)
}
