@file:Suppress("ktlint:standard:function-naming")

package androidx.compose.foundation.layout

import androidx.compose.runtime.Composable

@Composable
fun Column(content: @Composable () -> Unit) = content()

@Composable
fun Row(content: @Composable () -> Unit) = content()
