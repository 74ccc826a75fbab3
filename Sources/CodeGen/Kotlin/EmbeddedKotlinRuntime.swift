// Written by scripts/embed.js. Edit the files that it names, then run `make embed`.
// swift-format-ignore-file

enum EmbeddedKotlinRuntime {
  static let values: StaticString = ###"""
import java.lang.ref.WeakReference
import java.math.BigInteger
import java.util.Date
import java.util.UUID
import java.util.concurrent.ExecutionException
import java.util.concurrent.FutureTask
import java.util.concurrent.atomic.AtomicReferenceArray

/** Standard base64. Java's own needs Android's API 26. */
internal object Base64Text {
    private const val ALPHABET: String = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
    private val digits: IntArray = IntArray(128) { ALPHABET.indexOf(it.toChar()) }

    /** How many bytes the text stands for, if it is base64. */
    fun byteCount(text: String): Int = digitCount(text).let { it / 4 * 3 + it % 4 * 3 / 4 }

    /** Null if the text is no base64. Its padding may be whole or absent. */
    fun decode(text: String): ByteArray? {
        val end = digitCount(text)
        if (end % 4 == 1) return null
        val bytes = ByteArray(byteCount(text))
        var size = 0
        var bits = 0
        for (index in 0 until end) {
            val code = text[index].code
            if (code >= digits.size || digits[code] < 0) return null
            bits = bits shl 6 or digits[code]
            val place = index and 3
            if (place > 0) bytes[size++] = (bits shr 6 - 2 * place).toByte()
        }
        return bytes
    }

    fun encode(bytes: ByteArray): String {
        val text = CharArray((bytes.size + 2) / 3 * 4)
        var size = 0
        for (start in bytes.indices step 3) {
            val count = minOf(3, bytes.size - start)
            var bits = 0
            for (place in 0 until count) bits = bits or (bytes[start + place].toInt() and 0xFF shl 16 - 8 * place)
            for (place in 0..3) text[size++] = if (place > count) '=' else ALPHABET[bits shr 18 - 6 * place and 63]
        }
        return String(text)
    }

    private fun digitCount(text: String): Int = when {
        text.length % 4 != 0 -> text.length
        text.endsWith("==") -> text.length - 2
        text.endsWith('=') -> text.length - 1
        else -> text.length
    }
}

/** The arrays that reading or writing a value works in. Whoever outgrows one puts a larger one in its place. */
internal class Buffers {
    var chars: CharArray = noChars
    var tape: LongArray = noTape
    var isLent: Boolean = false

    /** The characters, with room for at least [count]. */
    fun chars(count: Int): CharArray = if (chars.size >= count) chars else CharArray(count).also { chars = it }

    companion object {
        private val noChars: CharArray = CharArray(0)
        private val noTape: LongArray = LongArray(0)

        /** Weak, so that they keep neither memory nor a secret any longer than garbage would. */
        private val spares: ThreadLocal<WeakReference<Buffers>?> = ThreadLocal()

        /** Lends those that this thread used last, since new ones would cost a good part of the time. */
        inline fun <T> lend(work: (Buffers) -> T): T {
            val buffers = available()
            buffers.isLent = true
            try {
                return work(buffers)
            } finally {
                buffers.isLent = false
            }
        }

        fun available(): Buffers {
            val spare = spares.get()?.get() ?: return Buffers().also { spares.set(WeakReference(it)) }
            return if (spare.isLent) Buffers() else spare
        }
    }
}

/**
 * For the values that can fill a thread's stack within the limit on depth: those with a node in a property, many
 * `oneOf`s or hundreds of fields at each level.
 */
internal object CallStack {
    /** The depth up to which a value is read on the caller's stack. */
    const val SHALLOW: Int = 128

    private const val LARGE: Long = 64L shl 20

    /** Makes a full stack a [WireException]. */
    inline fun <T> guarding(work: () -> T): T = try {
        work()
    } catch (overflow: StackOverflowError) {
        throw WireLimits.tooDeep().initCause(overflow)
    }

    /** Where [guarding] stops the work, starts it again on a thread with a large stack, while the caller waits. */
    inline fun <T> growing(crossinline work: () -> T): T = try {
        work()
    } catch (error: WireException) {
        if (error.cause !is StackOverflowError) throw error
        onLargeStack { work() }
    }

    fun <T> onLargeStack(work: () -> T): T {
        val task = FutureTask(work)
        Thread(null, task, "uigen", LARGE).start()
        var isInterrupted = false
        try {
            while (true) {
                try {
                    return task.get()
                } catch (_: InterruptedException) {
                    isInterrupted = true
                }
            }
        } catch (failure: ExecutionException) {
            throw failure.cause ?: failure
        } finally {
            if (isInterrupted) Thread.currentThread().interrupt()
        }
    }
}

/** The cases of one type, arranged for readers and for redaction. */
internal class CaseTable(val cases: List<WireCase>, private val tag: String?) {
    val positions: Map<String, Int> = cases.withIndex().associate { it.value.key to it.index }

    /** The object of each case, if they have a tag. */
    val taggedShapes: List<Shape> by lazy(LazyThreadSafetyMode.PUBLICATION) {
        cases.map { case ->
            Shape.Fields {
                val fields = (case.payload as? MergedCodec)?.shapes() ?: case.fields?.shapes().orEmpty()
                fields + (checkNotNull(tag) to Shape.Scalar)
            }
        }
    }

    /** Without a known tag, a value could be any of the cases. */
    fun taggedShapesOf(document: WireDocument, token: Int): List<Shape> {
        val name = document.member(token, checkNotNull(tag))
        if (name == WireDocument.NONE || document.kind(name) != JsonKind.STRING) return taggedShapes
        return positions[document.string(name)]?.let { listOf(taggedShapes[it]) } ?: taggedShapes
    }

    /** What stands under the name of each case, if they have no tag. */
    fun payloadShapes(): Map<String, Shape> = buildMap {
        for (case in cases) {
            if (case.payload != null) put(case.key, case.payload.shape)
            if (case.fields != null) put(case.key, Shape.Fields(make = case.fields::shapes))
        }
    }
}

/** A struct whose fields lie in the object of a case, beside its [tag]. */
internal class MergedCodec(private val payload: WireCodec<Any?>, private val tag: String) : WireCodec<Any?>() {
    private val struct: StructCodec<Any?> = payload.unruled as StructCodec<Any?>
    private val exemptKeys: List<String> = listOf(tag)

    override fun read(document: WireDocument, token: Int): Any? =
        document.exempting(token, exemptKeys) { payload.read(document, token) }

    override fun write(value: Any?, writer: JsonWriter) {
        if (!payload.isSensitive || !writer.isRedacting) return struct.writeFields(value, writer, tag)
        for ((key, field) in (struct.toValue(value) as WireValue.Object).entries - tag) {
            writer.key(key)
            writer.value(field.redacted)
        }
    }

    override fun describe(): Shape = payload.shape

    fun shapes(): Map<String, Shape> =
        struct.table.shapes().mapValues { if (payload.isSensitive) Shape.Secret(it.value) else it.value }
}

/** Writes only the name of a case that an open type doesn't list. It may be a misspelt one that holds a secret. */
internal class HiddenCaseCodec(private val tag: String?) : WireCodec<WireValue>() {
    override fun read(document: WireDocument, token: Int): WireValue = WireValue.read(document, token)

    override fun write(value: WireValue, writer: JsonWriter): Unit = writer.value(
        when (value) {
            is WireValue.Object ->
                WireValue.Object(value.entries.mapValues { if (it.key == tag) it.value else it.value.redacted })

            is WireValue.Text -> if (TextFormats.isNameLike(value.value)) value else value.redacted

            else -> value.redacted
        },
    )

    override fun describe(): Shape = Shape.Undeclared
}

/** One case of a [CasesCodec]. It has [fields] of its own, a [payload] of some type, or neither. */
@InternalUigenApi
public class WireCase internal constructor(
    internal val key: String,
    internal val fields: FieldTable? = null,
    internal val payload: WireCodec<*>? = null,
)

/**
 * The codec of a `cases` type, a message or a component's commands.
 *
 * If it [isOpen], the case after the listed ones holds a [WireValue].
 */
public abstract class CasesCodec<T> @InternalUigenApi constructor(
    private val typeName: String,
    internal val tag: String? = null,
    private val isOpen: Boolean = false,
) : UnionCodec<T>() {
    @Volatile private var knownTable: CaseTable? = null

    internal val table: CaseTable get() = knownTable ?: CaseTable(cases(), tag).also { knownTable = it }

    /** The listed cases, in the schema's order. */
    @InternalUigenApi
    protected abstract fun cases(): List<WireCase>

    /** A case without a payload. */
    @InternalUigenApi
    protected fun case(key: String): WireCase = WireCase(key)

    /** A case with fields of its own. */
    @InternalUigenApi
    protected fun case(key: String, fields: List<WireField>): WireCase = WireCase(key, fields = FieldTable(fields))

    /** A case that holds one value. With a tag, that is a struct, whose fields lie beside the tag. */
    @InternalUigenApi
    protected fun case(key: String, payload: WireCodec<*>): WireCase =
        WireCase(key, payload = if (tag == null) payload else MergedCodec(payload.erased(), tag))

    final override val kinds: Int get() = if (tag == null) JsonKind.OBJECT or JsonKind.STRING else JsonKind.OBJECT

    final override fun read(document: WireDocument, token: Int): T {
        val nameToken = if (tag == null) untaggedName(document, token) else document.required(token, tag)
        val name = StringCodec.read(document, nameToken)
        document.reading.caseCount++
        val index = table.positions[name] ?: return readUnlisted(document, token, nameToken)
        val case = table.cases[index]
        val body = if (tag == null) untaggedBody(case, document, token) else token
        val fields = case.fields?.open(document, body) ?: FieldReader.of(case.payload?.read(document, body), document)
        return create(index, fields)
    }

    private fun untaggedName(document: WireDocument, token: Int): Int {
        val kind = document.kind(token)
        if (kind == JsonKind.STRING) return token
        if (kind == JsonKind.OBJECT && document.size(token) == 1) return token + WireDocument.STEP
        document.reading.caseCount++
        val found = if (kind == JsonKind.NUMBER) "a number" else null
        throw document.misfit(token, WireException.WRONG_TYPE, "a case: a string, or an object of one key", found)
    }

    private fun untaggedBody(case: WireCase, document: WireDocument, token: Int): Int {
        val isBare = case.fields == null && case.payload == null
        if (isBare == (document.kind(token) == JsonKind.STRING)) return token + 2 * WireDocument.STEP
        val form = if (isBare) "the string " else "an object with the payload under "
        throw document.misfit(token, WireException.WRONG_TYPE, form + Misfit.quoted(case.key))
    }

    private fun readUnlisted(document: WireDocument, token: Int, nameToken: Int): T {
        if (isOpen) return create(table.cases.size, FieldReader.of(WireValue.read(document, token), document))
        val name = document.string(nameToken)
        val found = if (TextFormats.isNameLike(name) || !holdsSecrets) Misfit.quoted(name) else "a string"
        val place = if (tag == null) token else nameToken
        throw document.misfit(place, WireException.UNKNOWN_VALUE, "a case of $typeName", found)
    }

    final override fun begin(case: Int, fields: FieldWriter, writer: JsonWriter) {
        val listed = table.cases.getOrNull(case)
            ?: return fields.expect(if (writer.isRedacting && holdsSecrets) HiddenCaseCodec(tag) else WireValue)
        if (tag == null && listed.fields == null && listed.payload == null) return writer.string(listed.key)
        fields.outerStart = writer.open()
        writer.key(tag ?: listed.key)
        if (tag != null) writer.string(listed.key)
        if (listed.payload != null) fields.expect(listed.payload)
        if (listed.fields != null) {
            if (tag == null) fields.innerStart = writer.open()
            fields.expect(listed.fields.all)
        }
    }

    final override fun describe(): Shape = if (tag == null) {
        Shape.Fields(isName = { it in table.positions || TextFormats.isNameLike(it) }) { table.payloadShapes() }
    } else {
        Shape.Choice({ table.taggedShapes }) { document, token -> table.taggedShapesOf(document, token) }
    }
}

/** The codecs of the built-in types, by their names in a schema. */
public object Codecs {
    public val string: WireCodec<String> get() = StringCodec
    public val int: WireCodec<Long> get() = LongCodec
    public val double: WireCodec<Double> get() = DoubleCodec
    public val bool: WireCodec<Boolean> get() = BoolCodec
    public val any: WireCodec<WireValue> get() = WireValue
    public val url: WireCodec<String> get() = UrlCodec
    public val uuid: WireCodec<UUID> get() = UuidCodec
    public val bytes: WireCodec<WireBytes> get() = BytesCodec
    public val date: WireCodec<WireDate> get() = DateCodec

    /** A `date` with `as: day`. */
    public val day: WireCodec<WireDate> get() = DayCodec

    /** A `date` with `as: seconds`. */
    public val seconds: WireCodec<WireDate> = EpochCodec(1000.0, "a number of seconds since 1970")

    /** A `date` with `as: milliseconds`. */
    public val milliseconds: WireCodec<WireDate> = EpochCodec(1.0, "a number of milliseconds since 1970")
}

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

/** Dates as text, in the Gregorian calendar. `java.time` needs Android's API 26. */
internal object DateText {
    const val RANGE: String = "a date in the years 0 to 9999"
    const val FIRST: Long = -62_167_219_200_000
    const val LAST: Long = 253_402_300_799_999
    const val DAY_LENGTH: Int = 10
    private const val DAY: Long = 86_400_000

    /** Reads RFC 3339 with an offset, upper-case `T` and `Z`, and no leap second. It drops parts of a millisecond. */
    fun parse(text: String): WireDate? {
        if (text.length < 20 || text[10] != 'T' || text[13] != ':' || text[16] != ':') return null
        val day = startOfDay(text) ?: return null
        val hour = twoDigits(text, 11)
        val minute = twoDigits(text, 14)
        val second = twoDigits(text, 17)
        if (hour !in 0..23 || minute !in 0..59 || second !in 0..59) return null

        var end = 19
        var millisecond = 0
        if (text[end++] == '.') {
            while (end < text.length && text[end] in '0'..'9') end++
            if (end == 20) return null
            for (index in 20..22) millisecond = millisecond * 10 + if (index < end) text[index] - '0' else 0
        } else {
            end = 19
        }
        val offset = offsetInMinutes(text, end) ?: return null
        return WireDate(day + ((hour * 60 + minute - offset) * 60 + second) * 1000L + millisecond)
    }

    /** Reads a day such as `2026-03-01`, as its start in UTC. */
    fun parseDay(text: String): WireDate? = if (text.length == DAY_LENGTH) startOfDay(text)?.let(::WireDate) else null

    /** As `2026-03-01T09:30:00.000Z`. Null outside the years 0 to 9999. */
    fun format(milliseconds: Long): String? {
        if (milliseconds !in FIRST..LAST) return null
        val daysSinceYearZero = ((milliseconds - FIRST) / DAY).toInt()
        val time = ((milliseconds - FIRST) % DAY).toInt()
        val days = daysSinceYearZero + (FIRST / DAY).toInt()
        var year = daysSinceYearZero * 400 / 146_097 + 1
        while (daysSince1970(year, 1) > days) year--
        var month = 12
        while (daysSince1970(year, month) > days) month--

        val text = "0000-00-00T00:00:00.000Z".toCharArray()
        fill(text, 3, year)
        fill(text, 6, month)
        fill(text, 9, days - daysSince1970(year, month) + 1)
        fill(text, 12, time / 3_600_000)
        fill(text, 15, time / 60_000 % 60)
        fill(text, 18, time / 1000 % 60)
        fill(text, 22, time % 1000)
        return String(text)
    }

    private fun fill(text: CharArray, last: Int, number: Int) {
        var index = last
        var rest = number
        while (rest > 0) {
            text[index--] = '0' + rest % 10
            rest /= 10
        }
    }

    private fun startOfDay(text: String): Long? {
        val century = twoDigits(text, 0)
        val yearOfCentury = twoDigits(text, 2)
        val month = twoDigits(text, 5)
        if (text[4] != '-' || text[7] != '-' || century < 0 || yearOfCentury < 0 || month !in 1..12) return null
        val year = century * 100 + yearOfCentury
        val first = daysSince1970(year, month)
        val next = daysSince1970(year + month / 12, month % 12 + 1)
        val day = first + twoDigits(text, 8) - 1
        return if (day in first until next) day * DAY else null
    }

    private fun offsetInMinutes(text: String, start: Int): Int? {
        if (text.length == start + 1 && text[start] == 'Z') return 0
        if (text.length != start + 6 || text[start] !in "+-" || text[start + 3] != ':') return null
        val hours = twoDigits(text, start + 1)
        val minutes = twoDigits(text, start + 4)
        if (hours !in 0..23 || minutes !in 0..59) return null
        return (hours * 60 + minutes) * if (text[start] == '-') -1 else 1
    }

    /** Negative if they aren't digits. */
    private fun twoDigits(text: String, start: Int): Int {
        val tens = text[start] - '0'
        val ones = text[start + 1] - '0'
        return if (tens in 0..9 && ones in 0..9) tens * 10 + ones else -1
    }

    /** Of the first day of a month. */
    private fun daysSince1970(year: Int, month: Int): Int {
        // Years start in March here, so that the leap day comes last, and 400 early, so that none is negative.
        val years = year + if (month > 2) 400 else 399
        val months = (month + 9) % 12
        return years * 365 + years / 4 - years / 100 + years / 400 + (153 * months + 2) / 5 - 865_565
    }
}

/**
 * The codec of a type that a schema declares with fields.
 *
 * Its parts are asked for on first use, and without a lock, so types may refer to each other in any way.
 */
public abstract class DeclaredCodec<T> internal constructor() : WireCodec<T>() {
    /** A field without a default. */
    @InternalUigenApi
    protected fun field(key: String, codec: WireCodec<*>): WireField = WireField(key, codec)

    /** A field with a default. */
    @InternalUigenApi
    protected fun <V> field(key: String, codec: WireCodec<V>, default: V): WireField =
        WireField(key, codec, lazyOf(default))

    /** A field whose default is made when it is first needed. */
    @InternalUigenApi
    protected fun <V> lazyField(key: String, codec: WireCodec<V>, makeDefault: () -> V): WireField =
        WireField(key, codec, lazy(LazyThreadSafetyMode.PUBLICATION, makeDefault))

    /** A field with a `const`. */
    @InternalUigenApi
    protected fun <V> constant(key: String, codec: WireCodec<V>, value: V): WireField =
        WireField(key, codec, lazyOf(value), isConstant = true)

    /** Puts the values that [value] holds. */
    @InternalUigenApi
    protected abstract fun write(value: T, fields: FieldWriter): FieldWriter
}

/** Writes decimal digits three at a time, with few branches. It may scribble on two characters past the end. */
internal object Digits {
    /** For each number under 1,000: its digits, a byte each, and how many it needs, whole and as a fraction. */
    private val groups: IntArray = IntArray(1000) { number ->
        val length = when {
            number > 99 -> 3
            number > 9 -> 2
            else -> 1
        }
        val lengthAsFraction = when {
            number % 10 > 0 -> 3
            number % 100 > 0 -> 2
            else -> minOf(number, 1)
        }
        val digits = (number / 100) or (number / 10 % 10 shl 8) or (number % 10 shl 16) or 0x303030
        digits or (length shl 24) or (lengthAsFraction shl 26)
    }

    /** Writes a number that isn't negative, and gives the index after it. */
    fun write(number: Long, chars: CharArray, start: Int): Int {
        if (number < 1000) return writeFirst(number.toInt(), chars, start)
        val thousands = number / 1000
        val end = if (thousands < 1000) writeFirst(thousands.toInt(), chars, start) else write(thousands, chars, start)
        put(groups[(number - thousands * 1000).toInt()], chars, end)
        return end + 3
    }

    /** Writes a point and the digits up to the last that isn't 0, or nothing for 0, and gives the index after that. */
    fun writeFraction(millionths: Int, chars: CharArray, point: Int): Int {
        if (millionths == 0) return point
        val first = groups[millionths / 1000]
        chars[point] = '.'
        put(first, chars, point + 1)
        if (millionths % 1000 == 0) return point + 1 + (first shr 26)
        val second = groups[millionths % 1000]
        put(second, chars, point + 4)
        return point + 4 + (second shr 26)
    }

    private fun writeFirst(number: Int, chars: CharArray, start: Int): Int {
        val group = groups[number]
        val length = group shr 24 and 3
        put(group shr 8 * (3 - length), chars, start)
        return start + length
    }

    private fun put(group: Int, chars: CharArray, start: Int) {
        chars[start] = (group and 0xFF).toChar()
        chars[start + 1] = (group shr 8 and 0xFF).toChar()
        chars[start + 2] = (group shr 16 and 0xFF).toChar()
    }
}

/** The codec of an `enum`, whose values are each a [Raw] on the wire. */
public abstract class RawValueCodec<Raw : Any, T : WireEnum<Raw>> internal constructor(
    private val raw: WireCodec<Raw>,
) : WireCodec<T>() {
    @Volatile private var knownValues: Map<Raw, T>? = null

    /** The value that readers take [rawValue] for. It is null only if the enum isn't open, and doesn't list it. */
    public fun fromRawValue(rawValue: Raw): T? {
        val values = knownValues ?: spellings().mapKeys { normalized(it.key) }.also { knownValues = it }
        return values[normalized(rawValue)] ?: unlisted(rawValue)
    }

    /** The values, in the schema's order. */
    @InternalUigenApi
    protected abstract fun listed(): List<T>

    /** The other spellings of values. */
    @InternalUigenApi
    protected open fun aliases(): Map<Raw, T> = emptyMap()

    /** Keeps a value that an open enum doesn't list. */
    @InternalUigenApi
    protected open fun unlisted(rawValue: Raw): T? = null

    internal open fun normalized(rawValue: Raw): Raw = rawValue

    private fun spellings(): Map<Raw, T> = listed().associateBy { it.rawValue } + aliases()

    final override val kinds: Int get() = raw.kinds

    final override fun read(document: WireDocument, token: Int): T = fromRawValue(raw.read(document, token))
        ?: throw document.misfit(token, WireException.UNKNOWN_VALUE, expectation())

    final override fun write(value: T, writer: JsonWriter): Unit = raw.write(value.rawValue, writer)

    final override fun describe(): Shape = Shape.Scalar

    private fun expectation(): String {
        val values = listed()
        val shown = values.take(12)
        val others = if (values.size > shown.size) " or ${values.size - shown.size} more" else ""
        return shown.joinToString(prefix = "one of ", postfix = others) { raw.toJson(it.rawValue) }
    }
}

/** The codec of an `enum` of strings. */
public abstract class EnumCodec<T : WireEnum<String>> @InternalUigenApi constructor(
    private val ignoresCase: Boolean = false,
) : RawValueCodec<String, T>(StringCodec) {
    final override fun normalized(rawValue: String): String =
        if (ignoresCase) TextFormats.folded(rawValue) else rawValue
}

/** The codec of an `enum` of numbers. */
public abstract class IntEnumCodec<T : WireEnum<Long>> @InternalUigenApi constructor() :
    RawValueCodec<Long, T>(LongCodec)

/**
 * Hands generated code the values of a type's fields, in their order. Constants are left out.
 *
 * @param table Null for a reader of one [whole] value.
 * @param located Each field's token, if known. Otherwise keys are taken as they come, until one is out of turn.
 */
@InternalUigenApi
public class FieldReader internal constructor(
    private val document: WireDocument,
    private val owner: Int,
    private val table: FieldTable?,
    private var located: IntArray? = null,
) {
    private var position: Int = 0
    private var whole: Any? = null

    /** The keys that may still be taken as they come lie from here to [end]. */
    private var key: Int = owner + WireDocument.STEP
    private var end: Int = if (table != null && located == null) document.after(owner) else 0

    /** The next value, of any type. */
    @Suppress("UNCHECKED_CAST")
    public fun <T> next(): T {
        val table = table ?: return whole as T
        val field = table.fields[position]
        return field.read(document, owner, take(table, field)) as T
    }

    /** The next value, which is a `String`. */
    public fun string(): String = scalar(StringCodec, JsonKind.STRING) { document.string(it) }

    /** The next value, which is a `Long`. */
    public fun long(): Long = scalar(LongCodec, JsonKind.NUMBER) { LongCodec.readLong(document, it) }

    /** The next value, which is a `Double`. */
    public fun double(): Double = scalar(DoubleCodec, JsonKind.NUMBER) { DoubleCodec.readDouble(document, it) }

    /** The next value, which is a `Boolean`. */
    public fun bool(): Boolean = scalar(BoolCodec, JsonKind.BOOL) { document.bool(it) }

    /** Where the next field is of a built-in type without rules, and has a value of that kind, nothing is boxed. */
    @Suppress("UNCHECKED_CAST")
    private inline fun <T> scalar(codec: WireCodec<T>, kind: Int, read: (token: Int) -> T): T {
        val table = table ?: return whole as T
        val field = table.fields[position]
        val token = take(table, field)
        if (field.codec === codec && token != WireField.ABSENT && document.kind(token) == kind) return read(token)
        return field.read(document, owner, token) as T
    }

    /** Gives the token of the next field's value, and moves on. */
    private fun take(table: FieldTable, field: WireField): Int {
        if (key >= end || !document.isMarkedAs(key, field)) return takeLocated(table)
        val value = key + WireDocument.STEP
        key = document.after(value)
        position++
        return value
    }

    private fun takeLocated(table: FieldTable): Int {
        val tokens = located ?: table.locate(document, owner, key, position).also {
            located = it
            end = 0
        }
        return tokens[position++]
    }

    internal companion object {
        /** Hands out the one value of a case or a branch, which has been read already. */
        fun of(value: Any?, document: WireDocument): FieldReader =
            FieldReader(document, WireDocument.NONE, table = null).also { it.whole = value }

        val noFields: Array<WireField> = emptyArray()
    }
}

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

/** The values of a struct that has more fields than a JVM constructor takes, numbered without its constants. */
@InternalUigenApi
public class FieldValues private constructor(private val fields: List<WireField>, private val values: Array<Any?>) {
    /** Values of which none is set. */
    public constructor(codec: StructCodec<*>) : this(codec.table.all.filterNot { it.isConstant })

    private constructor(fields: List<WireField>) : this(fields, Array(fields.size) { Unset })

    /**
     * A field's value, or its default.
     *
     * @throws IllegalStateException if it is required, and isn't set.
     */
    @Suppress("UNCHECKED_CAST")
    public fun <T> get(index: Int): T = (if (values[index] === Unset) fields[index].fallback() else values[index]) as T

    /** Only a builder may call this. */
    public fun set(index: Int, value: Any?) {
        values[index] = value
    }

    /** A copy with the defaults filled in, which no builder can reach. */
    public fun completed(): FieldValues = FieldValues(fields, Array(values.size) { get(it) })

    /** Sets each value. */
    public fun read(reader: FieldReader): FieldValues = apply {
        for (index in values.indices) values[index] = reader.next()
    }

    /** Puts each value. */
    public fun write(writer: FieldWriter): FieldWriter = writer.also { for (value in values) writer.put(value) }

    override fun equals(other: Any?): Boolean = other is FieldValues && values.contentEquals(other.values)

    override fun hashCode(): Int = values.contentHashCode()

    override fun toString(): String = fields.indices.joinToString { index ->
        "${fields[index].key}=${if (fields[index].codec.isSensitive) Secrets.PLACEHOLDER else values[index]}"
    }

    private object Unset
}

/**
 * Takes the values of a type's fields from generated code, in their order, and writes the constants between them.
 *
 * @param fields Those of the open object. For a union they are known only with the [case].
 * @param tag A constant that the object has already.
 */
@InternalUigenApi
public class FieldWriter internal constructor(
    private val writer: JsonWriter,
    private var fields: Array<WireField>,
    private val tag: String? = null,
    private val union: UnionCodec<*>? = null,
) {
    private var position: Int = 0

    /** The codec of a case's or a branch's one value, which has no key. */
    private var whole: WireCodec<Any?>? = null

    /** Where the objects start that a case has opened, or `NONE`. */
    internal var outerStart: Int = WireDocument.NONE
    internal var innerStart: Int = WireDocument.NONE

    /** Says which case or branch the values belong to. */
    public fun case(case: Int): FieldWriter = apply { checkNotNull(union).begin(case, this, writer) }

    /** Writes the next field, unless it is absent. */
    public fun put(value: Any?): FieldWriter = apply {
        val whole = whole
        if (whole != null) {
            whole.write(value, writer)
        } else {
            val field = nextField()
            if (value != null || !field.mayBeAbsent) {
                writer.raw(field.label)
                field.codec.write(value, writer)
            }
        }
    }

    /** Writes the next field. */
    public fun put(value: String): FieldWriter =
        if (beginsPlain(StringCodec)) apply { writer.string(value) } else put(value as Any?)

    /** Writes the next field. */
    public fun put(value: Long): FieldWriter =
        if (beginsPlain(LongCodec)) apply { writer.long(value) } else put(value as Any?)

    /** Writes the next field. */
    public fun put(value: Double): FieldWriter =
        if (beginsPlain(DoubleCodec)) apply { writer.double(value) } else put(value as Any?)

    /** Writes the next field. */
    public fun put(value: Boolean): FieldWriter =
        if (beginsPlain(BoolCodec)) apply { writer.bool(value) } else put(value as Any?)

    internal fun expect(fields: Array<WireField>) {
        this.fields = fields
    }

    internal fun expect(codec: WireCodec<*>) {
        whole = codec.erased()
    }

    /** Writes the constants after the last value, and closes what a case has opened. */
    internal fun finish() {
        writeConstants()
        if (innerStart != WireDocument.NONE) writer.close(innerStart, '{', '}')
        if (outerStart != WireDocument.NONE) writer.close(outerStart, '{', '}')
    }

    /** Writes the next key, if its field is of a built-in type without rules. */
    private fun beginsPlain(codec: WireCodec<*>): Boolean {
        if (position == fields.size) return false
        val field = fields[position]
        if (field.codec !== codec || field.isConstant) return false
        writer.raw(field.label)
        position++
        return true
    }

    private fun nextField(): WireField {
        writeConstants()
        return fields[position++]
    }

    private fun writeConstants() {
        while (position < fields.size && fields[position].isConstant) {
            val field = fields[position++]
            if (field.key != tag) field.writeConstant(writer)
        }
    }
}

/** Marks what only generated code should call. */
@RequiresOptIn("This is for the code that uigen generates.")
@Retention(AnnotationRetention.BINARY)
@Target(AnnotationTarget.CLASS, AnnotationTarget.CONSTRUCTOR, AnnotationTarget.FUNCTION, AnnotationTarget.PROPERTY)
public annotation class InternalUigenApi

/** The kinds of JSON value. Each is a bit, so that a set of them is a number too. */
internal object JsonKind {
    const val NULL: Int = 1
    const val BOOL: Int = 2
    const val NUMBER: Int = 4
    const val STRING: Int = 8
    const val ARRAY: Int = 16
    const val OBJECT: Int = 32
    const val CONTAINERS: Int = ARRAY or OBJECT
    const val ALL: Int = 63
}

/**
 * Checks JSON text and lays it out flat, so that codecs can look keys up, skip and try again without a second scan.
 *
 * Each value and each key is a token of two numbers. A container's members follow it, and a key precedes its value.
 *
 * | head | high half of the body | low half |
 * |---|---|---|
 * | `BOOL` | 1 for true | |
 * | `NUMBER` | the double's high bits | its low bits |
 * | `STRING`, with [ESCAPED] if need be, or a key's [KeyMark] | where its content starts | where that ends |
 * | `ARRAY`, `OBJECT` | how many members it has | the token after them |
 */
internal class JsonScanner(private val text: String, private val buffers: Buffers = Buffers()) {
    /** The text and a NUL, at which every loop stops, so that none needs to look out for the end. */
    val chars: CharArray = buffers.chars(text.length + 1)

    var tape: LongArray = buffers.tape
        private set

    init {
        text.toCharArray(chars)
        chars[text.length] = '\u0000'
    }

    /** How deep the value is nested. */
    var depth: Int = 0
        private set

    /** @throws WireException if the text from [start] on isn't one JSON value, or is too deep. */
    fun scan(start: Int) {
        val chars = chars
        var index = start
        var token = 0
        var level = 0
        // The innermost open container. Until it closes, the low half of its body is the one around it.
        var open = -1
        var isInObject = false
        while (true) {
            if (token + 2 * WIDTH > tape.size) grow()
            index = skipSpace(index)
            if (isInObject) {
                index = key(index, token)
                token += WIDTH
            }
            val first = chars[index]
            if (first == '"') {
                index = string(index + 1, token)
            } else if (first == '{' || first == '[') {
                if (level == WireLimits.DEPTH) throw WireLimits.tooDeep()
                if (level == depth) depth++
                val kind = if (first == '{') JsonKind.OBJECT else JsonKind.ARRAY
                index = skipSpace(index + 1)
                // In ASCII, each closing bracket comes two after its opening one.
                if (chars[index] != first + 2) {
                    put(token, kind, 0, open)
                    open = token
                    token += WIDTH
                    isInObject = first == '{'
                    level++
                    continue
                }
                put(token, kind, 0, token + WIDTH)
                index++
            } else {
                index = if (first.code > '9'.code) word(index, token) else number(index, token)
            }
            token += WIDTH

            while (true) {
                if (open < 0) return finish(endOfSpace(index))
                index = skipSpace(index)
                val body = tape[open + 1] + pair(1, 0)
                tape[open + 1] = body
                val next = chars[index++]
                if (next == ',') break
                val closer = if (isInObject) '}' else ']'
                if (next != closer) fail("expected ',' or '$closer'", index - 1)
                tape[open + 1] = pair((body shr 32).toInt(), token)
                open = body.toInt()
                isInObject = open >= 0 && tape[open].toInt() == JsonKind.OBJECT
                level--
            }
        }
    }

    private fun finish(end: Int) {
        if (end < text.length) fail("unexpected text after the JSON value", end)
    }

    private fun grow() {
        tape = tape.copyOf(maxOf(tape.size * 2, minOf(text.length / 3, 1 shl 19) + 2 * WIDTH))
        buffers.tape = tape
    }

    private fun put(token: Int, head: Long, body: Long) {
        tape[token] = head
        tape[token + 1] = body
    }

    private fun put(token: Int, kind: Int, high: Int, low: Int): Unit = put(token, kind.toLong(), pair(high, low))

    private fun pair(high: Int, low: Int): Long = high.toLong() shl 32 or (low.toLong() and 0xFFFFFFFF)

    // Comparing characters as such would call a function.
    private fun skipSpace(start: Int): Int = if (chars[start].code > ' '.code) start else endOfSpace(start)

    private fun endOfSpace(start: Int): Int {
        var index = start
        while (chars[index].let { it == ' ' || it == '\n' || it == '\r' || it == '\t' }) index++
        return index
    }

    private fun endOfPlain(start: Int): Int {
        val chars = chars
        var index = start
        while (JsonString.isPlain(chars[index])) index++
        return index
    }

    // Each of these puts one token on the tape, and gives the index after its text.

    private fun key(start: Int, token: Int): Int {
        if (chars[start] != '"') fail("expected a key in double quotes", start)
        val chars = chars
        var end = start + 1
        var mark = 0L
        while (KeyMark.canHold(chars[end])) mark = KeyMark.append(mark, chars[end++])
        val isMarked = chars[end] == '"'
        if (isMarked) put(token, mark + JsonKind.STRING, pair(start + 1, end))
        val colon = skipSpace(if (isMarked) end + 1 else restOfString(start + 1, end, token))
        if (chars[colon] != ':') fail("expected ':' after the key", colon)
        return skipSpace(colon + 1)
    }

    private fun word(start: Int, token: Int): Int = when (chars[start]) {
        't' -> word(start, token, "true", JsonKind.BOOL, 1)
        'f' -> word(start, token, "false", JsonKind.BOOL, 0)
        'n' -> word(start, token, "null", JsonKind.NULL, 0)
        else -> fail(EXPECTED_VALUE, start)
    }

    private fun word(start: Int, token: Int, word: String, kind: Int, value: Int): Int {
        for (offset in 1 until word.length) {
            if (chars[start + offset] != word[offset]) fail(EXPECTED_VALUE, start + offset)
        }
        put(token, kind, value, 0)
        return start + word.length
    }

    private fun string(start: Int, token: Int): Int {
        val end = endOfPlain(start)
        if (chars[end] != '"') return restOfString(start, end, token)
        put(token, JsonKind.STRING, start, end)
        return end + 1
    }

    private fun restOfString(start: Int, plainEnd: Int, token: Int): Int {
        var index = plainEnd
        var kind = JsonKind.STRING
        while (true) {
            index = endOfPlain(index)
            val character = chars[index++]
            if (character == '"') break
            if (character.code < ' '.code) fail("the string holds a raw control character or line break", index - 1)
            if (character.isHighSurrogate() && chars[index].isLowSurrogate()) {
                index++
            } else {
                kind = JsonKind.STRING or ESCAPED
                if (character == '\\') index = endOfEscape(index)
            }
        }
        put(token, kind, start, index - 1)
        return index
    }

    private fun endOfEscape(letter: Int): Int {
        when (chars[letter]) {
            '"', '\\', '/', 'b', 'f', 'n', 'r', 't' -> return letter + 1

            'u' -> for (index in letter + 1..letter + 4) {
                if (TextFormats.hexValue(chars[index]) < 0) fail(BAD_ESCAPE, index)
            }

            else -> fail(BAD_ESCAPE, letter)
        }
        return letter + 5
    }

