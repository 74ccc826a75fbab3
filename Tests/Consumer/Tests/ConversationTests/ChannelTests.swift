import Onboarding
import UIGenRuntime
import Vault
import XCTest

final class ChannelTests: XCTestCase {
  @MainActor func testAWellBehavedConversationPassesStrictValidation() async throws {
    let (spy, page, camera, now) = (Spy(), Page(), Camera(), 12.5)
    let transport = page.transport
    let host = JourneyHost(camera, transport: transport)
    var senders: [MessageSender] = []
    host.onTraffic = { senders.append($1) }
    try host.send(.hostReady(timestamp: now))
    var sent = await page.send(envelope("request", "a", "camera.capture", #"{"side":"front"}"#))
    sent += await page.send(envelope("request", "b", "camera.capture", #"{"side":"back"}"#))
    sent += await page.send(
      envelope("request", "c", "journey.complete", #"{"result":null}"#),
      envelope("event", "d", "journey.progress", #"{"step":2}"#))
    for (id, error) in [("e", CancellationError() as any Error), ("f", ChannelError.unsupported())] {
      camera.read = { _ in throw error }
      sent += await page.send(envelope("request", id, "nfc.read"))
    }
    XCTAssertEqual(
      sent,
      [
        #"event host.ready {"timestamp":12.5}"#, #"a camera.capture acknowledged {"estimatedDuration":5000}"#,
        #"event camera.capture.complete {"correlationId":"a","imageBase64":"AQID","width":4}"#,
        #"b camera.capture acknowledged {"estimatedDuration":5000}"#,
        #"event camera.capture.complete error PERMISSION_DENIED {"correlationId":"b"}"#,
        "c journey.complete acknowledged", "e nfc.read cancelled CANCELLED", "f nfc.read unsupported UNSUPPORTED",
      ])
    XCTAssertEqual(camera.heard, ["complete", "step 2"])
    XCTAssertEqual([senders.count { $0 == .web }, senders.count, spy.lines.count], [6, 14, 14])
    XCTAssertEqual(spy.takeCodes(), [])
    XCTAssertFalse(spy.log.contains("AQID"))
    XCTAssertEqual(try diagnostics(of: spy.log), [])
  }

  @MainActor func testAThousandPendingRequestsAreAnsweredOutOfOrder() async throws {
    let (spy, page) = (Spy(), Page())
    let host = JourneyHost(Camera(), transport: page.transport)
    for id in 0..<1000 {
      page.transport.receive(json: envelope("request", "\(id)", "nfc.read", more: #","options":{"timeout":1e7}"#))
    }
    await settle()
    let (calls, order) = (host.pendingRequests, (0..<1000).map { $0 * 387 % 1000 })
    for id in order { (calls[id] as? Journey.NfcReadCall)?.succeed(with: .init(chipRead: id % 3 == 0)) }
    let sent = await page.send()
    XCTAssertEqual(sent, order.map { #"\#($0) nfc.read success {"chipRead":\#($0 % 3 == 0)}"# })
    XCTAssertEqual([host.pendingRequests.count, spy.errors.count], [0, 0])
    XCTAssertEqual(try diagnostics(of: spy.log), [])
  }

  @MainActor func testBadInputIsAnsweredOrReported() async {
    let (spy, page, camera) = (Spy(), Page(), Camera())
    let hosts = [JourneyHost(camera, transport: page.transport), AcmeWalletHost(Till(), transport: page.transport)]
    camera.read = { _ in throw Broken() }
    let cases: [(String, String?, MessageError.Code)] = [
      ("", nil, .invalidMessage), (#"{"payload":"hunter2"#, nil, .invalidMessage), ("[]", nil, .invalidMessage),
      (String(repeating: "[", count: 100_000), nil, .invalidMessage),
      (envelope("hunch", "a", "pay", #"{"number":"hunter2"}"#), nil, .invalidMessage),
      (envelope("request", "a", "pay", #""hunter2""#), "a pay error INVALID_REQUEST", .invalidMessage),
      (envelope("request", "a", "pay", #"{"number":["hunter2"]}"#), "a pay error INVALID_REQUEST", .invalidMessage),
      (envelope("request", "a", "camera.capture"), "a camera.capture error INVALID_REQUEST", .invalidMessage),
      (
        envelope("request", "a", "echo", #"{"text":"","number":1e999,"extra":{}}"#), "a echo error INVALID_REQUEST",
        .invalidMessage
      ),
      (envelope("request", "a", "pya", #"{"number":"hunter2"}"#), "a pya unsupported UNSUPPORTED", .unknownAction),
      (envelope("request", "a", "nfc.read"), "a nfc.read error HANDLER_ERROR", .handlerFailed),
      (envelope("request", "a", "pay", #"{"number":"-1"}"#), "a pay error HANDLER_ERROR", .invalidMessage),
      (envelope("response", "a", "nfc.read"), nil, .wrongDirection),
      (envelope("event", "a", "host.ready"), nil, .wrongDirection),
      (envelope("event", "a", "constructor"), nil, .unknownAction),
      (envelope("event", "a", "login", #"{"password":"hunter2"}"#), nil, .invalidMessage),
      (envelope("event", "a", "ping"), nil, .handlerFailed),
    ]
    for (message, answer, code) in cases {
      let sent = await page.send(message)
      XCTAssertEqual(sent, answer.map { [$0] } ?? [], message)
      XCTAssertFalse("\(spy.log) \(spy.errors)".contains("hunter2"), message)
      XCTAssertEqual(spy.takeCodes(), [code], message)
    }
    XCTAssertEqual(hosts.flatMap(\.pendingRequests).count, 0)
  }

  @MainActor func testLateAndRepeatedAnswers() async throws {
    let (spy, page) = (Spy(), Page())
    let host = JourneyHost(Camera(), transport: page.transport)
    let request = envelope("request", "a", "nfc.read", more: #","options":{"timeout":1}"#)
    await page.send(request, request)
    let call = try XCTUnwrap(host.pendingRequests.first as? Journey.NfcReadCall)
    try await Task.sleep(nanoseconds: 5_000_000)
    call.succeed(with: .init(chipRead: true))
    call.succeed(with: .init(chipRead: false))
    call.fail(with: CancellationError())
    let sent = await page.send()
    XCTAssertEqual(sent, [#"a nfc.read success {"chipRead":true}"#])
    XCTAssertEqual(spy.takeCodes(), [.duplicateRequest, .lateReply, .duplicateReply, .duplicateReply])
    XCTAssertEqual(try diagnostics(of: spy.log), ["duplicate-request", "late-reply"])
  }

  @MainActor func testAPageThatGoesAwayCancelsItsHandlers() async throws {
    let (spy, page, camera) = (Spy(), Page(), Camera())
    let host = JourneyHost(camera, transport: page.transport)
    camera.read = { _ in
      try? await Task.sleep(nanoseconds: 100_000_000_000)
      return .init(chipRead: false)
    }
    await page.send(envelope("request", "a", "nfc.read"))
    page.transport.isPageOpen = false
    for _ in 0..<1000 where spy.errors.count < 2 { try await Task.sleep(nanoseconds: 10_000_000) }
    XCTAssertEqual(spy.takeCodes(), [.undeliverable, .lateReply])
    XCTAssertThrowsError(try host.send(.ping)) { XCTAssertEqual(($0 as? MessageError)?.code, .undeliverable) }
  }

  @MainActor func testAClosedHostCancelsItsRequestsAndIsFreed() async {
    let (spy, page) = (Spy(), Page())
    var host: JourneyHost? = JourneyHost(Camera(), transport: page.transport)
    let isFreed = { [weak host] in host == nil }
    await page.send(envelope("request", "a", "nfc.read"))
    host?.close()
    host = nil
    let sent = await page.send(envelope("event", "b", "ping"))
    XCTAssertEqual(sent, ["a nfc.read cancelled CANCELLED"])
    XCTAssertEqual(spy.takeCodes(), [.undeliverable])
    XCTAssertTrue(isFreed())
  }

  @MainActor func testTwoChannelsShareATransportAndItsCapabilities() async throws {
    let (spy, page) = (Spy(), Page())
    let (journey, wallet) = (
      JourneyHost(Camera(), transport: page.transport), AcmeWalletHost(Till(), transport: page.transport)
    )
    journey.capabilities = ["nfc.read": ChannelCapability(isSupported: false, version: nil)]
    wallet.capabilities["echo"]?.version = "2"
    wallet.permissionState = { $0 == "payments" ? .denied : nil }
    wallet.hostVersion = "3.1"
    let sent = await page.send(
      envelope("request", "a", "capability.query"), envelope("request", "b", "nfc.read"),
      envelope("request", "c", "echo", hardNote), envelope("request", "d", "pay", #"{"number":"hunter2"}"#))
    let capabilities =
      #"{"echo":{"supported":true,"version":"2"},"nfc.read":{"supported":false,"version":null},"#
      + #""payments":{"supported":true,"version":"1.0","permissionState":"denied"}}"#
    XCTAssertEqual(
      sent,
      [
        #"a capability.query success {"environment":"ios","hostVersion":"3.1","capabilities":\#(capabilities)}"#,
        "b nfc.read unsupported UNSUPPORTED", "c echo success " + hardNote, "d pay error BUSY",
      ])
    XCTAssertThrowsError(try wallet.send(.balance(cents: -1))) { XCTAssertEqual(($0 as? WireError)?.code, .outOfRange) }
    XCTAssertFalse(spy.log.contains("hunter2"))
    XCTAssertEqual(try diagnostics(of: spy.log), [])
  }
}
