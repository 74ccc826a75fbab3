import Foundation
import Kiosk
import UIGenRuntime

/// A till with a card reader, no printer, and an attendant who is never there in time.
final class KioskTill: TillHandler {
  weak var host: TillHost?
  private var orderCount = 0

  func orderPrice(_ request: Till.OrderPrice, call: Till.OrderPriceCall) async throws -> Till.OrderPriceResult {
    // Each takes its own time, so answers overtake one another.
    try await Task.sleep(for: .milliseconds(.random(in: 0...200)))
    return Till.OrderPriceResult(total: request.cups * 350)
  }

  func orderNote(_ request: Note, call: Till.OrderNoteCall) -> Note {
    request
  }

  func paymentTake(_ request: Till.PaymentTake, call: Till.PaymentTakeCall) async throws -> Till.PaymentTakeResult {
    call.acknowledge(reader: "front")
    try await Task.sleep(for: .milliseconds(100))
    return Till.PaymentTakeResult(paidAt: Date(), signature: Data(repeating: 7, count: 32))
  }

  func paymentRefund(_ request: Till.PaymentRefund, call: Till.PaymentRefundCall) throws {
    if request.amount > 5000 { throw Till.PaymentRefundError.overLimit }
    throw ChannelError.cancelled("The attendant said no.")
  }

  /// Never called: the host answers `unsupported` for a capability that is switched off.
  func receiptPrint(call: Till.ReceiptPrintCall) {}

  func attendantRing(call: Till.AttendantRingCall) async throws {
    try await call.waitForAnswer()
  }

  func onOrderStarted() throws {
    orderCount += 1
    try host?.send(.orderNumbered(number: orderCount))
  }

  func onOrderAbandoned() {
    for case let call as Till.AttendantRingCall in host?.pendingRequests ?? [] { call.succeed() }
  }
}