    private fun number(start: Int, token: Int): Int {
        val chars = chars
        val first = if (chars[start] == '-') start + 1 else start
        var index = first
        var digits = 0L
        while (chars[index] in '0'..'9') digits = digits * 10 + (chars[index++] - '0')
        if (index == first) fail(if (index == start) EXPECTED_VALUE else BAD_NUMBER, index)
        if (chars[first] == '0' && index > first + 1) fail(BAD_NUMBER, start)
        var places = 0
        if (chars[index] == '.') {
            val fraction = ++index
            while (chars[index] in '0'..'9') digits = digits * 10 + (chars[index++] - '0')
            places = index - fraction
            if (places == 0) fail(BAD_NUMBER, index)
        }
        val hasExponent = chars[index] == 'e' || chars[index] == 'E'
        if (hasExponent) index = endOfExponent(index + 1)

        // Where the digits and the power of ten are both exact, one division rounds correctly.
        val value = if (hasExponent || index - first > 18 || digits > WireLimits.INT) {
            // Zero loses its sign, which no writer writes, and which would make equal data classes differ.
            text.substring(start, index).toDouble() + 0.0
        } else {
            val whole = (if (first == start) digits else -digits).toDouble()
            whole / powersOfTen[places]
        }
        put(token, JsonKind.NUMBER.toLong(), value.toRawBits())
        return index
    }

    private fun endOfExponent(start: Int): Int {
        val first = if (chars[start] == '+' || chars[start] == '-') start + 1 else start
        var index = first
        while (chars[index] in '0'..'9') index++
        if (index == first) fail(BAD_NUMBER, index)
        return index
    }

    private fun fail(reason: String, index: Int): Nothing {
        val cause = if (index < text.length) reason else "the JSON ends too early"
        throw WireException(WireException.INVALID_JSON, "", "JSON", "a fault at character $index: $cause")
    }

    companion object {
        /** How many numbers a token takes. */
        const val WIDTH: Int = 2

        /** Marks a string that may not be its own content, as it has an escape or half of a surrogate pair. */
        const val ESCAPED: Int = 64

        private const val EXPECTED_VALUE: String = "expected a JSON value"
        private const val BAD_NUMBER: String = "the number is malformed"
        private const val BAD_ESCAPE: String = "the string holds an escape that JSON doesn't have"
        private val powersOfTen: DoubleArray = generateSequence(1.0) { it * 10 }.take(18).toList().toDoubleArray()
    }
}

/** The text between a JSON string's quotes. */
internal object JsonString {
    private val plain: BooleanArray = BooleanArray(256) { it >= ' '.code && it != '"'.code && it != '\\'.code }

    /** Whether a character always stands for itself. Writers escape U+2028 and U+2029, which end a script's line. */
    fun isPlain(character: Char): Boolean = when {
        character.code < plain.size -> plain[character.code]
        else -> character !in '\u2028'..'\u2029' && !character.isSurrogate()
    }

    /** The content of a string that has been scanned. Half of a surrogate pair becomes U+FFFD. */
    fun unescape(chars: CharArray, start: Int, end: Int): String {
        val content = CharArray(end - start)
        var size = 0
        var index = start
        var hasSurrogates = false
        while (index < end) {
            var character = chars[index++]
            if (character == '\\') {
                character = when (val letter = chars[index++]) {
                    'b' -> '\b'
                    'f' -> '\u000C'
                    'n' -> '\n'
                    'r' -> '\r'
                    't' -> '\t'
                    'u' -> (1..4).fold(0) { code, _ -> code * 16 + TextFormats.hexValue(chars[index++]) }.toChar()
                    else -> letter
                }
            }
            if (character.isSurrogate()) hasSurrogates = true
            content[size++] = character
        }
        if (hasSurrogates) replaceLoneSurrogates(content, size)
        return String(content, 0, size)
    }

    private fun replaceLoneSurrogates(content: CharArray, size: Int) {
        var index = 0
        while (index < size) {
            val scalar = Character.codePointAt(content, index, size)
            if (scalar in Char.MIN_SURROGATE.code..Char.MAX_SURROGATE.code) content[index] = '\uFFFD'
            index += Character.charCount(scalar)
        }
    }
}

/**
 * Writes compact JSON, spelt as Swift's runtime spells it.
 *
 * Every member is written with a comma before it, and [close] turns the first comma into the opening bracket.
 *
 * @property isRedacting Whether `sensitive` values are to be hidden.
 */
internal class JsonWriter(val isRedacting: Boolean = false, private val buffers: Buffers = Buffers()) {
    private var chars: CharArray = buffers.chars
    private var size: Int = 0
    private var depth: Int = 0
    private var embeddings: Int = 0

    /** What the codecs of nodes and messages need to know. Others leave it alone. */
    var context: Any? = null

    /** Starts an array or an object, and gives what [close] needs. */
    fun open(): Int {
        if (++depth > WireLimits.DEPTH) throw WireLimits.tooDeep()
        return size
    }

    fun close(start: Int, opening: Char, closing: Char) {
        reserve(2)
        if (size == start) size++
        chars[start] = opening
        chars[size++] = closing
        depth--
    }

    /** Call [item] before each item. */
    inline fun array(items: () -> Unit) {
        val start = open()
        items()
        close(start, '[', ']')
    }

    /** Call [key] before each value. */
    inline fun obj(entries: () -> Unit) {
        val start = open()
        entries()
        close(start, '{', '}')
    }

    fun item(): Unit = raw(',')

    fun key(key: String) {
        raw(',')
        string(key)
        raw(':')
    }

    fun nothing(): Unit = raw("null")

    fun bool(value: Boolean) {
        // Without a branch, which no processor could predict.
        val length = if (value) 4 else 5
        val offset = 5 * (length - 4)
        reserve(5)
        for (index in 0..4) chars[size + index] = booleans[offset + index]
        size += length
    }

    fun long(value: Long) {
        if (value !in -WireLimits.INT..WireLimits.INT) throw outOfRange(WireLimits.INT_RANGE)
        reserve(LONGEST_NUMBER)
        if (value < 0) chars[size++] = '-'
        size = Digits.write(Math.abs(value), chars, size)
    }

    /** Writes the shortest text that reads back as the same number. */
    fun double(value: Double) {
        val magnitude = Math.abs(value)
        // Most numbers are short decimals, which need no general algorithm.
        val millionths = (magnitude * 1e6 + 0.5).toLong()
        if (magnitude >= 1e9 || millionths / 1e6 != magnitude) return rareDouble(value)
        reserve(LONGEST_NUMBER)
        if (value < 0) chars[size++] = '-'
        val point = Digits.write(millionths / 1_000_000, chars, size)
        size = Digits.writeFraction((millionths % 1_000_000).toInt(), chars, point)
    }

    private fun rareDouble(value: Double) {
        val magnitude = Math.abs(value)
        when {
            !value.isFinite() -> string(DoubleCodec.nameOf(value))
            magnitude <= WireLimits.INT && value == Math.rint(value) -> long(value.toLong())
            else -> raw((if (value < 0) "-" else "") + ShortestDecimal.spell(magnitude))
        }
    }

    fun string(text: String) {
        reserve(text.length + 2)
        val chars = chars
        val start = size + 1
        val end = start + text.length
        chars[start - 1] = '"'
        text.toCharArray(chars, start)
        for (index in start until end) {
            if (!JsonString.isPlain(chars[index])) {
                size = index
                return escapeRest(text, index - start)
            }
        }
        chars[end] = '"'
        size = end + 1
    }

    private fun escapeRest(text: String, start: Int) {
        var index = start
        while (index < text.length) {
            val character = text[index++]
            when {
                JsonString.isPlain(character) -> raw(character)

                !character.isSurrogate() -> escape(character)

                text.codePointAt(index - 1) == character.code -> raw('\uFFFD')

                else -> {
                    raw(character)
                    raw(text[index++])
                }
            }
        }
        raw('"')
    }

    private fun escape(character: Char) {
        raw('\\')
        when (character) {
            '"', '\\' -> raw(character)
            '\n' -> raw('n')
            '\r' -> raw('r')
            '\t' -> raw('t')
            else -> raw("u" + character.code.toString(16).padStart(4, '0'))
        }
    }

    fun value(value: WireValue) {
        when (value) {
            is WireValue.Null -> nothing()

            is WireValue.Bool -> bool(value.value)

            is WireValue.Number -> double(value.value)

            is WireValue.Text -> string(value.value)

            is WireValue.Array -> array {
                for (item in value.items) {
                    item()
                    value(item)
                }
            }

            is WireValue.Object -> obj {
                for ((key, member) in value.entries) {
                    key(key)
                    value(member)
                }
            }
        }
    }

    /** Writes a string that holds what [write] writes. */
    fun embedding(write: () -> Unit) {
        if (++embeddings > WireLimits.EMBEDDINGS) throw WireLimits.tooManyEmbeddings()
        val start = open()
        write()
        val content = String(chars, start, size - start)
        size = start
        depth--
        embeddings--
        string(content)
    }

    /** Writes a `sensitive` value. A `null` hides nothing, and stays. */
    fun secret(write: () -> Unit) {
        val start = size
        write()
        if (!isRedacting || chars[start] == 'n') return
        size = start
        string(Secrets.PLACEHOLDER)
    }

    fun outOfRange(expected: String): WireException = WireException(WireException.OUT_OF_RANGE, "", expected, "another")

    /** Appends what is JSON already, such as a key with its comma and its colon. */
    fun raw(text: CharArray) {
        reserve(text.size)
        text.copyInto(chars, size)
        size += text.size
    }

    private fun raw(text: String) {
        reserve(text.length)
        text.toCharArray(chars, size)
        size += text.length
    }

    private fun raw(character: Char) {
        reserve(1)
        chars[size++] = character
    }

    private fun reserve(count: Int) {
        if (count > chars.size - size) grow(count)
    }

    private fun grow(count: Int) {
        chars = chars.copyOf(maxOf(size + count, chars.size * 2, 256))
        buffers.chars = chars
    }

    override fun toString(): String = String(chars, 0, size)

    companion object {
        /** With room for what [Digits] scribbles past the end. */
        private const val LONGEST_NUMBER: Int = 24
        private val booleans: CharArray = "true false".toCharArray()

        /** The text that [write] writes. Every fault comes out as a [WireException]. */
        inline fun write(isRedacting: Boolean = false, write: (JsonWriter) -> Unit): String =
            Buffers.lend { CallStack.guarding { JsonWriter(isRedacting, it).also(write).toString() } }
    }
}

/**
 * The last [LENGTH] characters of a key, packed into a number, so that most keys are compared in one step.
 *
 * Only a key of ASCII without escapes has a mark. Its lowest byte is zero, which leaves room for a [JsonKind].
 */
internal object KeyMark {
    const val LENGTH: Int = 8

    fun canHold(character: Char): Boolean = character.code < 128 && JsonString.isPlain(character)

    fun append(mark: Long, character: Char): Long = mark shl 7 or (character.code.toLong() shl 8)

    /** For a key that has none, a number that is no key's mark. */
    fun of(key: String): Long = if (key.isNotEmpty() && key.all(::canHold)) key.fold(0, ::append) else -1
}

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

/**
 * A fault on its way out of a codec. It has no stack trace and no pointer yet, as a `oneOf` may have another branch.
 *
 * @property found Null where the value at [token] is to be described.
 */
internal class Misfit(
    val code: String,
    val document: WireDocument,
    val token: Int,
    val expected: String,
    val found: String? = null,
) : RuntimeException(null, null, false, false) {
    /** Whether the value at [token] is `sensitive`. */
    val isSecret: Boolean get() = found == SECRET

    /** Words the fault, with a pointer from the root of the outermost document. */
    fun toException(): WireException = WireException(code, document.pointer(token), expected, found ?: summary())

    private fun summary(): String = when (document.kind(token)) {
        JsonKind.NULL -> "null"
        JsonKind.BOOL -> document.bool(token).toString()
        JsonKind.NUMBER -> describe(document.number(token))
        JsonKind.STRING -> "the string " + quoted(document.string(token))
        JsonKind.ARRAY -> "an array of ${document.size(token)}"
        else -> "an object"
    }

    private fun describe(number: Double): String =
        if (number.isFinite()) "the number " + Codecs.double.toJson(number) else "a number that overflows"

    companion object {
        const val SECRET: String = "a sensitive value that doesn't fit"

        /** Text in quotes, escaped as JSON and cut short if it is long. */
        fun quoted(text: String): String {
            val isLong = text.codePointCount(0, text.length) > 40
            return Codecs.string.toJson(if (isLong) text.take(text.offsetByCodePoints(0, 37)) + "…" else text)
        }

        /** The part of a JSON pointer that leads to a key. */
        fun pointerStep(key: String): String = "/" + key.replace("~", "~0").replace("/", "~1")
    }
}

/** A value or an explicit `null`. A schema's `nullable<T>?` is a `Nullable<T>?`, whose `null` leaves the key out. */
public sealed interface Nullable<out T> {
    /** The key is there, and holds `null`. */
    public data object Null : Nullable<Nothing>

    /** The key is there, and holds [value]. */
    public data class Value<out T>(public val value: T) : Nullable<T>

    /** The value, or `null` for [Null]. */
    public val valueOrNull: T? get() = (this as? Value)?.value

    /** Transforms the value, and keeps a [Null]. */
    public fun <R> map(transform: (T) -> R): Nullable<R> = if (this is Value) Value(transform(value)) else Null

    public companion object {
        /** Makes `null` a [Null]. */
        public fun <T : Any> of(value: T?): Nullable<T> = if (value == null) Null else Value(value)
    }
}

/** The codec of a `oneOf`: the first branch that fits wins. */
public abstract class OneOfCodec<T> @InternalUigenApi constructor(private val typeName: String) : UnionCodec<T>() {
    @Volatile private var knownBranches: List<WireCodec<*>>? = null

    private val table: List<WireCodec<*>> get() = knownBranches ?: branches().also { knownBranches = it }

    /** The branches, in the schema's order. */
    @InternalUigenApi
    protected abstract fun branches(): List<WireCodec<*>>

    final override fun read(document: WireDocument, token: Int): T {
        val reading = document.reading
        val outcome = if (reading.openChoices == 0) choose(document, token) else chooseOnce(document, token)
        if (outcome.branch < 0) throw noMatch(document, token)
        reading.looseFits += outcome.looseFits
        reading.notes?.addAll(outcome.notes)
        return create(outcome.branch, FieldReader.of(outcome.value, document))
    }

    /** An outer choice may come back to this value, which would cost exponential time if it were tried again. */
    private fun chooseOnce(document: WireDocument, token: Int): OneOfOutcome {
        val outcomes = document.outcomes ?: HashMap<OneOfAttempt, OneOfOutcome>().also { document.outcomes = it }
        return outcomes.getOrPut(OneOfAttempt(this, token, document.reading.mode)) { choose(document, token) }
    }

    /** A branch that fits only loosely gives way to any that fits whole. */
    private fun choose(document: WireDocument, token: Int): OneOfOutcome {
        val branches = table
        val reading = document.reading
        val looseFits = reading.looseFits
        val wasInBranch = reading.isInBranch
        val noteCount = reading.noteCount
        var outcome = OneOfOutcome.noMatch
        reading.openChoices++
        for (index in branches.indices) {
            if (branches[index].kinds and document.kind(token) == 0) continue
            reading.isInBranch = true
            reading.looseFits = looseFits
            val value = try {
                branches[index].read(document, token)
            } catch (_: Misfit) {
                reading.takeNotes(noteCount)
                continue
            }
            val notes = reading.takeNotes(noteCount)
            val slack = reading.looseFits - looseFits
            if (slack == 0 || outcome.branch < 0) outcome = OneOfOutcome(index, value, slack, notes)
            if (slack == 0) break
        }
        reading.openChoices--
        reading.isInBranch = wasInBranch
        reading.looseFits = looseFits
        return outcome
    }

    private fun noMatch(document: WireDocument, token: Int): Misfit {
        val kind = document.kind(token)
        val found = when {
            // A value that is sensitive in one form is no less so when it fits none.
            table.any { it.isSensitive } -> Misfit.SECRET

            kind == JsonKind.STRING && holdsSecrets -> "a string"

            kind == JsonKind.NUMBER && holdsSecrets -> "a number"

            else -> null
        }
        return document.misfit(token, WireException.NO_MATCH, "one of the forms of $typeName", found)
    }

    final override fun begin(case: Int, fields: FieldWriter, writer: JsonWriter): Unit = fields.expect(table[case])

    // What fits no branch could be a broken value of any.
    final override fun describe(): Shape = Shape.Choice({ table.map { it.shape } }) { document, token ->
        table.filter { fits(it, document, token) }.ifEmpty { table }.map { it.shape }
    }

    private fun fits(branch: WireCodec<*>, document: WireDocument, token: Int): Boolean = try {
        branch.read(document, token)
        true
    } catch (_: Misfit) {
        false
    }
}

internal data class OneOfAttempt(val codec: OneOfCodec<*>, val token: Int, val mode: Int)

/** @property branch Negative if none fits. */
internal class OneOfOutcome(val branch: Int, val value: Any?, val looseFits: Int, val notes: List<Any>) {
    companion object {
        val noMatch: OneOfOutcome = OneOfOutcome(-1, null, 0, emptyList())
    }
}

/** What the codecs share while they read one value, with the JSON inside its strings. */
internal class Reading {
    /** What the codecs of nodes and messages need to know, such as the message's type. Others leave it alone. */
    var context: Any? = null

    /** A codec that reads differently by [context] sets this, since a `oneOf` remembers its outcomes for each mode. */
    var mode: Int = 0

    /** Whether the value is being tried as a branch of a `oneOf`. */
    var isInBranch: Boolean = false

    /** Counts what was taken for want of better, such as an unknown node. A branch that adds none goes first. */
    var looseFits: Int = 0

    /** How many choices between branches are under way. */
    var openChoices: Int = 0

    /** How many cases have been opened. */
    var caseCount: Int = 0

    /** What the codecs of nodes and messages have found. A branch that isn't chosen leaves nothing here. */
    var notes: MutableList<Any>? = null

    val noteCount: Int get() = notes?.size ?: 0

    /** Removes the notes from [start] on, and gives them. */
    fun takeNotes(start: Int): List<Any> {
        val all = notes
        if (all == null || all.size == start) return emptyList()
        val taken = all.subList(start, all.size)
        return taken.toList().also { taken.clear() }
    }
}

/** A constraint on a value that is known to be of its type. */
internal interface Rule {
    /** @throws Misfit if the value breaks it. */
    fun check(document: WireDocument, token: Int)
}

/** A rule for the values that lie [depth] lists or maps down. */
internal class PlacedRule(val rule: Rule, val depth: Int)

internal abstract class BoundsRule(private val min: Double?, private val max: Double?) : Rule {
    /** NaN is outside any bound. */
    protected fun check(measure: Double, unit: String, document: WireDocument, token: Int) {
        if ((min == null || measure >= min) && (max == null || measure <= max)) return
        val lower = min?.let(DoubleCodec::toJson)
        val upper = max?.let(DoubleCodec::toJson)
        val bounds = when {
            lower == null -> "at most $upper"
            upper == null -> "at least $lower"
            else -> "from $lower to $upper"
        }
        throw document.misfit(token, WireException.OUT_OF_RANGE, bounds + unit)
    }
}

internal class RangeRule(min: Double?, max: Double?) : BoundsRule(min, max) {
    override fun check(document: WireDocument, token: Int): Unit =
        check(DoubleCodec.readDouble(document, token), "", document, token)
}

internal class LengthRule(min: Double?, max: Double?, private val countsBytes: Boolean) : BoundsRule(min, max) {
    override fun check(document: WireDocument, token: Int) {
        if (document.kind(token) != JsonKind.STRING) {
            return check(document.size(token).toDouble(), " items", document, token)
        }
        val text = document.string(token)
        val length = if (countsBytes) Base64Text.byteCount(text) else text.codePointCount(0, text.length)
        check(length.toDouble(), if (countsBytes) " bytes" else " characters", document, token)
    }
}

internal class PatternRule(private val pattern: WirePattern) : Rule {
    override fun check(document: WireDocument, token: Int) {
        if (pattern.matches(document.string(token))) return
        val expected = "a string that matches " + StringCodec.toJson(pattern.source)
        throw document.misfit(token, WireException.INVALID_FORMAT, expected)
    }
}

/** A type with what its schema says besides: constraints, and whether it is `sensitive`. */
internal class RuledCodec<T>(
    override val unruled: WireCodec<T>,
    override val rules: List<PlacedRule>,
    override val isSensitive: Boolean,
) : WireCodec<T>() {
    override val kinds: Int get() = unruled.kinds
    override val mayBeAbsent: Boolean get() = unruled.mayBeAbsent
    override val keepsNull: Boolean get() = unruled.keepsNull
    override val present: WireCodec<*> get() = unruled.present

    override fun read(document: WireDocument, token: Int): T {
        val caseCount = document.reading.caseCount
        try {
            val value = unruled.read(document, token)
            for (index in rules.indices) check(rules[index].rule, rules[index].depth, document, token)
            return value
        } catch (misfit: Misfit) {
            if (!isSensitive) throw misfit
            // Even the path below here may hold a secret, as a map's key, and what was expected may tell the case.
            val expected = if (document.reading.caseCount == caseCount) misfit.expected else "a value of its type"
            throw document.misfit(token, misfit.code, expected, Misfit.SECRET)
        }
    }

    private fun check(rule: Rule, depth: Int, document: WireDocument, token: Int) {
        if (document.isNull(token)) return
        if (depth == 0) return rule.check(document, token)
        for (member in document.members(token)) check(rule, depth - 1, document, member)
    }

    override fun write(value: T, writer: JsonWriter): Unit =
        if (isSensitive) writer.secret { unruled.write(value, writer) } else unruled.write(value, writer)

    override fun describe(): Shape = if (isSensitive) Shape.Secret(unruled.shape) else unruled.shape
}

internal abstract class ScalarCodec<T>(final override val kinds: Int) : WireCodec<T>() {
    final override fun describe(): Shape = Shape.Scalar
}

internal object StringCodec : ScalarCodec<String>(JsonKind.STRING) {
    override fun read(document: WireDocument, token: Int): String {
        document.require(token, JsonKind.STRING, "a string")
        return document.string(token)
    }

    override fun write(value: String, writer: JsonWriter): Unit = writer.string(value)
}

internal object BoolCodec : ScalarCodec<Boolean>(JsonKind.BOOL) {
    override fun read(document: WireDocument, token: Int): Boolean {
        document.require(token, JsonKind.BOOL, "true or false")
        return document.bool(token)
    }

    override fun write(value: Boolean, writer: JsonWriter): Unit = writer.bool(value)
}

internal object LongCodec : ScalarCodec<Long>(JsonKind.NUMBER) {
    fun readLong(document: WireDocument, token: Int): Long {
        document.require(token, JsonKind.NUMBER, "a whole number")
        val number = document.number(token)
        if (Math.abs(number) > WireLimits.INT) {
            throw document.misfit(token, WireException.OUT_OF_RANGE, WireLimits.INT_RANGE)
        }
        val whole = number.toLong()
        if (whole.toDouble() != number) throw document.misfit(token, WireException.WRONG_TYPE, "a whole number")
        return whole
    }

    override fun read(document: WireDocument, token: Int): Long = readLong(document, token)

    override fun write(value: Long, writer: JsonWriter): Unit = writer.long(value)
}

internal object DoubleCodec : ScalarCodec<Double>(JsonKind.NUMBER or JsonKind.STRING) {
    fun readDouble(document: WireDocument, token: Int): Double {
        if (document.kind(token) == JsonKind.STRING) {
            when (document.string(token)) {
                "\$infinity" -> return Double.POSITIVE_INFINITY
                "\$-infinity" -> return Double.NEGATIVE_INFINITY
                "\$nan" -> return Double.NaN
            }
        }
        document.require(token, JsonKind.NUMBER, "a number")
        val number = document.number(token)
        if (number.isInfinite()) {
            throw document.misfit(token, WireException.OUT_OF_RANGE, "a number that a double can hold")
        }
        return number
    }

    /** The string that stands for a number that isn't finite. */
    fun nameOf(number: Double): String = when {
        number.isNaN() -> "\$nan"
        number > 0 -> "\$infinity"
        else -> "\$-infinity"
    }

    override fun read(document: WireDocument, token: Int): Double = readDouble(document, token)

    override fun write(value: Double, writer: JsonWriter): Unit = writer.double(value)
}

/** A string of some format. */
internal abstract class FormatCodec<T : Any>(private val expected: String) : ScalarCodec<T>(JsonKind.STRING) {
    /** Null if the text doesn't have the format. */
    protected abstract fun parse(text: String): T?

    /** Null for a date that is out of range. */
    protected abstract fun format(value: T): String?

    final override fun read(document: WireDocument, token: Int): T {
        document.require(token, JsonKind.STRING, expected)
        return parse(document.string(token)) ?: throw document.misfit(token, WireException.INVALID_FORMAT, expected)
    }

    final override fun write(value: T, writer: JsonWriter): Unit =
        writer.string(format(value) ?: throw writer.outOfRange(DateText.RANGE))
}

internal object UrlCodec : FormatCodec<String>("an absolute URL") {
    override fun parse(text: String): String? = text.takeIf(TextFormats::isUrl)

    override fun format(value: String): String = value
}

internal object UuidCodec : FormatCodec<UUID>("a UUID") {
    override fun parse(text: String): UUID? = TextFormats.uuid(text)

    override fun format(value: UUID): String = value.toString()
}

internal object BytesCodec : FormatCodec<WireBytes>("standard base64") {
    override fun parse(text: String): WireBytes? = WireBytes.decode(text)

    override fun format(value: WireBytes): String = value.toBase64()
}

internal object DateCodec : FormatCodec<WireDate>("an RFC 3339 date with an offset") {
    override fun parse(text: String): WireDate? = DateText.parse(text)

    override fun format(value: WireDate): String? = DateText.format(value.epochMilliseconds)
}

internal object DayCodec : FormatCodec<WireDate>("a day, such as 2026-03-01") {
    override fun parse(text: String): WireDate? = DateText.parseDay(text)

    override fun format(value: WireDate): String? = DateText.format(value.epochMilliseconds)?.take(DateText.DAY_LENGTH)
}

/** A date as a number that counts from 1970, in steps of [unit] milliseconds. */
internal class EpochCodec(private val unit: Double, private val expected: String) :
    ScalarCodec<WireDate>(JsonKind.NUMBER) {
    override fun read(document: WireDocument, token: Int): WireDate {
        document.require(token, JsonKind.NUMBER, expected)
        val exact = document.number(token) * unit
        // A half rounds away from zero.
        val milliseconds = if (exact < 0) -Math.round(-exact) else Math.round(exact)
        if (milliseconds !in DateText.FIRST..DateText.LAST) {
            throw document.misfit(token, WireException.OUT_OF_RANGE, DateText.RANGE)
        }
        return WireDate(milliseconds)
    }

    override fun write(value: WireDate, writer: JsonWriter) {
        if (value.epochMilliseconds !in DateText.FIRST..DateText.LAST) throw writer.outOfRange(DateText.RANGE)
        writer.double(value.epochMilliseconds / unit)
    }
}

/**
 * What the messages of one bridge or channel, or the nodes of some catalogues, must keep out of a log.
 *
 * A value is hidden if it is `sensitive`, or if the schema can't tell that it isn't. The rest stays as it came, faults
 * included, for the validator to find.
 *
 * @param shapes Those of all the messages.
 * @param knownKeys Keys that hold secrets in other messages, such as those that only iOS has a codec for.
 */
internal class Secrets(shapes: Collection<Shape>, knownKeys: Set<String> = emptySet()) {
    /** Whether there are any. If so, whatever the schema doesn't declare may be one. */
    val exist: Boolean

    /** The keys under which one stands somewhere. Inside an `any`, that is all there is to go by. */
    val keys: Set<String>

    init {
        val all = Shape.under(shapes)
        exist = knownKeys.isNotEmpty() || all.any { it is Shape.Secret }
        val owners = if (exist) all.filterIsInstance<Shape.Fields>() else emptyList()
        val ofSecretStructs = all.mapNotNull { (it as? Shape.Secret)?.inner as? Shape.Fields }.flatMap { it.byKey.keys }
        keys = knownKeys + ofSecretStructs + owners.flatMap { it.byKey.filterValues(Shape::standsForSecret).keys }
    }

    /**
     * Hides the secrets in data of one type. It never throws.
     *
     * @param codec Null for data that nothing declares, which is hidden whole.
     * @param hostKeys Those that a host adds to the data. Their values count as `any`.
     */
    fun redact(data: WireValue, codec: WireCodec<*>?, hostKeys: Collection<String> = emptyList()): WireValue =
        redact(data, listOfNotNull(codec?.shape), hostKeys)

    /** The same for data that may be meant as any of [shapes]. [context] is for the codecs of nodes and messages. */
    fun redact(
        data: WireValue,
        shapes: List<Shape>,
        hostKeys: Collection<String> = emptyList(),
        context: Any? = null,
    ): WireValue {
        if (!exist) return data
        return try {
            WireDocument.read(data.toJson()) { document ->
                document.reading.context = context
                // The walk comes back to each `oneOf` once for every one around it.
                document.reading.openChoices++
                document.exempting(WireDocument.ROOT, hostKeys) { walk(document, WireDocument.ROOT, shapes) }
            }
        } catch (_: WireException) {
            data.redacted
        }
    }

    private fun walk(document: WireDocument, token: Int, shapes: List<Shape>): WireValue {
        if (document.isNull(token)) return WireValue.Null
        val meanings = meanings(document, token, shapes)
        if (meanings.isEmpty() || meanings.any { it is Shape.Secret }) return hidden
        if (meanings.all { it is Shape.TreePart }) return document.value(token)
        return when (document.kind(token)) {
            JsonKind.OBJECT -> WireValue.Object(
                document.mapEntries(token) { key, value ->
                    walk(document, value, partsAt(key, meanings, document.isExempt(token, key)))
                },
            )

            JsonKind.ARRAY -> {
                var position = 0
                WireValue.Array(document.mapItems(token) { walk(document, it, partsAt(position++, meanings)) })
            }

            else -> scalar(document, token, meanings)
        }
    }

    /** The shapes that a value may be meant as, with every choice looked through. */
    private fun meanings(document: WireDocument, token: Int, shapes: List<Shape>): List<Shape> {
        val meanings = ArrayList<Shape>()
        val reached = shapes.toMutableSet()
        val pending = ArrayDeque(reached)
        val isText = document.kind(token) == JsonKind.STRING
        while (pending.isNotEmpty()) {
            val shape = pending.removeFirst()
            when {
                shape is Shape.Choice -> shape.pick(document, token).filterTo(pending, reached::add)

                // A value that should have been text is still that value.
                shape is Shape.Embedded && !isText -> shape.parts.filterTo(pending, reached::add)

                else -> meanings += shape
            }
        }
        return meanings
    }

    private fun partsAt(key: String, meanings: List<Shape>, isHostKey: Boolean): List<Shape> {
        val parts = meanings.mapNotNull {
            when (it) {
                is Shape.Fields -> it.byKey[key]
                is Shape.Entries -> it.value
                else -> it as? Shape.Undeclared
            }
        }
        if (parts.isEmpty() && isHostKey) return listOf(Shape.Undeclared)
        val isUnexplained = parts.all { it is Shape.Undeclared } && meanings.none { it is Shape.Fields }
        return if (isUnexplained && key in keys) emptyList() else parts
    }

    private fun partsAt(position: Int, meanings: List<Shape>): List<Shape> = meanings.mapNotNull {
        when (it) {
            is Shape.Items -> it.item
            is Shape.Tuple -> it.parts.getOrNull(position)
            else -> it as? Shape.Undeclared
        }
    }

    private fun scalar(document: WireDocument, token: Int, meanings: List<Shape>): WireValue {
        val value = document.value(token)
        if (!meanings.all { shows(it, (value as? WireValue.Text)?.value) }) return hidden
        val contents = meanings.mapNotNull { (it as? Shape.Embedded)?.content }
        if (contents.isEmpty()) return value
        val content = try {
            document.content(token)
        } catch (_: Misfit) {
            return if (Shape.under(contents).any { it is Shape.Secret || it is Shape.Undeclared }) hidden else value
        }
        // It is written anew even if nothing seems hidden, since a repeated key could hold what the first doesn't.
        return WireValue.Text(walk(content, WireDocument.ROOT, contents).toJson())
    }

    /** Whether a scalar is surely no secret. Text in the place of a container may be its JSON. */
    private fun shows(shape: Shape, text: String?): Boolean = when (shape) {
        is Shape.Scalar, is Shape.Embedded, is Shape.TreePart -> true
        is Shape.Undeclared -> text == null || !TextFormats.maySpellJson(text)
        is Shape.Fields -> text != null && shape.isName(text)
        else -> false
    }

    companion object {
        const val PLACEHOLDER: String = "\$redacted"
        val hidden: WireValue = WireValue.Text(PLACEHOLDER)
    }
}

/** The value hidden. A `null` hides nothing, and stays. */
internal val WireValue.redacted: WireValue get() = if (this is WireValue.Null) this else Secrets.hidden

/** A scalar as it is, and an object or an array hidden. */
internal val WireValue.hidingContent: WireValue
    get() = if (this is WireValue.Object || this is WireValue.Array) redacted else this

/** For data that nothing declares: its keys, with every value hidden. */
internal val WireValue.outline: WireValue
    get() = if (this is WireValue.Object) WireValue.Object(entries.mapValues { it.value.redacted }) else redacted

/** What a type says of the JSON in its place: as much as [Secrets] needs to tell what may be shown. */
internal sealed class Shape {
    @Volatile private var knownToHoldSecrets: Boolean? = null

    @Volatile private var knownSecrets: Secrets? = null

    /** The shapes that it is made of. */
    open val parts: Collection<Shape> get() = emptyList()

    val holdsSecrets: Boolean
        get() = knownToHoldSecrets ?: under(listOf(this)).any { it is Secret }.also { knownToHoldSecrets = it }

    /** Finding them takes a walk over all the types that it reaches, which is too much for each value. */
    val secrets: Secrets get() = knownSecrets ?: Secrets(listOf(this)).also { knownSecrets = it }

    /** Whether a value is a secret, or is a list or a map of secrets, or may be. */
    val standsForSecret: Boolean get() = under(listOf(this)) { it !is Fields }.any { it is Secret }

    /** A string, a number or a bool. */
    object Scalar : Shape()

    /** An `any`. */
    object Undeclared : Shape()

    /** A node, a message or a list of attributes, which has hidden its own secrets before a walk meets it. */
    object TreePart : Shape()

    class Secret(val inner: Shape) : Shape() {
        override val parts: Collection<Shape> get() = listOf(inner)
    }

    class Items(val item: Shape) : Shape() {
        override val parts: Collection<Shape> get() = listOf(item)
    }

    class Entries(val value: Shape) : Shape() {
        override val parts: Collection<Shape> get() = listOf(value)
    }

    /** A string that holds JSON. */
    class Embedded(val content: Shape) : Shape() {
        override val parts: Collection<Shape> get() = listOf(content)
    }

    /**
     * An object whose keys the schema gives.
     *
     * @property isName Whether a string in its place may be shown, as the name of a case may.
     */
    class Fields(val isName: (String) -> Boolean = { false }, make: () -> Map<String, Shape>) : Shape() {
        val byKey: Map<String, Shape> by lazy(LazyThreadSafetyMode.PUBLICATION, make)
        override val parts: Collection<Shape> get() = byKey.values
    }

    /**
     * One of several shapes.
     *
     * @property pick Gives those that a value may be meant as. With none, the value is hidden.
     */
    class Choice(make: () -> List<Shape>, val pick: (document: WireDocument, token: Int) -> List<Shape>) : Shape() {
        override val parts: Collection<Shape> by lazy(LazyThreadSafetyMode.PUBLICATION, make)
    }

    /** An array whose items each have a shape of their own. Any further item is hidden. */
    class Tuple(override val parts: List<Shape>) : Shape()

    companion object {
        /** The shapes, and all that they hold at any depth. It takes no stack, as a chain of types may be long. */
        fun under(roots: Collection<Shape>, isOpened: (Shape) -> Boolean = { true }): Set<Shape> {
            val reached = roots.toMutableSet()
            val pending = ArrayDeque(reached)
            while (pending.isNotEmpty()) {
                val shape = pending.removeFirst()
                if (isOpened(shape)) shape.parts.filterTo(pending, reached::add)
            }
            return reached
        }
    }
}

/**
 * Spells a double with the fewest digits that read back as it, by Raffaello Giulietti's method, Schubfach.
 *
 * `toString` gives more digits on some versions of Java and Android, and has another layout.
 */
internal object ShortestDecimal {
    private const val GREATEST_EXPONENT: Int = 324
    private const val LOW_HALF: Long = 0xFFFFFFFF
    private val powersOfTen: AtomicReferenceArray<PowerOfTen?> = AtomicReferenceArray(2 * GREATEST_EXPONENT + 1)

    /** For a finite number above zero that isn't a whole one under 2^53. */
    fun spell(number: Double): String {
        val bits = number.toRawBits()
        val biased = (bits shr 52).toInt()
        val fraction = bits and (1L shl 52) - 1
        val significand = if (biased == 0) fraction else fraction or (1L shl 52)
        val binaryExponent = maxOf(biased, 1) - 1075
        // Below a power of two, doubles lie twice as close.
        val isLopsided = fraction == 0L && biased > 1
        // The factors are log10(2), log10(4/3) and log2(10), in fixed point.
        val exponent = (binaryExponent * 1_262_611 - if (isLopsided) 524_031 else 0) shr 22
        val shift = binaryExponent + (-exponent * 1_741_647 shr 19) + 1
        val power = powerOfTen(-exponent)

        // In quarters of 10^exponent: the number, and the ends of the range that reads back as it.
        val middle = power.times(4 * significand shl shift)
        val lower = power.times((4 * significand - if (isLopsided) 1 else 2) shl shift) + (significand and 1)
        val upper = power.times(4 * significand + 2 shl shift) - (significand and 1)
        return layOut(shortest(lower, middle, upper).toString(), exponent, isHuge = number > WireLimits.INT + 1)
    }

    private fun shortest(lower: Long, middle: Long, upper: Long): Long {
        val units = middle / 4
        val tens = units / 10 * 10
        return when {
            tens > 0 && lower <= 4 * tens -> tens

            tens > 0 && 4 * (tens + 10) <= upper -> tens + 10

            lower > 4 * units -> units + 1

            4 * (units + 1) > upper -> units

            // The nearer, and of two as near the even one.
            else -> if (middle - 4 * units + (units and 1) > 2) units + 1 else units
        }
    }

