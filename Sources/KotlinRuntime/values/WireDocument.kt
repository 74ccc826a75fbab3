package uigen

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
