package android.content

import android.content.pm.PackageManager

class Context {
    val packageName: String = "com.example.app"
    val packageManager: PackageManager = PackageManager()
}