    /** As Swift prints a double. */
    private fun layOut(whole: String, exponent: Int, isHuge: Boolean): String {
        val digits = whole.trimEnd('0')
        val point = whole.length + exponent
        if (isHuge || point < -3) {
            val mantissa = if (digits.length == 1) digits else digits.take(1) + "." + digits.drop(1)
            return mantissa + (if (isHuge) "e+" else "e-") + Math.abs(point - 1).toString().padStart(2, '0')
        }
        if (point <= 0) return "0." + "0".repeat(-point) + digits
        return digits.take(point) + "." + digits.drop(point).ifEmpty { "0" }
    }

    private fun powerOfTen(exponent: Int): PowerOfTen =
        powersOfTen[exponent + GREATEST_EXPONENT] ?: PowerOfTen(exponent).also {
            powersOfTen[exponent + GREATEST_EXPONENT] = it
        }

    /** The leading 128 bits of a power of ten, rounded up. */
    private class PowerOfTen(exponent: Int) {
        private val high: Long
        private val low: Long

        init {
            val power = BigInteger.TEN.pow(Math.abs(exponent))
            val unit = BigInteger.ONE.shiftLeft(power.bitLength())
            val dividend = if (exponent >= 0) power.shiftLeft(128) else unit.shiftLeft(127)
            val divisor = if (exponent >= 0) unit else power
            val bits = (dividend + divisor - BigInteger.ONE) / divisor
            high = bits.shiftRight(64).toLong()
            low = bits.toLong()
        }

        /** The leading 64 bits of the product, made odd if the rest isn't zero. */
        fun times(factor: Long): Long {
            val carried = multiplyHigh(low, factor)
            val middle = high * factor + carried
            // Adding the least number makes a comparison ignore signs.
            val top = multiplyHigh(high, factor) + if (middle + Long.MIN_VALUE < carried + Long.MIN_VALUE) 1 else 0
            return if (middle in 0..1) top else top or 1
        }

        /** Of numbers without a sign. `Math` lacks it on older versions of Android. */
        private fun multiplyHigh(left: Long, right: Long): Long {
            val first = (left ushr 32) * (right and LOW_HALF) + ((left and LOW_HALF) * (right and LOW_HALF) ushr 32)
            val second = (left and LOW_HALF) * (right ushr 32) + (first and LOW_HALF)
            return (left ushr 32) * (right ushr 32) + (first ushr 32) + (second ushr 32)
        }
    }
}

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

/** What the built-in types ask of a string. Java's own parsers are laxer or stricter than the other languages. */
internal object TextFormats {
    /** A scheme, a colon, and at least one more character, with no space or control character. */
    fun isUrl(text: String): Boolean {
        val colon = text.indexOf(':')
        if (colon < 1 || colon == text.lastIndex || !isLetter(text[0])) return false
        for (index in 1 until colon) {
            val character = text[index]
            if (!isLetter(character) && character !in '0'..'9' && character !in "+.-") return false
        }
        return text.none { it <= ' ' || it == '\u007F' }
    }

    /** Reads hex digits of either case, grouped 8-4-4-4-12. */
    fun uuid(text: String): UUID? {
        if (text.length != 36) return null
        var high = 0L
        var low = 0L
        for (index in text.indices) {
            if (index == 8 || index == 13 || index == 18 || index == 23) {
                if (text[index] != '-') return null
                continue
            }
            val digit = hexValue(text[index]).toLong()
            if (digit < 0) return null
            if (index < 18) high = high shl 4 or digit else low = low shl 4 or digit
        }
        return UUID(high, low)
    }

    /** Negative if it is no hex digit. */
    fun hexValue(character: Char): Int = when (character) {
        in '0'..'9' -> character - '0'
        in 'a'..'f' -> character - 'a' + 10
        in 'A'..'F' -> character - 'A' + 10
        else -> -1
    }

    /** Whether a text could be a misspelt name, and so may be shown where a secret could have strayed. */
    fun isNameLike(text: String): Boolean =
        text.length <= 64 && text.encodeToByteArray().size <= 64 && text.none { it <= ' ' || it in "{[\"=&" }

    /** Whether a text starts as an object or an array does. */
    fun maySpellJson(text: String): Boolean = text.firstOrNull { it > ' ' }.let { it == '{' || it == '[' }

    /** Folds ASCII letters, and no others. */
    fun folded(text: String): String =
        String(CharArray(text.length) { if (text[it] in 'A'..'Z') text[it] + ('a' - 'A') else text[it] })

    private fun isLetter(character: Char): Boolean = character in 'a'..'z' || character in 'A'..'Z'
}

/** The codec of a type whose values are each one of several alternatives, which are numbered from 0. */
public abstract class UnionCodec<T> internal constructor() : DeclaredCodec<T>() {
    /** Makes a value of one alternative. */
    @InternalUigenApi
    protected abstract fun create(case: Int, fields: FieldReader): T

    /** Writes what comes before an alternative's values, and tells [fields] what they are. */
    internal abstract fun begin(case: Int, fields: FieldWriter, writer: JsonWriter)

    final override fun write(value: T, writer: JsonWriter): Unit =
        write(value, FieldWriter(writer, FieldReader.noFields, union = this)).finish()
}

/** Bytes that can't change, and are equal by content: what a schema's `bytes` holds. */
public class WireBytes private constructor(private val bytes: ByteArray, public val size: Int) {
    /** Copies [bytes]. */
    public constructor(bytes: ByteArray) : this(bytes.copyOf(), bytes.size)

    /** The byte at [index]. */
    public operator fun get(index: Int): Byte = bytes[index]

    /** A copy of the bytes. */
    public fun toByteArray(): ByteArray = bytes.copyOf()

    /** Standard base64, with padding. */
    public fun toBase64(): String = Base64Text.encode(bytes)

    override fun equals(other: Any?): Boolean = other is WireBytes && bytes.contentEquals(other.bytes)

    override fun hashCode(): Int = bytes.contentHashCode()

    override fun toString(): String = if (size == 1) "1 byte" else "$size bytes"

    public companion object {
        /**
         * Reads standard base64, fully padded or not at all.
         *
         * @throws WireException if it is none.
         */
        public fun fromBase64(text: String): WireBytes = Codecs.bytes.fromValue(WireValue.Text(text))

        internal fun decode(text: String): WireBytes? = Base64Text.decode(text)?.let { WireBytes(it, it.size) }
    }
}

/**
 * Reads and writes the values of one type. Each generated type's companion is one, and [Codecs] has the built-in types.
 *
 * A codec is safe to use on any thread.
 */
public abstract class WireCodec<T> internal constructor() {
    @Volatile private var knownShape: Shape? = null

    /**
     * Reads JSON text, and checks it against the schema, bounds included.
     *
     * @throws WireException if it doesn't fit.
     */
    public fun fromJson(text: String): T = WireDocument.readAtAnyDepth(text) { read(it, WireDocument.ROOT) }

    /**
     * Reads JSON that has been parsed already, as [fromJson] reads text.
     *
     * @throws WireException if it doesn't fit.
     */
    public fun fromValue(value: WireValue): T = fromJson(value.toJson())

    /**
     * Writes compact JSON text. Bounds and patterns are left for readers to check.
     *
     * @throws WireException for nesting over 512 deep, a `Long` past ±(2^53 − 1) or a year outside 0 to 9999.
     */
    public fun toJson(value: T): String = text(value, isRedacting = false)

    /** What [toJson] writes, as a [WireValue]. */
    public fun toValue(value: T): WireValue = WireValue.fromJson(toJson(value))

    /** What [toJson] writes, with `"$redacted"` in the place of each `sensitive` value. */
    public fun toRedactedJson(value: T): String = text(value, isRedacting = true)

    /** The codec of `list<T>`. */
    public fun list(): WireCodec<List<T>> = inside(levels = 1) { ListCodec(it) }

    /** The codec of `map<T>`. */
    public fun map(): WireCodec<Map<String, T>> = inside(levels = 1) { MapCodec(it) }

    /** The codec of `nullable<T>`. */
    public fun nullable(): WireCodec<T?> = inside(levels = 0) { OrNullCodec(it, keepsNull = true) }

    /** `T?` */
    @InternalUigenApi
    public fun optional(): WireCodec<T?> = inside(levels = 0) { OrNullCodec(it, keepsNull = false) }

    /** `nullable<T>?` */
    @InternalUigenApi
    public fun optionalNullable(): WireCodec<Nullable<T>?> = inside(levels = 0) { ThreeStateCodec(it) }

    /** A string that holds the value's JSON. */
    @InternalUigenApi
    public fun embedded(): WireCodec<T> = if (isSensitive) EmbeddedCodec(this).sensitive() else EmbeddedCodec(this)

    /** With inclusive bounds on a number. */
    @InternalUigenApi
    public fun range(min: Double? = null, max: Double? = null): WireCodec<T> = keeping(RangeRule(min, max))

    /** With bounds on the Unicode scalars of a string, the bytes of `bytes`, or the items of a list or a map. */
    @InternalUigenApi
    public fun length(min: Long? = null, max: Long? = null): WireCodec<T> =
        keeping(LengthRule(min?.toDouble(), max?.toDouble(), countsBytes = present === Codecs.bytes))

    /** With a pattern that a string must match. */
    @InternalUigenApi
    public fun matching(pattern: WirePattern): WireCodec<T> = keeping(PatternRule(pattern))

    /** For a value that appears in no error and no log. */
    @InternalUigenApi
    public fun sensitive(): WireCodec<T> = RuledCodec(unruled, rules, isSensitive = true)

    /** @throws Misfit if the value at [token] doesn't fit. */
    internal abstract fun read(document: WireDocument, token: Int): T

    internal abstract fun write(value: T, writer: JsonWriter)

    /** Makes the [shape]. It must not ask a declared type for its parts, which may lead back here. */
    internal abstract fun describe(): Shape

    internal val shape: Shape get() = knownShape ?: describe().also { knownShape = it }

    /** The set of [JsonKind]s that could fit, which spares a `oneOf` the trial of the others. */
    internal open val kinds: Int get() = JsonKind.ALL

    /** Whether its key may be left out, which `null` stands for in code. */
    internal open val mayBeAbsent: Boolean get() = false

    /** Whether `null` on the wire is a value of its own, which no default replaces. */
    internal open val keepsNull: Boolean get() = false

    /** Whether the value is `sensitive` as a whole. */
    internal open val isSensitive: Boolean get() = false

    /** Whether the value is `sensitive`, or may hold something that is. */
    internal val holdsSecrets: Boolean get() = shape.holdsSecrets

    internal open val rules: List<PlacedRule> get() = emptyList()

    /** The codec without its [rules] and its secrecy. */
    internal open val unruled: WireCodec<T> get() = this

    /** The same, for a value that is neither absent nor `null`. */
    internal open val present: WireCodec<*> get() = this

    /** Reads data to which a host adds keys of its own, which even a closed struct lets pass. */
    internal fun fromJson(text: String, hostKeys: Collection<String>): T = WireDocument.readAtAnyDepth(text) {
        it.exempting(WireDocument.ROOT, hostKeys) { read(it, WireDocument.ROOT) }
    }

    @Suppress("UNCHECKED_CAST")
    internal fun erased(): WireCodec<Any?> = this as WireCodec<Any?>

    private fun text(value: T, isRedacting: Boolean): String =
        CallStack.growing { JsonWriter.write(isRedacting) { write(value, it) } }

    private fun keeping(rule: Rule): WireCodec<T> =
        RuledCodec(unruled, (rules + PlacedRule(rule, 0)).sortedBy { it.depth }, isSensitive)

    /** Rules move to the outside of a container: all of it is read before any is checked, as in the other languages. */
    private inline fun <R> inside(levels: Int, wrap: (WireCodec<T>) -> WireCodec<R>): WireCodec<R> {
        if (unruled === this) return wrap(this)
        return RuledCodec(wrap(unruled), rules.map { PlacedRule(it.rule, it.depth + levels) }, isSensitive)
    }
}

/** A moment, to the millisecond: what a schema's `date` holds, whatever its form on the wire. */
public class WireDate(public val epochMilliseconds: Long) : Comparable<WireDate> {
    public constructor(date: Date) : this(date.time)

    /** The same moment as a `java.util.Date`. */
    public fun toDate(): Date = Date(epochMilliseconds)

    override fun compareTo(other: WireDate): Int = epochMilliseconds.compareTo(other.epochMilliseconds)

    override fun equals(other: Any?): Boolean = other is WireDate && epochMilliseconds == other.epochMilliseconds

    override fun hashCode(): Int = epochMilliseconds.hashCode()

    /** RFC 3339 in UTC, such as `2026-03-01T09:30:00.000Z`. */
    override fun toString(): String = DateText.format(epochMilliseconds) ?: "WireDate($epochMilliseconds)"

    public companion object {
        /** The present moment. */
        public fun now(): WireDate = WireDate(System.currentTimeMillis())

        /**
         * Reads an RFC 3339 date with an offset, such as `2026-03-01T09:30:00+01:00`.
         *
         * @throws WireException if it is none.
         */
        public fun parse(text: String): WireDate = Codecs.date.fromValue(WireValue.Text(text))
    }
}

/**
 * Scanned JSON. A value in it is known by its token, a number; the whole value's is [ROOT].
 *
 * @property outer The document in whose string, at [outerToken], this one lies.
 */
internal class WireDocument private constructor(
    private val text: String,
    scanner: JsonScanner,
    val reading: Reading,
    val outer: WireDocument?,
    val outerToken: Int,
) {
    private val chars: CharArray = scanner.chars
    private val tape: LongArray = scanner.tape
    private val isDeep: Boolean = scanner.depth > CallStack.SHALLOW
    private var knownLineage: Lineage? = null
    private var contents: HashMap<Int, WireDocument>? = null

    /** The outcomes of `oneOf`s to which an outer choice may come back. */
    var outcomes: HashMap<OneOfAttempt, OneOfOutcome>? = null

    /** The object whose place adds [exemptKeys] to it, which a closed struct must let pass. */
    var exemptToken: Int = NONE
    var exemptKeys: Collection<String> = emptyList()

    private val lineage: Lineage get() = knownLineage ?: Lineage(this).also { knownLineage = it }

    /** One of [JsonKind]. */
    fun kind(token: Int): Int = tape[token].toInt() and JsonKind.ALL

    fun isNull(token: Int): Boolean = tape[token].toInt() == JsonKind.NULL

    // These four trust the caller to know the kind.

    fun bool(token: Int): Boolean = high(token) != 0

    /** Infinite if it overflows. */
    fun number(token: Int): Double = Double.fromBits(tape[token + 1])

    fun string(token: Int): String = if (isEscaped(token)) {
        JsonString.unescape(chars, high(token), low(token))
    } else {
        text.substring(high(token), low(token))
    }

    /** How many members an array or an object has. */
    fun size(token: Int): Int = high(token)

    /** Whether the string or key here is [word], without making a string of it. */
    fun spells(token: Int, word: CharArray): Boolean {
        if (isEscaped(token)) return string(token) == String(word)
        val start = high(token)
        if (low(token) - start != word.size) return false
        for (index in word.indices) if (chars[start + index] != word[index]) return false
        return true
    }

    /** Whether the key here is the field's, by its [KeyMark]. False for a key that has none. */
    fun isMarkedAs(token: Int, field: WireField): Boolean {
        if (tape[token] != field.mark + JsonKind.STRING) return false
        val word = field.spelling
        if (word.size < KeyMark.LENGTH) return true
        val start = high(token)
        if (low(token) - start != word.size) return false
        for (index in 0 until word.size - KeyMark.LENGTH) if (chars[start + index] != word[index]) return false
        return true
    }

    private fun isEscaped(token: Int): Boolean = tape[token].toInt() and JsonScanner.ESCAPED != 0

    // The halves of a token's body.

    private fun high(token: Int): Int = (tape[token + 1] shr 32).toInt()

    private fun low(token: Int): Int = tape[token + 1].toInt()

    /** The token after a value and all its members. */
    fun after(token: Int): Int = if (tape[token].toInt() and JsonKind.CONTAINERS != 0) low(token) else token + STEP

    inline fun forEachItem(array: Int, action: (item: Int) -> Unit) {
        val end = after(array)
        var item = array + STEP
        while (item < end) {
            action(item)
            item = after(item)
        }
    }

    /** A key is the token of a string. */
    inline fun forEachEntry(owner: Int, firstKey: Int = owner + STEP, action: (key: Int, value: Int) -> Unit) {
        val end = after(owner)
        var key = firstKey
        while (key < end) {
            action(key, key + STEP)
            key = after(key + STEP)
        }
    }

    /** The items of an array, or the values of an object. Any other value has none. */
    fun members(token: Int): List<Int> = buildList {
        when (kind(token)) {
            JsonKind.OBJECT -> forEachEntry(token) { _, value -> add(value) }
            JsonKind.ARRAY -> forEachItem(token) { add(it) }
        }
    }

    /** The first value under a key, or [NONE], as for what is no object. */
    fun member(token: Int, key: String): Int {
        if (kind(token) != JsonKind.OBJECT) return NONE
        val word = key.toCharArray()
        forEachEntry(token) { name, value -> if (spells(name, word)) return value }
        return NONE
    }

    /** The first value under a key of what must be an object that has it. */
    fun required(token: Int, key: String): Int {
        require(token, JsonKind.OBJECT, "an object")
        return member(token, key).also { if (it == NONE) throw missing(token, key) }
    }

    fun require(token: Int, kind: Int, expected: String) {
        if (tape[token].toInt() and kind == 0) throw wrongType(token, kind, expected)
    }

    fun misfit(token: Int, code: String, expected: String, found: String? = null): Misfit =
        Misfit(code, this, token, expected, found)

    fun missing(token: Int, key: String): Misfit =
        misfit(token, WireException.MISSING_FIELD, "the field " + Misfit.quoted(key), "an object without it")

    private fun wrongType(token: Int, kind: Int, expected: String): Misfit {
        // Text in the place of a container may be its JSON, secrets and all.
        val isHidden = kind(token) == JsonKind.STRING && kind and JsonKind.CONTAINERS != 0
        return misfit(token, WireException.WRONG_TYPE, expected, if (isHidden) "a string" else null)
    }

    /** A copy of the value. If [isStrict], a number that overflows is a [Misfit], and otherwise infinite. */
    fun value(token: Int, isStrict: Boolean = false): WireValue = when (kind(token)) {
        JsonKind.NULL -> WireValue.Null
        JsonKind.BOOL -> WireValue.Bool(bool(token))
        JsonKind.NUMBER -> WireValue.Number(if (isStrict) DoubleCodec.readDouble(this, token) else number(token))
        JsonKind.STRING -> WireValue.Text(string(token))
        JsonKind.ARRAY -> WireValue.Array(mapItems(token) { value(it, isStrict) })
        else -> WireValue.Object(mapEntries(token) { _, member -> value(member, isStrict) })
    }

    inline fun <T> mapItems(array: Int, transform: (item: Int) -> T): List<T> {
        if (size(array) == 0) return emptyList()
        val items = ArrayList<T>(size(array))
        forEachItem(array) { items.add(transform(it)) }
        return items
    }

    /** Of a repeated key, each value is transformed and the first is kept. */
    inline fun <T : Any> mapEntries(owner: Int, transform: (key: String, value: Int) -> T): Map<String, T> {
        val entries = LinkedHashMap<String, T>()
        forEachEntry(owner) { key, value ->
            val name = string(key)
            entries.putIfAbsent(name, transform(name, value))
        }
        return entries
    }

    fun isExempt(owner: Int, key: String): Boolean = owner == exemptToken && key in exemptKeys

    /** Lets a closed struct that [read] reads from the object here have these keys too. */
    inline fun <T> exempting(token: Int, keys: Collection<String>, read: () -> T): T {
        val outerToken = exemptToken
        val outerKeys = exemptKeys
        exemptKeys = if (outerToken == token) outerKeys + keys else keys
        exemptToken = token
        try {
            return read()
        } finally {
            exemptToken = outerToken
            exemptKeys = outerKeys
        }
    }

    /** The JSON that the string here holds. Inside a choice it is kept, and with it the outcomes of its `oneOf`s. */
    fun content(token: Int): WireDocument {
        require(token, JsonKind.STRING, HOLDS_JSON)
        contents?.get(token)?.let { return it }
        val content = try {
            scanContent(token)
        } catch (error: WireException) {
            if (error.code != WireException.INVALID_JSON) throw misfit(token, error.code, error.expected, error.found)
            // The text may hold a secret, so it isn't quoted.
            throw misfit(token, WireException.INVALID_FORMAT, HOLDS_JSON, "text with " + error.found)
        }
        if (reading.openChoices > 0) (contents ?: HashMap<Int, WireDocument>().also { contents = it })[token] = content
        return content
    }

    private fun scanContent(token: Int): WireDocument {
        if (generateSequence(this) { it.outer }.count() > WireLimits.EMBEDDINGS) throw WireLimits.tooManyEmbeddings()
        val content = string(token)
        val scanner = JsonScanner(content).apply { scan(0) }
        if (depth(token) + 1 + scanner.depth > WireLimits.DEPTH) throw WireLimits.tooDeep()
        return WireDocument(content, scanner, reading, this, token)
    }

    /** How many arrays, objects and strings are around a value, in this document and the outer ones. */
    private fun depth(token: Int): Int = lineage.depth(token) + (outer?.let { it.depth(outerToken) + 1 } ?: 0)

    /** The JSON pointer to a value, from the root of the outermost document. */
    fun pointer(token: Int): String = outer?.pointer(outerToken).orEmpty() + lineage.pointer(token)

    companion object {
        const val ROOT: Int = 0

        /** Stands for no token. */
        const val NONE: Int = -1

        /** From a container to its first member, and from a key to its value. */
        const val STEP: Int = JsonScanner.WIDTH
        private const val HOLDS_JSON: String = "a string that holds JSON"

        /** @throws WireException if the text is no JSON, or is too deep. */
        fun scan(text: String, buffers: Buffers = Buffers()): WireDocument {
            val scanner = JsonScanner(text, buffers)
            scanner.scan(if (scanner.chars[0] == '\uFEFF') 1 else 0)
            return WireDocument(text, scanner, Reading(), null, NONE)
        }

        /** Lends a document to [read], which must not keep it. Every fault comes out as a [WireException]. */
        inline fun <T> read(text: String, read: (WireDocument) -> T): T = Buffers.lend { buffers ->
            try {
                CallStack.guarding { read(scan(text, buffers)) }
            } catch (misfit: Misfit) {
                throw misfit.toException()
            }
        }

        /**
         * The same, on a large stack where that may be needed. So [read] may run twice, and on another thread.
         *
         * It doesn't wait for an overflow if it can foresee one, as a class whose initialiser meets it stays broken.
         */
        fun <T> readAtAnyDepth(text: String, read: (WireDocument) -> T): T = CallStack.growing {
            read(text) { if (it.isDeep) CallStack.onLargeStack { read(it) } else read(it) }
        }
    }
}

/** A value that can be a JSON document by itself. Every generated struct, enum, union and message is one. */
public interface WireEncodable {
    /** The codec of the value's type, which is that type's companion. */
    public fun wireCodec(): WireCodec<*>

    /**
     * The value as compact JSON text.
     *
     * @throws WireException for nesting over 512 deep, a `Long` past ±(2^53 − 1) or a year outside 0 to 9999.
     */
    public fun toJson(): String = wireCodec().erased().toJson(this)

    /** The value as compact JSON text for a log, with `"$redacted"` in the place of each `sensitive` value. */
    public fun toRedactedJson(): String = wireCodec().erased().toRedactedJson(this)
}

/** A value of a generated `enum`. */
public interface WireEnum<out Raw> : WireEncodable {
    /** The value as it is on the wire. */
    public val rawValue: Raw
}

/**
 * Why some JSON doesn't fit its type, or why a value can't be written.
 *
 * @property code The code under which `uigen validate` reports the fault, such as [MISSING_FIELD].
 * @property pointer The JSON pointer to the faulty value, or to the object that lacks a field. Empty for the whole.
 * @property expected What the schema asks for, such as `a string`.
 * @property found What was there, such as `the number 7`. It never shows a `sensitive` value.
 */
public class WireException(
    public val code: String,
    public val pointer: String,
    public val expected: String,
    public val found: String,
) : RuntimeException("expected $expected${if (pointer.isEmpty()) "" else " at $pointer"}, found $found [$code]") {
    /** The same fault, seen from a value that holds this one at [prefix]. */
    internal fun prefixed(prefix: String): WireException = WireException(code, prefix + pointer, expected, found)

    /** The values of [code]. */
    public companion object {
        public const val INVALID_JSON: String = "invalid-json"
        public const val LIMIT_EXCEEDED: String = "limit-exceeded"
        public const val MISSING_FIELD: String = "missing-field"
        public const val FORBIDDEN_FIELD: String = "forbidden-field"
        public const val WRONG_TYPE: String = "wrong-type"
        public const val UNKNOWN_VALUE: String = "unknown-value"
        public const val OUT_OF_RANGE: String = "out-of-range"
        public const val INVALID_FORMAT: String = "invalid-format"
        public const val NO_MATCH: String = "no-match"
        public const val BAD_CHILD: String = "bad-child"
    }
}

/**
 * A field of a struct or of a case.
 *
 * @property preset Its `const` if it [isConstant], and otherwise its default, if it has one.
 */
@InternalUigenApi
public class WireField internal constructor(
    internal val key: String,
    codec: WireCodec<*>,
    private val preset: Lazy<Any?>? = null,
    internal val isConstant: Boolean = false,
) {
    internal val codec: WireCodec<Any?> = codec.erased()
    internal val mayBeAbsent: Boolean = codec.mayBeAbsent
    internal val spelling: CharArray = key.toCharArray()
    internal val mark: Long = KeyMark.of(key)

    /** What a writer puts before the value. */
    internal val label: CharArray = JsonWriter.write { it.key(key) }.toCharArray()

    /** Reads the field of the object at [owner]. [token] is its value, or [ABSENT]. */
    internal fun read(document: WireDocument, owner: Int, token: Int): Any? = when {
        token != ABSENT && (preset == null || !document.isNull(token) || codec.keepsNull) -> codec.read(document, token)
        preset != null -> preset.value
        mayBeAbsent -> null
        else -> throw document.missing(owner, key)
    }

    /** Its value where code has set none. */
    internal fun fallback(): Any? {
        check(preset != null || mayBeAbsent) { "The field '$key' is required." }
        return preset?.value
    }

    internal fun checkConstant(document: WireDocument, owner: Int, token: Int) {
        if (token != ABSENT) return checkConstantValue(document, token)
        if (!mayBeAbsent) throw document.missing(owner, key)
    }

    internal fun checkConstantValue(document: WireDocument, token: Int) {
        if (mayBeAbsent && document.isNull(token)) return
        val plain = codec.present.erased()
        val code = try {
            if (plain.read(document, token) == preset?.value) return
            WireException.UNKNOWN_VALUE
        } catch (misfit: Misfit) {
            if (misfit.code != WireException.UNKNOWN_VALUE && !codec.isSensitive) throw misfit
            misfit.code
        }
        if (codec.isSensitive) throw document.misfit(token, code, "its constant", Misfit.SECRET)
        throw document.misfit(token, code, plain.toJson(preset?.value))
    }

    internal fun writeConstant(writer: JsonWriter) {
        writer.raw(label)
        codec.write(preset?.value, writer)
    }

    internal companion object {
        /** Stands for no value. The root is no field's, and a new array is full of it. */
        const val ABSENT: Int = WireDocument.ROOT
    }
}

/** The limits that all of uigen's languages share. */
internal object WireLimits {
    /** How many arrays and objects may be open at once. */
    const val DEPTH: Int = 512

    /** In how many strings JSON may lie. Each doubles the backslashes that a writer needs. */
    const val EMBEDDINGS: Int = 16

    /** The greatest magnitude of an `int`: past it, JavaScript can't tell neighbours apart. */
    const val INT: Long = 9_007_199_254_740_991
    const val INT_RANGE: String = "a whole number within ±(2^53 − 1)"

    fun tooDeep(): WireException = exceeded("JSON nested at most $DEPTH deep")

    fun tooManyEmbeddings(): WireException = exceeded("JSON text in at most $EMBEDDINGS strings")

    private fun exceeded(expected: String): WireException =
        WireException(WireException.LIMIT_EXCEEDED, "", expected, "a deeper value")
}

/**
 * A `pattern` as uigen compiled it: an automaton that takes one step for each Unicode scalar.
 *
 * @param table The automaton, in pieces that a class file can hold.
 */
@InternalUigenApi
public class WirePattern(internal val source: String, vararg table: String) {
    private val automaton: Automaton by lazy { Automaton(table.joinToString("")) }

    internal fun matches(text: String): Boolean = automaton.matches(text)
}

/** Swift's `Automaton` gives the format of the table, and the same verdicts. */
private class Automaton(private val table: String) {
    private var position: Int = 0
    private val classCount: Int = next()
    private val accepts: BooleanArray = BooleanArray(next())
    private val start: Int = next()
    private val rangeStarts: IntArray = IntArray(next())
    private val rangeClasses: IntArray = IntArray(rangeStarts.size)

    /** The next state, at `state * classCount + class`. */
    private val targets: ShortArray = ShortArray(accepts.size * classCount)

    init {
        var scalar = 0
        for (index in rangeStarts.indices) {
            scalar += next()
            rangeStarts[index] = scalar
            rangeClasses[index] = next()
        }
        accepts[ACCEPTED] = true
        var state = ACCEPTED + 1
        while (state < accepts.size) state = unpackRow(state)
    }

    private val asciiClasses: IntArray = IntArray(128, ::searchClass)

    fun matches(text: String): Boolean {
        var state = start
        var index = 0
        while (state > ACCEPTED && index < text.length) {
            val scalar = text.codePointAt(index)
            index += Character.charCount(scalar)
            val scalarClass = if (scalar < asciiClasses.size) asciiClasses[scalar] else searchClass(scalar)
            state = targets[state * classCount + scalarClass].toInt()
        }
        return accepts[state]
    }

    /** Fills in the run of states that share a row, and gives the state after it. */
    private fun unpackRow(first: Int): Int {
        val head = next()
        val end = first + head / 2
        accepts.fill(head % 2 == 1, first, end)
        var column = 0
        while (column < classCount) {
            val move = next()
            val width = next()
            for (state in first until end) {
                val place = state * classCount + column
                targets.fill(target(move, state).toShort(), place, place + width)
            }
            column += width
        }
        return end
    }

    private fun target(move: Int, state: Int): Int = when {
        move <= ACCEPTED -> move
        move % 2 == 0 -> state + move / 2 - 1
        else -> state - move / 2
    }

    private fun searchClass(scalar: Int): Int {
        val place = rangeStarts.binarySearch(scalar)
        return rangeClasses[if (place >= 0) place else -place - 2]
    }

    /** Numbers are in base 26, with the last digit in lower case. */
    private fun next(): Int {
        var number = 0
        do {
            val digit = table[position++]
            number = number * 26 + (digit.code and 0x1F) - 1
        } while (digit < 'a')
        return number
    }

    private companion object {
        /** The state that accepts whatever follows. The one before it refuses whatever follows. */
        const val ACCEPTED: Int = 1
    }
}

/** Any JSON value: what a schema's `any` holds. It prints as compact JSON. */
public sealed interface WireValue : WireEncodable {
    /** JSON's `null`. */
    public data object Null : WireValue {
        override fun toString(): String = "null"
    }

    /** `true` or `false`. */
    public data class Bool(public val value: Boolean) : WireValue {
        override fun toString(): String = toJson()
    }

    /** A number. One that isn't finite is written as `"$infinity"`, `"$-infinity"` or `"$nan"`. */
    public data class Number(public val value: Double) : WireValue {
        public constructor(value: Long) : this(value.toDouble())

        // Adding zero takes the sign from a negative one.
        override fun equals(other: Any?): Boolean = other is Number && (value + 0.0).equals(other.value + 0.0)

        override fun hashCode(): Int = (value + 0.0).hashCode()

        override fun toString(): String = toJson()
    }

    /** A string. */
    public data class Text(public val value: String) : WireValue {
        override fun toString(): String = toJson()
    }

    /** An array. */
    public data class Array(public val items: List<WireValue>) : WireValue {
        override fun toString(): String = printed(this)
    }

    /** An object. It keeps the order of its keys, which equality ignores. Of a repeated key, readers keep the first. */
    public data class Object(public val entries: Map<String, WireValue>) : WireValue {
        override fun toString(): String = printed(this)
    }

    /** The value under a key, if this is an object that has it. */
    public operator fun get(key: String): WireValue? = (this as? Object)?.entries?.get(key)

    override fun wireCodec(): WireCodec<WireValue> = WireValue

    /** Reads and writes any JSON. */
    public companion object : WireCodec<WireValue>() {
        override fun read(document: WireDocument, token: Int): WireValue = document.value(token, isStrict = true)

        override fun write(value: WireValue, writer: JsonWriter): Unit = writer.value(value)

        override fun describe(): Shape = Shape.Undeclared
    }
}

/** A `toString` must not throw, even for a value that was built deeper than any writer goes. */
private fun printed(value: WireValue): String = try {
    value.toJson()
} catch (_: WireException) {
    "(JSON nested over ${WireLimits.DEPTH} deep)"
}

"""###

  static let messaging: StaticString = ###"""
import java.io.File
import java.io.FileOutputStream
import java.io.IOException
import java.util.concurrent.TimeUnit
import kotlin.random.Random

/** Writes data for a page, which would refuse a value out of bounds. Only reading checks those, so it is read back. */
internal fun <T> WireCodec<T>.toCheckedJson(value: T): String = toJson(value).also { fromJson(it) }

/** Spreads a record over lines that logcat, which cuts an entry at about 4 KiB, leaves whole. */
internal object ConsoleLines {
    private const val MAX_BYTES: Int = 3000
    private const val QUOTE_BYTES: Int = 2

    /** `[uigen] JSON`, or else lines of `[uigen ID I/N] "PIECE"`, which `uigen validate` joins. */
    fun of(record: String): List<String> {
        if (record.sumOf(::byteCount) <= MAX_BYTES) return listOf("[uigen] $record")
        val id = randomLogName()
        val pieces = piecesOf(record)
        return pieces.mapIndexed { index, piece -> "[uigen $id ${index + 1}/${pieces.size}] \"$piece\"" }
    }

    /** The contents of string literals. A record is compact JSON, so it has no control character to escape. */
    private fun piecesOf(record: String): List<String> {
        val pieces = mutableListOf<String>()
        val piece = StringBuilder()
        var size = QUOTE_BYTES
        for (char in record) {
            val isEscaped = char == '"' || char == '\\'
            val width = if (isEscaped) 2 else byteCount(char)
            // The first half of a pair keeps room for the second.
            val needed = if (char.isHighSurrogate()) 2 * width else width
            if (size + needed > MAX_BYTES) {
                pieces += piece.toString()
                piece.clear()
                size = QUOTE_BYTES
            }
            if (isEscaped) piece.append('\\')
            piece.append(char)
            size += width
        }
        return pieces + piece.toString()
    }

    /** In Java's modified UTF-8, which is how text reaches the log: each half of a surrogate pair takes three. */
    private fun byteCount(char: Char): Int = when {
        char < '\u0080' -> 1
        char < '\u0800' -> 2
        else -> 3
    }
}

/**
 * How long a page waits for an answer, from now on.
 *
 * A late answer is reported, but sent all the same: the page knows best whether it still waits, and the log then shows
 * the delay.
 */
internal class Deadline(private val timeoutMillis: Double) {
    private val startNanos: Long = System.nanoTime()

    /** Words for a fault, or null if there is still time. */
    fun overrun(): String? {
        val delay = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startNanos)
        if (delay <= timeoutMillis) return null
        return "after $delay ms, past its timeout of ${WireValue.Number(timeoutMillis)} ms"
    }
}

/**
 * A message that has no place in its conversation, or that couldn't be read, handled, delivered or recorded.
 *
 * @param summary What happened, and to which message.
 */
public class MessageException(public val code: Code, private val summary: String, cause: Throwable? = null) :
    RuntimeException(summary, cause) {
    /** The kind of fault. Where `uigen validate` knows the fault too, [rawValue] is its code there. */
    public enum class Code(public val rawValue: String) {
        /** The envelope or its data doesn't fit. The cause is a [WireException]. */
        INVALID_MESSAGE("invalid-message"),
        UNKNOWN_COMPONENT("unknown-component"),
        UNKNOWN_EVENT("unknown-event"),
        UNKNOWN_ACTION("unknown-action"),
        WRONG_DIRECTION("wrong-direction"),
        DUPLICATE_REQUEST("duplicate-request"),
        DUPLICATE_REPLY("duplicate-reply"),
        LATE_REPLY("late-reply"),
        UNDELIVERABLE("undeliverable"),
        HANDLER_FAILED("handler-failed"),
        RECORDING_FAILED("recording-failed"),
    }

    /** What happened, why, and the code in brackets. */
    override val message: String
        get() {
            val cause = cause ?: return "$summary [${code.rawValue}]"
            val hasOwnCode = cause is WireException || (cause is MessageException && cause.code == code)
            return if (hasOwnCode) "$summary: ${cause.message}" else "$summary: $cause [${code.rawValue}]"
        }

    public companion object {
        /**
         * Hears of every fault that has no caller to be thrown to. By default it prints to `System.err`, which Android
         * sends to logcat. What the hook itself throws is printed there too, and goes no further.
         */
        @Volatile
        public var hook: (MessageException) -> Unit = ::printFault
    }
}

/** Hands the fault to [listener], and never throws: the caller may be Android's main looper. */
internal fun MessageException.report(listener: (MessageException) -> Unit = MessageException.hook) {
    runCatching { listener(this) }.onFailure { thrown ->
        // Even printing runs the app's code, in the `toString` of its exceptions.
        runCatching {
            printFault(this)
            if (thrown !== this) System.err.print("uigen: the hook threw ${thrown.stackTraceToString()}")
        }
    }
}

