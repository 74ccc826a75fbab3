import UIGenRuntime

/// Passes traffic through a vault's generated code, and keeps all that it records, reports and prints.
@_Concurrency.MainActor
final class ProofSecretDriver {
  typealias Dispatch =
    @_Concurrency.MainActor (UIGenRuntime.BridgeEnvelope, UIGenRuntime.BridgeConnection) -> Swift.Void
  typealias MakeHost = @_Concurrency.MainActor (any UIGenRuntime.ChannelTransport) -> UIGenRuntime.ChannelHost

  private static var outlets: [Swift.String: [UIGenRuntime.WireValue]] = [:]
  private static let recorder = UIGenRuntime.Recorder { line in
    _Concurrency.MainActor.assumeIsolated { outlets["recorded", default: []].append(.string(line)) }
  }

  private let dispatch: Dispatch
  private let makeHost: MakeHost
  private let passAmongNodes: @_Concurrency.MainActor (UIGenRuntime.WireValue) throws -> Swift.Void

  init<Pad: UIGenRuntime.ComponentNode, Command: UIGenRuntime.WireCodable, Data: UIGenRuntime.WireCodable>(
    _: Pad.Type, _: Command.Type, _: Data.Type, catalog: UIGenRuntime.NodeCatalog, dispatch: @escaping Dispatch,
    makeHost: @escaping MakeHost
  ) {
    (self.dispatch, self.makeHost) = (dispatch, makeHost)
    passAmongNodes = { body in
      let json = try body.jsonString()
      if body["type"] != nil {
        let tree = try UIGenRuntime.ViewNode<Pad.Message>(json: json, using: [catalog])
        Self.recorder.recordTree(tree)
        Self.show(tree)
        let pad = try Pad(node: tree)
        Self.recorder.recordTree(pad)
        Self.show(pad)
      } else if body["context"] != nil {
        let outbound = try UIGenRuntime.Outbound<Pad.Message>(json: json)
        Self.recorder.recordOutbound(outbound, using: [catalog])
        Self.show(outbound)
        Self.show(try outbound.context(as: Data.self))
      } else {
        let inbound = try UIGenRuntime.Inbound<Command>(json: json)
        Self.recorder.recordCommand(inbound.command, to: inbound.nodeId)
        Self.show(inbound)
      }
    }
  }

  static func show(_ value: some Swift.Sendable, in outlet: Swift.String = "printed") {
    var dumped = ""
    Swift.dump(value, to: &dumped)
    outlets[outlet, default: []] += [.string("\(value)"), .string(Swift.String(reflecting: value)), .string(dumped)]
  }

  /// For handlers: shows what they got, and gives it back as an `any`.
  static func echo(_ value: some UIGenRuntime.WireCodable) throws -> UIGenRuntime.WireValue {
    show(value)
    return try UIGenRuntime.WireValue(json: value.jsonString())
  }

  private func pass(_ bodies: [UIGenRuntime.WireValue]) async throws {
    if bodies[0]["component"] != nil {
      var connection = UIGenRuntime.BridgeConnection { _ in true }
      connection.recorder = Self.recorder
      connection.onError = { Self.show($0, in: "errors") }
      dispatch(try UIGenRuntime.BridgeEnvelope(json: bodies[0].jsonString()), connection)
    } else if bodies[0]["payload"] != nil {
      let transport = UIGenRuntime.InMemoryTransport { _ in }
      let host = makeHost(transport)
      host.recorder = Self.recorder
      host.onError = { Self.show($0, in: "errors") }
      for body in bodies { transport.receive(json: try body.jsonString()) }
      while !host.pendingRequests.isEmpty { await _Concurrency.Task.yield() }
      host.close()
    } else {
      try passAmongNodes(bodies[bodies.count - 1])
    }
  }

  /// Answers each line of `SEED bodies JSON` with one that holds the lines of each outlet.
  static func serve(_ drivers: [Swift.Substring: ProofSecretDriver]) async throws {
    while let line = Swift.readLine() {
      let parts = line.split(separator: " ", maxSplits: 2)
      let bodies = try UIGenRuntime.WireValue(json: Swift.String(parts[2])).arrayValue ?? []
      outlets = [:]
      do {
        try await drivers[parts[0]]?.pass(bodies)
      } catch {
        show(error, in: "errors")
      }
      Swift.print(try UIGenRuntime.WireObject(outlets.map { ($0.key, .array($0.value)) }).jsonString())
    }
  }
}
