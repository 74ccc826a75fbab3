import UIGenDiagnostics

/// What may still wait when a log ends.
enum UnansweredKind: CaseIterable {
  case request, exchange, send
}

extension Describer {
  /// Visits those of one kind in the order of their lines, each with a way to put its fault into words.
  @inline(__always) func forEachUnanswered(
    _ kind: UnansweredKind, in conversations: borrowing Conversations, log: String,
    _ visit: (Fault, LogLocation, () -> Diagnostic) -> Void
  ) {
    switch kind {
    case .request:
      for index in conversations.unansweredRequests {
        let (request, id) = (conversations.requests[index], conversations.requests.key(at: index))
        let fault = Fault(
          kind: .conversation(.unanswered), offset: 0, subject: Link(request.row),
          detail: Link(number: Int32(request.state.rawValue)))
        visit(fault, request.location) { unanswered(request, id: id, in: log) }
      }
    case .exchange:
      for index in conversations.exchanges.unanswered {
        let (exchange, id) = (conversations.exchanges[index], conversations.exchanges.id(at: index))
        let fault = Fault(kind: .conversation(.unanswered), offset: 0, subject: Link(exchange.request.row))
        visit(fault, exchange.request.location) { unanswered(exchange, id: id, in: log) }
      }
    case .send:
      for index in conversations.unansweredSends {
        let (send, id) = (conversations.awaitedReplies[index], conversations.awaitedReplies.key(at: index))
        let fault = Fault(kind: .conversation(.unansweredSend), offset: 0, subject: Link(send.event))
        visit(fault, send.location) { unanswered(send, id: id, in: log) }
      }
    }
  }
}
