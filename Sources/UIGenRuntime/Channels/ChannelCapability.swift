/// What the answer to `capability.query` says of one capability.
public struct ChannelCapability: Hashable, Sendable {
  /// Whether the user lets the app use a capability.
  public enum PermissionState: String, CaseIterable, Sendable {
    case granted, denied, notDetermined, restricted, notApplicable
  }

  /// If false, the capability's requests are answered `unsupported` and never reach the handler.
  public var isSupported: Bool
  public var version: String?
  public var permissionState: PermissionState?

  public init(isSupported: Bool = true, version: String? = "1.0", permissionState: PermissionState? = nil) {
    self.isSupported = isSupported
    self.version = version
    self.permissionState = permissionState
  }

  var wireValue: WireValue {
    var fields: WireObject = ["supported": .bool(isSupported), "version": version.map(WireValue.string) ?? .null]
    fields["permissionState"] = permissionState.map { .string($0.rawValue) }
    return .object(fields)
  }
}
