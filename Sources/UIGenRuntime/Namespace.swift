// Prebuilt tools of other releases read this file as text, so keep its path and the form of both declarations.

/// What generated code and the `uigen` tool call. It is not for apps; the number changes if its contract must.
public enum _UIGen1 {
  /// The release of uigen, for the runtime and the tool alike.
  public static let version = "0.2.0"
}
