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
    /// The page gave it up.
    case cancelled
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

  public var action: String { context.request.action }
  /// The id that the page gave it; for a number, its digits.
  public var correlationId: String { context.request.correlationId }
  public var options: ChannelEnvelope.Options { context.request.options }
  /// The origin of the page that asked. Nil where the transport can't tell.
  public var origin: WebOrigin? { context.request.origin }
  /// Whether the page still waits for the final answer.
  public var isPending: Bool { state == .open || state == .acknowledged }

  /// Answers with an error, and cancels the handler's task.
  ///
  /// - Parameter error: A `ChannelError`, a generated error code or a `CancellationError`. Any other is reported, and
  ///   reaches the page as `HANDLER_ERROR`.
  public func fail(with error: any Error) {
    guard checkPending() else { return }
    let answer = ChannelError(answering: error)
    if answer == nil {
      report(.handlerFailed, "made its handler fail", error)
    } else if !context.host.canSendFailures {
      report(.handlerFailed, "failed, and its envelope has no 'failure' to say so", error)
    }
    fail(with: error, answering: answer ?? .handlerFailure)
  }

  /// For generated code.
  public func _acknowledge<Value>(_ payload: _UIGen1.Payload<Value>, _ value: Value) {
    guard checkPending() else { return }
    guard state == .open else { return report(.duplicateReply, "was acknowledged twice") }
    encode(value, as: payload) { data in
      if context.completion == nil { end(as: .answered) } else { state = .acknowledged }
      wasAcknowledgedForGood = context.completion == nil
      respond(with: Answer(status: .acknowledged, data: data, redaction: payload.redaction))
    }
  }

  func start() {
    guard let work = work.take() else { return }
    task = Task { await work() }
  }

  func succeed<Value>(with value: Value, as payload: _UIGen1.Payload<Value>) {
    guard checkPending() else { return }
    encode(value, as: payload) { finish(with: Answer(status: .success, data: $0, redaction: payload.redaction)) }
  }

  func abandon(because reason: String) {
    stop(as: .abandoned)
    report(.undeliverable, "can't be answered: \(reason)")
  }

  /// Ends it at the page's wish. Whatever the handler still answers is dropped in silence.
  func cancel() {
    stop(as: .cancelled)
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
    context.host.report(code, context.request.subject, fault, error)
  }

  private func checkPending() -> Bool {
    if state == .answered { report(.duplicateReply, "was answered again") }
    if state == .abandoned { report(.lateReply, "was answered after its page had gone away") }
    return isPending
  }

  /// Passes the value's JSON to `send`, or fails the request if that doesn't fit its type.
  private func encode<Value>(_ value: Value, as payload: _UIGen1.Payload<Value>, send: (WireValue?) -> Void) {
    do {
      send(try payload.data(of: value))
    } catch {
      report(.invalidMessage, "has an answer that doesn't fit", error)
      fail(with: error, answering: .handlerFailure)
    }
  }

  private func fail(with error: any Error, answering answer: ChannelError) {
    failure = error
    finish(with: Answer(status: answer.status, error: answer))
    task?.cancel()
  }

  private func finish(with answer: Answer) {
    var answer = answer
    if state == .acknowledged { answer.completion = context.completion }
    end(as: .answered)
    respond(with: answer)
  }

  private func respond(with answer: Answer) {
    let delay = App.nowInMilliseconds - context.arrival
    // It is sent all the same: the page knows best whether it still waits, and the log then shows the delay.
    if answer.completion == nil, delay > context.timeout {
      report(
        .lateReply, "was answered after \(Int64(delay)) ms, past its timeout of \(Fragment(context.timeout).json) ms")
    }
    context.host.respond(to: context.request, with: answer)
  }

  /// Ends it without an answer.
  private func stop(as state: State) {
    failure = CancellationError()
    end(as: state)
    task?.cancel()
    context.request.reply?.finish()
  }

  private func end(as state: State) {
    self.state = state
    context.host.openRequests[context.request.id] = nil
    for waiter in waiters { waiter.resume() }
    waiters = []
  }
}
