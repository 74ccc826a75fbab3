/// A request from the page, whatever its action. It takes one final answer; a further one goes to the host's `onError`.
@MainActor
open class PendingRequest {
  private enum State {
    case open
    /// The result is still due, as the completion event.
    case acknowledged
    case answered
    /// The page went away.
    case abandoned
  }

  let context: _UIGen1.RequestContext
  private var state = State.open
  /// The call of the handler, until it has started.
  var work: (@MainActor () async -> Void)?
  private var task: Task<Void, Never>?
  /// Why there is no result, once that is known.
  private(set) var failure: (any Error)?
  /// Whether an acknowledgement was the final answer, as it is without a `completion`.
  private(set) var wasAcknowledgedForGood = false
  private var waiters: [CheckedContinuation<Void, Never>] = []

  init(context: _UIGen1.RequestContext) {
    self.context = context
  }

  public var action: String { context.action }
  public var correlationId: String { context.correlationId }
  public var options: ChannelEnvelope.Options { context.options }
  /// The origin of the page that asked. Nil where the transport can't tell.
  public var origin: WebOrigin? { context.origin }
  /// Whether the page still waits for the final answer.
  public var isPending: Bool { state == .open || state == .acknowledged }

  /// Answers with an error, and cancels the handler's task.
  ///
  /// - Parameter error: A `ChannelError`, a generated error code or a `CancellationError`. Any other is reported, and
  ///   reaches the page as `HANDLER_ERROR`.
  public func fail(with error: any Error) {
    guard checkPending() else { return }
    let answer = ChannelError(answering: error)
    if answer == nil { report(.handlerFailed, "made its handler fail", error) }
    fail(with: error, answering: answer ?? .handlerFailure)
  }

  /// For generated code.
  public func _acknowledge<Value>(_ payload: _UIGen1.Payload<Value>, _ value: Value) {
    guard checkPending() else { return }
    guard state == .open else { return report(.duplicateReply, "was acknowledged twice") }
    encode(value, as: payload) { data in
      if context.completion == nil { end(as: .answered) } else { state = .acknowledged }
      wasAcknowledgedForGood = context.completion == nil
      respond(.acknowledged, data: data, redaction: payload.redaction)
    }
  }

  func start() {
    guard let work = work.take() else { return }
    task = Task { await work() }
  }

  func succeed<Value>(with value: Value, as payload: _UIGen1.Payload<Value>) {
    guard checkPending() else { return }
    encode(value, as: payload) { finish(data: $0, redaction: payload.redaction) }
  }

  func abandon(because reason: String) {
    failure = CancellationError()
    end(as: .abandoned)
    task?.cancel()
    report(.undeliverable, "can't be answered: \(reason)")
  }

  func waitUntilEnded() async {
    guard isPending else { return }
    await withTaskCancellationHandler {
      await withCheckedContinuation { waiters.append($0) }
    } onCancel: {
      Task { @MainActor in if self.isPending { self.fail(with: CancellationError()) } }
    }
  }

  func report(_ code: MessageError.Code, _ fault: String, _ error: (any Error)? = nil) {
    context.host.onError(
      MessageError(code, "the request \(WireError.quoting(action)) \(fault)", underlyingError: error))
  }

  private func checkPending() -> Bool {
    if state == .answered { report(.duplicateReply, "was answered again") }
    if state == .abandoned { report(.lateReply, "was answered after its page had gone away") }
    return isPending
  }

  /// Passes the value's fields to `send`, or fails the request if they don't fit their type.
  private func encode<Value>(_ value: Value, as payload: _UIGen1.Payload<Value>, send: (WireObject?) -> Void) {
    do {
      send(try payload.fields(of: value))
    } catch {
      report(.invalidMessage, "has an answer that doesn't fit", error)
      fail(with: error, answering: .handlerFailure)
    }
  }

  private func fail(with error: any Error, answering answer: ChannelError) {
    failure = error
    finish(error: answer)
    task?.cancel()
  }

  private func finish(data: WireObject? = nil, error: ChannelError? = nil, redaction: Redaction = Redaction()) {
    let completion = state == .acknowledged ? context.completion : nil
    end(as: .answered)
    guard let completion else {
      return respond(error?.status ?? .success, data: data, error: error, redaction: redaction)
    }
    let fields = WireObject([("correlationId", .string(correlationId))] + (data?.members ?? []))
    let event = ChannelEnvelope(event: completion, data: fields, error: error)
    context.host.answer(with: event, to: origin, redaction: redaction)
  }

  private func respond(
    _ status: ChannelEnvelope.Status, data: WireObject?, error: ChannelError? = nil, redaction: Redaction
  ) {
    let response = ChannelEnvelope(
      .response, correlationId: correlationId, action: action, data: data, status: status, error: error)
    let delay = response.timestamp - context.arrival
    // It is sent all the same: the page knows best whether it still waits, and the log then shows the delay.
    if delay > context.timeout {
      report(
        .lateReply, "was answered after \(Int64(delay)) ms, past its timeout of \(Fragment(context.timeout).json) ms")
    }
    context.host.answer(with: response, to: origin, redaction: redaction)
  }

  private func end(as state: State) {
    self.state = state
    context.host.openRequests[ExactString(correlationId)] = nil
    for waiter in waiters { waiter.resume() }
    waiters = []
  }
}
