extension _UIGen1 {
  /// The events of one bridge, each with the call of its handler.
  @MainActor
  public struct BridgeRoutes {
    private struct Route {
      var redaction: Redaction
      /// How many milliseconds the page waits for the one reply. Nil if it takes any number of them.
      var timeout: Double?
      /// Reads the data, and gives the call to make with it.
      var prepare: (_ json: String) throws -> (BridgeSend) throws -> Void
    }

    private let bridge: String
    private var routes: [ExactString: Route] = [:]
    private var secrets: Secrets

    public init(_ bridge: String) {
      self.init(bridge, secretKeys: [])
    }

    public init(_ bridge: String, secretKeys: [String]) {
      self.bridge = bridge
      secrets = Secrets(keys: secretKeys)
    }

    public mutating func on<Value>(
      _ event: String, _ payload: Payload<Value>, _ handle: @escaping (Value, BridgeSend) throws -> Void
    ) {
      secrets.add(payload.redaction)
      routes[ExactString(event)] = Route(redaction: payload.redaction) { json in
        let data = try payload.decode(json, besides: ["metadata"])
        return { try handle(data, $0) }
      }
    }

    /// An event that takes exactly one reply.
    public mutating func onRequest<Value>(
      _ event: String, _ payload: Payload<Value>, timeout: Double = .infinity,
      _ handle: @escaping (Value, BridgeSend) throws -> Void
    ) {
      on(event, payload, handle)
      routes[ExactString(event)]?.timeout = timeout
    }

    public func dispatch(_ envelope: BridgeEnvelope, over connection: BridgeConnection) {
      let isOurs = envelope.component.hasSameBytes(as: bridge)
      let route = isOurs ? routes[ExactString(envelope.event)] : nil
      connection.record(envelope, from: .web) { data in
        route?.redaction.apply(to: data, among: secrets, besides: ["metadata"])
          ?? (isOurs ? Redaction().apply(to: data, among: secrets, besides: ["metadata"]) : data.outline)
      }
      let send = BridgeSend(envelope, over: connection, secrets: secrets, due: route?.timeout.map(DueReply.init))
      func report(_ code: MessageError.Code, _ fault: String, _ error: (any Error)? = nil) {
        connection.onError(MessageError(code, "\(envelope.subject(as: "event")) \(fault)", underlyingError: error))
      }

      guard isOurs else { return report(.unknownComponent, "was given to the bridge \(WireError.quoting(bridge))") }
      guard let route else { return report(.unknownEvent, "is not in the schema") }
      let handle: (BridgeSend) throws -> Void
      do {
        handle = try route.prepare(envelope.jsonData)
      } catch {
        return report(.invalidMessage, "doesn't fit", (error as? WireError)?.prefixed(by: "/data") ?? error)
      }
      do {
        try handle(send)
      } catch {
        report(.handlerFailed, "made its handler fail", error)
      }
    }
  }

  /// One message from the page. Its replies bear its own id, whatever has come since.
  @MainActor
  public struct BridgeSend {
    private let id: String
    private let component: String
    private let connection: BridgeConnection
    private let useCount: Int
    private let secrets: Secrets
    private let due: DueReply?

    fileprivate init(_ envelope: BridgeEnvelope, over connection: BridgeConnection, secrets: Secrets, due: DueReply?) {
      self.secrets = secrets
      self.due = due
      (id, component, self.connection) = (envelope.id, envelope.component, connection)
      useCount = connection.page.useCounts[id, default: 0] + 1
      connection.page.useCounts[id] = useCount
    }

    public func reply<Value>(_ event: String, _ payload: Payload<Value>, _ value: Value) {
      var reply = BridgeEnvelope(id: id, component: component, event: event)
      func report(_ code: MessageError.Code, _ fault: String, _ error: (any Error)? = nil) {
        connection.onError(MessageError(code, "\(reply.subject(as: "reply")) \(fault)", underlyingError: error))
      }

      guard due?.isSent != true else { return report(.duplicateReply, "follows the only one that is allowed") }
      // The page matches replies by id alone, and would hand this one to the newer message's callback.
      guard connection.page.useCounts[id] == useCount else { return report(.lateReply, "is for an earlier page") }
      do {
        reply.jsonData = try payload.encode(value) ?? "{}"
      } catch {
        return report(.invalidMessage, "doesn't fit", (error as? WireError)?.prefixed(by: "/data") ?? error)
      }
      due?.isSent = true
      // It is sent all the same: the page knows best whether it still waits, and the log then shows the delay.
      if let due, due.delay > due.timeout {
        report(.lateReply, "came after \(Int64(due.delay)) ms, past its timeout of \(Fragment(due.timeout).json) ms")
      }
      connection.record(reply, from: .native) { payload.redaction.apply(to: $0, among: secrets) }
      Task {
        do {
          if try await !connection.send(reply) { report(.undeliverable, "has no page to go to") }
        } catch {
          report(.undeliverable, "couldn't be delivered", error)
        }
      }
    }
  }
}

/// The one reply to a `once` event. A class, so that all copies of a replier share it.
@MainActor
private final class DueReply {
  let timeout: Double
  var isSent = false
  private let arrival = App.nowInMilliseconds

  init(timeout: Double) {
    self.timeout = timeout
  }

  var delay: Double { App.nowInMilliseconds - arrival }
}
