package uigen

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
