package uigen

/** The side of a bridge or a channel that a message comes from. */
internal enum class MessageSender(val rawValue: String) {
    WEB("web"),
    NATIVE("native"),
}
