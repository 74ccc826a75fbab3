package uigen

import java.lang.ref.WeakReference

/** The arrays that reading or writing a value works in. Whoever outgrows one puts a larger one in its place. */
internal class Buffers {
    var chars: CharArray = noChars
    var tape: LongArray = noTape
    var isLent: Boolean = false

    /** The characters, with room for at least [count]. */
    fun chars(count: Int): CharArray = if (chars.size >= count) chars else CharArray(count).also { chars = it }

    companion object {
        private val noChars: CharArray = CharArray(0)
        private val noTape: LongArray = LongArray(0)

        /** Weak, so that they keep neither memory nor a secret any longer than garbage would. */
        private val spares: ThreadLocal<WeakReference<Buffers>?> = ThreadLocal()

        /** Lends those that this thread used last, since new ones would cost a good part of the time. */
        inline fun <T> lend(work: (Buffers) -> T): T {
            val buffers = available()
            buffers.isLent = true
            try {
                return work(buffers)
            } finally {
                buffers.isLent = false
            }
        }

        fun available(): Buffers {
            val spare = spares.get()?.get() ?: return Buffers().also { spares.set(WeakReference(it)) }
            return if (spare.isLent) Buffers() else spare
        }
    }
}