private fun printFault(fault: MessageException) {
    System.err.println("uigen: ${fault.message}")
    // The app doesn't crash, so nothing else would say where its handler went wrong.
    if (fault.code == MessageException.Code.HANDLER_FAILED) fault.cause?.printStackTrace()
}

/** The side of a bridge or a channel that a message comes from. */
public enum class MessageSender(internal val rawValue: String) {
    WEB("web"),
    NATIVE("native"),
}

/**
 * Writes traffic as the JSON Lines that `uigen validate` reads, with `sensitive` values redacted.
 *
 * It may be used from any thread. A record that can't be written goes to [MessageException.hook].
 */
public class Recorder private constructor(
    /** The conversation that its records belong to. */
    public val session: String,
    private val lock: Any,
    private val write: (String) -> Unit,
) {
    /**
     * @param session The conversation's name. By default it is one that no other has.
     * @param write Takes each record, without a line break. No two threads call it at once.
     */
    public constructor(session: String = newSessionName(), write: (line: String) -> Unit) : this(session, Any(), write)

    /** A recorder of another conversation, in the same log. */
    public fun newSession(session: String = newSessionName()): Recorder = Recorder(session, lock, write)

    /** Never throws, whatever [body] or the sink does. [body] gives JSON that is redacted already. */
    internal fun record(from: MessageSender?, body: () -> String) {
        runCatching {
            val sender = from?.let { """"from":"${it.rawValue}",""" }.orEmpty()
            val name = WireValue.Text(session).toJson()
            // The body comes last, so that a line that is cut short still shows whose it is.
            val line = """{$sender"time":${System.currentTimeMillis()},"session":$name,"body":${body()}}"""
            synchronized(lock) { write(line) }
        }.onFailure {
            MessageException(MessageException.Code.RECORDING_FAILED, "a record couldn't be written", it).report()
        }
    }

    public companion object {
        /**
         * The recorder of the whole app, if recording is on. Set it before the first web view is made.
         *
         * It starts as the environment's `UIGEN_LOG` asks: a file's path, or `console`.
         */
        @Volatile
        public var shared: Recorder? = fromEnvironment()

        /**
         * Appends to [file], which is made with its folders if it is missing. Nothing is buffered.
         *
         * @throws MessageException if the file can't be opened.
         */
        public fun file(file: File, session: String = newSessionName()): Recorder {
            val stream =
                try {
                    file.parentFile?.mkdirs()
                    FileOutputStream(file, true)
                } catch (cause: IOException) {
                    throw MessageException(MessageException.Code.RECORDING_FAILED, "the log can't be opened", cause)
                }
            return Recorder(session) { stream.write("$it\n".toByteArray()) }
        }

        /**
         * Prints each record behind `[uigen] `, and a long one in pieces that logcat doesn't cut.
         *
         * @param print Takes each line, for a logger of the app's choice.
         */
        public fun console(session: String = newSessionName(), print: (line: String) -> Unit = ::println): Recorder =
            Recorder(session) { ConsoleLines.of(it).forEach(print) }

        private fun fromEnvironment(): Recorder? {
            val destination = System.getenv("UIGEN_LOG")
            if (destination.isNullOrEmpty()) return null
            return try {
                if (destination == "console") console() else file(File(destination))
            } catch (fault: MessageException) {
                // The hook is the app's code, and may itself ask for the recorder that is being made here.
                Recorder { throw fault.cause ?: fault }
            }
        }
    }
}

internal fun newSessionName(): String = "native-${randomLogName()}"

/** Letters and digits. They are random, since several runs and processes of an app may write to one log. */
internal fun randomLogName(): String = Random.nextLong().toULong().toString(Character.MAX_RADIX)

"""###

  static let trees: StaticString = ###"""
import java.io.Closeable
import java.util.concurrent.Executor

/** Reads attributes by what the catalogues declare, to find the messages, nodes and secrets in them. */
internal class AttributeDecoder(private val document: WireDocument, private val trees: TreeReading) {
    private val reading: Reading = document.reading

    /** Reads a list of pairs. Without a [component], as in a style, each may be any attribute. */
    fun pairs(token: Int, component: String?): NodeAttributes<Nothing> {
        val all = ArrayList<NodeAttribute<Nothing>>()
        document.forEachPair(token) { key, _, value ->
            all += if (value == WireDocument.NONE) {
                NodeAttribute(key, Fragment.bare, trees.messages, isBare = true)
            } else {
                NodeAttribute(key, declared(key, value, component), trees.messages)
            }
        }
        return NodeAttributes(all)
    }

    fun declared(key: String, token: Int, component: String?): Fragment {
        val declarations = trees.declarations(key, component)
        // What this component doesn't declare is hidden if another would hide it.
        val namesakes = if (declarations.isEmpty() && component != null) trees.declarations(key, null) else emptyList()
        val isSensitive = declarations.any { it.codec.isSensitive } || namesakes.any { it.codec.holdsSecrets }
        val opened = declarations.filter { it.isOpened }
        val fragment = if (opened.isEmpty()) {
            Fragment.copy(document, token)
        } else {
            trees.once(document, token, component) {
                trees.apart(TreeReading.IN_ATTRIBUTE) {
                    if (isSensitive || opened.any { it.codec.holdsSecrets }) trees.isInSecret = true
                    firstFit(token, opened, isSensitive, mayBePlain = opened.size < declarations.size)
                }
            }
        }
        return if (isSensitive) Fragment.Hidden(fragment) else fragment
    }

    /**
     * Copies a value that nothing declares, and hides whatever in it would be a secret in a node of the catalogues.
     *
     * Any key may lead to a flat node's children, so all keys count, at any depth.
     */
    fun undeclared(token: Int): Fragment {
        if (trees.catalogs.isEmpty() || !trees.mayHoldSecrets) return Fragment.copy(document, token)
        val keyed = hashSetOf(token)
        return Fragment.copy(document, token) { part ->
            if (document.kind(part) == JsonKind.OBJECT) keyed += document.members(part)
            val namesakes = if (part in keyed) trees.declarations(document.keyOf(part), null) else emptyList()
            val mayBeSecret = namesakes.any { it.codec.holdsSecrets || (it.isOpened && trees.hasSecretMessages) }
            if (mayBeSecret) Fragment.Hidden(Fragment.copy(document, part)) else null
        }
    }

    /** A copy of a value in which no type can tell where the secrets are. */
    fun opaque(token: Int): Fragment =
        Fragment.copy(document, token).let { if (trees.mayHoldSecrets) Fragment.Hidden(it) else it }

    /** Several modules may declare one key. A declaration that fits only loosely gives way to any that fits whole. */
    private fun firstFit(token: Int, opened: List<NodeField>, isSensitive: Boolean, mayBePlain: Boolean): Fragment {
        val noteCount = reading.noteCount
        var firstMisfit: Misfit? = null
        var found: List<Any>? = null
        val choices = if (opened.size > 1) 1 else 0
        reading.openChoices += choices
        for (index in opened.indices) {
            reading.looseFits = 0
            try {
                opened[index].unbounded(isSensitive).read(document, token)
            } catch (misfit: Misfit) {
                reading.takeNotes(noteCount)
                firstMisfit = firstMisfit ?: misfit
                continue
            }
            val notes = reading.takeNotes(noteCount)
            if (reading.looseFits == 0 || found == null) found = notes
            if (reading.looseFits == 0) break
        }
        reading.openChoices -= choices
        if (found == null) return unfit(token, checkNotNull(firstMisfit), opened, mayBePlain)
        return withSlots(token, found.filterIsInstance<SlotNote>()).guardedBy(opened.map { it.codec })
    }

    /** What fits no declaration may be a newer schema's value, or that of a plain attribute with the same key. */
    private fun unfit(token: Int, misfit: Misfit, opened: List<NodeField>, mayBePlain: Boolean): Fragment = when {
        misfit.code == WireException.UNKNOWN_VALUE -> Fragment.Unread(opaque(token), messageCodec = null)
        !mayBePlain -> throw misfit
        opened.any { it.codec.holdsSecrets } -> opaque(token)
        else -> Fragment.copy(document, token)
    }

    /** Copies a value with its slots, which may lie in JSON inside its strings. */
    private fun withSlots(token: Int, notes: List<SlotNote>): Fragment {
        val slots = HashMap<WireDocument, HashMap<Int, Fragment>>()
        val contents = HashMap<Pair<WireDocument?, Int>, WireDocument>()
        for (note in notes) {
            slots.getOrPut(note.document, ::HashMap)[note.token] = note.slot
            generateSequence(note.document) { it.outer }.takeWhile { it !== document }.forEach {
                contents[it.outer to it.outerToken] = it
            }
        }

        fun copy(source: WireDocument, start: Int): Fragment = Fragment.copy(source, start) { part ->
            slots[source]?.get(part)
                ?: contents[source to part]?.let { Fragment.Embedded(copy(it, WireDocument.ROOT), source.string(part)) }
        }
        return copy(document, token)
    }
}

/** Goes through a list of pairs. The value is `NONE` for a key that stands alone. */
internal inline fun WireDocument.forEachPair(list: Int, action: (key: String, pair: Int, value: Int) -> Unit) {
    require(list, JsonKind.ARRAY, "an array of [key, value] pairs")
    forEachItem(list) { pair ->
        if (kind(pair) != JsonKind.ARRAY || size(pair) == 0) {
            throw misfit(pair, WireException.WRONG_TYPE, "a [key, value] pair")
        }
        val key = pair + WireDocument.STEP
        action(StringCodec.read(this, key), pair, if (size(pair) > 1) after(key) else WireDocument.NONE)
    }
}

/** Keeps a `+` in an inner block of children from reaching an outer one. */
@DslMarker
public annotation class NodeDsl

/** Gathers a node's children from a block, in which `if`, `when` and `for` work as anywhere. */
@NodeDsl
public class ChildrenBuilder<Message : WireEncodable> internal constructor() {
    internal val children: MutableList<ViewNode<Message>> = ArrayList()

    /** Adds a child. */
    public operator fun NodeConvertible<Message>.unaryPlus() {
        children.add(node)
    }

    /** Adds each as a child. */
    public operator fun Iterable<NodeConvertible<Message>>.unaryPlus() {
        mapTo(children) { it.node }
    }
}

/**
 * Carries commands from a host to the components that it shows. It may be used from any thread.
 *
 * A command for a node that isn't listening yet waits for it, since a view starts to listen some time after its tree is
 * sent. A broadcast reaches only those that are listening. What a listener throws goes to [MessageException.hook].
 *
 * @param executor Calls the listeners, one at a time and in order. By default a thread that sends or listens does.
 */
public class CommandQueue(private val executor: Executor = Executor(Runnable::run)) {
    private class Listener<Command>(val codec: WireCodec<Command>, val receive: (Command) -> Unit) {
        @Volatile var isClosed: Boolean = false

        /** Null for a command that isn't of its type. */
        @Suppress("UNCHECKED_CAST")
        fun delivery(command: WireEncodable): (() -> Unit)? {
            val typed = when {
                command.wireCodec() === codec -> command as Command
                command is WireValue -> runCatching { codec.fromValue(command) }.getOrElse { return null }
                else -> return null
            }
            return { if (!isClosed) receive(typed) }
        }
    }

    private val lock: Any = Any()

    /** By their nodes. Null stands for those that have none. */
    private val listeners: LinkedHashMap<String?, MutableList<Listener<*>>> = LinkedHashMap()
    private val waiting: ArrayDeque<Inbound<*>> = ArrayDeque()
    private val deliveries: ArrayDeque<() -> Unit> = ArrayDeque()
    private var isDelivering: Boolean = false

    /**
     * Sends a command to one node or, without [nodeId], to every listener for its type.
     *
     * A [WireValue] goes to the listeners whose type it fits. It is recorded once there are some, since only their
     * types can tell its secrets.
     */
    public fun send(command: WireEncodable, nodeId: String? = null) {
        if (command !is WireValue) Recorder.shared?.recordCommand(command, nodeId)
        val audience = ArrayList<Listener<*>>()
        val dropped = synchronized(lock) {
            audience += if (nodeId == null) listeners.values.flatten() else listeners[nodeId].orEmpty()
            val isTaken = deliveries.addAll(audience.mapNotNull { it.delivery(command) })
            if (!isTaken && nodeId != null) waiting.addLast(Inbound(command, nodeId))
            if (waiting.size > WAITING_LIMIT) waiting.removeFirst().nodeId else null
        }
        if (command is WireValue) Recorder.shared?.recordRawCommand(command, nodeId, audience.map { it.codec })
        if (dropped != null) {
            val summary = "dropped a command for the node ${Misfit.quoted(dropped)}, which never listened"
            MessageException(MessageException.Code.UNDELIVERABLE, summary).report()
        }
        deliver()
    }

    /** Sends a command that came over the wire. */
    public fun send(inbound: Inbound<*>): Unit = send(inbound.command, inbound.nodeId)

    /**
     * Hands [receive] the commands for one node, with all broadcasts, until the result is closed.
     *
     * @param codec The companion of the commands' type, such as `VideoPlayerCommand`.
     * @param nodeId Without it, only broadcasts arrive.
     */
    public fun <Command : WireEncodable> listen(
        codec: WireCodec<Command>,
        nodeId: String? = null,
        receive: (Command) -> Unit,
    ): Closeable {
        val listener = Listener(codec, receive)
        val taken = ArrayList<WireEncodable>()
        synchronized(lock) {
            listeners.getOrPut(nodeId, ::ArrayList).add(listener)
            waiting.removeAll { (command, address) ->
                val delivery = if (address == nodeId) listener.delivery(command) else null
                if (delivery != null) {
                    deliveries.addLast(delivery)
                    taken += command
                }
                delivery != null
            }
        }
        for (raw in taken.filterIsInstance<WireValue>()) Recorder.shared?.recordRawCommand(raw, nodeId, listOf(codec))
        deliver()
        return Closeable { remove(listener, nodeId) }
    }

    /** Forgets the commands that wait for a node, as when it has left the tree. */
    public fun discardCommands(nodeId: String) {
        synchronized(lock) { waiting.removeAll { it.nodeId == nodeId } }
    }

    private fun remove(listener: Listener<*>, nodeId: String?): Unit = synchronized(lock) {
        listener.isClosed = true
        val group = listeners[nodeId] ?: return
        group.remove(listener)
        if (group.isEmpty()) listeners.remove(nodeId)
    }

    /** Listeners run outside the lock. One task at a time calls them, which keeps the order. */
    private fun deliver() {
        synchronized(lock) {
            if (isDelivering || deliveries.isEmpty()) return
            isDelivering = true
        }
        runCatching { executor.execute(::drain) }.onFailure {
            synchronized(lock) { isDelivering = false }
            MessageException(MessageException.Code.UNDELIVERABLE, "the queue's executor refused a command", it).report()
        }
    }

    private fun drain() {
        while (true) {
            val delivery =
                synchronized(lock) { deliveries.removeFirstOrNull().also { isDelivering = it != null } } ?: return
            runCatching(delivery).onFailure {
                MessageException(MessageException.Code.HANDLER_FAILED, "a listener for commands threw", it).report()
            }
        }
    }

    public companion object {
        /** How many commands wait for listeners, over all nodes. Past it, the oldest is dropped and the hook told. */
        public const val WAITING_LIMIT: Int = 1024
    }
}

/** The generated node of a component, with a typed property for each of its properties and events. It is immutable. */
public abstract class ComponentNode<out Message : WireEncodable> @InternalUigenApi constructor(
    private val parts: NodeParts<Message>,
) : NodeConvertible<Message>,
    NodeModifiable {
    final override val node: ViewNode<Message> by lazy(LazyThreadSafetyMode.PUBLICATION) { parts.toNode() }

    /** Empty for a component that takes none. */
    public val children: List<ViewNode<Message>> get() = parts.children

    /** Every attribute that is none of the component's own: modifiers, `id`, and any that this build doesn't know. */
    public val modifiers: NodeAttributes<Message> get() = parts.modifiers

    /** The value of a property or an event, by its position. */
    @InternalUigenApi
    @Suppress("UNCHECKED_CAST")
    protected fun <T> value(index: Int): T = parts.values[index] as T

    /** The value of a property that has a default. */
    @InternalUigenApi
    @Suppress("UNCHECKED_CAST")
    protected fun <T> value(index: Int, default: T): T = when (val value = parts.values[index]) {
        null -> default
        is Nullable<*> -> (if (default is Nullable<*>) value else value.valueOrNull) as T
        else -> value as T
    }

    internal fun withModifiers(changed: NodeAttributes<*>): ComponentNode<*> =
        parts.type.assemble(NodeParts(parts.type, parts.values, children, changed, parts.origin))

    final override fun equals(other: Any?): Boolean = other is ComponentNode<*> && node == other.node

    final override fun hashCode(): Int = node.hashCode()

    /** The JSON, with its secrets hidden. */
    final override fun toString(): String = node.toString()
}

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

/**
 * A component. Each generated node's companion is one.
 *
 * @param childrenKey The key of its children. Null if it takes none.
 */
public abstract class ComponentType @InternalUigenApi constructor(
    internal val name: String,
    internal val catalog: NodeCatalog,
    internal val childrenKey: String? = null,
) {
    /** Its constants, then its other properties, and then its events. */
    internal val fields: List<NodeField> by lazy(LazyThreadSafetyMode.PUBLICATION) { fields() }

    /** Null for any. */
    internal val admittedChildren: Set<String>? by lazy(LazyThreadSafetyMode.PUBLICATION) { admitted()?.toSet() }

    private val fieldsByKey: Map<String, NodeField> by lazy(LazyThreadSafetyMode.PUBLICATION) {
        fields.associateBy { it.key }
    }

    /** A place that admits just this component. */
    internal val ownPlace: NodePlace get() = NodePlace(catalog.takeIf { it.tag != null }, listOf(name))

    /** Its constants, then its other properties, and then its events. */
    @InternalUigenApi
    protected open fun fields(): List<NodeField> = emptyList()

    /** The components that may be its children. Null for any. */
    @InternalUigenApi
    protected open fun admitted(): List<String>? = null

    /** Makes the generated node. */
    @InternalUigenApi
    protected abstract fun create(parts: NodeParts<WireEncodable>): ComponentNode<WireEncodable>

    /**
     * Takes a node of this component apart.
     *
     * @throws WireException if it is of another, or a property doesn't fit.
     */
    @InternalUigenApi
    protected fun <Message : WireEncodable> read(node: ViewNode<Message>): NodeParts<Message> =
        ComponentReader(this, node).parts()

    internal fun field(key: String): NodeField? = fieldsByKey[key]

    internal fun <Message : WireEncodable> decode(node: ViewNode<Message>): ComponentNode<Message> =
        assemble(read(node))

    @Suppress("UNCHECKED_CAST")
    internal fun <Message : WireEncodable> assemble(parts: NodeParts<Message>): ComponentNode<Message> =
        create(parts) as ComponentNode<Message>
}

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

/**
 * An attribute's value: its JSON, with a [Slot] wherever a message, a node or a list of attributes stands.
 *
 * So what a build doesn't know is written back as it came, and `map` needs to know nothing of the value's type.
 */
internal sealed class Fragment {
    /** The fragments that it is made of, as far as they hold slots. */
    open val parts: List<Fragment> get() = emptyList()

    open val hasSlots: Boolean get() = false

    abstract fun write(writer: JsonWriter)

    /** The fragment with each of its slots changed, in order. */
    open fun replacingSlots(change: (Slot) -> Fragment): Fragment = this

    fun toJson(): String = JsonWriter.write { write(it) }

    /** Null if it can't be written. */
    open fun toValue(): WireValue? = try {
        WireValue.fromJson(toJson())
    } catch (_: WireException) {
        null
    }

    /** The fragment as one that a log shows only as far as [codecs], its possible types, allow. */
    fun guardedBy(codecs: List<WireCodec<*>>): Fragment = when {
        codecs.any { it.isSensitive } -> Hidden(this)
        codecs.any { it.holdsSecrets } -> Guarded(this, codecs.map { it.shape })
        else -> this
    }

    class Scalar(val value: WireValue) : Fragment() {
        override fun write(writer: JsonWriter): Unit = writer.value(value)

        override fun toValue(): WireValue = value
    }

    /** An object if it has [keys], which may repeat, and otherwise an array. */
    class Container(val keys: List<String>?, override val parts: List<Fragment>) : Fragment() {
        override val hasSlots: Boolean = parts.any { it.hasSlots }

        override fun write(writer: JsonWriter) {
            val start = writer.open()
            for (index in parts.indices) {
                if (keys == null) writer.item() else writer.key(keys[index])
                parts[index].write(writer)
            }
            if (keys == null) writer.close(start, '[', ']') else writer.close(start, '{', '}')
        }

        override fun replacingSlots(change: (Slot) -> Fragment): Fragment =
            if (hasSlots) Container(keys, parts.map { it.replacingSlots(change) }) else this
    }

    /** A string that holds JSON. It keeps the [text] that it was read from for as long as nothing in it changes. */
    class Embedded(val content: Fragment, private val text: String? = null) : Fragment() {
        override val parts: List<Fragment> get() = listOf(content)
        override val hasSlots: Boolean = content.hasSlots

        override fun write(writer: JsonWriter): Unit =
            if (text == null || writer.isRedacting) writer.embedding { content.write(writer) } else writer.string(text)

        override fun replacingSlots(change: (Slot) -> Fragment): Fragment {
            var isChanged = false
            val changed = content.replacingSlots { slot -> change(slot).also { if (it !== slot) isChanged = true } }
            return if (isChanged) Embedded(changed) else this
        }
    }

    /** It differs from its [content] only in a log. */
    sealed class Secretive(val content: Fragment) : Fragment() {
        final override val parts: List<Fragment> get() = listOf(content)
        final override val hasSlots: Boolean = content.hasSlots
    }

    class Hidden(content: Fragment) : Secretive(content) {
        override fun write(writer: JsonWriter): Unit = writer.secret { content.write(writer) }

        override fun replacingSlots(change: (Slot) -> Fragment): Fragment = Hidden(content.replacingSlots(change))
    }

    /** A value with secrets inside, which its [shapes] can find. */
    class Guarded(content: Fragment, private val shapes: List<Shape>) : Secretive(content) {
        override fun write(writer: JsonWriter) {
            if (!writer.isRedacting) return content.write(writer)
            val withRedactedSlots = WireValue.fromJson(JsonWriter.write(isRedacting = true) { content.write(it) })
            val secrets = shapes.singleOrNull()?.secrets ?: Secrets(shapes)
            writer.value(secrets.redact(withRedactedSlots, shapes))
        }

        override fun replacingSlots(change: (Slot) -> Fragment): Fragment =
            Guarded(content.replacingSlots(change), shapes)
    }

    /** A value past a limit. Building a tree never throws, so the fault waits for whoever writes it. */
    class Unwritable(private val fault: WireException) : Fragment() {
        override fun write(writer: JsonWriter): Unit = throw fault
    }

    sealed class Slot : Fragment() {
        final override val hasSlots: Boolean get() = true

        final override fun replacingSlots(change: (Slot) -> Fragment): Fragment = change(this)
    }

    /** @property json What it was read from, which may have fields that this build doesn't know. */
    class Message(val message: WireEncodable, private val json: Fragment? = null) : Slot() {
        override fun write(writer: JsonWriter): Unit =
            if (json == null || writer.isRedacting) message.writeTo(writer) else json.write(writer)
    }

    /**
     * A value with a case or an enum value that this build doesn't know.
     *
     * @property messageCodec The codec that refused it, if it is one message. Otherwise it is a whole attribute.
     */
    class Unread(val json: Fragment, val messageCodec: WireCodec<*>?) : Slot() {
        override fun write(writer: JsonWriter): Unit = json.write(writer)
    }

    class Node(val node: ViewNode<*>, val place: NodePlace) : Slot() {
        override fun write(writer: JsonWriter): Unit = NodeEncoder.writeValue(node, place, writer)
    }

    class Attributes(val attributes: NodeAttributes<*>) : Slot() {
        override fun write(writer: JsonWriter): Unit = NodeEncoder.writePairs(attributes, writer)
    }

    companion object {
        val bare: Fragment = Scalar(WireValue.Bool(true))

        /** Copies a value out of a document, but for the tokens for which [substitute] has something. */
        fun copy(document: WireDocument, token: Int, substitute: ((token: Int) -> Fragment?)? = null): Fragment {
            substitute?.invoke(token)?.let { return it }
            val kind = document.kind(token)
            if (kind and JsonKind.CONTAINERS == 0) return Scalar(document.value(token))
            val members = document.members(token)
            val keys = if (kind == JsonKind.OBJECT) members.map { document.keyOf(it) } else null
            return Container(keys, members.map { copy(document, it, substitute) })
        }
    }
}

/** The key under which a member of an object stands. */
internal fun WireDocument.keyOf(member: Int): String = string(member - WireDocument.STEP)

internal fun WireEncodable.writeTo(writer: JsonWriter): Unit = wireCodec().erased().write(this, writer)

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

/** Finds the slots of a fragment in its JSON, so that reading it as a type gives the very nodes and messages. */
internal class GivenSlots(private val root: Fragment) {
    private val byDocument: HashMap<WireDocument, Map<Int, Fragment>> = HashMap()

    /** The slot here, or the JSON inside the string here. */
    fun at(document: WireDocument, token: Int): Fragment? = byDocument.getOrPut(document) {
        val outer = document.outer
        val whole = if (outer == null) root else (at(outer, document.outerToken) as? Fragment.Embedded)?.content
        buildMap { if (whole != null) collect(whole, document, WireDocument.ROOT) }
    }[token]

    private fun MutableMap<Int, Fragment>.collect(fragment: Fragment, document: WireDocument, token: Int) {
        when {
            !fragment.hasSlots -> return

            fragment is Fragment.Secretive -> collect(fragment.content, document, token)

            fragment is Fragment.Container ->
                for ((part, member) in fragment.parts.zip(document.members(token))) collect(part, document, member)

            else -> put(token, fragment)
        }
    }
}

/**
 * A command on its way from the host to a component.
 *
 * @property nodeId The `id` of the node that it is for. Null makes it a broadcast.
 */
public data class Inbound<out Command : WireEncodable>(public val command: Command, public val nodeId: String? = null) :
    WireEncodable {
    override fun wireCodec(): WireCodec<*> = InboundCodec(WireValue)

    public companion object {
        /**
         * Reads a command and its address. With [WireValue] as the codec, it takes any command.
         *
         * @throws WireException if it doesn't fit.
         */
        public fun <Command : WireEncodable> fromJson(
            text: String,
            commandCodec: WireCodec<Command>,
        ): Inbound<Command> = InboundCodec(commandCodec).fromJson(text)
    }
}

private class InboundCodec<Command : WireEncodable>(private val commandCodec: WireCodec<Command>) :
    TreePartCodec<Inbound<Command>>() {
    override fun read(document: WireDocument, token: Int): Inbound<Command> {
        val nodeId = document.optionalString(token, "nodeId")
        return Inbound(commandCodec.read(document, document.required(token, "message")), nodeId)
    }

    override fun write(value: Inbound<Command>, writer: JsonWriter): Unit = writer.obj {
        if (value.nodeId != null) {
            writer.key("nodeId")
            writer.string(value.nodeId)
        }
        writer.key("message")
        value.command.writeTo(writer)
    }
}

/**
 * Transforms every message of a tree.
 *
 * @property wrapUnread Gives a message of an unknown case the form that it has after [transform], if that is known.
 */
internal class MessageMapping<Old : WireEncodable, New : WireEncodable>(
    private val transform: (Old) -> New,
    private val wrapUnread: ((json: Fragment) -> Fragment)? = null,
) {
    fun node(node: ViewNode<*>): ViewNode<New> =
        ViewNode(node.type, attributes(node.attributes), node.children.map { node(it) }, node.origin)

    fun attributes(attributes: NodeAttributes<*>): NodeAttributes<New> = NodeAttributes(
        attributes.all.map { attribute ->
            val fragment = attribute.fragment.replacingSlots { slot(it, attribute.key) }
            NodeAttribute(attribute.key, fragment, attribute.messages?.stale, attribute.isBare)
        },
    )

    @Suppress("UNCHECKED_CAST")
    private fun slot(slot: Fragment.Slot, key: String): Fragment = when (slot) {
        is Fragment.Message -> Fragment.Message(transform(slot.message as Old))
        is Fragment.Node -> Fragment.Node(node(slot.node), slot.place)
        is Fragment.Attributes -> Fragment.Attributes(attributes(slot.attributes))
        is Fragment.Unread -> unread(slot, key)
    }

    private fun unread(slot: Fragment.Unread, key: String): Fragment {
        val isMessage = slot.messageCodec != null
        if (isMessage && wrapUnread != null) return wrapUnread.invoke(slot.json)
        val what = if (isMessage) "a message" else "a value"
        val name = Misfit.quoted(key)
        val summary = "the attribute $name has $what that this build doesn't know, so `map` left it as it was"
        MessageException(MessageException.Code.INVALID_MESSAGE, summary).report()
        return slot
    }
}

/**
 * One of a node's attributes: a property, an event or a modifier.
 *
 * @property key The key on the wire.
 */
public class NodeAttribute<out Message : WireEncodable> internal constructor(
    public val key: String,
    internal val fragment: Fragment,
    internal val messages: MessageSource?,
    /** Whether it came as a key alone, which means `true`, and so is written as one. */
    internal val isBare: Boolean = false,
) {
    private val writtenValue: WireValue? by lazy(LazyThreadSafetyMode.PUBLICATION) { fragment.toValue() }

    /** The value as it is on the wire. */
    public val value: WireValue get() = writtenValue ?: WireValue.Null

    /** The message, if that is what the attribute holds and this build knows its case. */
    @Suppress("UNCHECKED_CAST")
    public val message: Message?
        get() = try {
            ((fragment as? Fragment.Message)?.message ?: decode(NodeField.eventCodec)) as Message?
        } catch (_: WireException) {
            null
        }

    /** The value as the name of a node or a style. Hosts turn the number 7 into `7.0`. */
    internal val name: String?
        get() = when (val scalar = value) {
            is WireValue.Text -> scalar.value
            is WireValue.Bool -> scalar.toJson()
            is WireValue.Number -> scalar.toJson().let { if ('.' in it || 'e' in it) it else "$it.0" }
            else -> null
        }

    /**
     * Reads the value as a type of the schema.
     *
     * @throws WireException if it doesn't fit. The pointer starts at the value.
     */
    public fun <T> decode(codec: WireCodec<T>): T = read(codec::read)

    internal fun <T> read(read: (WireDocument, Int) -> T): T = CallStack.growing {
        WireDocument.read(fragment.toJson()) { document ->
            TreeReading(document.reading, messages, given = GivenSlots(fragment))
            val result = read(document, WireDocument.ROOT)
            document.reading.notes?.filterIsInstance<Misfit>()?.firstOrNull()?.let { throw it }
            result
        }
    }

    internal fun withFragment(changed: Fragment): NodeAttribute<Message> = NodeAttribute(key, changed, messages, isBare)

    /** Attributes are equal if their keys are, and their values are equal as JSON. */
    override fun equals(other: Any?): Boolean = other is NodeAttribute<*> &&
        key == other.key &&
        (fragment === other.fragment || (writtenValue != null && writtenValue == other.writtenValue))

    override fun hashCode(): Int = 31 * key.hashCode() + writtenValue.hashCode()

    override fun toString(): String = NodeAttributes(listOf(this)).toString().removeSurrounding("[", "]")

    public companion object {
        internal const val ID: String = "id"
        internal const val STYLE: String = "style"
        internal const val INHERIT: String = "inherit"

        /** An attribute that holds data, such as a [WireValue] or a generated struct without messages. */
        public fun data(key: String, value: WireEncodable): NodeAttribute<Nothing> {
            val attribute = of(key, value, value.wireCodec().erased())
            // The JSON of a node or an event no longer tells where its secrets are.
            val isOpaque = value.wireCodec() is TreePartCodec && value.toPrintedJson().contains(Secrets.PLACEHOLDER)
            return if (isOpaque) attribute.withFragment(Fragment.Hidden(attribute.fragment)) else attribute
        }

        /** An attribute that holds a message, which `map` will reach. */
        public fun <Message : WireEncodable> message(key: String, message: Message): NodeAttribute<Message> =
            NodeAttribute(key, Fragment.Message(message), messages = null)

        internal fun <T> of(key: String, value: T, codec: WireCodec<T>): NodeAttribute<Nothing> =
            NodeAttribute(key, FragmentCapture.of(value, codec), messages = null)
    }
}

/** The attributes of a node or a style. Modifiers work on it as on a node: `NodeAttributes().padding(8.0)`. */
public class NodeAttributes<out Message : WireEncodable>(all: List<NodeAttribute<Message>>) :
    WireEncodable,
    NodeModifiable {
    /** The attributes, in order. A key may repeat. */
    public val all: List<NodeAttribute<Message>> = all.toList()

    /** The first attribute with this key, which is the one that a host looks up. */
    public operator fun get(key: String): NodeAttribute<Message>? = all.find { it.key == key }

    /**
     * Reads the first attribute with this key as a type of the schema. One that is absent or `null` gives `null`.
     *
     * @throws WireException if it doesn't fit.
     */
    public fun <T> decode(key: String, codec: WireCodec<T>): T? = get(key)?.decode(codec.optional())

    /** The same attributes with every message transformed. */
    public fun <NewMessage : WireEncodable> map(transform: (Message) -> NewMessage): NodeAttributes<NewMessage> =
        MessageMapping(transform).attributes(this)

    override fun wireCodec(): WireCodec<*> = AttributesCodec

    override fun equals(other: Any?): Boolean = other is NodeAttributes<*> && all == other.all

    override fun hashCode(): Int = all.hashCode()

    /** The JSON, with its secrets hidden. */
    override fun toString(): String = toPrintedJson()
}

/** No attributes. */
public fun NodeAttributes(): NodeAttributes<Nothing> = NodeAttributes(emptyList())

/**
 * What one module's schema says about trees: how its nodes look, and which attributes hold messages, nodes or secrets.
 *
 * Each module that declares components or modifiers has one, such as `WidgetsCatalog`. Its parts are asked for on first
 * use, and without a lock, so they may refer back to it.
 *
 * @param tag The key of a flat node's component. Null for pairs.
 * @param propertiesKey The key of the object that holds a flat node's attributes, if there is one.
 */
public abstract class NodeCatalog @InternalUigenApi constructor(
    internal val tag: String? = null,
    internal val propertiesKey: String? = null,
) {
    private val componentsByName: Map<String, ComponentType> by once { components().associateBy { it.name } }
    private val modifiersByKey: Map<String, NodeField> by once { modifiers().associateBy { it.key } }

    /** The components' attributes by key, for lists of attributes that belong to no component. */
    private val componentFieldsByKey: Map<String, List<NodeField>> by once {
        componentsByName.values.flatMap { it.fields }.groupBy { it.key }.mapValues { (_, fields) ->
            fields.distinctBy { if (it.isOpened) it.codec else it.codec.isSensitive }
        }
    }

    /** Whether any attribute is or holds a `sensitive` value. */
    internal val hasSecrets: Boolean by once {
        val fields = modifiersByKey.values + componentsByName.values.flatMap { it.fields }
        Shape.under(fields.map { it.codec.shape }).any { it is Shape.Secret }
    }

    internal val hasComponents: Boolean get() = componentsByName.isNotEmpty()

    /** Whether the module declares a component of this name. */
    public fun declares(component: String): Boolean = component in componentsByName

    /**
     * Reads a node back as its generated node. Null for a placeholder, or if the module doesn't declare its component.
     *
     * @throws WireException if a property doesn't fit.
     */
    public fun <Message : WireEncodable> componentNode(node: ViewNode<Message>): ComponentNode<Message>? =
        if (node.fault == null) component(node.type)?.decode(node) else null

    /** The codec of a flat node, which is one of [components] if any are given. */
    @InternalUigenApi
    public fun node(vararg components: String): WireCodec<ViewNode<WireEncodable>> = NodeCodec(this, components)

    /** A copy of [target] with one of the module's modifiers, whose messages must be those of [target]. */
    @InternalUigenApi
    public fun <Node : NodeModifiable> modify(target: Node, key: String, value: Any?): Node =
        target.with(NodeAttribute.of(key, value, modifiersByKey.getValue(key).codec))

    /** The value of one of the module's modifiers, whose type is [T]. */
    @InternalUigenApi
    @Suppress("UNCHECKED_CAST")
    public fun <T> read(attributes: NodeAttributes<*>, key: String): T? {
        val codec = modifiersByKey.getValue(key).codec
        return attributes[key]?.decode(if (codec.keepsNull) codec else codec.optional()) as T?
    }

    /** The module's components. */
    @InternalUigenApi
    protected open fun components(): List<ComponentType> = emptyList()

    /** The module's modifiers. */
    @InternalUigenApi
    protected open fun modifiers(): List<NodeField> = emptyList()

    /** The catalogues of the modules of its flat layout that it reaches through imports. */
    @InternalUigenApi
    protected open fun imports(): List<NodeCatalog> = emptyList()

    /** The context keys that any of the module's events marks as `sensitive`, or that hold something so marked. */
    @InternalUigenApi
    protected open fun sensitiveContextKeys(): List<String> = emptyList()

    internal fun component(name: String): ComponentType? = componentsByName[name]

    /** One of its own components, or else of its imports'. */
    internal fun reachableComponent(name: String): ComponentType? =
        component(name) ?: imports().firstNotNullOfOrNull { it.component(name) }

    internal fun modifier(key: String): NodeField? = modifiersByKey[key]

    internal fun componentFields(key: String): List<NodeField> = componentFieldsByKey[key].orEmpty()

    internal fun hasLayoutOf(other: NodeCatalog): Boolean = tag == other.tag && propertiesKey == other.propertiesKey

    internal fun hiddenContextKeys(): List<String> = sensitiveContextKeys()

    private fun <T> once(make: () -> T): Lazy<T> = lazy(LazyThreadSafetyMode.PUBLICATION, make)
}

