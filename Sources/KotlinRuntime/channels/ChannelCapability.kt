package uigen

/** What the answer to `capability.query` says of one capability. */
public data class ChannelCapability(
    /** If false, the capability's requests are answered `unsupported` and never reach the handler. */
    public val isSupported: Boolean = true,
    public val version: String? = "1.0",
    public val permissionState: PermissionState? = null,
) {
    /** Whether the user lets the app use a capability. */
    public enum class PermissionState(public val rawValue: String) {
        GRANTED("granted"),
        DENIED("denied"),
        NOT_DETERMINED("notDetermined"),
        RESTRICTED("restricted"),
        NOT_APPLICABLE("notApplicable"),
    }

    internal fun toValue(): WireValue = objectOf(
        "supported" to WireValue.Bool(isSupported),
        "version" to (version?.let(WireValue::Text) ?: WireValue.Null),
        "permissionState" to permissionState?.let { WireValue.Text(it.rawValue) },
    )
}
