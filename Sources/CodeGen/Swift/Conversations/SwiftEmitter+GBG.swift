import UIGenCodeGen
import UIGenSchemaModel

extension SwiftEmitter {
  /// Writes the initialiser that serves a channel through a GBGBridge host, and the transport behind it.
  func emitGBGAdapter(of id: ChannelID, to out: inout Printer) {
    let channel = SwiftChannel(schema[id], emitter: self)
    out.block("extension \(channel.host) {") { out in
      out.lines(
        """
        /// Registers `handler` with a GBGBridge host, which keeps every other action for itself.
        ///
        /// Events reach only that host's delegate, so this takes its place and passes every call on. Set yours first.
        ///
        /// - Parameter answersCapabilityQuery: Whether `capabilities` and `permissionState` answer `capability.query`.
        ///   Otherwise the GBGBridge host does, and this channel's capabilities are registered with it.
        \(access)convenience init(
          _ handler: any \(channel.handler), bridgeHost: GBGBridge.BridgeHost, answersCapabilityQuery: Swift.Bool = false
        ) {
          self.init(handler, transport: _GBGTransport(bridgeHost, answersCapabilityQuery: answersCapabilityQuery))
          self.hostVersion = bridgeHost.configuration.hostVersion
        }
        """)
      for part in [Self.transport, Self.requestHandler] {
        out.blankLine()
        out.lines(part)
      }
    }
  }

