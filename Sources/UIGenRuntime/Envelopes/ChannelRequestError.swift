/// Why a request of the app's has no result, where the page didn't answer with one of the request's own `errors`.
public enum ChannelRequestError: Error, Hashable, CustomStringConvertible {
  /// The page has no handler for the request.
  case unsupported
  /// The page answered with a failure. Each value is nil if its record has none.
  case failed(code: WireValue?, message: String?)
  /// No answer came within the timeout.
  case timedOut

  /// Without the page's message, which may repeat a secret.
  public var description: String {
    switch self {
    case .unsupported: "the page doesn't support the request"
    case .failed(let code, _): "the page answered with a failure" + (code.map { " of the code \($0)" } ?? "")
    case .timedOut: "the page didn't answer in time"
    }
  }
}
