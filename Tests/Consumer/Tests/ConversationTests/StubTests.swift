import HotwireNative
import UIGenRuntime
import XCTest

@testable import HostlessStubs
@testable import HotwireStubs
@testable import PackageStubs

final class StubTests: XCTestCase {
  private let app = repository.appendingPathComponent("Tests/Consumer/.build/debug/StradaApp")

  @MainActor func testListsRegisterEveryComponent() async {
    XCTAssertEqual(
      HotwireStubs.BridgeComponents.all.map { $0.name }, ["form", "menu", "overflow-menu", "locator", "keychain"])
    XCTAssertEqual(PackageStubs.BridgeComponents.all.map { $0.name }, ["name", "GBG", "bridge"])
    let (spy, router) = (Spy(), HostlessStubs.BridgeComponents())
    for component in ["form", "menu", "other"] {
      router.dispatch(.init(id: "1", component: component, event: "submitEnabled"), over: .init { _ in true })
    }
    XCTAssertEqual(spy.takeCodes(), [.unknownEvent, .unknownComponent])
  }

  func testUIGenLogRecordsAWholeAppIntoAFileThatGrows() throws {
    let folder = temporaryFile()
    defer { try? FileManager.default.removeItem(at: folder) }
    let file = folder.appendingPathComponent("logs é/run.jsonl")
    let notes = ["AcmeKeychainComponent.onStore", "NameComponent_.onViewDidLoad_", "AcmeWalletResponder.pay"]
    for _ in 1...2 {
      XCTAssertEqual(try output(of: app, log: file.path), notes.map { $0 + " is not written yet.\n" }.joined())
    }
    let log = try String(contentsOf: file, encoding: .utf8)
    XCTAssertEqual(log.split(separator: "\n").count, 12)
    XCTAssertFalse(log.contains("hunter2"))
    XCTAssertEqual(try appDiagnostics(log), [])
  }

  func testUIGenLogRecordsToTheConsoleOrSaysWhyItCannot() throws {
    XCTAssertEqual(try appDiagnostics(output(of: app, log: "console")), [])
    let refusal = "the log \"\(repository.path)\" can't be opened: Is a directory [recording-failed]"
    XCTAssertTrue(try output(of: app, log: repository.path).contains(refusal))
  }

  private func appDiagnostics(_ log: String) throws -> [String] {
    try diagnostics(of: log, schemas: ["schemas/social", "Tests/Consumer/Hosts/Schemas/awkward-talk.uigen.yaml"])
  }
}
