package uigen

import android.os.Handler
import android.os.Looper
import java.util.concurrent.Executor

/** Runs a task at once on Android's main thread, and posts it there from any other. */
internal object MainThread : Executor {
    override fun execute(task: Runnable) {
        val looper = Looper.getMainLooper()
        if (Looper.myLooper() === looper) task.run() else Handler(looper).post(task)
    }
}
