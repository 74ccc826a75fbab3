package android.webkit

import android.content.Context

/** It shows nothing: `androidx.webkit.Engine` plays its pages. */
class WebView(val context: Context = Context())