/** Checks one node whole, but for the nodes inside it, so that what passes can't make its generated node throw. */
internal class NodeCheck(private val document: WireDocument, private val trees: TreeReading) {
    /** @property value `NONE` for a key that stands alone in its [pair]. */
    private class Member(val key: String, val pair: Int, val value: Int)

    /** @throws Misfit if a property or a modifier doesn't fit, or a node of pairs has a child that it can't have. */
    fun node(body: Int, component: ComponentType, flat: NodeOrigin.Flat?): Unit = trees.apart(TreeReading.SKIMMING) {
        val owner = if (flat == null) document.required(body, NodeOrigin.ATTRIBUTES) else body
        val members = if (flat == null) {
            buildList { document.forEachPair(owner) { key, pair, value -> add(Member(key, pair, value)) } }
        } else {
            FlatParts(document, body, flat).attributes.map { Member(document.keyOf(it), it, it) }
        }
        checkProperties(members, owner, component)
        for (member in members) checkModifier(member, component.name)
        if (flat == null && component.childrenKey == null) refuseChildren(body, component.name)
    }

    /** Checks a value of the type `attributes`, in which each may be any modifier or any component's attribute. */
    fun attributes(list: Int): Unit = trees.once(document, list, component = null) {
        document.forEachPair(list) { key, _, value ->
            val declarations = trees.declarations(key, null)
            if (value != WireDocument.NONE) {
                check(document, value, declarations)
            } else if (misfitOfTrue { check(it, WireDocument.ROOT, declarations) } != null) {
                throw document.misfit(list, WireException.WRONG_TYPE, "a value after ${Misfit.quoted(key)}")
            }
        }
    }

    private fun checkProperties(members: List<Member>, owner: Int, component: ComponentType) {
        val firsts = members.asReversed().associateBy { it.key }
        for (field in component.fields) {
            if (field.isEvent) continue
            val member = firsts[field.key]
            when {
                member == null -> if (!field.codec.mayBeAbsent) {
                    throw document.misfit(owner, WireException.MISSING_FIELD, field.expectation, NodeField.ABSENCE)
                }

                member.value == WireDocument.NONE -> checkBare(member) { field.read(it, WireDocument.ROOT) }

                else -> field.read(document, member.value)
            }
        }
    }

    private fun checkModifier(member: Member, component: String) {
        val declarations = trees.declarations(member.key, component)
        // No reader opens a key that stands alone, so here its `true` is held to the type of an event's message too.
        if (member.value == WireDocument.NONE) {
            return checkBare(member) { check(it, WireDocument.ROOT, declarations) }
        }
        val type = trees.component(component) ?: return
        if (type.field(member.key) != null) return
        if (member.key == NodeAttribute.ID && document.kind(member.value) and JsonKind.CONTAINERS != 0) {
            throw document.misfit(member.value, WireException.WRONG_TYPE, "a string, a number, true or false")
        }
        check(document, member.value, declarations)
    }

    private fun checkBare(member: Member, read: (WireDocument) -> Unit) {
        val fault = misfitOfTrue(read)?.toException() ?: return
        throw Misfit(fault.code, document, member.pair, fault.expected, fault.found)
    }

    /** What [read] finds wrong with `true`, for which a key alone stands. */
    private fun misfitOfTrue(read: (WireDocument) -> Unit): Misfit? = try {
        read(WireDocument.scan("true").also { TreeReading(it.reading, trees.messages) })
        null
    } catch (misfit: Misfit) {
        misfit
    }

    /** Several modules may declare one key. */
    private fun check(source: WireDocument, token: Int, declarations: List<NodeField>) {
        var firstMisfit: Misfit? = null
        source.reading.openChoices++
        val fits = declarations.any { declaration ->
            try {
                declaration.checkAsModifier(source, token)
                true
            } catch (misfit: Misfit) {
                firstMisfit = firstMisfit ?: misfit
                false
            }
        }
        source.reading.openChoices--
        if (!fits) firstMisfit?.let { throw it }
    }

    private fun refuseChildren(body: Int, component: String) {
        val list = document.member(body, NodeOrigin.CHILDREN)
        if (list == WireDocument.NONE || document.kind(list) != JsonKind.ARRAY || document.size(list) == 0) return
        val expected = "no child in ${Misfit.quoted(component)}"
        throw document.misfit(list + WireDocument.STEP, WireException.BAD_CHILD, expected, "one")
    }
}

/** Anything that can stand in a tree: a generated node, a [ViewNode], or a view of your own that builds one. */
public interface NodeConvertible<out Message : WireEncodable> : WireEncodable {
    /** The tree that this stands for. */
    public val node: ViewNode<Message>

    /**
     * The tree with every message transformed: those of children, of nodes in attributes, and inside structs.
     *
     * A message whose case this build doesn't know stays as it is, and [MessageException.hook] hears of it. A generated
     * `mapTo` wraps those too.
     */
    public fun <NewMessage : WireEncodable> map(transform: (Message) -> NewMessage): ViewNode<NewMessage> =
        MessageMapping(transform).node(node)

    /**
     * The tree with an `id` on every node that lacks one, made from its path: `VStack0.Button1`.
     *
     * The number counts earlier siblings of the same component that have no `id`, and an explicit `id` restarts the
     * path. Among pairs, nodes inside attributes get none. In a flat tree, the path of a node in a property goes
     * through that key: `Stack0.header.Text0`.
     */
    public fun addingStableIds(): ViewNode<Message> = StableIds(prefix = "").add(node)

    override fun wireCodec(): WireCodec<*> = RootNodeCodec
}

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

/** What a schema declares of one attribute: a component's property, constant or event, or a modifier. */
@InternalUigenApi
public class NodeField private constructor(
    internal val key: String,
    codec: WireCodec<*>,
    private val constant: Any? = null,
    private val isModifier: Boolean = false,
    private val components: Set<String> = emptySet(),
) {
    internal val codec: WireCodec<Any?> = codec.erased()
    internal val isConstant: Boolean get() = constant != null
    internal val isEvent: Boolean get() = codec === eventCodec

    /** Whether the value has messages, nodes or sensitive parts inside it, so that a reader of trees must look. */
    internal val isOpened: Boolean by lazy(LazyThreadSafetyMode.PUBLICATION) {
        Shape.under(listOf(codec.shape)).any { it is Shape.TreePart || (it is Shape.Secret && !codec.isSensitive) }
    }

    internal val expectation: String get() = "the property ${Misfit.quoted(key)}"

    internal fun appliesTo(component: String): Boolean = components.isEmpty() || component in components

    /** The codec without the attribute's own bounds, which are left to the generated node. */
    internal fun unbounded(isSensitive: Boolean): WireCodec<*> =
        if (isSensitive) codec.unruled.sensitive() else codec.unruled

    /** Reads a property, or checks a constant. */
    internal fun read(document: WireDocument, token: Int): Any? {
        if (constant == null) return codec.read(document, token)
        WireField(key, codec, lazyOf(constant), isConstant = true).checkConstantValue(document, token)
        return null
    }

    /** Checks a value that no generated node will read. A component's attribute is only opened. */
    internal fun checkAsModifier(document: WireDocument, token: Int) {
        if (isModifier) {
            codec.read(document, token)
        } else if (isOpened) {
            unbounded(codec.isSensitive).read(document, token)
        }
    }

    /** Null for a value that is absent. */
    internal fun attribute(value: Any?): NodeAttribute<Nothing>? {
        val isAbsent = constant == null && value == null && codec.mayBeAbsent
        return if (isAbsent) null else NodeAttribute.of(key, constant ?: value, codec)
    }

    public companion object {
        internal val eventCodec: WireCodec<WireEncodable?> = MessageCodec.optional()
        internal const val ABSENCE: String = "a node without it"

        /** A property. One with a default has an optional codec, since it is written only if it is set. */
        public fun property(key: String, codec: WireCodec<*>): NodeField = NodeField(key, codec)

        /** A property with a `const`. */
        public fun <T> constant(key: String, codec: WireCodec<T>, value: T): NodeField = NodeField(key, codec, value)

        /** An event, which holds a message. */
        public fun event(key: String): NodeField = NodeField(key, eventCodec)

        /** A modifier, which is only for [components] if any are given. */
        public fun modifier(key: String, codec: WireCodec<*>, vararg components: String): NodeField =
            NodeField(key, codec, isModifier = true, components = components.toSet())
    }
}

/**
 * A tree and the named styles that its nodes refer to with `style`.
 *
 * @property styles The attributes of each style, by its name.
 */
public class NodeLayout<out Message : WireEncodable>(
    styles: Map<String, NodeAttributes<Message>>,
    content: NodeConvertible<Message>,
) : WireEncodable {
    public val styles: Map<String, NodeAttributes<Message>> = styles.toMap()

    /** The tree, without the styles applied. */
    public val content: ViewNode<Message> = content.node

    /** The same layout with every message transformed, in its styles too. */
    public fun <NewMessage : WireEncodable> map(transform: (Message) -> NewMessage): NodeLayout<NewMessage> =
        NodeLayout(styles.mapValues { it.value.map(transform) }, content.map(transform))

    /**
     * The tree with each `style` replaced by that style's attributes, as SwiftUIML does it.
     *
     * A style's own attributes beat those that it inherits. On a styled node, the first occurrence of each key wins:
     * attributes before `style` beat the style, and those after it lose. Nodes inside attributes are left as they are.
     */
    public fun resolved(): ViewNode<Message> = StyleSheet(styles).apply(content)

    override fun wireCodec(): WireCodec<*> = NodeLayoutCodec

    override fun equals(other: Any?): Boolean =
        other is NodeLayout<*> && styles == other.styles && content == other.content

    override fun hashCode(): Int = 31 * styles.hashCode() + content.hashCode()

    /** The JSON, with its secrets hidden. */
    override fun toString(): String = toPrintedJson()

    public companion object {
        /**
         * Reads a layout, as [ViewNode.fromJson] reads a tree.
         *
         * @throws WireException if it doesn't fit.
         */
        public fun <Message : WireEncodable> fromJson(
            text: String,
            messageCodec: WireCodec<Message>,
            catalogs: List<NodeCatalog>,
        ): NodeLayout<Message> = TreeCodecs.fromJson(NodeLayoutCodec, text, messageCodec, catalogs)
    }
}

private object NodeLayoutCodec : TreePartCodec<NodeLayout<WireEncodable>>() {
    private val styles: WireCodec<Map<String, NodeAttributes<WireEncodable>>> = AttributesCodec.map()

    override fun read(document: WireDocument, token: Int): NodeLayout<WireEncodable> = NodeLayout(
        styles.read(document, document.required(token, "styles")),
        RootNodeCodec.read(document, document.required(token, "content")),
    )

    override fun write(value: NodeLayout<WireEncodable>, writer: JsonWriter): Unit = writer.obj {
        writer.key("styles")
        styles.write(value.styles, writer)
        writer.key("content")
        NodeEncoder.writeBody(value.content, writer)
    }
}

/** What takes `style` and `inherit`. Being wider than [NodeModifiable], it lets modifiers of those names win. */
public sealed interface NodeStyleable

/** Anything that takes modifiers: a node, or the attributes of a style. */
public sealed interface NodeModifiable : NodeStyleable

/** Names the node, for events and commands. */
public fun <Node : NodeModifiable> Node.id(id: String): Node =
    with(NodeAttribute.of(NodeAttribute.ID, id, Codecs.string))

/** Applies a style of the [NodeLayout] that the node is in. */
public fun <Node : NodeStyleable> Node.style(name: String): Node =
    with(NodeAttribute.of(NodeAttribute.STYLE, name, Codecs.string))

/** Makes a style start from another. */
public fun <Node : NodeStyleable> Node.inherit(name: String): Node =
    with(NodeAttribute.of(NodeAttribute.INHERIT, name, Codecs.string))

/** A copy with one more attribute, for a key that no schema of this build declares. */
public fun <Node : NodeModifiable> Node.appending(key: String, value: WireValue): Node =
    with(NodeAttribute.data(key, value))

/** The tree with one more attribute on its root, which may hold a message. */
public fun <Message : WireEncodable> NodeConvertible<Message>.appending(
    attribute: NodeAttribute<Message>,
): ViewNode<Message> = node.with(attribute)

/** A copy with one more attribute. The caller sees to it that its messages are of the receiver's type. */
@Suppress("UNCHECKED_CAST")
internal fun <Node : NodeStyleable> Node.with(attribute: NodeAttribute<*>): Node =
    when (val target: NodeStyleable = this) {
        is NodeAttributes<*> -> NodeAttributes(target.all + attribute)
        is ViewNode<*> -> ViewNode(target.type, target.attributes.with(attribute), target.children, target.origin)
        is ComponentNode<*> -> target.withModifiers(target.modifiers.with(attribute))
    } as Node

/** What a node must remember of its JSON, to be written back as it came. */
internal sealed class NodeOrigin {
    /** The members that are neither attributes nor children: unknown keys, and what was empty or `null`. */
    open val leftovers: List<Pair<String, Fragment>> get() = emptyList()

    /** What it adds to the node's type, attributes and children, for `equals`. */
    abstract val content: Any?

    /** The leftovers that say something. */
    protected fun unknownMembers(vararg structure: String?): Map<String, WireValue?> =
        leftovers.asReversed().filter { it.first !in structure }.associate { it.first to it.second.toValue() }

    class Pairs(override val leftovers: List<Pair<String, Fragment>>) : NodeOrigin() {
        override val content: Any get() = unknownMembers(CHILDREN)
    }

    /** @property component Null for one that the reader didn't know. */
    data class Flat(
        val layout: NodeCatalog,
        val component: ComponentType?,
        val tagOmission: TagOmission? = null,
        override val leftovers: List<Pair<String, Fragment>> = emptyList(),
    ) : NodeOrigin() {
        val tag: String get() = checkNotNull(layout.tag)
        val childrenKey: String get() = component?.childrenKey ?: CHILDREN

        override val content: Any
            get() = listOf(tag, layout.propertiesKey, unknownMembers(tag, layout.propertiesKey, component?.childrenKey))
    }

    /** Why a flat node came without its tag. */
    enum class TagOmission {
        /** It was a whole document, which was read as its component. */
        AT_ROOT,

        /** Its place admitted one component. */
        IN_PLACE,
    }

    /** @property needsWrapper Whether a value wraps it, as a node of pairs. A faulty wrapper is itself the [json]. */
    class Placeholder(val fault: WireException, val json: Fragment, val needsWrapper: Boolean) : NodeOrigin() {
        override val content: Any get() = listOf(json.toValue())
    }

    companion object {
        const val TYPE: String = "type"
        const val ATTRIBUTES: String = "attributes"
        const val CHILDREN: String = "children"

        /** Inside a value, a node of pairs is `{"$type": "node", "value": …}`. */
        const val WRAPPER_TAG: String = "\$type"
        const val WRAPPER_WORD: String = "node"
        const val WRAPPER_KEY: String = "value"

        /** That of a node which has just been built. */
        fun of(component: String, catalog: NodeCatalog?): NodeOrigin =
            if (catalog?.tag == null) Pairs(emptyList()) else Flat(catalog, catalog.reachableComponent(component))
    }
}

/** What a generated node is made of. Its values are those of its properties and then its events, without constants. */
@InternalUigenApi
public class NodeParts<out Message : WireEncodable> internal constructor(
    internal val type: ComponentType,
    internal val values: List<Any?>,
    internal val children: List<ViewNode<Message>>,
    internal val modifiers: NodeAttributes<Message>,
    /** That of the node which it was read from, if any. */
    internal val origin: NodeOrigin?,
) {
    public constructor(type: ComponentType, vararg values: Any?, children: ChildrenBuilder<Message>.() -> Unit = {}) :
        this(
            type,
            values.asList(),
            ChildrenBuilder<Message>().apply(children).children.toList(),
            NodeAttributes(),
            null,
        )

    internal fun toNode(): ViewNode<Message> {
        val variables = values.iterator()
        val own = type.fields.mapNotNull { it.attribute(if (it.isConstant) null else variables.next()) }
        val attributes = NodeAttributes(own + modifiers.all)
        return ViewNode(type.name, attributes, children, origin ?: NodeOrigin.of(type.name, type.catalog))
    }
}

/**
 * Where a node stands.
 *
 * @property layout The catalogue of a module with `nodes`. Null for pairs.
 * @property components Those that it admits. Null for any.
 */
internal class NodePlace(val layout: NodeCatalog?, val components: Collection<String>? = null) {
    /** The component that a node without a tag is. */
    val impliedComponent: String? get() = if (layout == null) null else components?.singleOrNull()

    fun admits(component: String): Boolean = components == null || component in components

    /** Lets a node of a component that the place doesn't admit pass for want of better, or refuses it. */
    fun admit(component: String, document: WireDocument, token: Int, isStrict: Boolean, isBranch: Boolean) {
        if (admits(component)) return
        if (isStrict) {
            val expected = components.orEmpty().joinToString(" or ", transform = Misfit::quoted)
            val found = Misfit.quoted(component)
            throw document.misfit(token, WireException.BAD_CHILD, expected.ifEmpty { "no child" }, found)
        }
        if (isBranch) document.reading.looseFits++
    }
}

/** Records a tree. Later outbound messages and commands of this session are checked against its nodes. */
public fun Recorder.recordTree(tree: NodeConvertible<*>): Unit = record(from = null) {
    // A log knows a flat tree by its tag.
    JsonWriter.write(isRedacting = true) { NodeEncoder.writeBody(tree.node, it, hasTag = true) }
}

/** Records a tree with its styles. */
public fun Recorder.recordLayout(layout: NodeLayout<*>): Unit = record(from = null) { layout.toRedactedJson() }

/**
 * Records what a node sent.
 *
 * @param catalogs Unless the context was given as a generated type, each key that an event of these modules marks as
 *   `sensitive` is redacted.
 */
public fun Recorder.recordOutbound(outbound: Outbound<*>, catalogs: List<NodeCatalog>): Unit = record(from = null) {
    outbound.hiding(catalogs.flatMapTo(HashSet()) { it.hiddenContextKeys() }).toRedactedJson()
}

/** Records a command for one node or, without [nodeId], a broadcast. */
public fun Recorder.recordCommand(command: WireEncodable, nodeId: String? = null): Unit =
    record(from = null) { Inbound(command, nodeId).toRedactedJson() }

/** Records a command that has no type, by the [codecs] of its listeners. If it fits none, only its name is shown. */
internal fun Recorder.recordRawCommand(command: WireValue, nodeId: String?, codecs: List<WireCodec<*>>) {
    val fitting = codecs.distinct().filter { runCatching { it.fromValue(command) }.isSuccess }
    // One that still waits is recorded when it is taken, and a broadcast needn't be for anyone here.
    if (codecs.isEmpty() || (fitting.isEmpty() && nodeId == null)) return
    record(from = null) {
        val shapes = fitting.filter { it !== WireValue }.map { it.shape }
        val shown = if (shapes.isEmpty()) {
            HiddenCaseCodec(tag = null).toValue(command)
        } else {
            shapes.fold(command) { value, shape -> shape.secrets.redact(value, listOf(shape)) }
        }
        Inbound(shown, nodeId).toJson()
    }
}

/**
 * What a node sends when one of its events fires: the message that the tree gave it, and the event's context.
 *
 * @property message Null if the node had none, as when a button without `onTap` is tapped.
 * @property nodeId The `id` of the node that sent it.
 * @property presentedId The id of the sheet, alert or destination that the node is presented in, if any.
 * @property rawContext The event's own context, without `nodeId` and `presentedId`.
 * @property secretKeys Those of [rawContext] that a log must hide. Null if that isn't known.
 */
public class Outbound<out Message : WireEncodable> private constructor(
    public val message: Message?,
    public val nodeId: String,
    public val presentedId: String?,
    public val rawContext: Map<String, WireValue>,
    private val secretKeys: Set<String>?,
) : WireEncodable {
    /**
     * @param context A generated context, such as a `TextFieldContext.OnTextChange`, or a [WireValue.Object].
     * @throws WireException if the context can't be written, or is no object.
     */
    public constructor(message: Message?, nodeId: String, context: WireEncodable? = null, presentedId: String? = null) :
        this(message, nodeId, presentedId, fieldsOf(context?.toJson()), secretKeysOf(context))

    /**
     * Reads the context as a generated type, such as `TextFieldContext.OnTextChange`.
     *
     * @throws WireException if it doesn't fit.
     */
    public fun <Context> context(codec: WireCodec<Context>): Context = try {
        codec.fromValue(WireValue.Object(rawContext))
    } catch (fault: WireException) {
        throw fault.prefixed("/context")
    }

    /** The same event with its message transformed. */
    public fun <NewMessage : WireEncodable> map(transform: (Message) -> NewMessage): Outbound<NewMessage> =
        Outbound(message?.let(transform), nodeId, presentedId, rawContext, secretKeys)

    /** The same event, with the keys to hide if its own context didn't tell. */
    internal fun hiding(keys: Set<String>): Outbound<Message> =
        Outbound(message, nodeId, presentedId, rawContext, secretKeys ?: keys)

    override fun wireCodec(): WireCodec<*> = Codec(WireValue)

    override fun equals(other: Any?): Boolean = other is Outbound<*> &&
        message == other.message &&
        nodeId == other.nodeId &&
        presentedId == other.presentedId &&
        rawContext == other.rawContext

    override fun hashCode(): Int = listOf(message, nodeId, presentedId, rawContext).hashCode()

    /** The JSON, with its secrets hidden. Unless the context came as a generated type, any value may be one. */
    override fun toString(): String = toPrintedJson()

    private class Codec<Message : WireEncodable>(private val messageCodec: WireCodec<Message>) :
        TreePartCodec<Outbound<Message>>() {
        override fun read(document: WireDocument, token: Int): Outbound<Message> {
            val message = messageCodec.optional().read(document, document.required(token, "message"))
            val context = document.required(token, "context")
            val nodeId = Codecs.string.read(document, document.required(context, NODE_ID))
            val presentedId = document.optionalString(context, PRESENTED_ID)
            return Outbound(message, nodeId, presentedId, fieldsAt(document, context), secretKeys = null)
        }

        override fun write(value: Outbound<Message>, writer: JsonWriter): Unit = writer.obj {
            writer.key("message")
            (value.message ?: WireValue.Null).writeTo(writer)
            val ids = listOfNotNull(NODE_ID to value.nodeId, value.presentedId?.let { PRESENTED_ID to it })
            val fields = value.rawContext.mapValues { (key, field) ->
                if (writer.isRedacting && value.secretKeys?.contains(key) != false) field.redacted else field
            }
            writer.key("context")
            writer.value(WireValue.Object(ids.associate { it.first to WireValue.Text(it.second) } + fields))
        }
    }

    public companion object {
        private const val NODE_ID: String = "nodeId"
        private const val PRESENTED_ID: String = "presentedId"

        /**
         * Reads what a node sent.
         *
         * @throws WireException if it doesn't fit.
         */
        public fun <Message : WireEncodable> fromJson(
            text: String,
            messageCodec: WireCodec<Message>,
        ): Outbound<Message> = Codec(messageCodec).fromJson(text)

        private fun fieldsAt(document: WireDocument, token: Int): Map<String, WireValue> {
            document.require(token, JsonKind.OBJECT, "an object")
            return document.mapEntries(token) { _, value -> WireValue.read(document, value) } - NODE_ID - PRESENTED_ID
        }

        private fun fieldsOf(json: String?): Map<String, WireValue> =
            if (json == null) emptyMap() else WireDocument.read(json) { fieldsAt(it, WireDocument.ROOT) }

        private fun secretKeysOf(context: WireEncodable?): Set<String>? {
            if (context == null || context is WireValue) return null
            val shown = fieldsOf(context.toRedactedJson())
            return fieldsOf(context.toJson()).filter { shown[it.key] != it.value }.keys
        }
    }
}

/** The string under a key, which may be absent or `null`. */
internal fun WireDocument.optionalString(owner: Int, key: String): String? {
    require(owner, JsonKind.OBJECT, "an object")
    val token = member(owner, key)
    return if (token == WireDocument.NONE) null else Codecs.string.optional().read(this, token)
}

/** Gathers the properties and events of a component that has more of them than a constructor can take. */
@NodeDsl
public abstract class PropertiesBuilder @InternalUigenApi constructor(private val type: ComponentType) {
    private val fields: List<NodeField> = type.fields.filter { !it.isConstant }
    private val values: Array<Any?> = arrayOfNulls(fields.size)

    /** The value of a property or an event, by its position. */
    @InternalUigenApi
    @Suppress("UNCHECKED_CAST")
    protected fun <T> value(index: Int): T = values[index] as T

    /** Sets a property or an event. */
    @InternalUigenApi
    protected fun set(index: Int, value: Any?) {
        values[index] = value
    }

    /** @throws IllegalStateException if a required property isn't set. */
    @InternalUigenApi
    public fun <Message : WireEncodable> parts(children: ChildrenBuilder<Message>.() -> Unit = {}): NodeParts<Message> {
        for ((field, value) in fields.zip(values)) {
            check(value != null || field.codec.mayBeAbsent || field.codec.keepsNull) {
                "${field.expectation} isn't set"
            }
        }
        return NodeParts(type, *values, children = children)
    }
}

/** @property tree A tree with a placeholder for each node that didn't fit. */
public class Salvage<out Message : WireEncodable> internal constructor(public val tree: ViewNode<Message>) {
    /** The [ViewNode.fault] of each placeholder. */
    public val faults: List<WireException> = buildList { addFaults(tree) }

    public operator fun component1(): ViewNode<Message> = tree

    public operator fun component2(): List<WireException> = faults

    override fun toString(): String = "Salvage(tree=$tree, faults=${faults.map { it.message }})"

    private fun MutableList<WireException>.addFaults(node: ViewNode<*>) {
        node.fault?.let(::add)
        for (attribute in node.attributes.all) addFaults(attribute.fragment)
        for (child in node.children) addFaults(child)
    }

    private fun MutableList<WireException>.addFaults(fragment: Fragment) {
        when (fragment) {
            is Fragment.Node -> addFaults(fragment.node)
            is Fragment.Attributes -> for (attribute in fragment.attributes.all) addFaults(attribute.fragment)
            else -> if (fragment.hasSlots) for (part in fragment.parts) addFaults(part)
        }
    }
}

/** Gives ids to siblings, whose paths start with [prefix], and to all that they hold. */
internal class StableIds(private val prefix: String) {
    private val counts: HashMap<String, Int> = HashMap()

    fun <Message : WireEncodable> add(node: ViewNode<Message>): ViewNode<Message> {
        val flat = node.origin as? NodeOrigin.Flat
        // Placeholders and unknown flat nodes stay as they came.
        if (node.fault != null || (flat != null && flat.component == null)) return node
        var attributes = node.attributes.all
        if (flat != null) attributes = attributes.filterNot { it.key == NodeAttribute.ID && it.value is WireValue.Null }
        val explicit = attributes.find { it.key == NodeAttribute.ID }
        val id = if (explicit == null) next(node.type) else explicit.name.orEmpty()
        if (flat != null) attributes = attributes.map { StableIds("$id.${it.key}").addInside(it) }
        if (explicit == null) attributes = attributes + NodeAttribute.of(NodeAttribute.ID, id, Codecs.string)
        val inner = StableIds(id)
        return ViewNode(node.type, NodeAttributes(attributes), node.children.map { inner.add(it) }, node.origin)
    }

    private fun <Message : WireEncodable> addInside(attribute: NodeAttribute<Message>): NodeAttribute<Message> {
        if (!attribute.fragment.hasSlots) return attribute
        val fragment = attribute.fragment.replacingSlots { slot ->
            when {
                slot is Fragment.Node && slot.node.origin is NodeOrigin.Flat ->
                    Fragment.Node(add(slot.node), slot.place)

                slot is Fragment.Attributes ->
                    Fragment.Attributes(NodeAttributes(slot.attributes.all.map { addInside(it) }))

                else -> slot
            }
        }
        return attribute.withFragment(fragment)
    }

    private fun next(component: String): String {
        val count = counts[component] ?: 0
        counts[component] = count + 1
        return if (prefix.isEmpty()) "$component$count" else "$prefix.$component$count"
    }
}

/** Named styles, each with its ancestors merged in. A cycle is cut where it comes back to its first style. */
internal class StyleSheet<Message : WireEncodable>(styles: Map<String, NodeAttributes<Message>>) {
    private val flattened: HashMap<String, List<NodeAttribute<Message>>> = HashMap()

    init {
        for (first in styles.keys.sorted()) {
            val chain = LinkedHashMap<String, NodeAttributes<Message>>()
            var next: String? = first
            while (next != null && next !in flattened && next !in chain) {
                val style = styles[next] ?: break
                chain[next] = style
                next = style[NodeAttribute.INHERIT]?.name
            }
            var parent = next?.let(flattened::get)
            for ((name, own) in chain.toList().asReversed()) {
                parent = merge(own.all, parent)
                flattened[name] = parent
            }
        }
    }

    fun apply(node: ViewNode<Message>): ViewNode<Message> =
        ViewNode(node.type, NodeAttributes(styled(node.attributes.all)), node.children.map { apply(it) }, node.origin)

    private fun styled(own: List<NodeAttribute<Message>>): List<NodeAttribute<Message>> {
        val position = own.indexOfFirst { it.key == NodeAttribute.STYLE }
        if (position < 0) return own
        val rest = own.filter { it.key != NodeAttribute.STYLE }
        val style = own[position].name?.let(flattened::get) ?: return rest
        return (rest.take(position) + style + rest.drop(position)).distinctBy { it.key }
    }

    private fun merge(
        own: List<NodeAttribute<Message>>,
        parent: List<NodeAttribute<Message>>?,
    ): List<NodeAttribute<Message>> {
        val position = own.indexOfFirst { it.key == NodeAttribute.INHERIT }
        val rest = own.filter { it.key != NodeAttribute.INHERIT }
        if (parent == null || position < 0) return rest
        val ownKeys = rest.mapTo(HashSet()) { it.key }
        val all = rest.take(position) + parent.filter { it.key !in ownKeys } + rest.drop(position)
        // A repeated key keeps its first place and its last value.
        return all.associateBy { it.key }.values.toList()
    }
}

/** What generated types that hold nodes or messages call. Each such type has one codec, whatever its message is. */
@InternalUigenApi
public object TreeCodecs {
    /** The codec of `message`. */
    public val message: WireCodec<WireEncodable> get() = MessageCodec

    /** The codec of `attributes`. */
    public val attributes: WireCodec<NodeAttributes<WireEncodable>> get() = AttributesCodec

    /** The codec of a node of pairs, which is one of [components] if any are given. */
    public fun node(vararg components: String): WireCodec<ViewNode<WireEncodable>> = NodeCodec(null, components)

    /** Reads a value whose messages are those of [messageCodec]. [T] is the type of [codec] with that message. */
    @Suppress("UNCHECKED_CAST")
    public fun <T> fromJson(
        codec: WireCodec<*>,
        text: String,
        messageCodec: WireCodec<*>,
        catalogs: List<NodeCatalog>,
    ): T =
        TreeReading.read(text, messageCodec, catalogs) { document, _ -> codec.read(document, WireDocument.ROOT) } as T

    /**
     * Wraps each message in the case of [codec] that embeds it, even one whose own case this build doesn't know.
     *
     * @param key The key under which the case holds the message.
     * @param tag The key of the case's name and that name, if the outer message has a tag.
     */
    public fun <Inner : WireEncodable, Outer : WireEncodable> embed(
        tree: NodeConvertible<Inner>,
        codec: WireCodec<Outer>,
        key: String,
        tag: Pair<String, String>? = null,
        wrap: (Inner) -> Outer,
    ): ViewNode<Outer> = MessageMapping(wrap) { json ->
        val name = tag?.let { Fragment.Scalar(WireValue.Text(it.second)) }
        Fragment.Unread(Fragment.Container(listOfNotNull(tag?.first, key), listOfNotNull(name, json)), codec)
    }.node(tree.node)
}

internal abstract class TreePartCodec<T> : WireCodec<T>() {
    final override fun describe(): Shape = Shape.TreePart
}

internal object MessageCodec : TreePartCodec<WireEncodable>() {
    override fun read(document: WireDocument, token: Int): WireEncodable {
        val trees = TreeReading.of(document)
        val given = trees.given?.at(document, token)
        if (given is Fragment.Message) return given.message
        val source = (given as? Fragment.Unread)?.messageCodec?.let { MessageSource(it, isStale = true) }
            ?: trees.messages
            ?: throw unread(document, token)
        val message = try {
            source.codec.read(document, token) as WireEncodable
        } catch (misfit: Misfit) {
            if (misfit.code != WireException.UNKNOWN_VALUE ||
                trees.reading.mode != TreeReading.IN_ATTRIBUTE
            ) {
                throw misfit
            }
            trees.note(document, token) {
                Fragment.Unread(Fragment.copy(document, token).guardedBy(listOf(source.codec)), source.codec)
            }
            trees.reading.looseFits++
            return WireValue.Null
        }
        // It is of the type that the tree had before `map`. Another fault may yet come first, or another branch win.
        if (source.isStale) trees.reading.notes?.add(unread(document, token))
        trees.note(document, token) { Fragment.Message(message, Fragment.copy(document, token)) }
        return message
    }

    private fun unread(document: WireDocument, token: Int): Misfit =
        document.misfit(token, WireException.UNKNOWN_VALUE, "a message that a catalogue has found", "another value")

    override fun write(value: WireEncodable, writer: JsonWriter): Unit =
        FragmentCapture.write(Fragment.Message(value), writer)
}

internal object AttributesCodec : TreePartCodec<NodeAttributes<WireEncodable>>() {
    override fun read(document: WireDocument, token: Int): NodeAttributes<WireEncodable> {
        val trees = TreeReading.of(document)
        (trees.given?.at(document, token) as? Fragment.Attributes)?.let { return it.attributes }
        if (trees.reading.mode == TreeReading.SKIMMING) {
            NodeCheck(document, trees).attributes(token)
            return NodeAttributes()
        }
        val attributes = AttributeDecoder(document, trees).pairs(token, component = null)
        trees.note(document, token) { Fragment.Attributes(attributes) }
        return attributes
    }

    override fun write(value: NodeAttributes<WireEncodable>, writer: JsonWriter): Unit =
        FragmentCapture.write(Fragment.Attributes(value), writer)
}

/** A node inside a value. */
internal class NodeCodec(layout: NodeCatalog?, components: Array<out String>) :
    TreePartCodec<ViewNode<WireEncodable>>() {
    private val place: NodePlace = NodePlace(layout, components.toSet().ifEmpty { null })

    override fun read(document: WireDocument, token: Int): ViewNode<WireEncodable> {
        val trees = TreeReading.of(document)
        // The nodes inside one that is being checked get their own turn.
        if (trees.reading.mode == TreeReading.SKIMMING) return ViewNode("")
        (trees.given?.at(document, token) as? Fragment.Node)?.let { return admitted(it.node, document, token) }
        val node = NodeDecoder(document, trees).value(token, place)
        trees.note(document, token) { Fragment.Node(node, place) }
        return node
    }

    /** A node that has been read before has only to find its branch again. */
    private fun admitted(node: ViewNode<*>, document: WireDocument, token: Int): ViewNode<WireEncodable> {
        val isKnown = (node.origin as? NodeOrigin.Flat)?.component != null
        if (node.fault == null && document.reading.isInBranch) {
            place.admit(node.type, document, token, isStrict = isKnown, isBranch = true)
        }
        return node
    }

    override fun write(value: ViewNode<WireEncodable>, writer: JsonWriter): Unit =
        FragmentCapture.write(Fragment.Node(value, place), writer)
}

/** A node as a whole document. */
internal object RootNodeCodec : TreePartCodec<NodeConvertible<WireEncodable>>() {
    override fun read(document: WireDocument, token: Int): NodeConvertible<WireEncodable> =
        NodeDecoder(document, TreeReading.of(document)).node(token, NodePlace(layout = null), isBranch = false)

    override fun write(value: NodeConvertible<WireEncodable>, writer: JsonWriter): Unit =
        NodeEncoder.writeRoot(value.node, writer)
}

/** What `toString` gives, which must neither show a secret nor throw. */
internal fun WireEncodable.toPrintedJson(): String = try {
    toRedactedJson()
} catch (fault: WireException) {
    "(${fault.message})"
}

/**
 * The codec with which a tree's messages were read.
 *
 * @property isStale Whether the tree has been mapped since, so that the codec can tell a fault but not give a message.
 */
internal class MessageSource(val codec: WireCodec<*>, val isStale: Boolean = false) {
    val stale: MessageSource = if (isStale) this else MessageSource(codec, isStale = true)
}

/** A slot that was found at a token while an attribute was read. */
internal class SlotNote(val document: WireDocument, val token: Int, val slot: Fragment.Slot)

/**
 * What the codecs of nodes, messages and attributes share while they read one document.
 *
 * @property messages Null for a value that was built, whose messages are all [given].
 * @property isSalvaging Whether a node that doesn't fit becomes a placeholder.
 */
