import Foundation
import Onboarding
import UIGenRuntime
import Vault
import XCTest

let repository = (0..<5).reduce(URL(fileURLWithPath: #filePath)) { url, _ in url.deletingLastPathComponent() }

/// Text that breaks a careless bridge, beside keys that mean something to JavaScript.
let hardNote =
  #"{"text":"\"'\\ \u2028 </script> ${x}","number":"$nan","extra":{"__proto__":{"then":1},"constructor":null}}"#

/// Lets the tasks that are waiting for the main actor run, and those that they start.
@MainActor func settle() async {
  for _ in 0..<10 { await Task { @MainActor in }.value }
}

/// Collects what the shared hook and the shared recorder are given, until the next one is made.
final class Spy: @unchecked Sendable {
  var errors: [MessageError] = []
  var lines: [String] = []

  init() {
    MessageError.hook = { self.errors.append($0) }
    Recorder.shared = Recorder { self.lines.append($0) }
  }

  var log: String { lines.joined(separator: "\n") }

  func takeCodes() -> [MessageError.Code] {
    defer { errors = [] }
    return errors.map(\.code)
  }
}

func output(of program: URL, _ arguments: [String] = [], log: String? = nil) throws -> String {
  let (process, pipe) = (Process(), Pipe())
  (process.executableURL, process.arguments) = (program, arguments)
  (process.standardOutput, process.standardError) = (pipe, pipe)
  process.environment = ProcessInfo.processInfo.environment.merging(["UIGEN_LOG": log ?? ""]) { $1 }
  try process.run()
  defer { process.waitUntilExit() }
  return String(decoding: pipe.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
}

func temporaryFile() -> URL { FileManager.default.temporaryDirectory.appendingPathComponent("uigen-\(UUID())") }

/// The codes that `uigen validate --strict` gives for a log.
func diagnostics(of log: String, schemas: [String]? = nil) throws -> [String] {
  let file = temporaryFile()
  defer { try? FileManager.default.removeItem(at: file) }
  try Data(log.utf8).write(to: file)
  let conformance = ["bridges", "journey"].map { "Tests/conformance/schemas/\($0).uigen.yaml" }
  let paths = (schemas ?? conformance) + ["Tests/Consumer/Hosts/Schemas/vault.uigen.yaml"]
  let flags = paths.flatMap { ["--schema", repository.appendingPathComponent($0).path] }
  let report = try output(
    of: repository.appendingPathComponent(".build/debug/uigen"),
    ["validate", file.path, "--strict", "--format", "json"] + flags)
  return try XCTUnwrap(WireValue(json: report)["diagnostics"]?.arrayValue).compactMap { $0["code"]?.stringValue }
}

func envelope(_ kind: String, _ id: String, _ action: String, _ data: String = "null", more: String = "") -> String {
  let now = Date().timeIntervalSince1970 * 1000
  return #"{"version":"1.0","correlationId":"\#(id)","type":"\#(kind)","timestamp":\#(now),"#
    + #""payload":{"action":"\#(action)","data":\#(data)\#(more)}}"#
}

/// The page of a channel, in memory.
@MainActor final class Page {
  private var received: [ChannelEnvelope] = []
  lazy var transport = InMemoryTransport { [unowned self] in received.append(try ChannelEnvelope(json: $0)) }

  /// Sends messages, and gives all that the app has sent since the last call: id, action, status, code and data.
  @discardableResult func send(_ messages: String...) async -> [String] {
    messages.forEach(transport.receive)
    await settle()
    defer { received = [] }
    return received.map {
      let id = $0.kind == .event ? "event" : $0.correlationId
      return [id, $0.action, $0.status?.rawValue, $0.error?.code, $0.data?.description].compactMap { $0 }
        .joined(separator: " ")
    }
  }
}

struct Broken: Error {}

final class Camera: JourneyHandler {
  var heard: [String] = []
  var read: (Journey.NfcReadCall) async throws -> Journey.NfcReadResult = { try await $0.waitForAnswer() }

  func cameraCapture(_ request: Journey.CameraCapture, call: Journey.CameraCaptureCall) async throws -> Capture {
    call.acknowledge(estimatedDuration: 5000)
    guard request.side == .front else { throw Journey.CameraCaptureError.permissionDenied }
    return Capture(imageBase64: Data([1, 2, 3]), width: 4)
  }

  func nfcRead(call: Journey.NfcReadCall) async throws -> Journey.NfcReadResult { try await read(call) }

  func journeyComplete(_ request: Journey.JourneyComplete, call: Journey.JourneyCompleteCall) async throws {
    heard.append("complete")
    call.acknowledge()
  }

  func onJourneyProgress(_ data: Journey.JourneyProgress) { heard.append("step \(data.step)") }
  func onPing() throws { throw Broken() }
}

final class Till: AcmeWalletHandler {
  func pay(_ request: AcmeCard, call: AcmeWallet.PayCall) async throws -> AcmeWallet.PayResult {
    guard let left = Int(request.number) else { throw call.error(.busy, message: "Later", recoverable: true) }
    return .init(left: left)
  }

  func echo(_ request: AcmeNote, call: AcmeWallet.EchoCall) async throws -> AcmeNote { request }
  func onLogin(_ data: AcmeAccount) {}
}
