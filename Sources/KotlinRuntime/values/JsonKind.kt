package uigen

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
