// An app with one web view. It obeys a JSON array on each line of its input, and answers each with a line.
// Its arguments are the origins that may call. With `--peer COMMAND…` it talks to that program, and has no web view.
import Foundation
import UIGenRuntime
import WebKit

@MainActor
final class TestApp: CounterHandler {
  private let webView = WKWebView()
  private let transport: WebViewTransport
  private lazy var host = CounterHost(self, transport: transport)
  private var talker: Talker?
  private var heard: [WireValue] = []

  init() throws {
    transport = try WebViewTransport(webView: webView, allowedOrigins: Array(CommandLine.arguments.dropFirst()))
    host.onError = { self.heard.append(.string($0.description)) }
    talker = Talker(transport: transport) { self.heard.append(.string($0)) }
  }

  func echo(_ request: Counter.Echo, call: Counter.EchoCall) -> Counter.EchoResult {
    .init(text: request.text, extras: request.extras)
  }

  func whoami(call: Counter.WhoamiCall) -> Counter.WhoamiResult { .init(origin: call.origin?.description ?? "") }

  func hold(call: Counter.HoldCall) async throws -> Counter.HoldResult {
    call.acknowledge()
    return try await call.waitForAnswer()
  }

  func onHello() { heard.append(.string("hello from \(WebOrigin.caller?.description ?? "")")) }

  func obey(_ command: String, _ argument: String) async throws -> WireValue {
    switch command {
    case "load": webView.load(argument)
    case "run": return await run(argument)
    case "talk": return try await talker?.obey(WireValue(json: argument)) ?? .null
    case "news": try host.send(.news(text: argument))
    case "open": return .number(Double(host.pendingRequests.count))
    case "heard":
      defer { heard = [] }
      return .array(heard)
    case "complete":
      for case let call as Counter.HoldCall in host.pendingRequests { call.succeed(with: .init(secret: argument)) }
    case "answer":
      // What happens when the page changes while an answer is on its way.
      let origin = WebOrigin(scheme: "http", host: "127.0.0.1", port: Int(argument))
      let answer = ChannelEnvelope(.response, correlationId: "a", action: "echo", data: ["text": "secret"])
      try transport.send(answer, on: host.channel, to: origin)
    case "crash": webView.terminateWebContentProcess()
    case "terminated": transport.webContentProcessDidTerminate()
    default: fatalError("there is no command \(command)")
    }
    return .null
  }

  private func run(_ script: String) async -> WireValue {
    await withCheckedContinuation { continuation in
      webView.evaluateJavaScript(script) { result, _ in
        continuation.resume(returning: (result as? String).flatMap { try? WireValue(json: $0) } ?? .null)
      }
    }
  }
}

func say(_ answer: WireValue) { FileHandle.standardOutput.write(Data("\(answer)\n".utf8)) }

if CommandLine.arguments.dropFirst().first == "--peer" {
  let session = try PeerSession(command: Array(CommandLine.arguments.dropFirst(2)))
  Task {
    say(await outcome(of: session.run))
    exit(0)
  }
} else {
  let app = try TestApp()
  Task {
    for await line in lines(of: fdopen(STDIN_FILENO, "r")) {
      let words = try JSONDecoder().decode([String].self, from: Data(line.utf8))
      say(await outcome { try await app.obey(words[0], words[1]) })
    }
    exit(0)
  }
}
RunLoop.main.run()
