package uigen

/** The codec of a struct. */
public abstract class StructCodec<T> @InternalUigenApi constructor(private val isClosed: Boolean = false) :
    DeclaredCodec<T>() {
    @Volatile private var knownTable: FieldTable? = null

    internal val table: FieldTable get() = knownTable ?: FieldTable(fields(), isClosed).also { knownTable = it }

    /** The fields, in the schema's order. */
    @InternalUigenApi
    protected abstract fun fields(): List<WireField>

    /** Makes a value of its fields. */
    @InternalUigenApi
    protected abstract fun create(fields: FieldReader): T

    final override val kinds: Int get() = JsonKind.OBJECT

    final override fun read(document: WireDocument, token: Int): T = create(table.open(document, token))

    final override fun write(value: T, writer: JsonWriter): Unit = writer.obj { writeFields(value, writer, tag = null) }

    /** Writes the fields into an open object, which has the [tag] already. */
    internal fun writeFields(value: T, writer: JsonWriter, tag: String?): Unit =
        write(value, FieldWriter(writer, table.all, tag)).finish()

    final override fun describe(): Shape = Shape.Fields { table.shapes() }
}
