import Foundation
import Studio
import UIGenRuntime
import XCTest

let studioSchema = "Tests/Consumer/Hosts/Schemas/studio.uigen.yaml"

/// The page of channels with declared envelopes. It is a transport as a user would write one.
@MainActor final class RecordPage: JSONChannelTransport {
  let inbox = ChannelInbox()
  var pageOrigin: WebOrigin?
  private(set) var deliveries: [ChannelDelivery] = []

  func send(_ delivery: ChannelDelivery) { deliveries.append(delivery) }

  /// Sends records, and gives all that the app has sent since the last call.
  @discardableResult func post(_ records: String..., from origin: WebOrigin? = nil) async -> [String] {
    for record in records { inbox.receive(json: record, from: origin) }
    await settle()
    defer { deliveries = [] }
    return deliveries.map(\.json)
  }

  func expect(_ record: String, toGet answers: String..., file: StaticString = #filePath, line: UInt = #line) async {
    let sent = await post(record)
    XCTAssertEqual(sent, answers, file: file, line: line)
  }

  func expectSent(_ records: String..., file: StaticString = #filePath, line: UInt = #line) async {
    let sent = await post()
    XCTAssertEqual(sent, records, file: file, line: line)
  }
}

/// Starts a request of the app's, and lets it go out.
@MainActor func ask<Value: Sendable>(_ request: @escaping @MainActor () async throws -> Value) async
  -> Task<Value, any Error>
{
  let task = Task { try await request() }
  await settle()
  return task
}

extension Task {
  /// The value or the error in words; for a `MessageError`, its code.
  var outcome: String {
    get async {
      switch await result {
      case .success(let value): "\(value)"
      case .failure(let error): (error as? MessageError)?.code.rawValue ?? "\(error)"
      }
    }
  }
}

@MainActor func expect<Value>(
  _ task: Task<Value, any Error>, toGive expected: String, file: StaticString = #filePath, line: UInt = #line
) async {
  let outcome = await task.outcome
  XCTAssertEqual(outcome, expected, file: file, line: line)
}

func rpc(_ members: String) -> String { #"{"jsonrpc":"2.0",\#(members)}"# }

final class Workbench: EditorHandler, CalculatorHandler, ClipboardHandler, LockerHandler, PrompterHandler, ScaleHandler,
  RobotHandler
{
  var heard: [String] = []
  var save: (String, Editor.SaveCall) async throws -> Int = { text, _ in text.count }
  var stall: () throws -> Void = {}

  func save(_ request: String, call: Editor.SaveCall) async throws -> Int { try await save(request, call) }
  func onTyped(_ data: Editor.Typed) { heard.append("typed \(data.length)") }
  func onPointed(_ data: Spot) { heard.append("pointed \(data.x)") }

  func dim(_ request: Int, call: Calculator.DimCall) -> [Int] { [request, request * 2] }
  func maybe(_ request: Int?, call: Calculator.MaybeCall) -> Int? { request }
  func clear(_ request: Int?, call: Calculator.ClearCall) -> Int? { request }
  func anything(_ request: WireValue, call: Calculator.AnythingCall) -> WireValue { request }
  func tomorrow(_ request: Date, call: Calculator.TomorrowCall) -> Date { request + 86400 }
  func defaults(_ request: Calculator.Defaults, call: Calculator.DefaultsCall) { heard.append("size \(request.size)") }
  func stall(call: Calculator.StallCall) throws { try stall() }
  func onPoked() { heard.append("poked") }
  func paste(call: Clipboard.PasteCall) -> String { "pasted" }

  func patch(_ request: Nullable<Int>?, call: Calculator.PatchCall) -> String {
    request.map { $0.value.map(String.init) ?? "null" } ?? "absent"
  }

  func enrol(_ request: Member, call: Locker.EnrolCall) -> Member { request }
  func open(_ request: String, call: Locker.OpenCall) throws {
    throw ChannelError(code: "NO", message: "not \(request)")
  }
  func onCode(_ data: String) {}
  func onCount(_ data: Int) {}

  func confirm(_ request: Prompter.Confirm, call: Prompter.ConfirmCall) async throws -> Bool {
    guard request.count > 0 else { throw ChannelError(code: "NONE") }
    return request.count == 1 ? request.urgent : try await call.waitForAnswer()
  }

  func onShown() { heard.append("shown") }

  func weigh(call: Scale.WeighCall) -> Scale.WeighResult {
    call.acknowledge()
    return .init(grams: 5)
  }
}
