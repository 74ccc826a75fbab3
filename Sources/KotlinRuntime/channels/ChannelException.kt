package uigen

import kotlinx.coroutines.CancellationException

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
