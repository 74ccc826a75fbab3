import Device
import Foundation
import HotwireNative
import UIGenRuntime
import XCTest

/// Like `Phone`, it has no method for what only Android has.
private final class Locator: LocatorBridgeComponent {
  static var finds: [(query: Query, reply: LocatorBridge.FindReplier)] = []
  static var counts: [LocatorBridge.CountReplier] = []

  func onFind(_ data: Query, reply: LocatorBridge.FindReplier) { Self.finds.append((data, reply)) }
  func onCount(reply: LocatorBridge.CountReplier) { Self.counts.append(reply) }
}

private final class Phone: SensorsHandler {
  func locate(_ request: Query, call: Sensors.LocateCall) async throws -> Fix {
    call.acknowledge()
    return Fix(place: nil, day: request.since, login: request.login)
  }
}

final class DeviceTests: XCTestCase {
  private let schemas = ["Tests/Consumer/Hosts/Schemas/device.uigen.yaml"]
  private let query = #""near":null,"since":86400.5,"login":"{\"user\":\"jo\",\"code\":\"hunter2\"}""#

  @MainActor private func screen() -> HotwireNative.Screen {
    (Locator.finds, Locator.counts) = ([], [])
    return HotwireNative.Screen([Locator.self])
  }

  @MainActor func testEachOnceEventTakesOneReply() async throws {
    let (spy, screen) = (Spy(), screen())
    for id in ["1", "2"] { screen.receive(id, "locator", "find", #"{"since":0}"#) }
    let (first, copy, second) = (Locator.finds[0].reply, Locator.finds[0].reply, Locator.finds[1].reply)
    let fix = Fix(place: nil, day: Date(timeIntervalSince1970: 0))
    first.denied()
    copy(fix)
    second(fix)
    await settle()
    XCTAssertEqual(screen.replies, ["1 locator denied {}", #"2 locator find {"place":null,"day":"1970-01-01"}"#])
    XCTAssertEqual(spy.takeCodes(), [.duplicateReply])
    XCTAssertEqual(try diagnostics(of: spy.log, schemas: schemas), [])
  }

  @MainActor func testAReplyThatDoesNotFitIsNotTheOneAndALateOneIsSent() async throws {
    let (spy, screen) = (Spy(), screen())
    screen.receive("1", "locator", "count", "{}")
    Locator.counts[0](code: "x")
    try await Task.sleep(nanoseconds: 5_000_000)
    Locator.counts[0](code: "7")
    await settle()
    XCTAssertEqual(screen.replies, [#"1 locator count {"code":"7"}"#])
    XCTAssertEqual(spy.takeCodes(), [.invalidMessage, .lateReply])
  }

  @MainActor func testClosedDataTakesTheHostsMetadataAndNoOtherKey() async throws {
    let (spy, screen) = (Spy(), screen())
    let data = #"{\#(query),"metadata":{"url":"https://app.test/"}}"#
    screen.receive("1", "locator", "find", data)
    screen.receive("2", "locator", "find", #"{"since":0,"metadata":{},"far":1}"#)
    XCTAssertEqual(try Locator.finds.map { try $0.query.jsonString() }, ["{\(query)}"])
    XCTAssertEqual(spy.errors.map { ($0.underlyingError as? WireError)?.pointer }, ["/data/far"])
    XCTAssertEqual(
      try WireValue(json: spy.lines[0])["body"]?["data"]?.description,
      data.replacingOccurrences(of: "hunter2", with: "$redacted"))
  }

  @MainActor func testAClosedResultTravelsBesideItsCorrelationId() async throws {
    let (spy, page) = (Spy(), Page())
    let host = SensorsHost(Phone(), transport: page.transport)
    try host.send(.moved(place: nil))
    let answers = await page.send(envelope("request", "a", "locate", "{\(query)}"))
    let result = #"{"correlationId":"a","place":null,"day":"1970-01-02","login":{"user":"jo","code":"hunter2"}}"#
    XCTAssertEqual(answers, [#"event moved {"place":null}"#, "a locate acknowledged", "event located " + result])
    XCTAssertTrue(spy.log.contains(result.replacingOccurrences(of: "hunter2", with: "$redacted")), spy.log)
    XCTAssertFalse(spy.log.contains("hunter2"))
    XCTAssertEqual(try diagnostics(of: spy.log, schemas: schemas), [])
  }

  @MainActor func testWhatOnlyAndroidHasIsUnknown() async {
    let (spy, screen, page) = (Spy(), screen(), Page())
    let host = SensorsHost(Phone(), transport: page.transport)
    screen.receive("1", "locator", "back", #"{"token":"hunter2"}"#)
    let answers = await page.send(envelope("request", "a", "intent"), envelope("event", "b", "backPressed"))
    XCTAssertEqual(answers, ["a intent unsupported UNSUPPORTED"])
    XCTAssertEqual(spy.takeCodes(), [.unknownEvent, .unknownAction, .unknownAction])
    XCTAssertEqual(Array(host.capabilities.keys), ["locate"])
    XCTAssertFalse(spy.log.contains("hunter2"))
  }
}
