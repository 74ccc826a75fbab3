package uigen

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