  private static let transport = """
    @MainActor
    private final class _GBGTransport: UIGenRuntime.ChannelTransport, GBGBridge.BridgeHostDelegate {
      let inbox = UIGenRuntime.ChannelInbox()
      private weak var host: GBGBridge.BridgeHost?
      private weak var nextDelegate: (any GBGBridge.BridgeHostDelegate)?
      /// Keeps `nextDelegate` alive if it is another channel's adapter, since the app's delegate comes after that.
      private let nextTransport: (any UIGenRuntime.ChannelTransport)?
      private let answersCapabilityQuery: Swift.Bool
      private var eventActions: [Swift.String] = []

      init(_ host: GBGBridge.BridgeHost, answersCapabilityQuery: Swift.Bool) {
        let replaced = host.delegate as? _GBGTransport
        let next = replaced == nil ? host.delegate : replaced?.nextDelegate
        self.host = host
        // The GBGBridge host can't be given its own handler of the query back.
        self.answersCapabilityQuery = answersCapabilityQuery || replaced?.answersCapabilityQuery == true
        nextDelegate = next
        nextTransport = next as? any UIGenRuntime.ChannelTransport
        host.delegate = self
      }

      func connect(_ channel: UIGenRuntime.ChannelDescription) {
        eventActions = channel.eventActions
        let builtIn = answersCapabilityQuery ? [UIGenRuntime.ChannelDescription.capabilityQuery] : []
        // Only a handler makes the GBGBridge host keep this delegate alive, so a channel of events needs one too.
        let actions = channel.requestActions.isEmpty ? ["uigen." + channel.name] : channel.requestActions
        for action in actions + builtIn {
          host?.register(handler: _GBGRequestHandler(action: action, transport: self))
        }
        for capability in channel.capabilities {
          host?.registerCustomCapability(capability) { request, _ in await self.receive(request, as: .request) }
        }
      }

      // A `BridgeResponder` takes one answer, and an acknowledged request may need two.
      func send(_ envelope: UIGenRuntime.ChannelEnvelope, on channel: UIGenRuntime.ChannelDescription) throws {
        guard let host else { throw UIGenRuntime.MessageError(.undeliverable, "the GBGBridge host has gone away") }
        let (data, earlierError) = (envelope.data.map(Self.fields), host.lastError)
        // A failure shows only in `lastError`, where it may read just like the one before.
        if earlierError != nil { host.clearError() }
        defer { if earlierError != nil, host.lastError == nil { host.lastError = earlierError } }
        if let status = envelope.status.flatMap({ GBGBridge.BridgeResponseStatus(rawValue: $0.rawValue) }) {
          // Its events carry no status, so a failed completion goes out as a second response.
          let action = envelope.kind == .event ? channel.requestAction(completedBy: envelope.action) : nil
          let id = action == nil ? nil : envelope.data?["correlationId"]?.stringValue
          host.respond(
            to: id ?? envelope.correlationId, action: action ?? envelope.action, status: status,
            data: action == nil ? data : nil,
            error: envelope.error.map { .init(code: $0.code, message: $0.message, recoverable: $0.recoverable) })
        } else {
          host.send(event: envelope.action, data: data ?? [:])
        }
        if let error = host.lastError { throw UIGenRuntime.MessageError(.undeliverable, error) }
      }

      func receive(_ message: GBGBridge.BridgeMessage, as kind: UIGenRuntime.ChannelEnvelope.Kind) {
        guard inbox.hasHosts else { return kind == .request ? answerAfterClosing(message) : () }
        let payload = message.payload
        let options = payload.options.map {
          UIGenRuntime.ChannelEnvelope.Options(timeout: $0.timeout, fallbackAllowed: $0.fallbackAllowed)
        }
        inbox.receive(
          .init(
            kind, correlationId: message.correlationId, action: payload.action, data: payload.data.map(Self.object),
            options: options, timestamp: message.timestamp))
      }

      func bridgeHost(_ host: GBGBridge.BridgeHost, didReceive message: GBGBridge.BridgeMessage) {
        if message.type == .event, eventActions.contains(message.payload.action) { receive(message, as: .event) }
        nextDelegate?.bridgeHost(host, didReceive: message)
      }

      func bridgeHost(_ host: GBGBridge.BridgeHost, unhandledRequest request: GBGBridge.BridgeMessage) {
        nextDelegate?.bridgeHost(host, unhandledRequest: request)
      }

      /// The handlers that were replaced can't be put back, so their requests still come here.
      private func answerAfterClosing(_ request: GBGBridge.BridgeMessage) {
        guard let host else { return }
        let (id, action) = (request.correlationId, request.payload.action)
        guard action == UIGenRuntime.ChannelDescription.capabilityQuery else {
          return host.respond(
            to: id, action: action, status: .unsupported,
            error: .init(code: "UNSUPPORTED", message: "The app closed the channel.", recoverable: false))
        }
        let capabilities = host.capabilities.mapValues { isSupported -> GBGBridge.JSONValue in
          .object(["supported": .bool(isSupported), "version": isSupported ? .string("1.0") : .null])
        }
        let data: [Swift.String: GBGBridge.JSONValue] = [
          "environment": .string("ios"), "hostVersion": .string(host.configuration.hostVersion),
          "capabilities": .object(capabilities),
        ]
        host.respond(to: id, action: action, status: .success, data: data)
      }

      private static func object(_ fields: [Swift.String: GBGBridge.JSONValue]) -> UIGenRuntime.WireObject {
        .init(fields.sorted { $0.key < $1.key }.map { ($0.key, wireValue($0.value)) })
      }

      private static func fields(_ object: UIGenRuntime.WireObject) -> [Swift.String: GBGBridge.JSONValue] {
        .init(object.map { ($0.key, jsonValue($0.value)) }) { first, _ in first }
      }

      private static func wireValue(_ value: GBGBridge.JSONValue) -> UIGenRuntime.WireValue {
        if case .string(let text) = value { return .string(text) }
        if case .number(let number) = value { return .number(number) }
        if case .bool(let flag) = value { return .bool(flag) }
        if case .array(let items) = value { return .array(items.map(wireValue)) }
        if case .object(let fields) = value { return .object(object(fields)) }
        return .null
      }

      private static func jsonValue(_ value: UIGenRuntime.WireValue) -> GBGBridge.JSONValue {
        switch value {
        case .null: .null
        case .string(let text): .string(text)
        case .number(let number): .number(number)
        case .bool(let flag): .bool(flag)
        case .array(let items): .array(items.map(jsonValue))
        case .object(let object): .object(fields(object))
        }
      }
    }
    """

  private static let requestHandler = """
    private nonisolated final class _GBGRequestHandler: GBGBridge.BridgeCapabilityHandler {
      let action: Swift.String
      let transport: _GBGTransport

      init(action: Swift.String, transport: _GBGTransport) {
        self.action = action
        self.transport = transport
      }

      func handle(request: GBGBridge.BridgeMessage, responder _: any GBGBridge.BridgeResponder) async {
        await transport.receive(request, as: .request)
      }
    }
    """
}
