package uigen

/** Writes data for a page, which would refuse a value out of bounds. Only reading checks those, so it is read back. */
internal fun <T> WireCodec<T>.toCheckedJson(value: T): String = toJson(value).also { fromJson(it) }
