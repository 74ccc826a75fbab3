import Foundation
import UIGenRuntime

/// Talks through peer.uigen.yaml to a program that has one record a line on its standard input and output.
@MainActor
final class PeerSession: PeerHandler, JSONChannelTransport {
  let inbox = ChannelInbox()
  private let process = Process()
  private let (input, output) = (Pipe(), Pipe())
  private let events = AsyncStream.makeStream(of: String.self)

  init(command: [String]) throws {
    (process.executableURL, process.arguments) = (URL(fileURLWithPath: command[0]), Array(command.dropFirst()))
    (process.standardInput, process.standardOutput) = (input, output)
    try process.run()
    let stream = fdopen(output.fileHandleForReading.fileDescriptor, "r")
    let peerLines = lines(of: stream)
    Task { for await line in peerLines { inbox.receive(json: line) } }
  }

  func send(_ delivery: ChannelDelivery) throws {
    try input.fileHandleForWriting.write(contentsOf: Data((delivery.json + "\n").utf8))
  }

  func shout(_ request: Peer.Shout, call: Peer.ShoutCall) throws -> String {
    guard !request.text.isEmpty else { throw Peer.ShoutError.silent }
    return request.text.uppercased()
  }

  func wait(call: Peer.WaitCall) async throws { try await call.waitForAnswer() }
  func onPong(_ data: [Int]) { events.continuation.yield("pong \(data)") }
  func onHangCancelled() { events.continuation.yield("cancelled") }

  /// What came of each exchange.
  func run() async throws -> WireValue {
    let host = PeerHost(self, transport: self)
    var faults: [WireValue] = []
    host.onError = { faults.append(.string($0.code.rawValue)) }
    func nextEvent() async -> WireValue { .string(await events.stream.first { @Sendable _ in true } ?? "") }
    func failure(of work: () async throws -> Void) async -> WireValue {
      await outcome {
        try await work()
        return .null
      }
    }

    var report = WireObject()
    report["add"] = .number(Double(try await host.add(a: 2, b: 3)))
    report["sell"] = await failure { try await host.sell(sku: "tea") }
    report["unheard"] = await failure { try await host.unheard() }
    report["hang"] = [await failure { try await host.hang(timeout: 20) }, await nextEvent()]
    try host.send(.ping([1, 2]))
    report["ping"] = await nextEvent()

    let held = (0..<50).map { value in Task { try await host.hold(value: value) } }
    // Tasks start in order, so this one runs once each request has gone out.
    try await Task { try host.send(.release) }.value
    var values: [WireValue] = []
    for task in held { values.append(.number(Double(try await task.value))) }
    report["hold"] = .array(values)

    var relayed: [WireValue] = []
    for text: WireValue in ["hi", "", 7] {
      relayed.append(try await host.relay(method: "shout", params: ["text": text]))
    }
    relayed.append(try await host.relay(method: "lost"))
    report["relay"] = .array(relayed)
    try await host.withdraw(method: "wait")
    report["open"] = .number(Double(host.pendingRequests.count))
    report["faults"] = .array(faults)
    try input.fileHandleForWriting.close()
    return .object(report)
  }
}

/// The lines of a file, read on a thread of their own.
func lines(of file: UnsafeMutablePointer<FILE>?) -> AsyncStream<String> {
  let (lines, sink) = AsyncStream.makeStream(of: String.self)
  nonisolated(unsafe) let file = file
  Thread.detachNewThread {
    var (line, capacity): (UnsafeMutablePointer<CChar>?, Int) = (nil, 0)
    while getline(&line, &capacity, file) > 0, let line { sink.yield(String(cString: line)) }
    sink.finish()
  }
  return lines
}
