@file:Suppress("ktlint:standard:function-naming")

package androidx.compose.material3

import androidx.compose.runtime.Composable

@Composable
fun Text(text: String) = Unit

@Composable
fun Button(onClick: () -> Unit, content: @Composable () -> Unit) = content()

@Composable
fun TextField(value: String, onValueChange: (String) -> Unit) = Unit
