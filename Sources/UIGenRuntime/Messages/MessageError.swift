/// A message that has no place in its conversation, or that couldn't be read, handled, delivered or recorded.
public struct MessageError: Error, CustomStringConvertible {
  /// The kind of fault. Where `uigen validate` knows the fault too, the raw value is its code there.
  public enum Code: String, Sendable {
    /// The envelope or its data doesn't fit. `underlyingError` is a `WireError`.
    case invalidMessage = "invalid-message"
    case unknownComponent = "unknown-component"
    case unknownEvent = "unknown-event"
    case unknownAction = "unknown-action"
    case wrongDirection = "wrong-direction"
    case duplicateRequest = "duplicate-request"
    case duplicateReply = "duplicate-reply"
    case lateReply = "late-reply"
    case undeliverable
    case handlerFailed = "handler-failed"
    case recordingFailed = "recording-failed"
  }

  public var code: Code
  /// What happened, and to which message.
  public var message: String
  public var underlyingError: (any Error)?

  public init(_ code: Code, _ message: String, underlyingError: (any Error)? = nil) {
    self.code = code
    self.message = message
    self.underlyingError = underlyingError
  }

  public var description: String {
    guard let underlyingError else { return "\(message) [\(code.rawValue)]" }
    let endsWithCode = underlyingError is WireError || (underlyingError as? MessageError)?.code == code
    return "\(message): \(underlyingError)" + (endsWithCode ? "" : " [\(code.rawValue)]")
  }
}

extension MessageError {
  /// Hears of every fault that has no caller to be thrown to. By default it writes a line to standard error.
  ///
  /// Bridges and channels call it on the main actor, and a recorder on the thread that recorded.
  public static var hook: @Sendable (MessageError) -> Void {
    get { currentHook.withLock { $0 } }
    set { currentHook.withLock { $0 = newValue } }
  }

  private static let currentHook = Locked<@Sendable (MessageError) -> Void> {
    try? LineFile.standardError.append("uigen: \($0)")
  }
}
