import Studio
import UIGenRuntime
import XCTest

/// What the app asks of the page.
final class AppRequestTests: XCTestCase {
  @MainActor func testAnswersFindTheirRequestsInAnyOrder() async throws {
    let (spy, page) = (Spy(), RecordPage())
    let host = EditorHost(Workbench(), transport: page)
    let (first, second) = (await ask { try await host.selection() }, await ask { try await host.selection() })
    await page.expectSent(#"{"seq":1,"call":"selection"}"#, #"{"seq":2,"call":"selection"}"#)
    // The page counts for itself.
    await page.expect(#"{"seq":1,"call":"save","args":""}"#, toGet: #"{"seq":1,"ok":true,"value":0}"#)
    await page.post(#"{"seq":2,"ok":true,"value":null}"#, #"{"seq":1,"ok":true,"value":"a","error":null}"#)
    await expect(first, toGive: #"Optional("a")"#)
    await expect(second, toGive: "nil")
    XCTAssertEqual(try diagnostics(of: spy.log, schemas: [studioSchema]), [])
    XCTAssertEqual(spy.takeCodes(), [])
    await page.expect(#"{"seq":1,"ok":true,"value":"again"}"#)
    XCTAssertEqual(spy.takeCodes(), [.duplicateReply])
  }

  @MainActor func testAFailureIsThrownAsItsDeclaredError() async {
    let (spy, page) = (Spy(), RecordPage())
    let host = EditorHost(Workbench(), transport: page)
    func error(for members: String) async -> (any Error)? {
      let task = await ask { try await host.selection() }
      let id = await page.post().compactMap { try? WireValue(json: $0)["seq"] }
      await page.post(#"{"seq":\#(id[0]),\#(members)}"#)
      if case .failure(let error) = await task.result { return error } else { return nil }
    }
    let locked = await error(for: #""ok":false,"error":{"code":423,"text":"Busy"}"#)
    XCTAssertEqual(locked as? Editor.SelectionError, .locked(message: "Busy"))
    let others: [(String, ChannelRequestError)] = [
      (#""code":"423","#, .failed(code: "423", message: "x")), (#""code":-32601,"#, .unsupported),
      ("", .failed(code: nil, message: "x")),
    ]
    for (code, expected) in others {
      let thrown = await error(for: #""ok":false,"error":{\#(code)"text":"x"}"#)
      XCTAssertEqual(thrown as? ChannelRequestError, expected)
    }
    XCTAssertEqual(spy.takeCodes(), [])
    for faulty in [#""ok":true,"value":7"#, #""ok":true"#, #""ok":false,"error":{"code":[],"text":"x"}"#] {
      let thrown = await error(for: faulty)
      XCTAssertEqual((thrown as? MessageError)?.code, .invalidMessage)
      XCTAssertEqual(spy.takeCodes(), [.invalidMessage])
    }
  }

  @MainActor func testACancelledTaskAndATimeoutTellThePage() async throws {
    let (spy, page) = (Spy(), RecordPage())
    let host = EditorHost(Workbench(), transport: page)
    let cancelled = await ask { try await host.selection(timeout: .infinity) }
    cancelled.cancel()
    await expect(cancelled, toGive: "CancellationError()")
    await expect(Task { try await host.close_(timeout: 5) }, toGive: "\(ChannelRequestError.timedOut)")
    await page.expectSent(
      #"{"seq":1,"call":"selection"}"#, #"{"seq":1,"abort":true}"#, #"{"seq":2,"call":"close","args":{"timeout":5}}"#,
      #"{"seq":2,"abort":true}"#)
    await page.expect(#"{"seq":1,"ok":true,"value":"crossed"}"#)
    XCTAssertEqual(spy.takeCodes(), [])
    XCTAssertEqual(try diagnostics(of: spy.log, schemas: [studioSchema]), [])

    let stillborn = Task { try await host.selection() }
    stillborn.cancel()
    await expect(stillborn, toGive: "CancellationError()")
    await page.expectSent()
  }

  @MainActor func testWithoutACancelTheRequestEndsInTheAppAlone() async {
    let (spy, page) = (Spy(), RecordPage())
    let host = CalculatorHost(Workbench(), transport: page)
    for timeout in [1, -1, Double.nan] {
      await expect(Task { try await host.title(timeout: timeout) }, toGive: "\(ChannelRequestError.timedOut)")
    }
    let sent = await page.post(rpc(#""id":1,"result":"late""#))
    XCTAssertEqual(sent, (1...3).map { rpc(#""id":\#($0),"method":"title""#) })
    XCTAssertEqual(spy.takeCodes(), [.lateReply])
  }

  @MainActor func testThePageGoingAwayOrTheHostClosingEndsBothSidesRequests() async {
    let (spy, page, bench) = (Spy(), RecordPage(), Workbench())
    let host = EditorHost(bench, transport: page)
    bench.save = { try await $1.waitForAnswer() }
    var asked = await ask { try await host.selection() }
    await page.post(#"{"seq":1,"call":"save","args":""}"#)
    page.inbox.pageDidGoAway()
    await expect(asked, toGive: "undeliverable")
    await page.expectSent()
    XCTAssertEqual(spy.takeCodes(), [.undeliverable])

    asked = await ask { try await host.selection() }
    await page.post(#"{"seq":1,"call":"save","args":""}"#)
    host.close()
    await expect(asked, toGive: "undeliverable")
    await expect(Task { try await host.selection() }, toGive: "undeliverable")
    XCTAssertThrowsError(try host.send(.saved))
    await page.expectSent(
      #"{"seq":2,"abort":true}"#, #"{"seq":1,"ok":false,"error":{"code":-32800,"text":"The app closed the channel."}}"#)
  }

  @MainActor func testARequestThatCannotBeDeliveredFailsAtOnce() async {
    let (spy, page, closed) = (Spy(), RecordPage(), InMemoryTransport { _ in })
    let host = EditorHost(Workbench(), transport: page)
    let asked = await ask { try await host.selection() }
    page.deliveries.first?.fail(with: Broken())
    await expect(asked, toGive: "undeliverable")
    closed.isPageOpen = false
    await expect(Task { try await EditorHost(Workbench(), transport: closed).selection() }, toGive: "undeliverable")
    XCTAssertEqual(spy.takeCodes(), [])
  }

  @MainActor func testATransportMayAnswerBeforeItReturns() async throws {
    var transport: InMemoryTransport?
    transport = InMemoryTransport { _ in transport?.receive(json: rpc(#""id":1,"result":"now""#)) }
    let title = try await CalculatorHost(Workbench(), transport: XCTUnwrap(transport)).title()
    XCTAssertEqual(title, "now")
  }

  @MainActor func testOnlyThePageThatARequestIsWithMayEndIt() async {
    let (spy, page, bench) = (Spy(), RecordPage(), Workbench())
    let (home, other) = (WebOrigin(scheme: "https", host: "a.test"), WebOrigin(scheme: "https", host: "b.test"))
    let host = EditorHost(bench, transport: page)
    (page.pageOrigin, bench.save) = (home, { try await $1.waitForAnswer() })
    let asked = await ask { try await host.selection() }
    XCTAssertEqual(page.deliveries.map(\.origin), [home])
    await page.post(#"{"seq":1,"call":"save","args":""}"#, from: home)
    await page.post(#"{"seq":1,"ok":true,"value":"forged"}"#, #"{"seq":1,"abort":true}"#, from: other)
    XCTAssertEqual(spy.takeCodes(), [.undeliverable, .undeliverable])
    XCTAssertEqual(host.pendingRequests.map(\.origin), [home])
    await page.post(#"{"seq":1,"ok":true,"value":"true"}"#, from: home)
    await expect(asked, toGive: #"Optional("true")"#)
  }

  @MainActor func testListsTextTimeAndARepeatedAction() async throws {
    let (spy, page) = (Spy(), RecordPage())
    let host = LockerHost(Workbench(), transport: page)
    let asked = await ask { try await host.owner([Member(name: "a", passcode: "1234")]) }
    let sent = await page.post(#"{"head":["done","1","enrol"],"name":"a","passcode":"1234"}"#)
    let request = try WireValue(json: XCTUnwrap(sent.first))
    XCTAssertEqual([request["head"], request["body"]], [["ask", "1", "owner"], #"[{"name":"a","passcode":"1234"}]"#])
    XCTAssertEqual(try XCTUnwrap(request["at"]?.doubleValue) / 1000, Date().timeIntervalSince1970, accuracy: 600)
    await expect(asked, toGive: "invalid-message")
    XCTAssertEqual(spy.takeCodes(), [.invalidMessage])

    let outOfBounds = await Task { try await host.owner([Member(name: "a", passcode: "1")]) }.outcome
    XCTAssertTrue(outOfBounds.hasSuffix("[out-of-range]"), outOfBounds)
    await page.expectSent()
  }
}
