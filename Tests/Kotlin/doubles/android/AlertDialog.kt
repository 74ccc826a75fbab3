package android.app

import android.os.Handler
import android.os.Looper

class AlertDialog {
    /** Its user picks the last item. */
    class Builder(val context: Any) {
        private var pick = Runnable {}

        fun setTitle(title: CharSequence?) = also { requireNotNull(title) }

        fun setItems(items: Array<out CharSequence>, listener: (dialog: Any, which: Int) -> Unit) =
            apply { pick = Runnable { listener(this, items.lastIndex) } }

        fun show() = AlertDialog().also { Handler(Looper.getMainLooper()).post(pick) }
    }
}
