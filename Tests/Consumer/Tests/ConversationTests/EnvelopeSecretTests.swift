import Onboarding
import Studio
import UIGenRuntime
import Vault
import XCTest

final class EnvelopeSecretTests: XCTestCase {
  private func bodies(_ spy: Spy) throws -> [String] {
    defer { spy.lines = [] }
    return try spy.lines.map { line in
      var body = try XCTUnwrap(WireValue(json: line)["body"])
      if var fields = body.objectValue {
        fields["at"] = nil
        body = .object(fields)
      }
      return body.description.replacing("$redacted", with: "*")
    }
  }

  private func tell(_ action: String, _ body: String) -> String {
    #"{"v":1.5,"tags":[],"none":null,"tell":"\#(action)","body":\#(body)}"#
  }

  @MainActor func testSecretsAreHiddenInTextSpreadsAndWholePayloads() async throws {
    let (spy, page) = (Spy(), RecordPage())
    let host = LockerHost(Workbench(), transport: page)
    await page.expect(
      #"{"head":["ask","a","enrol"],"body":"{\"name\":\"n\",\"passcode\":\"hush\"}"}"#,
      toGet: #"{"head":["done","a","enrol"],"name":"n","passcode":"hush"}"#)
    await page.post(#"{"head":["ask","b","open"],"body":"\"hush\""}"#)
    let asked = await ask { try await host.owner([Member(name: "n", passcode: "hush")]) }
    await page.post(#"{"head":["done","1","owner"],"name":"n","passcode":"hush"}"#)
    await expect(asked, toGive: #"Member(name: "n", passcode: "$redacted")"#)
    try host.send(.code("hush"))
    await page.post(tell("code", #""hush""#), tell("count", "7"))
    XCTAssertEqual(try diagnostics(of: spy.log, schemas: [studioSchema]), [])
    XCTAssertEqual(
      try bodies(spy),
      [
        #"{"head":["ask","a","enrol"],"body":"{\"name\":\"n\",\"passcode\":\"*\"}"}"#,
        #"{"head":["done","a","enrol"],"name":"n","passcode":"*"}"#,
        #"{"head":["ask","b","open"],"body":"\"*\""}"#, #"{"head":["failed","b"],"why":"*","code":"NO"}"#,
        #"{"head":["ask","1","owner"],"body":"[{\"name\":\"n\",\"passcode\":\"*\"}]"}"#,
        #"{"head":["done","1","owner"],"name":"n","passcode":"*"}"#,
        tell("code", #""*""#), tell("code", #""*""#), tell("count", "7"),
      ])
  }

  @MainActor func testWhatCannotBePlacedIsHiddenIfAnyChannelOfTheTransportHasSecrets() async throws {
    let (spy, page) = (Spy(), RecordPage())
    let calculator = CalculatorHost(Workbench(), transport: page)
    await page.post(rpc(#""id":9,"result":"plain""#), #"{"a":"plain"}"#)
    XCTAssertEqual(try bodies(spy), [rpc(#""id":9,"result":"plain""#), #"{"a":"plain"}"#])

    let locker = LockerHost(Workbench(), transport: page)
    let cases = [
      (#"{"head":["done","9","owner"],"name":"hush"}"#, #"{"head":["done","9","*"],"name":"*"}"#),
      (rpc(#""id":9,"result":{"a":"hush"}"#), rpc(#""id":9,"result":"*""#)),
      (rpc(#""id":9,"error":{"code":1,"message":"hush"}"#), rpc(#""id":9,"error":{"code":"*","message":"*"}"#)),
      (rpc(#""method":"lost","params":{"a":"hush"}"#), rpc(#""method":"lost","params":{"a":"*"}"#)),
      (rpc(#""method":"poked","params":"plain""#), rpc(#""method":"poked","params":"plain""#)),
      (#"{"head":["ask"],"body":"hush"}"#, #"{"head":["ask"],"body":"*"}"#),
      (#"{"a":"hush","b":null}"#, #"{"a":"*","b":null}"#), (#"["hush"]"#, #""*""#), (#"{"hush"#, #""*""#),
      (
        #"{"head":["ask","a","enrol","hush"],"body":"{hush","x":"hush"}"#,
        #"{"head":["ask","a","enrol","*"],"body":"*","x":"*"}"#
      ),
      (#"{"head":["ask",["hush"],"open"],"body":["hush"]}"#, #"{"head":["ask","*","open"],"body":"*"}"#),
      (
        #"{"head":["ask","a","enrol"],"body":"{\"pass\":\"hush\"}"}"#,
        #"{"head":["ask","a","enrol"],"body":"{\"pass\":\"*\"}"}"#
      ),
      (tell("code", #""hus""#), tell("code", #""*""#)), (tell("count", #"{"a":"hush"}"#), tell("count", #""*""#)),
      (tell("count", "true"), tell("count", "true")),
    ]
    for (record, expected) in cases {
      let answers = await page.post(record)
      XCTAssertEqual(try bodies(spy).first, expected)
      XCTAssertFalse("\(answers) \(spy.errors)".contains("hus"), record)
    }
    withExtendedLifetime((calculator, locker)) {}
  }

  @MainActor func testASecretForAClosedHostStaysOutOfItsNeighboursLog() async throws {
    let (spy, page) = (Spy(), RecordPage())
    let calculator = CalculatorHost(Workbench(), transport: page)
    LockerHost(Workbench(), transport: page).close()
    await page.post(tell("code", #""hush""#))
    XCTAssertEqual(try bodies(spy).map { $0.contains("hush") }, [false])
    withExtendedLifetime(calculator) {}
  }

  @MainActor func testAFaultyEnvelopeIsNotQuotedIfItMayBeForANeighbourWithSecrets() async {
    let (spy, transport) = (Spy(), InMemoryTransport { _ in })
    let hosts = (AcmeWalletHost(Till(), transport: transport), JourneyHost(Camera(), transport: transport))
    transport.receive(json: #"{"version":"1.0","correlationId":"a","type":"request","timestamp":1,"payload":"hush"}"#)
    XCTAssertFalse("\(spy.log) \(spy.errors)".contains("hush"))
    XCTAssertEqual(spy.takeCodes(), [.invalidMessage])
    withExtendedLifetime(hosts) {}
  }

  @MainActor func testNeitherAnEventNorThePagesMessagePrintsASecret() async {
    let (spy, page) = (Spy(), RecordPage())
    let host = LockerHost(Workbench(), transport: page)
    let asked = await ask { try await host.owner([]) }
    await page.post(#"{"head":["failed","1"],"why":"not hush"}"#)
    await expect(asked, toGive: "the page answered with a failure")
    XCTAssertEqual(try bodies(spy).last, #"{"head":["failed","1"],"why":"*"}"#)
    let refused = await ask { try await host.owner([]) }
    await page.post(#"{"head":["failed","2"],"why":"not hush","code":"ABSENT"}"#)
    await expect(refused, toGive: "absent")
    let events: [Locker.NativeEvent] = [.code("hush"), .reset(name: "n", passcode: "hush"), .count(1)]
    XCTAssertEqual(
      events.map { "\($0)" }, [#"code("$redacted")"#, #"reset(name: "n", passcode: "$redacted")"#, "count(1)"])
  }
}
