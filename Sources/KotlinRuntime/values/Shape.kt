package uigen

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
