import Studio
import UIGenRuntime
import XCTest

/// What the page asks and tells, in declared envelopes.
final class EnvelopeTests: XCTestCase {
  @MainActor func testSpeaksTheDeclaredRecordsAndLogsThem() async throws {
    let (spy, page, bench) = (Spy(), RecordPage(), Workbench())
    let host = EditorHost(bench, transport: page)
    var senders: [MessageSender] = []
    host.onRecord = { senders.append($1) }
    await page.expect(#"{"seq":1,"call":"save","args":"abc"}"#, toGet: #"{"seq":1,"ok":true,"value":3}"#)
    await page.post(#"{"notify":"typed","length":2}"#, #"{"x":4,"notify":"pointed"}"#)
    try host.send(.pointed(Spot(x: 1)))
    try host.send(.saved)
    await page.expectSent(
      #"{"source":"app","seq":1,"notify":"pointed","x":1}"#, #"{"source":"app","seq":2,"notify":"saved"}"#)
    XCTAssertEqual(bench.heard, ["typed 2", "pointed 4"])
    XCTAssertEqual(senders, [.web, .native, .web, .web, .native, .native])
    XCTAssertEqual(spy.takeCodes(), [])
    XCTAssertEqual(spy.lines.count, 6)
    XCTAssertEqual(try diagnostics(of: spy.log, schemas: [studioSchema]), [])
  }

  @MainActor func testAnIdGoesBackAsItCame() async {
    let (spy, page, bench) = (Spy(), RecordPage(), Workbench())
    let host = EditorHost(bench, transport: page)
    bench.save = { try await $1.waitForAnswer() }
    for id in ["1", #""1""#, "1.0", "2.5", "true"] { await page.post(#"{"seq":\#(id),"call":"save","args":""}"#) }
    XCTAssertEqual(spy.takeCodes(), [.duplicateRequest, .invalidMessage])
    XCTAssertEqual(host.pendingRequests.map(\.correlationId), ["1", "1", "2.5"])
    for case let call as Editor.SaveCall in host.pendingRequests { call.succeed(with: 0) }
    await page.expectSent(
      #"{"seq":1,"ok":true,"value":0}"#, #"{"seq":"1","ok":true,"value":0}"#, #"{"seq":2.5,"ok":true,"value":0}"#)
  }

  @MainActor func testPayloadsOfAnyType() async throws {
    let (spy, page, bench) = (Spy(), RecordPage(), Workbench())
    let host = CalculatorHost(bench, transport: page)
    let cases: [(method: String, params: String?, result: String)] = [
      ("dim", "20", "[20,40]"), ("tomorrow", #""2026-02-28""#, #""2026-03-01""#),
      ("maybe", nil, "null"), ("maybe", "null", "null"), ("maybe", "2", "2"),
      ("patch", nil, #""absent""#), ("patch", "null", #""null""#), ("patch", "2", #""2""#),
      ("clear", "null", "null"), ("anything", nil, "null"), ("anything", #"[{"a":null}]"#, #"[{"a":null}]"#),
      ("defaults", nil, "{}"), ("defaults", "null", "{}"), ("stall", "[7]", "null"),
    ]
    for (method, params, result) in cases {
      let request = rpc(#""id":1,"method":"\#(method)""# + (params.map { #","params":"# + $0 } ?? ""))
      await page.expect(request, toGet: rpc(#""id":1,"result":\#(result)"#))
    }
    try host.send(.changed(["a"]))
    await page.expectSent(rpc(#""method":"changed","params":["a"]"#))
    XCTAssertEqual(bench.heard, ["size 3", "size 3"])
    XCTAssertEqual(spy.takeCodes(), [])
  }

  @MainActor func testDataThatDoesNotFitIsRefusedWithItsPlace() async throws {
    let (spy, page) = (Spy(), RecordPage())
    let hosts = [CalculatorHost(Workbench(), transport: page), LockerHost(Workbench(), transport: page)]
    let cases: [(record: String, code: WireError.Code, pointer: String)] = [
      (rpc(#""id":1,"method":"dim""#), .missingField, "/params"),
      (rpc(#""id":1,"method":"dim","params":null"#), .missingField, "/params"),
      (rpc(#""id":1,"method":"clear""#), .missingField, "/params"),
      (rpc(#""id":1,"method":"dim","params":101"#), .outOfRange, "/params"),
      (rpc(#""id":1,"method":"defaults","params":{"size":"x"}"#), .wrongType, "/params/size"),
      (rpc(#""id":1,"method":7"#), .wrongType, "/method"),
      (#"{"head":["ask","a","enrol"],"body":"{"}"#, .invalidFormat, "/body"),
      (#"{"head":["ask","a","enrol"],"body":{}}"#, .wrongType, "/body"),
      (#"{"head":["ask","a","enrol"],"at":"now","body":"{}"}"#, .wrongType, "/at"),
    ]
    for (record, code, pointer) in cases {
      let answers = try await page.post(record).map { try WireValue(json: $0) }
      let fault = spy.errors.first?.underlyingError as? WireError
      XCTAssertEqual([fault?.code.rawValue, fault?.pointer], [code.rawValue, pointer], record)
      XCTAssertEqual(spy.takeCodes(), [.invalidMessage])
      let expected: WireValue = record.contains("jsonrpc") ? -32602 : ["failed", "a"]
      XCTAssertEqual(answers.map { $0["error"]?["code"] ?? $0["head"] }, [expected], record)
    }
    // Its double is out of bounds.
    let answers = await page.post(rpc(#""id":1,"method":"dim","params":60"#))
    XCTAssertEqual(try answers.map { try WireValue(json: $0)["error"]?["code"] }, [-32603])
    XCTAssertEqual(hosts.map(\.pendingRequests.count), [0, 0])
  }

  @MainActor func testErrorsGoOutAsTheirNumbersOrWords() async throws {
    let (spy, page, bench) = (Spy(), RecordPage(), Workbench())
    let hosts = [EditorHost(bench, transport: page), CalculatorHost(bench, transport: page)]
    let cases: [(make: (Editor.SaveCall) -> any Error, code: Int, text: String)] = [
      ({ _ in Editor.SaveError.conflict }, 409, "conflict"),
      ({ $0.error(.conflict, message: "Newer") }, 409, "Newer"),
      ({ _ in ChannelError(number: 7, message: "Own") }, 7, "Own"),
      ({ _ in CancellationError() }, -32800, "The request was cancelled."),
      ({ _ in ChannelError.unsupported("No") }, -32601, "No"),
      ({ _ in Broken() }, -32603, "The app failed to handle the request."),
      ({ _ in ChannelRequestError.timedOut }, -32603, "The app failed to handle the request."),
    ]
    for (make, code, text) in cases {
      bench.save = { throw make($1) }
      await page.expect(
        #"{"seq":1,"call":"save","args":""}"#,
        toGet: #"{"seq":1,"ok":false,"error":{"code":\#(code),"text":"\#(text)"}}"#)
    }
    XCTAssertEqual(spy.takeCodes(), [.handlerFailed, .handlerFailed])
    bench.stall = { throw Calculator.StallError.cancelled }
    await page.expect(
      rpc(#""id":1,"method":"stall""#), toGet: rpc(#""id":1,"error":{"code":"CANCELLED","message":"CANCELLED"}"#))
    withExtendedLifetime(hosts) {}
  }

  @MainActor func testWithoutAFailureAnErrorReachesOnlyTheHook() async {
    let (spy, page) = (Spy(), RecordPage())
    let host = PrompterHost(Workbench(), transport: page)
    await page.expect(#"{"id":"a","prompt":"confirm","options":{"urgent":true,"count":0}}"#)
    await page.expect(#"{"id":"b","prompt":"unheard"}"#)
    XCTAssertEqual(spy.takeCodes(), [.handlerFailed, .unknownAction])
    XCTAssertEqual(host.pendingRequests.count, 0)
  }

  @MainActor func testWhatTheSchemaDoesNotLetThePageSay() async throws {
    let (spy, page, bench) = (Spy(), RecordPage(), Workbench())
    let host = EditorHost(bench, transport: page)
    let unsupported = #"{"seq":1,"ok":false,"error":{"code":-32601,"text":"The app doesn't know this action."}}"#
    for action in ["print", "capability.query", "selection"] {
      await page.expect(#"{"seq":1,"call":"\#(action)"}"#, toGet: unsupported)
    }
    XCTAssertEqual(spy.takeCodes(), [.unknownAction, .unknownAction, .wrongDirection])
    for event in [#""saved""#, #""lost""#, #""pointed","x":1,"y":2"#] { await page.expect(#"{"notify":\#(event)}"#) }
    XCTAssertEqual(spy.takeCodes(), [.wrongDirection, .unknownAction, .invalidMessage])
    for record in [#"{"seq":null,"call":"save"}"#, "[]", "7", "{", ""] { await page.expect(record) }
    XCTAssertEqual(spy.takeCodes(), Array(repeating: .invalidMessage, count: 5))
    await page.expect(#"{"seq":2,"call":"save","args":"a","urgent":1}"#, toGet: #"{"seq":2,"ok":true,"value":1}"#)
    XCTAssertEqual([bench.heard.count, host.pendingRequests.count, spy.errors.count], [0, 0, 0])
  }

  @MainActor func testACancelEndsTheHandlersTaskInSilence() async {
    let (spy, page, bench) = (Spy(), RecordPage(), Workbench())
    let host = EditorHost(bench, transport: page)
    bench.save = { _, _ in
      try? await Task.sleep(nanoseconds: 60_000_000_000)
      bench.heard.append("cancelled: \(Task.isCancelled)")
      return 1
    }
    await page.expect(#"{"seq":1,"call":"save","args":""}"#)
    await page.expect(#"{"seq":"1","abort":true}"#)
    XCTAssertEqual(host.pendingRequests.count, 1)
    await page.expect(#"{"seq":1,"abort":true}"#)
    while bench.heard.isEmpty { await settle() }
    await page.expect(#"{"seq":1,"abort":true}"#)
    XCTAssertEqual(bench.heard, ["cancelled: true"])
    XCTAssertEqual([host.pendingRequests.count, spy.errors.count], [0, 0])
  }

  @MainActor func testTheDeclarationTellsAnEventFromARequest() async {
    let (spy, page, bench) = (Spy(), RecordPage(), Workbench())
    let host = CalculatorHost(bench, transport: page)
    await page.expect(rpc(#""id":1,"method":"poked""#))
    await page.expect(rpc(#""method":"stall""#))
    XCTAssertEqual(bench.heard, ["poked"])
    XCTAssertEqual(spy.takeCodes(), [.unknownAction])
    XCTAssertEqual(host.pendingRequests.count, 0)
  }

  @MainActor func testChannelsShareATransportAndOneCounter() async throws {
    let (spy, page, bench) = (Spy(), RecordPage(), Workbench())
    let (calculator, clipboard) = (CalculatorHost(bench, transport: page), ClipboardHost(bench, transport: page))
    let (editor, scale) = (EditorHost(bench, transport: page), ScaleHost(bench, transport: page))
    await page.expect(rpc(#""id":1,"method":"paste""#), toGet: rpc(#""id":1,"result":"pasted""#))
    await page.expect(rpc(#""id":2,"method":"maybe""#), toGet: rpc(#""id":2,"result":null"#))
    let weighed = await page.post(envelope("request", "a", "weigh"))
    XCTAssertEqual(try weighed.map { try ChannelEnvelope(json: $0).action }, ["weigh", "weighed"])

    let title = await ask { try await calculator.title() }
    try editor.send(.saved)
    let copy = await ask { try await clipboard.copy() }
    await page.expectSent(
      rpc(#""id":1,"method":"title""#), #"{"source":"app","seq":2,"notify":"saved"}"#, rpc(#""id":3,"method":"copy""#))
    await page.post(rpc(#""id":1,"result":"T""#), rpc(#""id":3,"result":"C""#))
    await expect(title, toGive: "T")
    await expect(copy, toGive: "C")
    XCTAssertEqual(spy.takeCodes(), [])

    let answers = await page.post(rpc(#""id":3,"method":"lost""#), rpc(#""id":9,"result":1"#), "{}")
    XCTAssertEqual(answers.count, 1)
    XCTAssertEqual(spy.takeCodes(), [.unknownAction, .duplicateReply, .invalidMessage])
    let sessions = [calculator, clipboard, editor, scale].compactMap(\.recorder?.session)
    XCTAssertEqual(sessions.map { $0.dropFirst(sessions[0].count) }, ["", "", "/2", ""])
  }
}
