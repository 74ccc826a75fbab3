package uigen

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