internal class TreeReading(
    val reading: Reading,
    val messages: MessageSource?,
    val catalogs: List<NodeCatalog> = emptyList(),
    val isSalvaging: Boolean = false,
    val given: GivenSlots? = null,
) {
    /** Whether the attribute that is being read may be a secret as a whole. */
    var isInSecret: Boolean = false

    /** Each a value or a [Misfit]. */
    private val outcomes: HashMap<Attempt, Any> = HashMap()

    private data class Attempt(val document: WireDocument, val token: Int, val mode: Int, val component: String?)

    init {
        reading.context = this
        reading.notes = ArrayList()
    }

    val hasSecretMessages: Boolean get() = messages?.codec?.holdsSecrets == true

    val mayHoldSecrets: Boolean get() = hasSecretMessages || catalogs.any { it.hasSecrets }

    fun component(name: String): ComponentType? = catalogs.firstNotNullOfOrNull { it.component(name) }

    /** What an attribute may be. Without a [component], as in a style, it may be that of any. */
    fun declarations(key: String, component: String?): List<NodeField> {
        val modifiers = catalogs.mapNotNull { it.modifier(key) }
        if (component == null) return modifiers + catalogs.flatMap { it.componentFields(key) }
        val type = component(component) ?: return emptyList()
        return type.field(key)?.let(::listOf) ?: modifiers.filter { it.appliesTo(component) }
    }

    /** Tells the attribute that is being read, if one is, of a slot inside it. */
    inline fun note(document: WireDocument, token: Int, slot: () -> Fragment.Slot) {
        if (reading.mode == IN_ATTRIBUTE) reading.notes?.add(SlotNote(document, token, slot()))
    }

    /** Reads in another [mode], and outside any branch of a `oneOf`. What [read] leaves in the notes is dropped. */
    inline fun <T> apart(mode: Int, read: () -> T): T {
        val outerMode = reading.mode
        val wasInBranch = reading.isInBranch
        val wasInSecret = isInSecret
        val looseFits = reading.looseFits
        val noteCount = reading.noteCount
        reading.mode = mode
        reading.isInBranch = false
        try {
            return read()
        } finally {
            reading.mode = outerMode
            reading.isInBranch = wasInBranch
            isInSecret = wasInSecret
            reading.looseFits = looseFits
            reading.takeNotes(noteCount)
        }
    }

    /** Keeps the outcome while an outer choice may come back here, so that nesting takes no exponential time. */
    inline fun <reified T : Any> once(document: WireDocument, token: Int, component: String?, read: () -> T): T {
        val outcome = knownOutcome(document, token, component) ?: try {
            read()
        } catch (misfit: Misfit) {
            misfit
        }
        keepOutcome(document, token, component, outcome)
        return if (outcome is Misfit) throw outcome else outcome as T
    }

    fun knownOutcome(document: WireDocument, token: Int, component: String?): Any? =
        if (reading.openChoices == 0) null else outcomes[Attempt(document, token, reading.mode, component)]

    fun keepOutcome(document: WireDocument, token: Int, component: String?, outcome: Any) {
        if (reading.openChoices > 0) outcomes[Attempt(document, token, reading.mode, component)] = outcome
    }

    companion object {
        /** The [Reading.mode] in which slots are noted, and a message of an unknown case is no fault. */
        const val IN_ATTRIBUTE: Int = 1

        /** The mode in which one node is checked, and the nodes inside it are passed over. */
        const val SKIMMING: Int = 2

        /** A value that is read without a message's codec takes any JSON for a message. */
        fun of(document: WireDocument): TreeReading =
            document.reading.context as? TreeReading ?: TreeReading(document.reading, MessageSource(WireValue))

        /** Scans a text for [read]. Every fault comes out as a [WireException]. */
        fun <T> read(
            text: String,
            messageCodec: WireCodec<*>,
            catalogs: List<NodeCatalog>,
            isSalvaging: Boolean = false,
            read: (WireDocument, TreeReading) -> T,
        ): T = WireDocument.readAtAnyDepth(text) { document ->
            read(document, TreeReading(document.reading, MessageSource(messageCodec), catalogs, isSalvaging))
        }
    }
}

/**
 * An immutable tree of components whose events send [Message]. Every generated node erases to it, and can be read back
 * from it.
 *
 * @property type The component's name on the wire. It is empty for a placeholder.
 * @property attributes Properties, events and modifiers.
 */
public class ViewNode<out Message : WireEncodable> internal constructor(
    public val type: String,
    public val attributes: NodeAttributes<Message>,
    public val children: List<ViewNode<Message>>,
    internal val origin: NodeOrigin,
) : NodeConvertible<Message>,
    NodeModifiable {
    /**
     * A node of any component, even one that this build doesn't know.
     *
     * @param layoutOf The catalogue of a module with `nodes`, for a flat node.
     */
    public constructor(
        type: String,
        attributes: NodeAttributes<Message> = NodeAttributes(),
        children: List<NodeConvertible<Message>> = emptyList(),
        layoutOf: NodeCatalog? = null,
    ) : this(type, attributes, children.map { it.node }, NodeOrigin.of(type, layoutOf))

    override val node: ViewNode<Message> get() = this

    /** The node's `id` attribute, as the host reports it in events. */
    public val nodeId: String? get() = attributes[NodeAttribute.ID]?.name

    /**
     * Why the node is a placeholder, with a pointer from the root of its tree. Null for any other node.
     *
     * A placeholder has an empty [type], no children, and no attribute but its `id`. It is written back as it came.
     */
    public val fault: WireException? get() = (origin as? NodeOrigin.Placeholder)?.fault

    override fun equals(other: Any?): Boolean = this === other || (other is ViewNode<*> && hasContentOf(other))

    private fun hasContentOf(other: ViewNode<*>): Boolean = type == other.type &&
        attributes == other.attributes &&
        origin.content == other.origin.content &&
        children == other.children

    override fun hashCode(): Int = 31 * (31 * type.hashCode() + attributes.hashCode()) + children.hashCode()

    /** The JSON, with its secrets hidden. */
    override fun toString(): String = toPrintedJson()

    public companion object {
        /**
         * Reads a tree. Components, attributes and message cases that this build doesn't know stay as they are.
         *
         * @param messageCodec The companion of the message's type, or [WireValue] where no message is declared.
         * @param catalogs Those of the modules that declare the components and modifiers.
         * @param root The component of a flat root that may lack its tag, such as `PageNode`.
         * @throws WireException if the text is no tree, or an attribute that holds messages, nodes or sensitive fields
         *   doesn't fit its type.
         */
        public fun <Message : WireEncodable> fromJson(
            text: String,
            messageCodec: WireCodec<Message>,
            catalogs: List<NodeCatalog>,
            root: ComponentType? = null,
        ): ViewNode<Message> = TreeReading.read(text, messageCodec, catalogs) { document, trees ->
            NodeDecoder(document, trees).root(root)
        }

        /**
         * Reads a tree as [fromJson] does, and checks each node whole. The innermost node around each fault becomes a
         * placeholder, so no generated node throws for what is left.
         *
         * @throws WireException only for text that is no JSON, or is past a limit.
         */
        public fun <Message : WireEncodable> salvage(
            text: String,
            messageCodec: WireCodec<Message>,
            catalogs: List<NodeCatalog>,
            root: ComponentType? = null,
        ): Salvage<Message> = TreeReading.read(text, messageCodec, catalogs, isSalvaging = true) { document, trees ->
            Salvage(NodeDecoder(document, trees).root(root))
        }
    }
}

"""###

  static let bridges: StaticString = ###"""
import java.lang.ref.WeakReference
import java.util.WeakHashMap
import java.util.concurrent.ConcurrentLinkedQueue
import java.util.concurrent.Executor
import java.util.concurrent.atomic.AtomicBoolean

/**
 * The way back to the web view that a bridge's messages come from.
 *
 * The base classes for Hotwire Native and Strada make their own. Make one for another host, or for a test.
 *
 * @param webView What the page is shown in. Connections to the same object share one conversation.
 * @param executor Where [send] is called. By default that is a thread that replies.
 * @param send Delivers a reply, and returns whether the page was there to take it. It gets one at a time, in order.
 */
public class BridgeConnection(
    webView: Any? = null,
    private val executor: Executor = Executor(Runnable::run),
    internal val send: (reply: BridgeEnvelope) -> Boolean,
) {
    internal val page: BridgePage = BridgePage.shownIn(webView)

    /** Records the sends and the replies. It starts as the web view's own session of [Recorder.shared]. */
    @Volatile
    public var recorder: Recorder? = Recorder.shared?.newSession(page.session)

    /** Hears of a message that can't be read or handled, and of a reply that can't be delivered. */
    @Volatile
    public var onError: (MessageException) -> Unit = { MessageException.hook(it) }

    /** Tells [onError] of a message that no bridge takes. It never throws. */
    public fun reportUnknownComponent(envelope: BridgeEnvelope) {
        envelope.fault("event", MessageException.Code.UNKNOWN_COMPONENT, "has no component", null).report(onError)
    }

    internal fun deliver(delivery: Runnable): Unit = page.queueOn(executor).deliver(executor, delivery)

    internal fun record(envelope: BridgeEnvelope, from: MessageSender, redact: (WireValue) -> WireValue) {
        recorder?.record(from) { envelope.toJson(redact(envelope.data)) }
    }

    public companion object {
        /**
         * Gives the web view of a Hotwire Native or Strada destination, which those libraries keep from a component.
         * Without it, each screen is a conversation of its own.
         */
        @Volatile
        public var webViewOf: ((destination: Any) -> Any?)? = null
    }
}

/**
 * A message of a Hotwire Native or Strada bridge component, in either direction.
 *
 * @property id The page's number for the send. A reply repeats it.
 * @property jsonData The data as JSON text, the form in which both hosts hold it.
 */
public data class BridgeEnvelope(
    public val id: String,
    public val component: String,
    public val event: String,
    public val jsonData: String = NO_DATA,
) : WireEncodable {
    /** Text that isn't JSON stays text. */
    internal val data: WireValue
        get() = try {
            WireValue.fromJson(jsonData)
        } catch (_: WireException) {
            WireValue.Text(jsonData)
        }

    override fun wireCodec(): WireCodec<BridgeEnvelope> = BridgeEnvelope

    /** It leaves out the data, which may hold a secret. */
    override fun toString(): String = "BridgeEnvelope(id=$id, component=$component, event=$event)"

    /** With other data, which is written by itself and so may be as deep as any value. */
    internal fun toJson(data: WireValue): String {
        val (id, component, event) = listOf(id, component, event).map(Codecs.string::toJson)
        return """{"id":$id,"component":$component,"event":$event,"data":${data.toJson()}}"""
    }

    /** A fault of this event or reply, as [kind] says. */
    internal fun fault(kind: String, code: MessageException.Code, fault: String, cause: Throwable?): MessageException {
        val subject = "the $kind ${Misfit.quoted(event)} of the bridge ${Misfit.quoted(component)}"
        val misfit = (cause as? WireException)?.takeIf { code == MessageException.Code.INVALID_MESSAGE }
        return MessageException(code, "$subject $fault", misfit?.prefixed("/data") ?: cause)
    }

    /** Reads and writes the message as the page has it, with its data as JSON. */
    public companion object : StructCodec<BridgeEnvelope>() {
        internal const val NO_DATA: String = "{}"

        override fun fields(): List<WireField> = listOf(
            field("id", Codecs.string),
            field("component", Codecs.string),
            field("event", Codecs.string),
            // Only a bridge knows which parts are secret.
            field("data", Codecs.any.optional().sensitive()),
        )

        override fun create(fields: FieldReader): BridgeEnvelope = BridgeEnvelope(
            fields.string(),
            fields.string(),
            fields.string(),
            fields.next<WireValue?>()?.toJson() ?: NO_DATA,
        )

        override fun write(value: BridgeEnvelope, fields: FieldWriter): FieldWriter =
            fields.put(value.id).put(value.component).put(value.event).put(value.data)
    }
}

/** What all the components of one web view share. */
internal class BridgePage private constructor() {
    /** One message's use of an id. Ids restart when a page loads, so a second use ends the first. */
    data class IdUse(private val id: String) {
        @Volatile
        var isOver: Boolean = false
    }

    val session: String = newSessionName()

    /** A use is forgotten with its replier, or a page that never reloads would fill this. */
    private val uses: MutableMap<IdUse, WeakReference<IdUse>> = WeakHashMap()
    private val queues: MutableMap<Executor, ReplyQueue> = WeakHashMap()

    @Synchronized
    fun use(id: String): IdUse = IdUse(id).also {
        uses.remove(it)?.get()?.isOver = true
        uses[it] = WeakReference(it)
    }

    @Synchronized
    fun queueOn(executor: Executor): ReplyQueue = queues.getOrPut(executor, ::ReplyQueue)

    companion object {
        private val pages: MutableMap<Any, BridgePage> = WeakHashMap()

        fun shownIn(webView: Any?): BridgePage =
            if (webView == null) BridgePage() else synchronized(pages) { pages.getOrPut(webView, ::BridgePage) }
    }
}

/** Hides the secrets in the data of one bridge. A null codec stands for data that declares no field. */
internal class BridgeRedaction(secretKeys: Set<String>) {
    private val secrets: Secrets = Secrets(emptyList(), secretKeys)

    fun ofSend(data: WireValue, codec: WireCodec<*>?): WireValue = secrets.redact(data, shapes(codec), HOST_KEYS)

    fun ofReply(data: WireValue, codec: WireCodec<*>?): WireValue = secrets.redact(data, shapes(codec))

    private fun shapes(codec: WireCodec<*>?): List<Shape> = listOf(codec?.shape ?: Shape.Fields(make = ::emptyMap))

    companion object {
        /** What the page's library adds to the data of each send. */
        val HOST_KEYS: List<String> = listOf("metadata")
    }
}

/** The events of one bridge, each with the call of its handler. It doesn't change once [declare] has run. */
@InternalUigenApi
public class BridgeRoutes<Handler>(private val bridge: String, declare: BridgeRoutes<Handler>.() -> Unit) {
    private class Route<Handler>(
        val codec: WireCodec<*>?,
        val isOnce: Boolean,
        val timeoutMillis: Long,
        /** Reads the data, and gives the call to make with it. */
        val prepare: (json: String) -> Handler.(BridgeSend) -> Unit,
    )

    private val routes: MutableMap<String, Route<Handler>> = HashMap()
    private val secretKeys: MutableSet<String> = HashSet()
    private val redaction: BridgeRedaction

    init {
        declare()
        redaction = BridgeRedaction(secretKeys)
    }

    /** Names keys under which a secret stands in any message of the bridge, on either platform. */
    public fun hide(vararg keys: String) {
        secretKeys += keys
    }

    /** An event without fields. Any data that comes is ignored. */
    public fun on(
        event: String,
        isOnce: Boolean = false,
        timeoutMillis: Long = Long.MAX_VALUE,
        handle: Handler.(BridgeSend) -> Unit,
    ) {
        routes[event] = Route(null, isOnce, timeoutMillis) { handle }
    }

    /** An event with data. */
    public fun <Data> on(
        event: String,
        codec: WireCodec<Data>,
        isOnce: Boolean = false,
        timeoutMillis: Long = Long.MAX_VALUE,
        handle: Handler.(Data, BridgeSend) -> Unit,
    ) {
        routes[event] = Route(codec, isOnce, timeoutMillis) { json ->
            val data = codec.fromJson(json, BridgeRedaction.HOST_KEYS)
            return@Route { send -> handle(data, send) }
        }
    }

    /** Never throws, not even an `Error`: the hosts would let it reach the main looper. */
    public fun dispatch(envelope: BridgeEnvelope, handler: Handler, connection: BridgeConnection) {
        fun report(code: MessageException.Code, fault: String, cause: Throwable? = null): Unit =
            envelope.fault("event", code, fault, cause).report(connection.onError)

        val isOurs = envelope.component == bridge
        val route = routes[envelope.event]
        connection.record(envelope, MessageSender.WEB) {
            if (isOurs) redaction.ofSend(it, route?.codec) else it.outline
        }
        val send = BridgeSend(envelope, connection, redaction, route?.isOnce == true, route?.timeoutMillis ?: 0)

        if (!isOurs) {
            return report(
                MessageException.Code.UNKNOWN_COMPONENT,
                "was given to the bridge ${Misfit.quoted(bridge)}",
            )
        }
        if (route == null) return report(MessageException.Code.UNKNOWN_EVENT, "is not in the schema")
        val call = runCatching { route.prepare(envelope.jsonData) }
            .getOrElse { return report(MessageException.Code.INVALID_MESSAGE, "doesn't fit", it) }
        runCatching { handler.call(send) }
            .onFailure { report(MessageException.Code.HANDLER_FAILED, "made its handler fail", it) }
    }
}

/** One message from the page. Its replies bear its own id, whatever has come since. */
@InternalUigenApi
public class BridgeSend internal constructor(
    envelope: BridgeEnvelope,
    private val connection: BridgeConnection,
    private val redaction: BridgeRedaction,
    private val isOnce: Boolean,
    timeoutMillis: Long,
) {
    private val id: String = envelope.id
    private val component: String = envelope.component
    private val use: BridgePage.IdUse = connection.page.use(id)
    private val deadline: Deadline = Deadline(timeoutMillis.toDouble())

    /** Only deliveries touch it, and they never overlap. */
    private var isAnswered: Boolean = false

    /** Replies without data. It never throws, on any thread. */
    public fun reply(event: String): Unit = deliver(event, null, Result.success(BridgeEnvelope.NO_DATA))

    /** Replies with data. It never throws, on any thread. */
    public fun <Data> reply(event: String, codec: WireCodec<Data>, data: Data) {
        // It is written at once, since the caller may go on to change a list that it holds.
        deliver(event, codec, runCatching { codec.toCheckedJson(data) })
    }

    private fun deliver(event: String, codec: WireCodec<*>?, json: Result<String>) {
        val reply = BridgeEnvelope(id, component, event, json.getOrDefault(BridgeEnvelope.NO_DATA))
        runCatching { connection.deliver { if (admits(reply, json.exceptionOrNull())) send(reply, codec) } }
            .onFailure { report(reply, MessageException.Code.UNDELIVERABLE, "couldn't be delivered", it) }
    }

    private fun admits(reply: BridgeEnvelope, misfit: Throwable?): Boolean {
        when {
            isOnce && isAnswered ->
                report(reply, MessageException.Code.DUPLICATE_REPLY, "follows the only one that is allowed")

            // The page matches replies by id alone, and would hand this one to the newer message's callback.
            use.isOver -> report(reply, MessageException.Code.LATE_REPLY, "is for an earlier page")

            misfit != null -> report(reply, MessageException.Code.INVALID_MESSAGE, "doesn't fit", misfit)

            else -> return true
        }
        return false
    }

    private fun send(reply: BridgeEnvelope, codec: WireCodec<*>?) {
        isAnswered = true
        deadline.overrun()?.let { report(reply, MessageException.Code.LATE_REPLY, "came $it") }
        connection.record(reply, MessageSender.NATIVE) { redaction.ofReply(it, codec) }
        runCatching { connection.send(reply) }
            .onSuccess { if (!it) report(reply, MessageException.Code.UNDELIVERABLE, "has no page to go to") }
            .onFailure { report(reply, MessageException.Code.UNDELIVERABLE, "couldn't be delivered", it) }
    }

    private fun report(reply: BridgeEnvelope, code: MessageException.Code, fault: String, cause: Throwable? = null) {
        reply.fault("reply", code, fault, cause).report(connection.onError)
    }
}

/**
 * Runs the deliveries of one executor, one at a time and in order. Without it, a reply on the main thread would
 * overtake one that another thread has just posted there.
 */
internal class ReplyQueue {
    private val deliveries: ConcurrentLinkedQueue<Runnable> = ConcurrentLinkedQueue()
    private val isDelivering: AtomicBoolean = AtomicBoolean()

    /** [delivery] must not throw. This throws if the executor refuses it. */
    fun deliver(executor: Executor, delivery: Runnable) {
        deliveries += delivery
        try {
            executor.execute(::runDeliveries)
        } catch (refusal: Throwable) {
            if (deliveries.remove(delivery)) throw refusal
        }
    }

    private fun runDeliveries() {
        // A thread that finds another at work leaves its delivery to that one, and so never waits for the app's code.
        while (deliveries.isNotEmpty() && isDelivering.compareAndSet(false, true)) {
            try {
                deliveries.poll()?.run()
            } finally {
                isDelivering.set(false)
            }
        }
    }
}

"""###

  static let channels: StaticString = ###"""
import java.io.Closeable
import java.util.UUID
import java.util.concurrent.ConcurrentHashMap
import java.util.concurrent.locks.ReentrantLock
import kotlin.coroutines.AbstractCoroutineContextElement
import kotlin.coroutines.CoroutineContext
import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.CoroutineStart
import kotlinx.coroutines.DisposableHandle
import kotlinx.coroutines.Job
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.channels.ReceiveChannel
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.currentCoroutineContext
import kotlinx.coroutines.ensureActive
import kotlinx.coroutines.isActive
import kotlinx.coroutines.launch
import kotlinx.coroutines.withTimeoutOrNull

/**
 * One message from the page, on its way to the channel that it is meant for, which records it.
 *
 * @param anySecrets Those of any channel of the transport, if one has some.
 */
internal class Arrival(private val json: String, private val origin: WebOrigin?, private val anySecrets: Secrets?) {
    private val parsed: Result<WireValue> by lazy(LazyThreadSafetyMode.NONE) {
        runCatching { WireValue.fromJson(json) }
    }

    /** What is no JSON is recorded as text. */
    private val value: WireValue get() = parsed.getOrElse { WireValue.Text(json) }

    /** @param listeners Not empty. */
    fun deliverAmong(listeners: List<Endpoint>) {
        val declared = listeners.filterIsInstance<DeclaredEndpoint>()
        val others = listeners.filterIsInstance<GbgEndpoint>()
        val match = if (declared.isEmpty()) null else RecordMatch.best(value, declared)
        when {
            others.isNotEmpty() && match?.isCertain != true -> deliverEnvelope(others)
            match != null && match.record.fits -> deliverRecord(match, declared)
            else -> refuseRecord(match, declared.first())
        }
    }

    private fun deliverEnvelope(endpoints: List<GbgEndpoint>) {
        val outcome = runCatching { ChannelEnvelope.fromJson(json) }
        val head = outcome.getOrNull() ?: salvagedHead()
        val endpoint = endpoints.find { it.routes.declares(head?.action) } ?: endpoints.first()
        record(endpoint) { EnvelopeRedaction.apply(value, endpoint.routes, anySecrets) }
        outcome.fold(
            onSuccess = { endpoint.receive(it, origin, endpoints) },
            onFailure = { endpoint.refuseMalformed(head, it as? WireException ?: throw it, origin) },
        )
    }

    private fun salvagedHead(): ChannelEnvelope? =
        runCatching { WireDocument.read(json) { EnvelopeReader(it, WireDocument.ROOT).head() } }.getOrNull()

    private fun deliverRecord(match: RecordMatch, endpoints: List<DeclaredEndpoint>) {
        record(match.endpoint) { match.redact(value, anySecrets) }
        match.endpoint.observe(value, MessageSender.WEB)
        match.endpoint.receive(match.record, origin, endpoints)
    }

    private fun refuseRecord(nearest: RecordMatch?, endpoint: Endpoint) {
        record(endpoint) { nearest?.redact(value, anySecrets) ?: if (anySecrets == null) value else value.outline }
        val fault = if (parsed.isSuccess) "fits no template of its envelope" else "can't be read"
        endpoint.report(MessageException.Code.INVALID_MESSAGE, "a message $fault", parsed.exceptionOrNull())
    }

    private fun record(endpoint: Endpoint, redact: () -> WireValue) {
        endpoint.recorder?.record(MessageSender.WEB) { redact().toJson() }
    }
}

/**
 * A request from the page, whose result is a [Success]. Each request has a generated subclass, such as
 * `Journey.CameraCaptureCall`. It may be used from any thread.
 *
 * A handler answers by returning or throwing. To answer from elsewhere, as from an activity's result, it keeps the call
 * and returns [awaitAnswer]. A call takes one final answer; a further one goes to [ChannelHost.onError].
 */
public abstract class ChannelCall<Success>
@InternalUigenApi
constructor(private val request: OpenRequest<Success>) {
    public val action: String get() = request.message.action

    /** The id that the page gave it; for a number, its digits. */
    public val correlationId: String get() = request.message.correlationId

    public val options: ChannelEnvelope.Options get() = request.message.options

    /** The origin of the page that asked. Null where the transport can't tell. */
    public val origin: WebOrigin? get() = request.message.origin

    /** Whether the page still waits for the final answer. */
    public val isPending: Boolean get() = request.isPending

    /** Answers with the result: as the response or, after an acknowledgement, as the completion event. */
    public fun succeed(result: Success): Unit = request.succeed(result)

    /**
     * Answers with an error, and cancels the handler's coroutine.
     *
     * @param error A [ChannelException] or a `CancellationException`. Any other is reported, and reaches the page
     *   as `HANDLER_ERROR`.
     */
    public fun fail(error: Throwable): Unit = request.fail(error)

    /**
     * Waits for [succeed] or [fail], and returns or throws what that was given. It throws a
     * `CancellationException` if the page cancels or goes away.
     */
    public suspend fun awaitAnswer(): Success = request.awaitAnswer()

    @InternalUigenApi
    protected fun <Data> sendAcknowledgement(payload: ChannelPayload<Data>, data: Data): Unit =
        request.acknowledge(payload, data)
}

/** What the answer to `capability.query` says of one capability. */
public data class ChannelCapability(
    /** If false, the capability's requests are answered `unsupported` and never reach the handler. */
    public val isSupported: Boolean = true,
    public val version: String? = "1.0",
    public val permissionState: PermissionState? = null,
) {
    /** Whether the user lets the app use a capability. */
    public enum class PermissionState(public val rawValue: String) {
        GRANTED("granted"),
        DENIED("denied"),
        NOT_DETERMINED("notDetermined"),
        RESTRICTED("restricted"),
        NOT_APPLICABLE("notApplicable"),
    }

    internal fun toValue(): WireValue = objectOf(
        "supported" to WireValue.Bool(isSupported),
        "version" to (version?.let(WireValue::Text) ?: WireValue.Null),
        "permissionState" to permissionState?.let { WireValue.Text(it.rawValue) },
    )
}

/** What a transport may need to know of a channel. */
public class ChannelDescription internal constructor(
    /** The channel's name in the schema. */
    public val name: String,
    /** Null if the channel's `transport` has none for Android. */
    public val route: ChannelRoute?,
)

/** How a channel's messages cross between the page and the app: its `transport` on Android. */
public class ChannelRoute internal constructor(
    /** The names that lead from `window` to the function that the page calls. */
    public val post: List<String>,
    /** Null if the app has nothing to say. */
    public val receiver: Receiver?,
) {
    /** Where the page hears the app. */
    public sealed interface Receiver {
        /** A function that gets each message as an object, and the names that lead to it from `window`. */
        public data class Function(public val path: List<String>) : Receiver

        /** A DOM event that holds the message's text. */
        public data class Event(public val name: String) : Receiver
    }
}

/**
 * A message in GBGBridge's envelope, for a test that plays the page. On the wire, everything from [action] on stands
 * under `payload`.
 */
public data class ChannelEnvelope(
    /** `type` on the wire. */
    public val kind: Kind,
    /** Pairs a response with its request. An event has one of its own. */
    public val correlationId: String,
    public val action: String,
    public val data: WireValue? = null,
    public val status: Status? = null,
    public val error: Failure? = null,
    public val options: Options? = null,
    /** Milliseconds since 1970. */
    public val timestamp: Double = System.currentTimeMillis().toDouble(),
    public val version: String = "1.0",
) : WireEncodable {
    public enum class Kind {
        REQUEST,
        RESPONSE,
        EVENT,
        ;

        public val rawValue: String = name.lowercase()
    }

    public enum class Status {
        SUCCESS,
        ERROR,
        CANCELLED,
        UNSUPPORTED,
        ACKNOWLEDGED,
        ;

        public val rawValue: String = name.lowercase()
    }

    /** What the page is told of a [ChannelException]. */
    public data class Failure(public val code: String, public val message: String, public val recoverable: Boolean) {
        /** It leaves out the message, which may repeat a secret. */
        override fun toString(): String = "Failure(code=$code, recoverable=$recoverable)"
    }

    /** What the page asks of the way that its request is handled. */
    public data class Options(
        /** How many milliseconds the page waits for the first response. */
        public val timeout: Double? = null,
        /** Whether the page has a way of its own, should the app answer `unsupported`. */
        public val fallbackAllowed: Boolean? = null,
    )

    override fun wireCodec(): WireCodec<ChannelEnvelope> = ChannelEnvelope

    /** An envelope doesn't know its schema, so this hides every value of its data, and the error's message. */
    override fun toString(): String = toRedactedJson()

    internal val subject: String get() = subjectOf(kind.rawValue, action)

    /** An error's message may repeat what was sent. */
    internal fun redacted(redactData: (WireValue) -> WireValue): ChannelEnvelope =
        copy(data = data?.let(redactData), error = error?.copy(message = Secrets.PLACEHOLDER))

    internal fun asValue(): WireValue = objectOf(
        "version" to WireValue.Text(version),
        "correlationId" to WireValue.Text(correlationId),
        "type" to WireValue.Text(kind.rawValue),
        "timestamp" to WireValue.Number(timestamp),
        "payload" to
            objectOf(
                "action" to WireValue.Text(action),
                "status" to status?.let { WireValue.Text(it.rawValue) },
                "error" to error?.asValue(),
                "options" to options?.asValue(),
                "data" to data,
            ),
    )

    private fun Failure.asValue(): WireValue = objectOf(
        "code" to WireValue.Text(code),
        "message" to WireValue.Text(message),
        "recoverable" to WireValue.Bool(recoverable),
    )

    private fun Options.asValue(): WireValue = objectOf(
        "timeout" to timeout?.let { WireValue.Number(it) },
        "fallbackAllowed" to fallbackAllowed?.let(WireValue::Bool),
    )

    /** Reads and writes envelopes. */
    public companion object : WireCodec<ChannelEnvelope>() {
        override fun read(document: WireDocument, token: Int): ChannelEnvelope =
            EnvelopeReader(document, token).envelope()

        override fun write(value: ChannelEnvelope, writer: JsonWriter): Unit =
            writer.value((if (writer.isRedacting) value.redacted { it.outline } else value).asValue())

        override fun describe(): Shape = Shape.Undeclared
    }
}

/**
 * The answer to a request that has no result. Throw it from a handler, and the page gets it.
 *
 * Each of a request's declared `errors` has a generated subclass.
 */
public open class ChannelException private constructor(
    /** What the page's code tells failures apart by. For a [number], its digits. */
    public val code: String,
    /** The code, if it is a number. Only a declared envelope can carry one. */
    public val number: Long?,
    message: String?,
    recoverable: Boolean?,
    kind: Kind?,
) : RuntimeException() {
    /** The statuses that tell of a failure in GBGBridge's envelope. */
    public enum class Kind { ERROR, CANCELLED, UNSUPPORTED }

    public constructor(
        code: String,
        message: String? = null,
        recoverable: Boolean? = null,
        kind: Kind? = null,
    ) : this(code, null, message, recoverable, kind)

    /** An error whose code is a number, as JSON-RPC's are. */
    public constructor(number: Long, message: String? = null) : this(number.toString(), number, message, null, null)

    /** For the page's developer. Unless it was given, it is the code. */
    final override val message: String = message ?: code

    /** Unless it was given, the codes `CANCELLED` and `UNSUPPORTED` have their own, and any other is an error. */
    public val kind: Kind = kind ?: Kind.entries.find { it.name == code } ?: Kind.ERROR

    /** Whether trying again may work. Unless it was given, only a cancelled request is recoverable. */
    public val recoverable: Boolean = recoverable ?: (this.kind == Kind.CANCELLED)

    public companion object {
        /** The user, or the app, gave the request up. A [CancellationException] gives this too. */
        public fun cancelled(message: String = "The request was cancelled."): ChannelException =
            ChannelException("CANCELLED", message)

        /** This device or this build can't do what was asked. */
        public fun unsupported(message: String = "The app doesn't support this request."): ChannelException =
            ChannelException("UNSUPPORTED", message)

        internal fun invalidRequest(fault: WireException): ChannelException =
            ChannelException("INVALID_REQUEST", fault.message)

        /** It says nothing of the cause, which is the app's own business and may hold a secret. */
        internal fun handlerFailure(): ChannelException =
            ChannelException("HANDLER_ERROR", "The app failed to handle the request.")

        /** Null for what wasn't meant as an answer. */
        internal fun answering(thrown: Throwable): ChannelException? =
            if (thrown is CancellationException) cancelled() else thrown as? ChannelException
    }
}

/**
 * The app's end of a channel. Each channel has a generated subclass, such as `JourneyHost`.
 *
 * Its handler runs in the scope that it was given, and it closes when that ends. It may be used from any thread.
 */
public abstract class ChannelHost internal constructor(private val endpoint: Endpoint) : Closeable {
    /** The channel that it serves. */
    public val channel: ChannelDescription get() = endpoint.routes.channel

    /** Each capability of the schema, at first as supported. A request for one that isn't is answered `unsupported`. */
    public val capabilities: MutableMap<String, ChannelCapability> get() = endpoint.capabilities

    /** Records the traffic. It starts as the transport's own session of [Recorder.shared]. */
    public var recorder: Recorder? by endpoint::recorder

    /** Sees every well-formed message in both directions, with nothing redacted. It must not block. */
    public var onTraffic: ((message: WireValue, sender: MessageSender) -> Unit)? by endpoint::onTraffic

    /** Hears of each message that is refused, each handler that fails, and each answer that is late or lost. */
    public var onError: (MessageException) -> Unit by endpoint::onError

    /** The requests that still lack their final answer, oldest first. Each is of its generated call type. */
    public val pendingRequests: List<ChannelCall<*>>
        get() = endpoint.lock.withLock { endpoint.openRequests.values.map { it.call } }

    init {
        endpoint.open()
    }

    /** Ends the open requests of both sides, cancels the handler's coroutines, and lets go of the handler. */
    final override fun close(): Unit = endpoint.close()

    @InternalUigenApi
    protected fun <Data> emit(action: String, payload: ChannelPayload<Data>, data: Data) {
        val json = payload.encode(data)
        endpoint.lock.withLock { endpoint.sendEvent(action, json, payload) }
    }
}

/** The host of a channel in GBGBridge's envelope. It also answers `capability.query`. */
public abstract class GbgChannelHost private constructor(endpoint: GbgEndpoint) : ChannelHost(endpoint) {
    @InternalUigenApi
    public constructor(routes: ChannelRoutes, transport: ChannelTransport, scope: CoroutineScope) :
        this(GbgEndpoint(routes, transport, scope))

    /** The app's version, for `capability.query`. It starts as the transport's `appVersion`. */
    public var hostVersion: String by endpoint::hostVersion

    /** Asked at each `capability.query`, since the user may change a permission at any time. Null leaves it as set. */
    public var permissionState: (capability: String) -> ChannelCapability.PermissionState? by endpoint::permissionState
}

/** The host of a channel whose schema declares an `envelope`. It has a method for each request of the app's. */
public abstract class DeclaredChannelHost private constructor(private val endpoint: DeclaredEndpoint) :
    ChannelHost(endpoint) {
    @InternalUigenApi
    public constructor(
        routes: ChannelRoutes,
        envelope: EnvelopeLayout,
        transport: ChannelTransport,
        scope: CoroutineScope,
    ) : this(DeclaredEndpoint(routes, envelope, transport, scope))

    @InternalUigenApi
    protected suspend fun <Data, Success> ask(
        action: String,
        payload: ChannelPayload<Data>,
        data: Data,
        result: ChannelPayload<Success>,
        timeoutMillis: Long,
    ): Success = endpoint.ask(OutgoingRequest(action, payload.encode(data), payload, result), timeoutMillis)
}

/**
 * Takes what a page sends, and hands each message to the host whose channel declares it.
 *
 * It may be used from any thread, and never throws.
 */
public class ChannelInbox {
    internal val lock: ChannelLock = ChannelLock()

    /** The name of the web view's conversation in a log. */
    internal val session: String = newSessionName()

    /** The newest comes first, so that it takes over from an older host of the same channel. */
    private var endpoints: List<Endpoint> = emptyList()
    private var count: Long = 0

    /** Those of a channel that has had a host here. The page may go on sending them once that is closed. */
    internal var anySecrets: Secrets? = null
        private set

    /** Where the channels with declared envelopes are posted to, in the order that they joined. */
    private val posts: MutableList<List<String>?> = mutableListOf()

    /**
     * Takes the JSON of a message.
     *
     * @param postedTo The [ChannelRoute.post] of the function that the page called, if the transport has several.
     * @param origin That of the page, if it is known. Handlers are told it, and answers are bound to it.
     */
    public fun receive(json: String, postedTo: List<String>? = null, origin: WebOrigin? = null): Unit = lock.withLock {
        val listeners = endpoints.filter { postedTo == null || it.routes.channel.route?.post == postedTo }
        if (listeners.isEmpty()) {
            lock.afterUnlock { undeliverable("the page sent a message, but its channel has no open host").report() }
        } else {
            runCatching { Arrival(json, origin, anySecrets).deliverAmong(listeners) }.onFailure {
                listeners.first().report(MessageException.Code.INVALID_MESSAGE, "a message can't be read", it)
            }
        }
    }

    /** Ends the page's open requests and cancels their handlers, and fails the app's. */
    public fun pageDidGoAway(): Unit = lock.withLock { for (endpoint in endpoints) endpoint.pageDidGoAway() }

    /** Passes a fault of the transport to the newest host's [ChannelHost.onError]. */
    public fun report(fault: MessageException): Unit =
        lock.withLock { endpoints.firstOrNull() }?.report(fault) ?: fault.report()

    /** The page counts its ids anew for each function that it posts to, so each is a conversation in a log. */
    internal fun sessionOf(post: List<String>?): String = lock.withLock {
        if (post !in posts) posts += listOf(post)
        val position = posts.indexOf(post)
        if (position == 0) session else "$session/${position + 1}"
    }

    /** The app has one counter for its ids, whatever the channel. */
    internal fun nextNumber(): Long = ++count

    internal fun add(endpoint: Endpoint) {
        endpoints = listOf(endpoint) + endpoints
        anySecrets = endpoint.routes.secrets ?: anySecrets
    }

    internal fun remove(endpoint: Endpoint) {
        endpoints = endpoints - endpoint
    }
}

/** Guards the state of all the channels of one transport, and so keeps their messages and their log in one order. */
internal class ChannelLock {
    private val lock: ReentrantLock = ReentrantLock()
    private var postponed: MutableList<() -> Unit> = mutableListOf()

    fun <T> withLock(action: () -> T): T {
        lock.lock()
        try {
            return action()
        } finally {
            release()
        }
    }

    /**
     * Runs [action] once this thread has let go of the lock. It is for whatever may run the app's code: a dispatcher
     * such as `Main.immediate` resumes a coroutine on the spot.
     */
    fun afterUnlock(action: () -> Unit): Unit = withLock { postponed += action }

