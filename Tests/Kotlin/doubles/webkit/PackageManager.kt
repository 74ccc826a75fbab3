package android.content.pm

class PackageManager {
    fun getPackageInfo(packageName: String, flags: Int): PackageInfo =
        PackageInfo("2.5".takeIf { packageName == "com.example.app" && flags == 0 })
}

class PackageInfo(@JvmField val versionName: String?)
