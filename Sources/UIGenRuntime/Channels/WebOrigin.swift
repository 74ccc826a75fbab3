/// The scheme, host and port of a page: what a browser tells sites apart by.
public struct WebOrigin: Hashable, Sendable, CustomStringConvertible {
  /// Empty for a page that has no origin of its own, such as a sandboxed one or a `data:` URL.
  public let scheme: String
  public let host: String
  /// Nil for the scheme's default.
  public let port: Int?

  /// A `port` of 0 stands for the default, as it does in WebKit.
  public init(scheme: String, host: String, port: Int? = nil) {
    self.scheme = scheme.lowercased()
    self.host = host.lowercased()
    self.port = port == 0 || port == ["http": 80, "https": 443][self.scheme] ? nil : port
  }

  /// The origin of the page whose request or event is being handled, in a handler and in the tasks that it starts.
  ///
  /// Nil elsewhere, and where the transport can't tell.
  public static var caller: WebOrigin? { currentCaller.get() }
  static let currentCaller = TaskLocal<WebOrigin?>(wrappedValue: nil)

  /// As the page's own `origin` reads: `https://example.com:8443`, or `null`.
  public var description: String {
    scheme.isEmpty ? "null" : "\(scheme)://\(host)" + (port.map { ":\($0)" } ?? "")
  }
}
