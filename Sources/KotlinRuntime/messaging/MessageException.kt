package uigen

/**
 * A message that has no place in its conversation, or that couldn't be read, handled, delivered or recorded.
 *
 * @param summary What happened, and to which message.
 */
public class MessageException(public val code: Code, private val summary: String, cause: Throwable? = null) :
    RuntimeException(summary, cause) {
    /** The kind of fault. Where `uigen validate` knows the fault too, [rawValue] is its code there. */
    public enum class Code(public val rawValue: String) {
        /** The envelope or its data doesn't fit. The cause is a [WireException]. */
        INVALID_MESSAGE("invalid-message"),
        UNKNOWN_COMPONENT("unknown-component"),
        UNKNOWN_EVENT("unknown-event"),
        UNKNOWN_ACTION("unknown-action"),
        WRONG_DIRECTION("wrong-direction"),
        DUPLICATE_REQUEST("duplicate-request"),
        DUPLICATE_REPLY("duplicate-reply"),
        LATE_REPLY("late-reply"),
        UNDELIVERABLE("undeliverable"),
        HANDLER_FAILED("handler-failed"),
        RECORDING_FAILED("recording-failed"),
    }

    /** What happened, why, and the code in brackets. */
    override val message: String
        get() {
            val cause = cause ?: return "$summary [${code.rawValue}]"
            val hasOwnCode = cause is WireException || (cause is MessageException && cause.code == code)
            return if (hasOwnCode) "$summary: ${cause.message}" else "$summary: $cause [${code.rawValue}]"
        }

    public companion object {
        /**
         * Hears of every fault that has no caller to be thrown to. By default it prints to `System.err`, which Android
         * sends to logcat. What the hook itself throws is printed there too, and goes no further.
         */
        @Volatile
        public var hook: (MessageException) -> Unit = ::printFault
    }
}

/** Hands the fault to [listener], and never throws: the caller may be Android's main looper. */
internal fun MessageException.report(listener: (MessageException) -> Unit = MessageException.hook) {
    runCatching { listener(this) }.onFailure { thrown ->
        // Even printing runs the app's code, in the `toString` of its exceptions.
        runCatching {
            printFault(this)
            if (thrown !== this) System.err.print("uigen: the hook threw ${thrown.stackTraceToString()}")
        }
    }
}

private fun printFault(fault: MessageException) {
    System.err.println("uigen: ${fault.message}")
    // The app doesn't crash, so nothing else would say where its handler went wrong.
    if (fault.code == MessageException.Code.HANDLER_FAILED) fault.cause?.printStackTrace()
}
