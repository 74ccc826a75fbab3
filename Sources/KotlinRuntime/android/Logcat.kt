package uigen

import android.util.Log

/** Writes to logcat under [tag], a long record in pieces. `uigen validate` reads the text of `adb logcat` as it is. */
public fun Recorder.Companion.logcat(tag: String = "uigen", session: String = newSessionName()): Recorder =
    console(session) { Log.i(tag, it) }
