// Stand-ins for Compose, with which the examples of the docs compile. They draw nothing.

@file:Suppress("ktlint:standard:function-naming")

package androidx.compose.runtime

@Target(
    AnnotationTarget.FUNCTION,
    AnnotationTarget.TYPE,
    AnnotationTarget.TYPE_PARAMETER,
    AnnotationTarget.PROPERTY_GETTER,
)
annotation class Composable

@Composable
inline fun <T> key(vararg keys: Any?, block: @Composable () -> T): T = block()

class DisposableEffectScope {
    fun onDispose(onDisposeEffect: () -> Unit) = DisposableEffectResult()
}

class DisposableEffectResult

@Composable
fun DisposableEffect(key1: Any?, effect: DisposableEffectScope.() -> DisposableEffectResult) = Unit
