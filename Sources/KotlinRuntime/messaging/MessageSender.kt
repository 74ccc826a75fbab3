package uigen

/** The side of a bridge or a channel that a message comes from. */
public enum class MessageSender(internal val rawValue: String) {
    WEB("web"),
    NATIVE("native"),
}
