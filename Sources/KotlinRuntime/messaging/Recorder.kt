package uigen

import java.io.File
import java.io.FileOutputStream
import java.io.IOException
import kotlin.random.Random

/**
 * Writes traffic as the JSON Lines that `uigen validate` reads, with `sensitive` values redacted.
 *
 * It may be used from any thread. A record that can't be written goes to [MessageException.hook].
 */
public class Recorder private constructor(
    /** The conversation that its records belong to. */
    public val session: String,
    private val lock: Any,
    private val write: (String) -> Unit,
) {
    /**
     * @param session The conversation's name. By default it is one that no other has.
     * @param write Takes each record, without a line break. No two threads call it at once.
     */
    public constructor(session: String = newSessionName(), write: (line: String) -> Unit) : this(session, Any(), write)

    /** A recorder of another conversation, in the same log. */
    public fun newSession(session: String = newSessionName()): Recorder = Recorder(session, lock, write)

    /** Never throws, whatever [body] or the sink does. [body] gives JSON that is redacted already. */
    internal fun record(from: MessageSender?, body: () -> String) {
        runCatching {
            val sender = from?.let { """"from":"${it.rawValue}",""" }.orEmpty()
            val name = WireValue.Text(session).toJson()
            // The body comes last, so that a line that is cut short still shows whose it is.
            val line = """{$sender"time":${System.currentTimeMillis()},"session":$name,"body":${body()}}"""
            synchronized(lock) { write(line) }
        }.onFailure {
            MessageException(MessageException.Code.RECORDING_FAILED, "a record couldn't be written", it).report()
        }
    }

    public companion object {
        /**
         * The recorder of the whole app, if recording is on. Set it before the first web view is made.
         *
         * It starts as the environment's `UIGEN_LOG` asks: a file's path, or `console`.
         */
        @Volatile
        public var shared: Recorder? = fromEnvironment()

        /**
         * Appends to [file], which is made with its folders if it is missing. Nothing is buffered.
         *
         * @throws MessageException if the file can't be opened.
         */
        public fun file(file: File, session: String = newSessionName()): Recorder {
            val stream =
                try {
                    file.parentFile?.mkdirs()
                    FileOutputStream(file, true)
                } catch (cause: IOException) {
                    throw MessageException(MessageException.Code.RECORDING_FAILED, "the log can't be opened", cause)
                }
            return Recorder(session) { stream.write("$it\n".toByteArray()) }
        }

        /**
         * Prints each record behind `[uigen] `, and a long one in pieces that logcat doesn't cut.
         *
         * @param print Takes each line, for a logger of the app's choice.
         */
        public fun console(session: String = newSessionName(), print: (line: String) -> Unit = ::println): Recorder =
            Recorder(session) { ConsoleLines.of(it).forEach(print) }

        private fun fromEnvironment(): Recorder? {
            val destination = System.getenv("UIGEN_LOG")
            if (destination.isNullOrEmpty()) return null
            return try {
                if (destination == "console") console() else file(File(destination))
            } catch (fault: MessageException) {
                // The hook is the app's code, and may itself ask for the recorder that is being made here.
                Recorder { throw fault.cause ?: fault }
            }
        }
    }
}

internal fun newSessionName(): String = "native-${randomLogName()}"

/** Letters and digits. They are random, since several runs and processes of an app may write to one log. */
internal fun randomLogName(): String = Random.nextLong().toULong().toString(Character.MAX_RADIX)
