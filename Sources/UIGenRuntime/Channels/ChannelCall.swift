/// A request whose result is a `Success`. Each request has a generated subclass, such as `Journey.CameraCaptureCall`.
///
/// A handler answers by returning or throwing. To answer from elsewhere, as from a delegate's method, it keeps the call
/// and returns `try await call.waitForAnswer()`.
@MainActor
open class ChannelCall<Success: Sendable>: PendingRequest {
  private let payload: _UIGen1.Payload<Success>
  private var result: Success?
  /// Whether the handler has seen the answer, so that its own is only an echo.
  private var wasAwaited = false

  /// For generated code.
  public required init(_context context: _UIGen1.RequestContext, result payload: _UIGen1.Payload<Success>) {
    self.payload = payload
    super.init(context: context)
  }

  /// Answers with the result: as the response or, after an acknowledgement, as the completion event.
  public func succeed(with result: Success) {
    if isPending { self.result = result }
    succeed(with: result, as: payload)
  }

  /// Waits for `succeed(with:)` or `fail(with:)`, and returns or throws what that was given.
  ///
  /// It throws a `CancellationError` if the page cancels or goes away. Cancelling the waiting task cancels the request.
  public func waitForAnswer() async throws -> Success {
    wasAwaited = true
    await waitUntilEnded()
    guard failure == nil, let result else { throw failure ?? CancellationError() }
    return result
  }

  func run(_ handle: () async throws -> Success) async {
    guard isPending else { return }
    do {
      let result = try await handle()
      if isPending || !(wasAwaited || wasAcknowledgedForGood) { succeed(with: result) }
    } catch {
      if isPending { return fail(with: error) }
      // A request that has already failed cancels its handler, which is then expected to throw.
      guard failure == nil, !(error is CancellationError) else { return }
      report(.handlerFailed, "made its handler fail after it was answered", error)
    }
  }
}

extension ChannelCall where Success == Void {
  /// Answers a request that has no result.
  public func succeed() {
    succeed(with: ())
  }
}
