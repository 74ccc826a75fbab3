/// The requests that one host has sent to its page.
@MainActor
struct OutgoingRequests {
  struct Request {
    let id: WireValue
    /// The transport's count, which orders the requests.
    let number: Int
    let action: String
    /// That of the page that was asked, which alone may answer. Nil where the transport can't tell.
    let origin: WebOrigin?
    let resultRedaction: Redaction
    let timer: Task<Void, any Error>
    /// Reads the result and resumes the caller, unless it throws.
    let succeed: (IncomingData) throws -> Void
    let fail: (any Error) -> Void
  }

  private var open: [WireValue: Request] = [:]
  /// The ids of those that the app has given up. One answer to each may still be on its way.
  private var givenUp: Set<WireValue> = []

  subscript(id: WireValue) -> Request? { open[id] }

  /// Oldest first.
  var all: [Request] { open.values.sorted { $0.number < $1.number } }

  func expectsAnswer(to id: WireValue) -> Bool { open[id] != nil || givenUp.contains(id) }

  mutating func add(_ request: Request) {
    open[request.id] = request
  }

  /// Takes a request out, for the caller to resume. Nil if it has already ended.
  mutating func remove(_ id: WireValue) -> Request? {
    let request = open.removeValue(forKey: id)
    request?.timer.cancel()
    return request
  }

  /// Fails a request that the page may yet answer.
  @discardableResult mutating func giveUp(_ id: WireValue, with error: any Error) -> Request? {
    guard let request = remove(id) else { return nil }
    givenUp.insert(id)
    request.fail(error)
    return request
  }

  /// Whether an answer is the first to a request that was given up.
  mutating func dropLateAnswer(to id: WireValue) -> Bool { givenUp.remove(id) != nil }

  mutating func pageDidGoAway() {
    givenUp = []
    for request in all {
      let fault = "the request \(WireError.quoting(request.action)) can't be answered: its page went away"
      giveUp(request.id, with: MessageError(.undeliverable, fault))
    }
  }
}
