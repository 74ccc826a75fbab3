package uigen

import kotlinx.coroutines.currentCoroutineContext
import kotlin.coroutines.AbstractCoroutineContextElement
import kotlin.coroutines.CoroutineContext

/** What a browser tells sites apart by. */
public data class WebOrigin(
    /** As the page's own `origin` reads: `https://example.com:8443`, or `null` for a local file. */
    public val text: String,
) {
    override fun toString(): String = text

    public companion object {
        /** The origin of the page whose message is being handled. Null elsewhere, and if the transport can't tell. */
        public suspend fun caller(): WebOrigin? = currentCoroutineContext()[CallerOrigin]?.origin
    }
}

internal class CallerOrigin(val origin: WebOrigin?) : AbstractCoroutineContextElement(CallerOrigin) {
    companion object : CoroutineContext.Key<CallerOrigin>
}
