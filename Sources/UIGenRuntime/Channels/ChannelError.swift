/// The answer to a request that has no result. Throw it from a handler, and the page gets it.
public struct ChannelError: Error, WireCodable, CustomStringConvertible {
  /// What the page's code tells failures apart by.
  public var code: String
  /// The code, if it is a number. Only a declared envelope can carry one; GBGBridge's gets its digits.
  public var number: Int? { isNumbered ? Int(code) : nil }
  private var isNumbered = false
  /// For the page's developer. It is never redacted.
  public var message: String
  /// Whether trying again may work. Unless it was given, only a cancelled request is recoverable.
  public var recoverable: Bool
  /// `cancelled` for the code `CANCELLED`, `unsupported` for `UNSUPPORTED`, and otherwise `error`, unless it was given.
  public internal(set) var status: ChannelEnvelope.Status

  /// The statuses that tell of a failure.
  public enum Kind: Sendable {
    case error, cancelled, unsupported
  }

  public init(code: String, message: String? = nil, recoverable: Bool? = nil, kind: Kind? = nil) {
    self.code = code
    self.message = message ?? code
    status =
      switch (kind, code) {
      case (.cancelled, _), (nil, "CANCELLED"): .cancelled
      case (.unsupported, _), (nil, "UNSUPPORTED"): .unsupported
      default: .error
      }
    self.recoverable = recoverable ?? (status == .cancelled)
  }

  /// An error whose code is a number, as JSON-RPC's are.
  public init(number: Int, message: String? = nil) {
    self.init(code: String(number), message: message)
    isNumbered = true
  }

  /// The user, or the app, gave the request up. A thrown `CancellationError` gives this too.
  public static func cancelled(_ message: String = "The request was cancelled.") -> ChannelError {
    ChannelError(code: "CANCELLED", message: message)
  }

  /// This device or this build can't do what was asked.
  public static func unsupported(_ message: String = "The app doesn't support this request.") -> ChannelError {
    ChannelError(code: "UNSUPPORTED", message: message)
  }

  public var description: String { message == code ? code : "\(code): \(message)" }

  public init(_from reader: _UIGen1.Reader) throws {
    try self.init(
      code: reader.read("code"), message: reader.read("message") as String,
      recoverable: reader.read("recoverable") as Bool)
  }

  public func _write(to writer: inout _UIGen1.Writer) {
    writer.beginObject()
    writer.write("code", code)
    writer.write("message", message)
    writer.write("recoverable", recoverable)
    writer.endObject()
  }
}

/// The generated enum of a request's `errors`. Throwing a case answers the request with that code.
public protocol ChannelErrorCode: Error, CaseIterable, RawRepresentable<String> {}

/// The same for `errors` that go by numbers. The page gets the case's name as the message.
public protocol ChannelErrorNumber: Error, CaseIterable, RawRepresentable<Int> {}

extension ChannelError {
  /// Nil for an error that wasn't meant as an answer.
  init?(answering error: any Error) {
    switch error {
    case let error as ChannelError: self = error
    case let code as any ChannelErrorCode: self.init(code: code.rawValue)
    case let code as any ChannelErrorNumber: self.init(number: code.rawValue, message: "\(code)")
    case is CancellationError: self = .cancelled()
    default: return nil
    }
  }

  static func invalidRequest(_ error: any Error) -> ChannelError {
    ChannelError(code: "INVALID_REQUEST", message: "\(error)")
  }

  /// It says nothing of the cause, which is the app's own business and may hold a secret.
  static let handlerFailure = ChannelError(code: "HANDLER_ERROR", message: "The app failed to handle the request.")
}