    private fun release() {
        if (lock.holdCount > 1 || postponed.isEmpty()) return lock.unlock()
        val due = postponed
        postponed = mutableListOf()
        lock.unlock()
        for (action in due) {
            runCatching(action).onFailure {
                MessageException(MessageException.Code.HANDLER_FAILED, "a coroutine couldn't be run", it).report()
            }
        }
    }
}

/** A request or an event from the page, in whichever envelope it came. */
internal class IncomingCall(
    val kind: ChannelEnvelope.Kind,
    /** A string or a number. */
    val id: WireValue,
    val action: String,
    val data: IncomingData,
    val origin: WebOrigin?,
    val options: ChannelEnvelope.Options = ChannelEnvelope.Options(),
) {
    val correlationId: String get() = id.textOrNull ?: id.toJson()
    val subject: String get() = subjectOf(kind.rawValue, action)
}

/** What the app says to a request, in whichever envelope it goes. */
internal class Answer(
    val data: WireValue? = null,
    /** That of [data]. Null if no schema declares the data. */
    val payload: ChannelPayload<*>? = null,
    val error: ChannelException? = null,
    val isAcknowledgement: Boolean = false,
    /** The action of the event that carries it, if the request has been acknowledged. */
    val completion: String? = null,
)

/**
 * A message of the app's, written and ready to go. Making one throws a [WireException] if it is nested too deep.
 *
 * @param origin If it is set, no page of another may get the message.
 * @param redact Gives the message without these secrets.
 */
internal class OutgoingMessage(
    val subject: String,
    val value: WireValue,
    val origin: WebOrigin?,
    val redact: (Secrets) -> WireValue,
) {
    val json: String = value.toJson()
}

/** Names a message in a fault. */
internal fun subjectOf(kind: String, action: String): String = "the $kind ${Misfit.quoted(action)}"

internal fun undeliverable(summary: String, cause: Throwable? = null): MessageException =
    MessageException(MessageException.Code.UNDELIVERABLE, summary, cause)

/** An object of the members that are there. */
internal fun objectOf(vararg members: Pair<String, WireValue?>): WireValue.Object =
    WireValue.Object(members.mapNotNull { (key, value) -> value?.let { key to it } }.toMap())

internal val WireValue.textOrNull: String? get() = (this as? WireValue.Text)?.value
internal val WireValue.entriesOrNull: Map<String, WireValue>? get() = (this as? WireValue.Object)?.entries

/** How the data of one kind of message is read, written and redacted. */
@InternalUigenApi
public class ChannelPayload<T> private constructor(
    /** Null where no data is declared. */
    private val codec: WireCodec<T>?,
    /** What stands for absent data, if anything does. */
    private val absent: WireValue?,
) {
    /** Throws a [WireException] that points from the root of the message. */
    @Suppress("UNCHECKED_CAST")
    internal fun decode(data: IncomingData): T {
        if (codec == null) return Unit as T
        try {
            val given = data.read()?.takeIf { codec.keepsNull || it != WireValue.Null }
            if (given == null && codec.mayBeAbsent) return null as T
            return codec.fromValue(
                given ?: absent ?: throw WireException(WireException.MISSING_FIELD, "", "data", "none"),
            )
        } catch (fault: WireException) {
            throw fault.prefixed(data.pointer)
        }
    }

    /** Null for no data. Throws a [WireException] for a value out of bounds. */
    internal fun encode(value: T): WireValue? {
        if (codec == null || (value == null && codec.mayBeAbsent)) return null
        return WireValue.fromJson(codec.toCheckedJson(value))
    }

    /** @param hostKeys Those that the envelope adds to the data. */
    internal fun redact(data: WireValue, secrets: Secrets, hostKeys: List<String> = emptyList()): WireValue {
        val shown = secrets.redact(data, codec, hostKeys)
        val keepsKeys = data is WireValue.Object && (codec == null || absent is WireValue.Object)
        // Fields stay fields, as they may lie beside the envelope's own keys.
        return if (keepsKeys && shown !is WireValue.Object) secrets.redact(data, listOf(noKeys), hostKeys) else shown
    }

    private object NoFieldsCodec : WireCodec<Unit>() {
        override fun read(document: WireDocument, token: Int): Unit =
            document.require(token, JsonKind.OBJECT, "an object")

        override fun write(value: Unit, writer: JsonWriter): Unit = writer.value(objectOf())

        override fun describe(): Shape = noKeys
    }

    public companion object {
        private val noKeys: Shape = Shape.Fields { emptyMap() }

        /** No data is sent, and any that comes is ignored. */
        public val NONE: ChannelPayload<Unit> = ChannelPayload(null, null)

        /** A payload that is declared, but has no fields. */
        public val NO_FIELDS: ChannelPayload<Unit> = fields(NoFieldsCodec)

        /** A payload that is made of fields, for which absent data counts as `{}`. */
        public fun <T> fields(codec: WireCodec<T>): ChannelPayload<T> = ChannelPayload(codec, objectOf())

        /** Any other payload, as only a declared envelope has. */
        public fun <T> value(codec: WireCodec<T>, isNullIfAbsent: Boolean = false): ChannelPayload<T> =
            ChannelPayload(codec, WireValue.Null.takeIf { isNullIfAbsent })
    }
}

/**
 * The data of a message, before a payload reads it.
 *
 * @param pointer Where it stands in its message.
 * @param isText Whether it is a string that holds the data's JSON.
 */
internal class IncomingData(private val value: WireValue?, val pointer: String, private val isText: Boolean = false) {
    /** Null if the message has none. */
    fun read(): WireValue? {
        if (!isText) return value
        try {
            return value?.textOrNull?.let(WireValue::fromJson)
        } catch (fault: WireException) {
            if (fault.code != WireException.INVALID_JSON) throw fault
            // The text may hold a secret, so it isn't quoted.
            throw WireException(WireException.INVALID_FORMAT, "", "a string that holds JSON", "other text")
        }
    }
}

/** Why a request of the app's has no result. */
public sealed class ChannelRequestException(message: String) : RuntimeException(message) {
    /** The page has no handler for the request. */
    public class Unsupported : ChannelRequestException("the page doesn't support the request")

    /** No answer came within the timeout. */
    public class TimedOut : ChannelRequestException("the page didn't answer in time")

    /** The page answered with a failure. Each of a request's declared `errors` has a generated subclass. */
    public open class Failed(
        /** A string or a number. Null if the record has none. */
        public val code: WireValue?,
        /** The page's own words. They may repeat a secret, so the exception prints without them. */
        public val pageMessage: String?,
    ) : ChannelRequestException("the page answered with a failure" + code?.let { " of the code $it" }.orEmpty())
}

/**
 * The requests and events of one channel, each with the call of its handler.
 *
 * @param post Null if the channel's `transport` has no route for Android.
 * @param secretKeys Null if the channel has no secrets. One that is a whole payload stands under no key.
 */
@InternalUigenApi
public class ChannelRoutes(
    name: String,
    post: List<String>? = null,
    receiver: ChannelRoute.Receiver? = null,
    secretKeys: Set<String>? = null,
) {
    private val payloads: MutableMap<Pair<ChannelEnvelope.Kind, String>, ChannelPayload<*>> = mutableMapOf()
    private val completions: MutableSet<String> = mutableSetOf()

    internal val channel: ChannelDescription = ChannelDescription(name, post?.let { ChannelRoute(it, receiver) })

    /** Null if it has none. The keys cover what only the other platform has, which a page may send all the same. */
    internal val secrets: Secrets? = secretKeys?.let { Secrets(listOf(Shape.Secret(Shape.Scalar)), it) }
    internal val requests: MutableMap<String, RequestRoute<*, *, *>> = mutableMapOf()
    internal val events: MutableMap<String, EventRoute<*>> = mutableMapOf()

    /** By the action of the app's request and the code, what makes an exception of the page's message. */
    internal val pageErrors: MutableMap<Pair<String, WireValue?>, (String?) -> ChannelRequestException> = mutableMapOf()

    /** @param words Those of its error codes that are spelt like built-in ones, and stay words among numbers. */
    public fun <Data, Success, Call : ChannelCall<Success>> onRequest(
        action: String,
        data: ChannelPayload<Data>,
        result: ChannelPayload<Success>,
        call: (OpenRequest<Success>) -> Call,
        timeoutMillis: Long,
        capability: String = action,
        completion: String? = null,
        words: Set<String> = emptySet(),
        handle: suspend (Data, Call) -> Success,
    ) {
        declareRequest(action, data)
        if (completion != null) completions += completion
        requests[action] = RequestRoute(data, result, call, timeoutMillis, capability, completion, words, handle)
    }

    public fun <Data> onEvent(action: String, data: ChannelPayload<Data>, handle: suspend (Data) -> Unit) {
        declareEvent(action, data)
        events[action] = EventRoute(data, handle)
    }

    /** Makes a request known that the app sends. */
    public fun declareRequest(action: String, data: ChannelPayload<*>) {
        payloads[ChannelEnvelope.Kind.REQUEST to action] = data
    }

    /** Makes a code known with which the page may answer the app's request. */
    public fun declareError(
        action: String,
        code: WireValue,
        make: (pageMessage: String?) -> ChannelRequestException.Failed,
    ) {
        pageErrors[action to code] = make
    }

    /** Makes an event known that only the app sends. */
    public fun declareEvent(action: String, data: ChannelPayload<*>) {
        payloads[ChannelEnvelope.Kind.EVENT to action] = data
    }

    /** Lets go of every function that holds the handler, which may be an activity. */
    internal fun releaseHandler() {
        requests.clear()
        events.clear()
    }

    internal fun payloadOf(kind: ChannelEnvelope.Kind?, action: String?): ChannelPayload<*>? =
        if (kind == null || action == null) null else payloads[kind to action]

    internal fun declares(action: String?): Boolean =
        action in completions || ChannelEnvelope.Kind.entries.any { payloadOf(it, action) != null }

    internal fun declares(call: IncomingCall): Boolean = payloadOf(call.kind, call.action) != null ||
        (call.kind == ChannelEnvelope.Kind.EVENT && call.action in completions)
}

internal class RequestRoute<Data, Success, Call : ChannelCall<Success>>(
    private val data: ChannelPayload<Data>,
    val result: ChannelPayload<Success>,
    private val makeCall: (OpenRequest<Success>) -> Call,
    val timeoutMillis: Long,
    val capability: String,
    val completion: String?,
    val words: Set<String>,
    private val handle: suspend (Data, Call) -> Success,
) {
    /** Reads the data, which may throw a [WireException], and has the handler called with it. */
    fun open(message: IncomingCall, endpoint: Endpoint): OpenRequest<Success> {
        val value = data.decode(message.data)
        val request = OpenRequest(message, this, endpoint)
        val call = makeCall(request)
        request.start(call) { handle(value, call) }
        return request
    }
}

internal class EventRoute<Data>(private val data: ChannelPayload<Data>, private val handle: suspend (Data) -> Unit) {
    /** Reads the data, which may throw a [WireException], and gives the call to make with it. */
    fun open(message: IncomingCall): suspend () -> Unit {
        val value = data.decode(message.data)
        return { handle(value) }
    }
}

/**
 * Carries JSON text between one web view and the hosts of its channels, in any envelope.
 *
 * Hosts call it on whichever thread the app called them, one at a time and in order. They hold the [inbox]'s lock
 * meanwhile, so it must not block, nor take a lock under which it calls the inbox.
 */
public interface ChannelTransport {
    /** Where the transport puts what the page sends. A new `ChannelInbox()` will do; hosts join it by themselves. */
    public val inbox: ChannelInbox

    /** The origin of the page that is shown. The app's requests are bound to it, and no other may answer them. */
    public val pageOrigin: WebOrigin? get() = null

    /** The app's version, with which [GbgChannelHost.hostVersion] starts. */
    public val appVersion: String? get() = null

    /** Starts to listen for a channel's messages. Each host calls it once. */
    public fun connect(channel: ChannelDescription) {}

    /** Passes a message to the page, or throws. */
    public fun send(delivery: ChannelDelivery)
}

/** A message on its way to the page. */
public class ChannelDelivery internal constructor(
    public val json: String,
    public val channel: ChannelDescription,
    /** If it is set, no page of another origin may get the message. */
    public val origin: WebOrigin?,
    private val onFailure: (Throwable) -> Unit,
) {
    /** Tells of a failure that shows only after `send` has returned. A request then fails without waiting. */
    public fun fail(cause: Throwable): Unit = onFailure(cause)
}

/** Speaks the records of a declared `envelope`, in which the app can ask too. */
internal class DeclaredEndpoint(
    routes: ChannelRoutes,
    val envelope: EnvelopeLayout,
    transport: ChannelTransport,
    scope: CoroutineScope,
) : Endpoint(routes, transport, scope, transport.inbox.sessionOf(routes.channel.route?.post)) {
    val outgoing: OutgoingRequests = OutgoingRequests(lock)

    override val canSendFailures: Boolean get() = envelope.appTemplate(RecordTemplate.Kind.FAILURE) != null

    /** Takes the lock itself. */
    suspend fun <Success> ask(request: OutgoingRequest<Success>, timeoutMillis: Long): Success {
        currentCoroutineContext().ensureActive()
        val id = lock.withLock { sendRequest(request) }
        try {
            if (withTimeoutOrNull(timeoutMillis) { request.outcome.join() } == null) {
                lock.withLock { cancel(id, ChannelRequestException.TimedOut()) }
            }
        } catch (cancellation: CancellationException) {
            lock.withLock { cancel(id, cancellation) }
            throw cancellation
        }
        return request.outcome.await().getOrThrow()
    }

    override fun sendEvent(action: String, data: WireValue?, payload: ChannelPayload<*>) {
        val template = templateOf(RecordTemplate.Kind.EVENT)
        val id = if (template.has(RecordTemplate.Placeholder.ID)) nextId() else null
        deliver(messageOf(OutgoingRecord(template, id, action, data), payload, origin = null))
    }

    override fun messageOf(request: IncomingCall, answer: Answer): OutgoingMessage? {
        val error = answer.error
        val kind = if (error == null) RecordTemplate.Kind.SUCCESS else RecordTemplate.Kind.FAILURE
        val template = envelope.appTemplate(kind) ?: return null
        val code = error?.let { envelope.codeOf(it, routes.requests[request.action]?.words.orEmpty()) }
        val record = OutgoingRecord(template, request.id, request.action, answer.data, code, error?.message)
        return messageOf(record, answer.payload, request.origin)
    }

    override fun endRequests() {
        for ((id, request) in outgoing.all) {
            cancel(id, undeliverable("${request.subject} can't be answered: the app closed the channel"))
        }
        super.endRequests()
    }

    override fun pageDidGoAway() {
        outgoing.pageDidGoAway()
        super.pageDidGoAway()
    }

    /**
     * @param record It fits one of this channel's templates.
     * @param neighbours All that listen where it was posted, this one included.
     */
    fun receive(record: IncomingRecord, origin: WebOrigin?, neighbours: List<DeclaredEndpoint>): Unit =
        when (record.template.kind) {
            RecordTemplate.Kind.REQUEST -> receiveRequest(record, origin, neighbours)
            RecordTemplate.Kind.EVENT -> receiveEvent(record, origin)
            RecordTemplate.Kind.CANCEL -> receiveCancel(record, origin)
            RecordTemplate.Kind.SUCCESS, RecordTemplate.Kind.FAILURE -> receiveAnswer(record, origin)
        }

    private fun receiveRequest(record: IncomingRecord, origin: WebOrigin?, neighbours: List<DeclaredEndpoint>) {
        val fault = reportFault(record)
        val id = record.id ?: return
        if (neighbours.any { id in it.openRequests && it.successShape == successShape }) {
            return reportDuplicate(record.subject)
        }
        val call = IncomingCall(ChannelEnvelope.Kind.REQUEST, id, record.action.orEmpty(), record.data, origin)
        if (fault == null) receiveRequest(call) else refuse(call, ChannelException.invalidRequest(fault))
    }

    private fun receiveEvent(record: IncomingRecord, origin: WebOrigin?) {
        if (reportFault(record) != null) return
        val id = record.id ?: WireValue.Null
        receiveEvent(IncomingCall(ChannelEnvelope.Kind.EVENT, id, record.action.orEmpty(), record.data, origin))
    }

    private fun receiveCancel(record: IncomingRecord, origin: WebOrigin?) {
        if (reportFault(record) != null) return
        // One that finds no request has crossed its answer.
        val request = openRequests[record.id] ?: return
        if (mayEnd(record, origin, request.message.origin)) request.cancel()
    }

    private fun receiveAnswer(record: IncomingRecord, origin: WebOrigin?) {
        val id = record.id
        val request = outgoing[id]
        when {
            id == null -> reportFault(record)
            request == null -> reportStrayAnswer(record, id)
            mayEnd(record, origin, request.origin) -> settle(id, request, record)
        }
    }

    private fun settle(id: WireValue, request: OutgoingRequest<*>, answer: IncomingRecord) {
        try {
            (answer.fault ?: answer.faultOfAction(request.action))?.let { throw it }
            if (answer.template.kind == RecordTemplate.Kind.SUCCESS) {
                outgoing.succeed(id, request, answer.data)
            } else {
                outgoing.fail(id, errorIn(answer, request))
            }
        } catch (cause: WireException) {
            val summary = "the answer to ${Misfit.quoted(request.action)} doesn't fit"
            val fault = MessageException(MessageException.Code.INVALID_MESSAGE, summary, cause)
            report(fault)
            outgoing.fail(id, fault)
        }
    }

    private fun errorIn(failure: IncomingRecord, request: OutgoingRequest<*>): ChannelRequestException {
        val code = failure[RecordTemplate.Placeholder.CODE]
        val message = failure[RecordTemplate.Placeholder.MESSAGE]?.textOrNull
        val declared = routes.pageErrors[request.action to code]
        return when {
            declared != null -> declared(message)
            code == envelope.codeOf(ChannelException.unsupported()) -> ChannelRequestException.Unsupported()
            else -> ChannelRequestException.Failed(code, message)
        }
    }

    private fun reportStrayAnswer(answer: IncomingRecord, id: WireValue) {
        if (!outgoing.dropLateAnswer(id)) {
            report(MessageException.Code.DUPLICATE_REPLY, "${answer.subject} has no open request")
        } else if (envelope.appTemplate(RecordTemplate.Kind.CANCEL) == null) {
            // With a `cancel`, it has only crossed that, which is nobody's fault.
            report(MessageException.Code.LATE_REPLY, "${answer.subject} came after its request had ended")
        }
    }

    private fun reportFault(record: IncomingRecord): WireException? = record.fault?.also {
        report(MessageException.Code.INVALID_MESSAGE, "${record.subject} has a faulty envelope", it)
    }

    /** Only a page of the origin that a request is with may end it. */
    private fun mayEnd(record: IncomingRecord, caller: WebOrigin?, owner: WebOrigin?): Boolean {
        if (caller == null || owner == null || caller == owner) return true
        report(undeliverable("${record.subject} was refused: it came from $caller, and its request is with $owner"))
        return false
    }

    /** Channels that answer in the same records share the page's ids. */
    private val successShape: RecordTemplate.Part? get() = envelope.appTemplate(RecordTemplate.Kind.SUCCESS)?.root

    private fun templateOf(kind: RecordTemplate.Kind): RecordTemplate =
        envelope.appTemplate(kind) ?: throw undeliverable("the envelope has no template '${kind.noun}' for the app")

    private fun nextId(): WireValue = envelope.idOf(transport.inbox.nextNumber())

    private fun sendRequest(request: OutgoingRequest<*>): WireValue {
        val template = templateOf(RecordTemplate.Kind.REQUEST)
        val id = nextId()
        request.origin = transport.pageOrigin
        val record = OutgoingRecord(template, id, request.action, request.data)
        val message = messageOf(record, request.payload, request.origin)
        // First, since a transport may have the page's answer before it returns.
        outgoing[id] = request
        try {
            deliver(message) { outgoing.giveUp(id, it) }
        } catch (fault: MessageException) {
            outgoing.fail(id, fault)
        }
        return id
    }

    /** Fails a request of the app's, and tells the page if the envelope has a way to. */
    private fun cancel(id: WireValue, error: Throwable) {
        val request = outgoing.giveUp(id, error) ?: return
        val template = envelope.appTemplate(RecordTemplate.Kind.CANCEL) ?: return
        deliverOrReport(messageOf(OutgoingRecord(template, id, request.action), payload = null, request.origin))
    }

    private fun messageOf(record: OutgoingRecord, payload: ChannelPayload<*>?, origin: WebOrigin?): OutgoingMessage {
        val value = record.toValue()
        return OutgoingMessage(record.subject, value, origin) { secrets ->
            RecordRedaction(payload ?: ChannelPayload.NONE, secrets).apply(value, record.template.root)
        }
    }
}

/**
 * What a host does in any envelope: it routes calls to the handler, keeps their requests, records and delivers.
 *
 * It stands apart from [ChannelHost] so that none of its names meets a generated one. But for [open] and [close], its
 * callers hold [lock].
 */
internal abstract class Endpoint(
    val routes: ChannelRoutes,
    protected val transport: ChannelTransport,
    private val scope: CoroutineScope,
    session: String,
) {
    val lock: ChannelLock = transport.inbox.lock
    val runner: HandlerRunner = HandlerRunner(scope, lock, ::close)

    /** Oldest first. */
    val openRequests: MutableMap<WireValue, OpenRequest<*>> = LinkedHashMap()

    val capabilities: MutableMap<String, ChannelCapability> =
        routes.requests.values.associateTo(ConcurrentHashMap()) { it.capability to ChannelCapability() }

    @Volatile
    var recorder: Recorder? = Recorder.shared?.newSession(session)

    @Volatile
    var onTraffic: ((WireValue, MessageSender) -> Unit)? = null

    @Volatile
    var onError: (MessageException) -> Unit = { MessageException.hook(it) }

    private var isClosed: Boolean = false
    private var scopeWatch: DisposableHandle? = null

    /** Whether the envelope has a record for an error. */
    open val canSendFailures: Boolean get() = true

    /** Throws a [MessageException] if it can't be delivered, and a [WireException] if it is too deep. */
    abstract fun sendEvent(action: String, data: WireValue?, payload: ChannelPayload<*>)

    /** Null if the envelope has no record for such an answer. */
    abstract fun messageOf(request: IncomingCall, answer: Answer): OutgoingMessage?

    fun open(): Unit = lock.withLock {
        transport.inbox.add(this)
        // Nobody gets a host whose constructor throws, so nobody else could close it.
        runCatching { transport.connect(routes.channel) }.onFailure { close() }.getOrThrow()
        scopeWatch = scope.coroutineContext[Job]?.invokeOnCompletion { close() }
    }

    fun close(): Unit = lock.withLock {
        // First, since a transport may have the page's next request before it returns.
        transport.inbox.remove(this)
        endRequests()
        isClosed = true
        runner.cancelAll()
        routes.releaseHandler()
        scopeWatch?.dispose()
    }

    protected open fun endRequests() {
        for (request in openRequests.values.toList()) {
            if (request.isPending) request.fail(ChannelException.cancelled("The app closed the channel."))
        }
    }

    open fun pageDidGoAway() {
        for (request in openRequests.values.toList()) request.abandon()
    }

    protected fun receiveRequest(call: IncomingCall) {
        val route = routes.requests[call.action]
        if (route == null) {
            reportUnexpected(call)
            return refuse(call, ChannelException.unsupported("The app doesn't know this action."))
        }
        if (capabilities[route.capability]?.isSupported != true) return refuse(call, ChannelException.unsupported())
        try {
            openRequests[call.id] = route.open(call, this)
        } catch (fault: WireException) {
            report(MessageException.Code.INVALID_MESSAGE, "${call.subject} doesn't fit", fault)
            refuse(call, ChannelException.invalidRequest(fault))
        }
    }

    protected fun receiveEvent(call: IncomingCall) {
        val route = routes.events[call.action] ?: return reportUnexpected(call)
        val handle =
            try {
                route.open(call)
            } catch (fault: WireException) {
                return report(MessageException.Code.INVALID_MESSAGE, "${call.subject} doesn't fit", fault)
            }
        runner.start(call.origin) {
            val thrown = runCatching { coroutineScope { handle() } }.exceptionOrNull()
            if (thrown != null && (thrown !is CancellationException || currentCoroutineContext().isActive)) {
                report(MessageException.Code.HANDLER_FAILED, "${call.subject} made its handler fail", thrown)
            }
        }
    }

    protected fun refuse(request: IncomingCall, error: ChannelException): Unit =
        deliverOrReport(messageOf(request, Answer(error = error)))

    fun deliverOrReport(message: OutgoingMessage?) {
        try {
            if (message != null) deliver(message)
        } catch (fault: MessageException) {
            report(fault)
        }
    }

    /**
     * Records a message and hands it to the transport, or throws a [MessageException].
     *
     * @param onFailure Hears of a failure that shows only later.
     */
    protected fun deliver(message: OutgoingMessage, onFailure: (MessageException) -> Unit = ::report) {
        val subject = message.subject
        if (isClosed) throw undeliverable("$subject has a closed host")
        val lost = { cause: Throwable -> undeliverable("$subject couldn't be delivered", cause) }
        // First, since a transport may have the page's answer before it returns.
        recorder?.record(MessageSender.NATIVE) { routes.secrets?.let(message.redact)?.toJson() ?: message.json }
        observe(message.value, MessageSender.NATIVE)
        val delivery = ChannelDelivery(message.json, routes.channel, message.origin) { cause ->
            lock.withLock { onFailure(lost(cause)) }
        }
        runCatching { transport.send(delivery) }.onFailure { throw lost(it) }
    }

    fun observe(message: WireValue, sender: MessageSender) {
        runCatching { onTraffic?.invoke(message, sender) }
            .onFailure { report(MessageException.Code.HANDLER_FAILED, "a message made onTraffic fail", it) }
    }

    /** Such a request gets no answer, which would be taken for that of the first. */
    protected fun reportDuplicate(subject: String): Unit =
        report(MessageException.Code.DUPLICATE_REQUEST, "$subject has the id of one that is still open")

    private fun reportUnexpected(call: IncomingCall) {
        if (routes.declares(call)) {
            report(
                MessageException.Code.WRONG_DIRECTION,
                "${call.subject} came from the page, but is the app's to send",
            )
        } else {
            report(MessageException.Code.UNKNOWN_ACTION, "${call.subject} is not in the schema")
        }
    }

    fun report(code: MessageException.Code, summary: String, cause: Throwable? = null): Unit =
        report(MessageException(code, summary, cause))

    fun report(fault: MessageException): Unit = lock.afterUnlock { fault.report(onError) }
}

/**
 * How a channel's records look, where its schema declares that.
 *
 * @param templates At most one of each kind for each side.
 * @param hasNumericIds Whether the app's ids are numbers. The page's may be of either kind.
 * @param failureNumbers What stands for each built-in code, in a channel whose codes are numbers.
 */
@InternalUigenApi
public class EnvelopeLayout(
    private val templates: List<RecordTemplate>,
    private val hasNumericIds: Boolean = false,
    private val failureNumbers: Map<String, Long> = emptyMap(),
) {
    internal val pageTemplates: List<RecordTemplate> = templates.filter { it.sender != MessageSender.NATIVE }

    internal fun appTemplate(kind: RecordTemplate.Kind): RecordTemplate? =
        templates.find { it.kind == kind && it.sender != MessageSender.WEB }

    internal fun idOf(count: Long): WireValue =
        if (hasNumericIds) WireValue.Number(count.toDouble()) else WireValue.Text(count.toString())

    /** An error's code on the wire. [words] are those of the request's own codes that are spelt like built-in ones. */
    internal fun codeOf(error: ChannelException, words: Set<String> = emptySet()): WireValue {
        val number = error.number ?: failureNumbers[error.code].takeUnless { error.code in words }
        return if (number == null) WireValue.Text(error.code) else WireValue.Number(number.toDouble())
    }
}

/** Reads the object at [token] as a part of GBGBridge's envelope. Its faults are [Misfit]s. */
internal class EnvelopeReader(private val document: WireDocument, private val token: Int) {
    fun envelope(): ChannelEnvelope {
        val version = required("version", Codecs.string)
        val correlationId = required("correlationId", Codecs.string)
        val kind = kind()
        val timestamp = required("timestamp", Codecs.double)
        val payload = payload()
        return ChannelEnvelope(
            kind = kind,
            correlationId = correlationId,
            action = payload.required("action", Codecs.string),
            status = payload.child("status")?.word(ChannelEnvelope.Status.entries) { it.rawValue },
            error = payload.child("error")?.failure(),
            options = payload.child("options")?.options(),
            data = payload.child("data")?.data(),
            timestamp = timestamp,
            version = version,
        )
    }

    /** As much of a malformed envelope as it takes to answer it. */
    fun head(): ChannelEnvelope =
        ChannelEnvelope(kind(), required("correlationId", Codecs.string), payload().required("action", Codecs.string))

    private fun kind(): ChannelEnvelope.Kind =
        EnvelopeReader(document, document.required(token, "type")).word(ChannelEnvelope.Kind.entries) { it.rawValue }

    private fun payload(): EnvelopeReader = EnvelopeReader(document, document.required(token, "payload"))

    private fun failure(): ChannelEnvelope.Failure = ChannelEnvelope.Failure(
        required("code", Codecs.string),
        required("message", Codecs.string),
        required("recoverable", Codecs.bool),
    )

    private fun options(): ChannelEnvelope.Options {
        document.require(token, JsonKind.OBJECT, "an object")
        return ChannelEnvelope.Options(
            child("timeout")?.read(Codecs.double),
            child("fallbackAllowed")?.read(Codecs.bool),
        )
    }

    private fun data(): WireValue {
        document.require(token, JsonKind.OBJECT, "an object")
        return read(Codecs.any)
    }

    private fun <T> word(choices: List<T>, spelling: (T) -> String): T {
        val word = read(Codecs.string)
        return choices.find { spelling(it) == word } ?: throw document.misfit(
            token,
            WireException.UNKNOWN_VALUE,
            choices.joinToString(prefix = "one of ") { Misfit.quoted(spelling(it)) },
        )
    }

    private fun <T> read(codec: WireCodec<T>): T = codec.read(document, token)

    private fun <T> required(key: String, codec: WireCodec<T>): T = codec.read(document, document.required(token, key))

    /** Null for one that is absent or `null`. */
    private fun child(key: String): EnvelopeReader? = document
        .member(token, key)
        .takeUnless { it == WireDocument.NONE || document.isNull(it) }
        ?.let { EnvelopeReader(document, it) }
}

/** Hides the secrets in what a page sends in GBGBridge's envelope, however malformed it is. */
internal object EnvelopeRedaction {
    /** @param anySecrets Those of any channel of the transport, for which an undeclared message may be meant. */
    fun apply(message: WireValue, routes: ChannelRoutes, anySecrets: Secrets?): WireValue {
        val kind = ChannelEnvelope.Kind.entries.find { it.rawValue == message["type"]?.textOrNull }
        val declared = routes.payloadOf(kind, message["payload"]?.get("action")?.textOrNull)
        val secrets = routes.secrets ?: anySecrets.takeIf { declared == null } ?: return message
        return showing(message, "version", "correlationId", "type", "timestamp") { key, value ->
            if (key == "payload") apply(value, declared ?: ChannelPayload.NONE, secrets) else value.redacted
        }
    }

    private fun apply(payload: WireValue, data: ChannelPayload<*>, secrets: Secrets): WireValue =
        showing(payload, "action", "status") { key, value ->
            when (key) {
                "data" -> data.redact(value, secrets)
                "options" -> showing(value, "timeout", "fallbackAllowed")
                "error" -> showing(value, "code", "recoverable")
                else -> value.redacted
            }
        }

    /** An object with the scalars under [keys] in clear. A container there is emptied, which keeps it a fault. */
    private fun showing(
        owner: WireValue,
        vararg keys: String,
        other: (key: String, value: WireValue) -> WireValue = { _, value -> value.redacted },
    ): WireValue {
        val entries = owner.entriesOrNull ?: return owner.redacted
        return WireValue.Object(
            entries.mapValues { (key, value) ->
                when {
                    key !in keys -> other(key, value)
                    value is WireValue.Array -> WireValue.Array(emptyList())
                    value is WireValue.Object -> objectOf()
                    else -> value
                }
            },
        )
    }
}

/** Speaks GBGBridge's envelope, with its acknowledgements, completions and capabilities. */
internal class GbgEndpoint(routes: ChannelRoutes, transport: ChannelTransport, scope: CoroutineScope) :
    Endpoint(routes, transport, scope, transport.inbox.session) {
    @Volatile
    var hostVersion: String = transport.appVersion ?: "1.0"

    @Volatile
    var permissionState: (String) -> ChannelCapability.PermissionState? = { null }

    override fun sendEvent(action: String, data: WireValue?, payload: ChannelPayload<*>): Unit =
        deliver(messageOf(event(action, data ?: objectOf()), payload, origin = null))

    override fun messageOf(request: IncomingCall, answer: Answer): OutgoingMessage {
        val status = statusOf(answer)
        val failure = answer.error?.let { ChannelEnvelope.Failure(it.code, it.message, it.recoverable) }
        val envelope = if (answer.completion == null) {
            val kind = ChannelEnvelope.Kind.RESPONSE
            ChannelEnvelope(kind, request.correlationId, request.action, answer.data, status, failure)
        } else {
            val data = WireValue.Object(mapOf(COMPLETED_ID to request.id) + answer.data?.entriesOrNull.orEmpty())
            event(answer.completion, data).copy(status = status.takeIf { failure != null }, error = failure)
        }
        return messageOf(envelope, answer.payload, request.origin)
    }

    /** @param neighbours All that listen where it was posted, this one included. */
    fun receive(envelope: ChannelEnvelope, origin: WebOrigin?, neighbours: List<GbgEndpoint>) {
        observe(envelope.asValue(), MessageSender.WEB)
        val call = callOf(envelope, origin)
        when {
            call.kind == ChannelEnvelope.Kind.EVENT -> receiveEvent(call)

            call.kind == ChannelEnvelope.Kind.RESPONSE ->
                report(MessageException.Code.WRONG_DIRECTION, "${call.subject} came from the page, which only asks")

            neighbours.any { call.id in it.openRequests } -> reportDuplicate(call.subject)

            call.action == CAPABILITY_QUERY -> deliverOrReport(messageOf(call, Answer(capabilitiesOf(neighbours))))

            else -> receiveRequest(call)
        }
    }

    /** Reports a message that is no envelope, and answers it if its [head] shows which request it meant to be. */
    fun refuseMalformed(head: ChannelEnvelope?, fault: WireException, origin: WebOrigin?) {
        // What stands in the place of an object may be the data, and meant for any channel.
        val isHidden = transport.inbox.anySecrets != null && fault.code == WireException.WRONG_TYPE
        val shown = if (isHidden) WireException(fault.code, fault.pointer, fault.expected, "another type") else fault
        report(MessageException.Code.INVALID_MESSAGE, "${head?.subject ?: "a message"} has a faulty envelope", shown)
        if (head?.kind != ChannelEnvelope.Kind.REQUEST) return
        val call = callOf(head, origin)
        if (call.id !in openRequests) refuse(call, ChannelException.invalidRequest(shown))
    }

    private fun callOf(envelope: ChannelEnvelope, origin: WebOrigin?): IncomingCall = IncomingCall(
        envelope.kind,
        WireValue.Text(envelope.correlationId),
        envelope.action,
        IncomingData(envelope.data, "/payload/data"),
        origin,
        envelope.options ?: ChannelEnvelope.Options(),
    )

    private fun capabilitiesOf(neighbours: List<GbgEndpoint>): WireValue {
        val all = neighbours.asReversed().flatMap { it.currentCapabilities() }.toMap().toSortedMap()
        return objectOf(
            "environment" to WireValue.Text("android"),
            "hostVersion" to WireValue.Text(hostVersion),
            "capabilities" to WireValue.Object(all),
        )
    }

    private fun currentCapabilities(): List<Pair<String, WireValue>> = capabilities.map { (key, capability) ->
        val state =
            runCatching { permissionState(key) }
                .onFailure { report(MessageException.Code.HANDLER_FAILED, "a query made permissionState fail", it) }
                .getOrNull()
        key to capability.copy(permissionState = state ?: capability.permissionState).toValue()
    }

    private fun event(action: String, data: WireValue): ChannelEnvelope =
        ChannelEnvelope(ChannelEnvelope.Kind.EVENT, "android-event-${UUID.randomUUID()}", action, data)

    private fun statusOf(answer: Answer): ChannelEnvelope.Status = when (answer.error?.kind) {
        ChannelException.Kind.ERROR -> ChannelEnvelope.Status.ERROR
        ChannelException.Kind.CANCELLED -> ChannelEnvelope.Status.CANCELLED
        ChannelException.Kind.UNSUPPORTED -> ChannelEnvelope.Status.UNSUPPORTED
        null -> if (answer.isAcknowledgement) ChannelEnvelope.Status.ACKNOWLEDGED else ChannelEnvelope.Status.SUCCESS
    }

    /** @param payload Null for the capabilities, which no schema declares and which hold nothing of the page's. */
    private fun messageOf(envelope: ChannelEnvelope, payload: ChannelPayload<*>?, origin: WebOrigin?): OutgoingMessage =
        OutgoingMessage(envelope.subject, envelope.asValue(), origin) { secrets ->
            envelope.redacted { payload?.redact(it, secrets, listOf(COMPLETED_ID)) ?: it }.asValue()
        }

    private companion object {
        const val CAPABILITY_QUERY: String = "capability.query"

        /** What a completion event has in its data beside the result. */
        const val COMPLETED_ID: String = "correlationId"
    }
}

/**
 * Runs a host's handlers as children of the app's scope. They start in order, whatever its dispatcher, and then run
 * side by side. An idle runner has no coroutine, so it keeps no scope from completing.
 *
 * Its caller holds [lock].
 */
