import UIGenRuntime

/// The methods that the hosts of talk.uigen.yaml have in common.
@MainActor
protocol TalkHost: DeclaredChannelHost {
  func fetch(_ data: Int, timeout: Double) async throws -> Int
  func reflect(_ data: WireValue, timeout: Double) async throws -> WireValue
  func note(_ text: String) throws
}

extension BusHost: TalkHost { func note(_ text: String) throws { try send(.note(text)) } }
extension RpcHost: TalkHost { func note(_ text: String) throws { try send(.note(text)) } }
extension PromptHost: TalkHost { func note(_ text: String) throws { try send(.note(text)) } }

/// The app's side of talk.uigen.yaml.
@MainActor
final class Talker: BusHandler, RpcHandler, PromptHandler {
  private var hosts: [String: any TalkHost] = [:]
  private let hear: (String) -> Void
  private var held: [(number: Int, call: ChannelCall<Int>)] = []
  private var asked: [Task<WireValue, any Error>] = []

  init(transport: WebViewTransport, hear: @escaping (String) -> Void) {
    self.hear = hear
    hosts["bus"] = BusHost(self, transport: transport)
    hosts["rpc"] = RpcHost(self, transport: transport)
    hosts["prompt"] = PromptHost(self, transport: transport)
    for host in hosts.values { host.onError = { hear($0.description) } }
  }

  func store(_ request: Int, call: Bus.StoreCall) async throws -> Int {
    try await store(request, call: call, refusal: call.error(.negative, message: "No"))
  }

  func store(_ request: Int, call: Rpc.StoreCall) async throws -> Int {
    try await store(request, call: call, refusal: call.error(.negative, message: "No"))
  }

  func store(_ request: Int, call: Prompt.StoreCall) async throws -> Int {
    try await store(request, call: call, refusal: call.error(.negative, message: "No"))
  }

  func mirror(_ request: WireValue, call: Bus.MirrorCall) -> WireValue { request }
  func mirror(_ request: WireValue, call: Rpc.MirrorCall) -> WireValue { request }
  func mirror(_ request: WireValue, call: Prompt.MirrorCall) -> WireValue { request }
  func onNote(_ data: String) { hear(data) }

  private func store(_ number: Int, call: ChannelCall<Int>, refusal: ChannelError) async throws -> Int {
    guard number >= 0 else { throw refusal }
    held.append((number, call))
    defer { if Task.isCancelled { hear("cancelled \(number)") } }
    return try await call.waitForAnswer()
  }

  /// - Parameter order: The channel, the command, its data, and perhaps a timeout.
  func obey(_ order: WireValue) async throws -> WireValue {
    guard let host = hosts[order["channel"]?.stringValue ?? ""] else { fatalError("\(order) names no channel") }
    let (data, timeout) = (order["data"] ?? .null, order["timeout"]?.doubleValue ?? 60_000)
    switch order["command"] {
    case "note": try host.note(data.stringValue ?? "")
    case "reflect": return try await host.reflect(data, timeout: timeout)
    case "fetch":
      asked = (data.arrayValue ?? []).compactMap(\.intValue).map { number in
        Task { .number(Double(try await host.fetch(number, timeout: timeout))) }
      }
    case "cancel": for task in asked { task.cancel() }
    case "outcomes":
      var outcomes: [WireValue] = []
      for task in asked { outcomes.append(await outcome { try await task.value }) }
      return .array(outcomes)
    case "held": return .number(Double(held.count))
    case "release":
      while let (number, call) = held.popLast() { call.succeed(with: number * 2) }
    default: fatalError("there is no command in \(order)")
    }
    return .null
  }
}

/// What `work` gives, or its error in words.
@MainActor
func outcome(of work: () async throws -> WireValue) async -> WireValue {
  do { return try await work() } catch { return ["error": .string("\(error)")] }
}