internal class HandlerRunner(
    private val scope: CoroutineScope,
    private val lock: ChannelLock,
    private val onScopeCancelled: () -> Unit,
) {
    private val waiting: ArrayDeque<() -> Unit> = ArrayDeque()
    private val jobs: MutableSet<Job> = mutableSetOf()
    private var isStarting: Boolean = false

    /** [handler] must not throw. It never starts if the job is cancelled before its turn. */
    fun start(origin: WebOrigin?, handler: suspend () -> Unit): Job {
        val job = Job(scope.coroutineContext[Job])
        jobs += job
        job.invokeOnCompletion { lock.withLock { jobs -= job } }
        waiting.addLast {
            if (job.isActive) scope.launch(job + CallerOrigin(origin), CoroutineStart.UNDISPATCHED) { handler() }
            job.complete()
        }
        if (!isStarting) lock.afterUnlock(::startWaiting)
        isStarting = true
        return job
    }

    fun cancelAll() {
        val cancelled = jobs.toList()
        waiting.clear()
        lock.afterUnlock { for (job in cancelled) job.cancel() }
    }

    private fun startWaiting() {
        scope
            .launch { for (start in generateSequence(::takeWaiting)) start() }
            .invokeOnCompletion { cause -> if (cause != null) onScopeCancelled() }
    }

    private fun takeWaiting(): (() -> Unit)? =
        lock.withLock { waiting.removeFirstOrNull().also { isStarting = it != null } }
}

/** A transport with no web view, for tests: the caller plays the page, in JSON text. */
public class InMemoryTransport : ChannelTransport {
    private val outbox: Channel<String> = Channel(Channel.UNLIMITED)

    override val inbox: ChannelInbox = ChannelInbox()

    /** The JSON of each message that the app has sent, in order. */
    public val sent: ReceiveChannel<String> get() = outbox

    /** Whether a page is there. Setting it to false ends the open requests, and nothing is sent until it is true. */
    @Volatile
    public var isPageOpen: Boolean = true
        set(value) {
            field = value
            if (!value) inbox.pageDidGoAway()
        }

    /** Gives the app the JSON of a message, as the page would. */
    public fun receive(json: String): Unit = inbox.receive(json)

    override fun send(delivery: ChannelDelivery) {
        if (!isPageOpen) throw undeliverable("the page has gone away")
        outbox.trySend(delivery.json).getOrThrow()
    }
}

/** A record from the page, held against one template. */
internal class IncomingRecord(json: WireValue, val template: RecordTemplate) {
    private class Place(val value: WireValue?, val pointer: String)

    private val places: MutableMap<RecordTemplate.Placeholder, Place> = mutableMapOf()
    private var leafCount: Int = 0
    private var presentCount: Int = 0
    private var nonNullCount: Int = 0

    /** Whether it has each constant, and each placeholder that the template requires. */
    var fits: Boolean = true
        private set

    /** How many of the template's constants it has. */
    var constantCount: Int = 0
        private set

    init {
        read(json, template.root, pointer = "")
    }

    /** Null too if it is of the wrong type. */
    val id: WireValue? get() = this[RecordTemplate.Placeholder.ID]?.takeIf(::isTextOrNumber)
    val action: String? get() = this[RecordTemplate.Placeholder.ACTION]?.textOrNull

    val data: IncomingData
        get() {
            val text = places[RecordTemplate.Placeholder.JSON]
            val place = text ?: places[RecordTemplate.Placeholder.DATA]
            return IncomingData(place?.value, place?.pointer.orEmpty(), isText = text != null)
        }

    /** Of the first placeholder that holds a value of the wrong type. The value may be a secret, so it isn't quoted. */
    val fault: WireException?
        get() =
            RecordTemplate.Placeholder.entries.firstNotNullOfOrNull { placeholder ->
                this[placeholder]?.let { unmetExpectation(placeholder, it) }?.let { expected ->
                    WireException(
                        WireException.WRONG_TYPE,
                        places.getValue(placeholder).pointer,
                        expected,
                        "another type",
                    )
                }
            }

    /** Names the record in a fault. */
    val subject: String
        get() {
            val kind = template.kind
            if (kind.callKind != null) return action?.let { subjectOf(kind.noun, it) } ?: "the ${kind.noun}"
            val request = id?.let { "the id " + (it.textOrNull?.let(Misfit::quoted) ?: it.toJson()) } ?: "a request"
            return if (kind == RecordTemplate.Kind.CANCEL) "the cancellation of $request" else "the answer to $request"
        }

    /** What stands in a placeholder. A `null` counts as absent. */
    operator fun get(placeholder: RecordTemplate.Placeholder): WireValue? =
        places[placeholder]?.value?.takeIf { it != WireValue.Null }

    /** For an answer that repeats an action, which must be its request's. */
    fun faultOfAction(expected: String): WireException? = action?.takeIf { it != expected }?.let {
        WireException(WireException.UNKNOWN_VALUE, "", "the action of its request", Misfit.quoted(it))
    }

    private fun read(value: WireValue?, part: RecordTemplate.Part, pointer: String) {
        when (part) {
            is RecordTemplate.Members -> {
                for ((key, member) in part.parts) read(value?.get(key), member, pointer + Misfit.pointerStep(key))
                if (!part.spreads) return
                val fields = WireValue.Object(value?.entriesOrNull.orEmpty() - part.parts.keys)
                places[RecordTemplate.Placeholder.DATA] = Place(fields, pointer)
            }

            is RecordTemplate.Items -> {
                val items = (value as? WireValue.Array)?.items.orEmpty()
                part.parts.forEachIndexed { index, item -> read(items.getOrNull(index), item, "$pointer/$index") }
            }

            is RecordTemplate.Constant -> {
                count(value)
                if (value == part.value) constantCount++ else fits = false
            }

            is RecordTemplate.Placeholder -> {
                count(value)
                places[part] = Place(value, pointer)
                if (template.requires(part) && this[part] == null) fits = false
            }
        }
    }

    private fun count(leaf: WireValue?) {
        leafCount++
        if (leaf != null) presentCount++
        if (leaf != null && leaf != WireValue.Null) nonNullCount++
    }

    private fun unmetExpectation(placeholder: RecordTemplate.Placeholder, value: WireValue): String? =
        when (placeholder) {
            RecordTemplate.Placeholder.ID, RecordTemplate.Placeholder.CODE ->
                "a string or a number".takeUnless { isTextOrNumber(value) }

            RecordTemplate.Placeholder.ACTION, RecordTemplate.Placeholder.MESSAGE ->
                "a string".takeUnless { value is WireValue.Text }

            RecordTemplate.Placeholder.JSON -> "a string that holds JSON".takeIf { hasData && value !is WireValue.Text }

            RecordTemplate.Placeholder.TIME -> "a number".takeUnless { value is WireValue.Number }

            RecordTemplate.Placeholder.DATA -> null
        }

    private val hasData: Boolean
        get() = template.kind != RecordTemplate.Kind.FAILURE && template.kind != RecordTemplate.Kind.CANCEL

    private fun isTextOrNumber(value: WireValue): Boolean = value is WireValue.Text || value is WireValue.Number

    companion object {
        /** Of the templates that a record fits, the first in this order wins. */
        val bestFirst: Comparator<IncomingRecord> =
            compareBy({
                -it.constantCount
            }, { -it.nonNullCount }, { -it.presentCount }, { it.leafCount }, { it.template.kind })
    }
}

/** The state of a request from the page, from its arrival to its final answer. A [ChannelCall] is its public face. */
@InternalUigenApi
public class OpenRequest<Success> internal constructor(
    internal val message: IncomingCall,
    private val route: RequestRoute<*, Success, *>,
    private val endpoint: Endpoint,
) {
    private enum class State {
        OPEN,

        /** The result is still due, as the completion event. */
        ACKNOWLEDGED,
        ANSWERED,

        /** The page went away. */
        ABANDONED,

        /** The page gave it up. */
        CANCELLED,
    }

    private val lock: ChannelLock = endpoint.lock
    private val deadline: Deadline = Deadline(message.options.timeout ?: route.timeoutMillis.toDouble())
    private val outcome: CompletableDeferred<Result<Success>> = CompletableDeferred()
    private var job: Job? = null
    private var hasFailed: Boolean = false

    @Volatile
    private var state: State = State.OPEN

    /** Whether what the handler returns is no answer: it has awaited one, or an acknowledgement was the final one. */
    @Volatile
    private var ignoresReturn: Boolean = false

    internal lateinit var call: ChannelCall<Success>
        private set

    internal val isPending: Boolean get() = state == State.OPEN || state == State.ACKNOWLEDGED

    /** The action of the event that must carry the outcome, once the request has been acknowledged. */
    private val dueCompletion: String? get() = route.completion.takeIf { state == State.ACKNOWLEDGED }

    internal fun start(call: ChannelCall<Success>, handle: suspend () -> Success) {
        this.call = call
        job = endpoint.runner.start(message.origin) { if (isPending) runHandler(handle) }
    }

    internal fun succeed(result: Success): Unit = answer {
        write({ Answer(route.result.encode(result), route.result, completion = dueCompletion) }) { answer ->
            finish(Result.success(result), answer)
        }
    }

    internal fun fail(error: Throwable): Unit = answer {
        val meant = ChannelException.answering(error)
        if (meant == null) {
            report(MessageException.Code.HANDLER_FAILED, "made its handler fail", error)
        } else if (!endpoint.canSendFailures) {
            report(MessageException.Code.HANDLER_FAILED, "failed, and its envelope has no 'failure'", error)
        }
        finishWith(error, meant ?: ChannelException.handlerFailure())
    }

    internal fun <Data> acknowledge(payload: ChannelPayload<Data>, value: Data): Unit = answer {
        if (state != State.OPEN) {
            return@answer report(MessageException.Code.DUPLICATE_REPLY, "was acknowledged twice")
        }
        write({ Answer(payload.encode(value), payload, isAcknowledgement = true) }) { answer ->
            if (route.completion == null) {
                ignoresReturn = true
                finish(Result.failure(CancellationException("the acknowledgement was the answer")), answer)
            } else {
                checkDeadline()
                state = State.ACKNOWLEDGED
                endpoint.deliverOrReport(answer)
            }
        }
    }

    internal suspend fun awaitAnswer(): Success = outcome.await().also { ignoresReturn = true }.getOrThrow()

    internal fun abandon() {
        stop(State.ABANDONED, "its page went away")
        report(MessageException.Code.UNDELIVERABLE, "can't be answered: its page went away")
    }

    /** Ends it at the page's wish. Whatever the handler still answers is dropped in silence. */
    internal fun cancel(): Unit = stop(State.CANCELLED, "the page cancelled the request")

    private suspend fun runHandler(handle: suspend () -> Success) {
        // In a scope of its own, so that the failure of a coroutine that the handler starts ends here too.
        runCatching {
            coroutineScope {
                val result = handle()
                lock.withLock { if (isPending || !ignoresReturn) succeed(result) }
            }
        }.onFailure { thrown -> lock.withLock { handlerThrew(thrown) } }
    }

    private fun handlerThrew(thrown: Throwable) {
        if (isPending) return fail(thrown)
        // A request that has already failed cancels its handler, which is then expected to throw.
        if (hasFailed || thrown is CancellationException) return
        report(MessageException.Code.HANDLER_FAILED, "made its handler fail after it was answered", thrown)
    }

    /** Runs [give] if the page still waits. */
    private fun answer(give: () -> Unit): Unit = lock.withLock {
        when (state) {
            State.OPEN, State.ACKNOWLEDGED -> give()
            State.ANSWERED -> report(MessageException.Code.DUPLICATE_REPLY, "was answered again")
            State.ABANDONED -> report(MessageException.Code.LATE_REPLY, "was answered after its page had gone away")
            State.CANCELLED -> Unit
        }
    }

    /** Passes the written answer to [send]. If it doesn't fit its type or its envelope, the request fails instead. */
    private fun write(answer: () -> Answer, send: (OutgoingMessage?) -> Unit) {
        runCatching { endpoint.messageOf(message, answer()) }.fold(send) { fault ->
            report(MessageException.Code.INVALID_MESSAGE, "has an answer that doesn't fit", fault)
            finishWith(fault, ChannelException.handlerFailure())
        }
    }

    private fun finishWith(cause: Throwable, error: ChannelException) {
        finish(Result.failure(cause), endpoint.messageOf(message, Answer(error = error, completion = dueCompletion)))
        cancelHandler("the request has failed")
    }

    private fun finish(result: Result<Success>, answer: OutgoingMessage?) {
        if (state == State.OPEN) checkDeadline()
        end(State.ANSWERED, result)
        endpoint.deliverOrReport(answer)
    }

    /** It holds for the first response only. */
    private fun checkDeadline() {
        deadline.overrun()?.let { report(MessageException.Code.LATE_REPLY, "was answered $it") }
    }

    /** Ends it without an answer. */
    private fun stop(state: State, reason: String) {
        end(state, Result.failure(CancellationException(reason)))
        cancelHandler(reason)
    }

    private fun end(state: State, result: Result<Success>) {
        this.state = state
        endpoint.openRequests.remove(message.id)
        lock.afterUnlock { outcome.complete(result) }
    }

    private fun cancelHandler(reason: String) {
        hasFailed = true
        lock.afterUnlock { job?.cancel(CancellationException(reason)) }
    }

    private fun report(code: MessageException.Code, fault: String, cause: Throwable? = null): Unit =
        endpoint.report(code, "${message.subject} $fault", cause)
}

/** What the app puts into the placeholders of a template. */
internal class OutgoingRecord(
    val template: RecordTemplate,
    private val id: WireValue?,
    private val action: String,
    private val data: WireValue? = null,
    private val code: WireValue? = null,
    private val message: String? = null,
) {
    val subject: String get() = subjectOf(template.kind.noun, action)

    /** What is absent is left out, but is `null` in a list, and as the `$data` of a success. */
    fun toValue(): WireValue = valueOf(template.root) ?: objectOf()

    private fun valueOf(part: RecordTemplate.Part): WireValue? = when (part) {
        is RecordTemplate.Constant -> part.value
        is RecordTemplate.Items -> WireValue.Array(part.parts.map { valueOf(it) ?: WireValue.Null })
        is RecordTemplate.Members -> valueOf(part)
        RecordTemplate.Placeholder.ID -> id
        RecordTemplate.Placeholder.ACTION -> WireValue.Text(action)
        RecordTemplate.Placeholder.DATA -> data ?: WireValue.Null.takeIf { isSuccess }
        RecordTemplate.Placeholder.JSON -> data?.let { WireValue.Text(it.toJson()) }
        RecordTemplate.Placeholder.CODE -> code
        RecordTemplate.Placeholder.MESSAGE -> message?.let(WireValue::Text)
        RecordTemplate.Placeholder.TIME -> WireValue.Number(System.currentTimeMillis().toDouble())
    }

    private fun valueOf(members: RecordTemplate.Members): WireValue {
        val own = members.parts.mapNotNull { (key, part) -> valueOf(part)?.let { key to it } }.toMap()
        return WireValue.Object(if (members.spreads) own + data?.entriesOrNull.orEmpty() else own)
    }

    private val isSuccess: Boolean get() = template.kind == RecordTemplate.Kind.SUCCESS
}

/** A request of the app's, from its call to its outcome. */
internal class OutgoingRequest<Success>(
    val action: String,
    val data: WireValue?,
    val payload: ChannelPayload<*>,
    val result: ChannelPayload<Success>,
) {
    val outcome: CompletableDeferred<Result<Success>> = CompletableDeferred()
    val subject: String get() = subjectOf("request", action)

    /** That of the page that was asked, which alone may answer. Null where the transport can't tell. */
    var origin: WebOrigin? = null

    fun fail(error: Throwable) {
        outcome.complete(Result.failure(error))
    }
}

/** The requests that one host has sent to its page. Its caller holds [lock]. */
internal class OutgoingRequests(private val lock: ChannelLock) {
    private val open: MutableMap<WireValue, OutgoingRequest<*>> = LinkedHashMap()

    /** The ids of the last that the app has given up. One answer to each may still be on its way. */
    private val givenUp: MutableSet<WireValue> = LinkedHashSet()

    /** Oldest first. */
    val all: List<Pair<WireValue, OutgoingRequest<*>>> get() = open.toList()

    operator fun get(id: WireValue?): OutgoingRequest<*>? = open[id]

    operator fun set(id: WireValue, request: OutgoingRequest<*>) {
        open[id] = request
    }

    fun expectsAnswer(id: WireValue?): Boolean = id in open || id in givenUp

    /** Reads the result, which may throw a [WireException] and then leaves the request open. */
    fun <Success> succeed(id: WireValue, request: OutgoingRequest<Success>, data: IncomingData) {
        val result = request.result.decode(data)
        open.remove(id)
        lock.afterUnlock { request.outcome.complete(Result.success(result)) }
    }

    /** Gives the request, or null if it had already ended. */
    fun fail(id: WireValue, error: Throwable): OutgoingRequest<*>? =
        open.remove(id)?.also { lock.afterUnlock { it.fail(error) } }

    /** Fails a request that the page may yet answer. */
    fun giveUp(id: WireValue, error: Throwable): OutgoingRequest<*>? = fail(id, error)?.also {
        givenUp += id
        // A page that heeds a `cancel` never answers, so nothing else would remove the id.
        if (givenUp.size > GIVEN_UP_LIMIT) givenUp -= givenUp.first()
    }

    /** Whether an answer is the first to a request that was given up. */
    fun dropLateAnswer(id: WireValue): Boolean = givenUp.remove(id)

    fun pageDidGoAway() {
        givenUp.clear()
        for ((id, request) in all) giveUp(id, undeliverable("${request.subject} can't be answered: its page went away"))
    }

    private companion object {
        const val GIVEN_UP_LIMIT: Int = 1000
    }
}

/** A record as one of the channels that share a transport would read it. */
internal class RecordMatch(val endpoint: DeclaredEndpoint, val record: IncomingRecord) {
    private val kind: RecordTemplate.Kind get() = record.template.kind
    private val isCall: Boolean get() = kind.callKind != null
    private val isDeclared: Boolean get() = isCall && payload != null

    /** Whether it is this channel's beyond doubt, so that one in GBGBridge's envelope needn't be asked. */
    val isCertain: Boolean get() = record.fits && (record.constantCount > 0 || isDeclared || isExpected)

    /** Whether the channel has a handler for it, or the request that it is about. */
    private val isExpected: Boolean
        get() =
            when (kind) {
                RecordTemplate.Kind.REQUEST -> record.action in endpoint.routes.requests
                RecordTemplate.Kind.EVENT -> record.action in endpoint.routes.events
                RecordTemplate.Kind.CANCEL -> record.id in endpoint.openRequests
                RecordTemplate.Kind.SUCCESS, RecordTemplate.Kind.FAILURE -> endpoint.outgoing.expectsAnswer(record.id)
            }

    /** Null if no declaration says what its data is. */
    private val payload: ChannelPayload<*>?
        get() =
            when (kind.takeIf { record.fits }) {
                RecordTemplate.Kind.REQUEST, RecordTemplate.Kind.EVENT ->
                    endpoint.routes.payloadOf(kind.callKind, record.action)

                RecordTemplate.Kind.SUCCESS -> endpoint.outgoing[record.id]?.result

                RecordTemplate.Kind.FAILURE -> endpoint.outgoing[record.id]?.let { ChannelPayload.NONE }

                RecordTemplate.Kind.CANCEL -> ChannelPayload.NONE

                null -> null
            }

    /** The record for a log. [anySecrets] are those of any channel, for which what none declares may be meant. */
    fun redact(json: WireValue, anySecrets: Secrets?): WireValue {
        val known = payload
        val secrets = (if (known == null) anySecrets else endpoint.routes.secrets) ?: return json
        val unknownCall = ChannelPayload.NONE.takeIf { record.fits && isCall }
        return RecordRedaction(known ?: unknownCall, secrets).apply(json, record.template.root)
    }

    companion object {
        /**
         * The best template among those of all the channels, of which the first wins a tie. If none fits, it is the one
         * with most of its constants there.
         */
        fun best(json: WireValue, endpoints: List<DeclaredEndpoint>): RecordMatch? {
            val all =
                endpoints.flatMap { endpoint ->
                    endpoint.envelope.pageTemplates.map { RecordMatch(endpoint, IncomingRecord(json, it)) }
                }
            val order = compareBy(IncomingRecord.bestFirst, RecordMatch::record)
            val fits = all.filter { it.record.fits }.sortedWith(order)
            val best = fits.firstOrNull() ?: return all.maxByOrNull { it.record.constantCount }
            if (!best.isCall) return fits.find { order.compare(it, best) == 0 && it.isExpected } ?: best
            // Between a request and an event, the action's declaration decides.
            val calls = fits.filter { it.isCall && it.record.constantCount == best.record.constantCount }
            return calls.find { it.isExpected } ?: calls.find { it.isDeclared } ?: best
        }
    }
}

/**
 * Hides the secrets in a record of a declared envelope, and whatever could be one, however malformed it is.
 *
 * @param payload Null for a record that can't be placed, of which only the constants and the id are shown.
 */
internal class RecordRedaction(private val payload: ChannelPayload<*>?, private val secrets: Secrets) {
    fun apply(value: WireValue, part: RecordTemplate.Part): WireValue = shown(value, part) ?: value.redacted

    private fun shown(value: WireValue, part: RecordTemplate.Part): WireValue? = when (part) {
        is RecordTemplate.Constant -> value.takeIf { it == part.value }

        is RecordTemplate.Members -> value.entriesOrNull?.let { shown(it, part) }

        is RecordTemplate.Items -> (value as? WireValue.Array)?.let { shown(it.items, part.parts) }

        RecordTemplate.Placeholder.ID -> value.hidingContent

        RecordTemplate.Placeholder.DATA -> payload?.redact(value, secrets)

        RecordTemplate.Placeholder.JSON -> value.textOrNull?.let(::shownText)

        // A failure's message may repeat what was sent.
        RecordTemplate.Placeholder.MESSAGE -> null

        RecordTemplate.Placeholder.ACTION, RecordTemplate.Placeholder.CODE, RecordTemplate.Placeholder.TIME ->
            value.hidingContent.takeIf { payload != null }
    }

    /** It is written anew even if nothing seems hidden, since a repeated key could hold what the first doesn't. */
    private fun shownText(text: String): WireValue? {
        val content = runCatching { WireValue.fromJson(text) }.getOrNull() ?: return null
        return payload?.let { WireValue.Text(it.redact(content, secrets).toJson()) }
    }

    private fun shown(items: List<WireValue>, parts: List<RecordTemplate.Part>): WireValue =
        WireValue.Array(items.zip(parts, ::apply) + items.drop(parts.size).map { it.redacted })

    private fun shown(entries: Map<String, WireValue>, members: RecordTemplate.Members): WireValue {
        val spread = if (members.spreads) {
            payload?.redact(
                WireValue.Object(entries - members.parts.keys),
                secrets,
            )
        } else {
            null
        }
        return WireValue.Object(
            entries.mapValues { (key, value) ->
                members.parts[key]?.let { apply(value, it) } ?: spread?.get(key) ?: value.redacted
            },
        )
    }
}

/**
 * One kind of a channel's records, by example, as its schema's `envelope` shows it.
 *
 * @param sender The only side that writes it; null if both do.
 */
@InternalUigenApi
public class RecordTemplate(
    internal val kind: Kind,
    internal val root: Part,
    internal val sender: MessageSender? = null,
) {
    /** In the order that breaks the last tie between templates that fit. */
    public enum class Kind {
        REQUEST,
        EVENT,
        CANCEL,
        FAILURE,
        SUCCESS,
        ;

        internal val noun: String get() = name.lowercase()

        /** Null unless it starts something, and so names an action. */
        internal val callKind: ChannelEnvelope.Kind?
            get() =
                when (this) {
                    REQUEST -> ChannelEnvelope.Kind.REQUEST
                    EVENT -> ChannelEnvelope.Kind.EVENT
                    CANCEL, FAILURE, SUCCESS -> null
                }
    }

    public sealed interface Part

    public enum class Placeholder : Part { ID, ACTION, DATA, JSON, CODE, MESSAGE, TIME }

    public data class Constant(internal val value: WireValue) : Part

    /** If it [spreads], the data's fields lie beside its own keys. */
    public data class Members(internal val parts: Map<String, Part>, internal val spreads: Boolean) : Part {
        public constructor(vararg parts: Pair<String, Part>, spreads: Boolean = false) : this(parts.toMap(), spreads)
    }

    public data class Items(internal val parts: List<Part>) : Part {
        public constructor(vararg parts: Part) : this(parts.toList())
    }

    internal fun has(placeholder: Placeholder, part: Part = root): Boolean = when (part) {
        is Members -> part.parts.values.any { has(placeholder, it) }
        is Items -> part.parts.any { has(placeholder, it) }
        else -> part == placeholder
    }

    /** Whether a record fits only if it has this placeholder, and not as `null`. */
    internal fun requires(placeholder: Placeholder): Boolean = when (placeholder) {
        Placeholder.ACTION, Placeholder.MESSAGE -> true
        Placeholder.ID -> kind != Kind.EVENT
        Placeholder.DATA, Placeholder.JSON, Placeholder.CODE, Placeholder.TIME -> false
    }
}

/** What a browser tells sites apart by. */
public data class WebOrigin(
    /** As the page's own `origin` reads: `https://example.com:8443`, or `null` for a local file. */
    public val text: String,
) {
    override fun toString(): String = text

    public companion object {
        /** The origin of the page whose message is being handled. Null elsewhere, and if the transport can't tell. */
        public suspend fun caller(): WebOrigin? = currentCoroutineContext()[CallerOrigin]?.origin
    }
}

internal class CallerOrigin(val origin: WebOrigin?) : AbstractCoroutineContextElement(CallerOrigin) {
    companion object : CoroutineContext.Key<CallerOrigin>
}

"""###

  static let android: StaticString = ###"""
import android.os.Handler
import android.os.Looper
import android.util.Log
import java.lang.ref.WeakReference
import java.util.concurrent.Executor

/** Writes to logcat under [tag], a long record in pieces. `uigen validate` reads the text of `adb logcat` as it is. */
public fun Recorder.Companion.logcat(tag: String = "uigen", session: String = newSessionName()): Recorder =
    console(session) { Log.i(tag, it) }

/** Runs a task at once on Android's main thread, and posts it there from any other. */
internal object MainThread : Executor {
    override fun execute(task: Runnable) {
        val looper = Looper.getMainLooper()
        if (Looper.myLooper() === looper) task.run() else Handler(looper).post(task)
    }
}

/** Connections through the `BridgeDelegate` of Hotwire Native or Strada, whose replies move to the main thread. */
@InternalUigenApi
public object ScreenConnections {
    /** [send] is given the delegate, and must not hold it: a replier that the app keeps would then keep the screen. */
    public fun <Delegate : Any> open(
        delegate: Delegate,
        destination: Any,
        send: (Delegate, reply: BridgeEnvelope) -> Boolean,
    ): BridgeConnection {
        val webView = runCatching { BridgeConnection.webViewOf?.invoke(destination) }
            .onFailure { MessageException(MessageException.Code.RECORDING_FAILED, "webViewOf threw", it).report() }
            .getOrNull()
        val screen = WeakReference(delegate)
        return BridgeConnection(webView ?: delegate, MainThread) { reply ->
            val shown = screen.get()
            shown != null && send(shown, reply)
        }
    }
}

"""###

  static let webview: StaticString = ###"""
import android.os.Handler
import android.os.Looper
import android.webkit.WebView
import androidx.webkit.JavaScriptReplyProxy
import androidx.webkit.ScriptHandler
import androidx.webkit.WebMessageCompat
import androidx.webkit.WebViewCompat
import androidx.webkit.WebViewFeature
import java.io.Closeable

/**
 * The JavaScript that [WebViewTransport] runs at the start of a page, and the lines that the two then exchange.
 *
 * The page's line is a word, and after a space any JSON. The app's is JSON, which is data and never source.
 */
internal object PageScript {
    /** The listeners' objects. The scripts take them off `window` before the page's own code runs. */
    const val ANNOUNCER: String = "uigenPage"
    const val PORT: String = "uigenChannels"

    /** From the page: it is ready for deliveries. */
    const val HELLO: String = "hello"

    /** From the page: how the oldest delivery went. In any other line, the word is the index of the function called. */
    const val DELIVERED: String = "delivered"
    const val MISSING: String = "missing"
    const val THREW: String = "threw"

    /** Tells of each page. One that returns from the back/forward cache doesn't run its scripts again. */
    val announcement: String = script(ANNOUNCER, "")

    /** Gives the page a function at each of [paths], and hands it what the app sends. */
    fun port(paths: List<List<String>>): String = script(
        PORT,
        """
            const opened = new Set();
            const open = (index, path) => {
              if (opened.has(index)) return;
              opened.add(index);
              const owner = path.slice(0, -1).reduce((object, name) => (object[name] ??= {}), window);
              owner[path[path.length - 1]] = (message) =>
                port.postMessage(index + " " + (typeof message === "string" ? message : JSON.stringify(message)));
            };
            const deliver = ({ event, path, json }) => {
              if (event !== undefined) {
                dispatchEvent(new MessageEvent(event, { data: json }));
                return "$DELIVERED";
              }
              const owner = path.slice(0, -1).reduce((object, name) => object?.[name], window);
              if (typeof owner?.[path[path.length - 1]] !== "function") return "$MISSING";
              owner[path[path.length - 1]](JSON.parse(json));
              return "$DELIVERED";
            };
            port.addEventListener("message", ({ data }) => {
              const order = JSON.parse(data);
              if (order.open !== undefined) return open(order.open, order.path);
              let outcome = "$THREW";
              try {
                outcome = deliver(order);
              } finally {
                port.postMessage(outcome);
              }
            });
            ${WireValue.Array(paths.map(::valueOf)).toJson()}.forEach((path, index) => open(index, path));
            """,
    )

    /** Gives a page that has already loaded a function, unless it has got that one. */
    fun opening(index: Int, path: List<String>): String =
        objectOf("open" to WireValue.Number(index.toDouble()), "path" to valueOf(path)).toJson()

    fun delivery(json: String, receiver: ChannelRoute.Receiver): String {
        val target =
            when (receiver) {
                is ChannelRoute.Receiver.Event -> "event" to WireValue.Text(receiver.name)
                is ChannelRoute.Receiver.Function -> "path" to valueOf(receiver.path)
            }
        return objectOf(target, "json" to WireValue.Text(json)).toJson()
    }

    private fun script(objectName: String, body: String): String =
        """
        (() => {
          const port = window.$objectName;
          delete window.$objectName;
          if (!port || window !== top) return;
          const greet = () => port.postMessage("$HELLO");
          addEventListener("pageshow", (event) => event.isTrusted && event.persisted && greet(), true);
          greet();
          $body
        })();
        """

    private fun valueOf(path: List<String>): WireValue = WireValue.Array(path.map(WireValue::Text))
}

/**
 * Connects channels to the page in a `WebView`, while its main frame shows one of the allowed origins.
 *
 * Make it on the main thread, before the page loads. A web view has one, which all its channels share. It leaves the
 * web view's clients and settings to the app.
 *
 * @param allowedOrigins Rules such as `https://example.com` and `https://example.com:8443`, as
 *   `WebViewCompat.addWebMessageListener` takes them.
 * @throws IllegalArgumentException if a rule is malformed, or the web view has a transport already.
 * @throws UnsupportedOperationException unless [isSupported].
 */
@Suppress("RequiresFeature")
public class WebViewTransport(webView: WebView, allowedOrigins: Set<String>) :
    ChannelTransport,
    Closeable {
    /** One document. Its proxy reaches no other, so a navigation can't redirect what is on its way. */
    private class Page(val origin: WebOrigin, val proxy: JavaScriptReplyProxy) {
        /** What it has been sent and hasn't confirmed, oldest first. */
        val unconfirmed: ArrayDeque<ChannelDelivery> = ArrayDeque()
    }

    private class Attachment(val webView: WebView, val announcement: ScriptHandler, var port: ScriptHandler)

    private val rules: Set<String> = allowedOrigins.toSet()
    private val mainThread: Handler = Handler(Looper.getMainLooper())

    /** Those of the functions that the page calls. Only the main thread uses them, and the attachment. */
    private val paths: MutableList<List<String>> = mutableListOf()

    /** Null once it is closed. Hosts last as long as their scope, which may be longer than the web view's activity. */
    private var attachment: Attachment?

    @Volatile
    private var page: Page? = null

    override val inbox: ChannelInbox = ChannelInbox()
    override val pageOrigin: WebOrigin? get() = page?.origin

    // Only API 33 deprecates this form of getPackageInfo.
    @Suppress("DEPRECATION")
    override val appVersion: String? =
        runCatching { webView.context.run { packageManager.getPackageInfo(packageName, 0).versionName } }.getOrNull()

    init {
        if (!isSupported) throw UnsupportedOperationException("this device's WebView is too old for channels")
        require(rules.isNotEmpty()) { "allowedOrigins is empty, so no page could call" }
        WebViewCompat.addWebMessageListener(webView, PageScript.PORT, rules) { _, message, origin, isMainFrame, proxy ->
            receive(message, WebOrigin(origin.toString()), isMainFrame, proxy)
        }
        // A page of any origin ends the last one's requests. It gets nothing back, and can say nothing else.
        WebViewCompat.addWebMessageListener(webView, PageScript.ANNOUNCER, ANY_ORIGIN) { _, _, _, isMainFrame, _ ->
            if (isMainFrame) show(null)
        }
        val announcement = WebViewCompat.addDocumentStartJavaScript(webView, PageScript.announcement, ANY_ORIGIN)
        attachment = Attachment(webView, announcement, addPort(webView))
    }

    override fun connect(channel: ChannelDescription) {
        val path = channel.route?.post ?: return
        MainThread.execute {
            runCatching { listenAt(path) }
                .onFailure {
                    inbox.report(undeliverable("the channel ${Misfit.quoted(channel.name)} can't listen", it))
                }
        }
    }

    override fun send(delivery: ChannelDelivery) {
        val page = page ?: throw undeliverable("the web view shows no page of an allowed origin")
        if (delivery.origin != null && delivery.origin != page.origin) {
            throw undeliverable("the web view has moved to another origin")
        }
        val receiver =
            delivery.channel.route?.receiver
                ?: throw undeliverable("the channel's transport has no 'receive' for Android")
        val line = PageScript.delivery(delivery.json, receiver)
        // Also from the main thread, or it would overtake what another thread has sent.
        mainThread.post {
            runCatching {
                if (page !== this.page) throw undeliverable("its page went away")
                page.proxy.postMessage(line)
                page.unconfirmed.addLast(delivery)
            }.onFailure(delivery::fail)
        }
    }

    /**
     * Ends the open requests, and takes the transport off the web view. Call it on the main thread, before the web view
     * is destroyed.
     */
    override fun close() {
        val attached = attachment ?: return
        attachment = null
        attached.port.remove()
        attached.announcement.remove()
        WebViewCompat.removeWebMessageListener(attached.webView, PageScript.PORT)
        WebViewCompat.removeWebMessageListener(attached.webView, PageScript.ANNOUNCER)
        // Last, since it may resume code of the app's that destroys the web view, or gives it another transport.
        show(null)
    }

    private fun listenAt(path: List<String>) {
        val attached = attachment
        if (attached == null || path in paths) return
        paths += path
        attached.port.remove()
        attached.port = addPort(attached.webView)
        page?.proxy?.postMessage(PageScript.opening(paths.lastIndex, path))
    }

    private fun addPort(webView: WebView): ScriptHandler =
        WebViewCompat.addDocumentStartJavaScript(webView, PageScript.port(paths), rules)

    private fun show(next: Page?) {
        val last = page
        page = null
        // Before the next one is known, so that no answer to the last one can reach it.
        inbox.pageDidGoAway()
        last?.unconfirmed?.forEach { it.fail(undeliverable("its page went away")) }
        // What has heard of that may have closed the transport.
        page = next.takeIf { attachment != null }
    }

    private fun receive(
        message: WebMessageCompat,
        origin: WebOrigin,
        isMainFrame: Boolean,
        proxy: JavaScriptReplyProxy,
    ) {
        if (!isMainFrame) return refuse(origin, "it came from a frame inside the page")
        if (message.type != WebMessageCompat.TYPE_STRING) return refuse(origin, "it is no text")
        val line = message.data.orEmpty()
        val word = line.substringBefore(' ')
        if (word == PageScript.HELLO) return greet(Page(origin, proxy))
        val page = page?.takeIf { it.origin == origin } ?: return refuse(origin, "its page is no longer shown")
        val path = word.toIntOrNull()?.let(paths::getOrNull)
        if (path == null) confirm(page, word) else inbox.receive(line.substringAfter(' '), path, origin)
    }

    private fun greet(next: Page) {
        show(next)
        if (page == null) return
        // A page from the back/forward cache, or one that was loading, may lack the newest functions.
        runCatching { paths.forEachIndexed { index, path -> next.proxy.postMessage(PageScript.opening(index, path)) } }
            .onFailure { inbox.report(undeliverable("the page can't be reached", it)) }
    }

    private fun confirm(page: Page, outcome: String) {
        val delivery = page.unconfirmed.removeFirstOrNull() ?: return refuse(page.origin, "it is for no channel")
        if (outcome == PageScript.DELIVERED) return
        val path = (delivery.channel.route?.receiver as? ChannelRoute.Receiver.Function)?.path.orEmpty()
        val fault = if (outcome == PageScript.MISSING) "is not there yet" else "threw"
        delivery.fail(undeliverable("window.${path.joinToString(".")} $fault"))
    }

    private fun refuse(origin: WebOrigin, reason: String): Unit =
        inbox.report(undeliverable("a message from $origin was refused: $reason"))

    public companion object {
        private val ANY_ORIGIN: Set<String> = setOf("*")

        /** Whether the device's WebView has web message listeners, and scripts that run at a document's start. */
        public val isSupported: Boolean
            get() =
                WebViewFeature.isFeatureSupported(WebViewFeature.WEB_MESSAGE_LISTENER) &&
                    WebViewFeature.isFeatureSupported(WebViewFeature.DOCUMENT_START_SCRIPT)
    }
}

"""###
}
