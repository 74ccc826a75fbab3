import Feed
import Kinds
import Rows
import UIGenRuntime
import XCTest

final class SalvageTests: XCTestCase {
  private struct Outline: FeedRenderer {
    typealias Message = FeedMessage

    func draw(_ nodes: [ViewNode<Message>?]) throws -> String {
      try nodes.compactMap(\.self).map { try renderFeed($0) ?? "?" + ($0.nodeId ?? "") }.joined(separator: " ")
    }

    func renderPage(_ node: PageNode<Message>) throws -> String { try draw(node.children) }
    func renderHeadline(_ node: HeadlineNode<Message>) -> String { node.text }
    func renderLogin(_ node: LoginNode<Message>) -> String { "login" }
    func renderStory(_ node: StoryNode<Message>) throws -> String {
      "(\(try draw([node.header, node.envelope?.cover?.value] + node.children + (node.footer ?? []))))"
    }
  }

  private func salvage(_ json: String) throws -> ViewNode<FeedMessage>.Salvage {
    try ViewNode.salvage(json: json, using: [Feed.catalog])
  }

  private func summary(_ faults: [WireError]) -> [String] { faults.map { "\($0.diagnosticCode) \($0.pointer)" } }

  func testOneBadNodeCostsOneNode() throws {
    let json = #"""
      {"type":"Page","version":"1","body":[
        {"type":"Story","id":"a","onOpen":{"open":{"page":"one"}},"items":[{"type":"Headline","text":"lost"}]},
        {"type":"Story","header":{"id":"b"},"footer":[7,{"type":"Headline","text":"kept"}]},
        {"type":"Story","envelope":"{\"send\":\"close\",\"cover\":{\"type\":\"Story\",\"id\":\"c\",\"rank\":[]}}"},
        {"type":"Story","envelope":"{\"send\":\"newer\"}"},
        {"type":"Headline","text":"a","accent":"red"},
        {"type":"Page","version":"1"}]}
      """#
    let result = try salvage(json)
    XCTAssertEqual(
      summary(result.faults),
      [
        "wrong-type /body/0/onOpen/open/page", "missing-field /body/1/header", "wrong-type /body/1/footer/0",
        "wrong-type /body/2/envelope/cover/rank", "unknown-value /body/3/envelope/send",
        "invalid-format /body/4/accent", "bad-child /body/5",
      ])
    for tree in [result.tree, result.tree.map { $0 }] {
      XCTAssertEqual(try Outline().draw([tree]), "?a (?b ? kept) (?c) ? ? ?")
      XCTAssertEqual(try WireValue(encoding: tree), try WireValue(json: json))
    }
    XCTAssertEqual(try StoryNode(node: result.tree.children[1]).header?.fault, result.faults[1])
    XCTAssertEqual(wireError { try StoryNode(node: result.tree.children[0]) }, result.faults[0])
  }

  func testOnlyTextThatIsNoJSONThrows() throws {
    XCTAssertEqual(summary(try salvage("[]").faults), ["wrong-type "])
    XCTAssertEqual(wireError { try salvage("{") }?.code, .invalidJSON)
    XCTAssertEqual(wireError { try salvage(nested("[", "", "]", times: 513)) }?.code, .limitExceeded)
  }

  func testAPlaceholderIsHiddenWholeIfTheCatalogueHasSecrets() throws {
    let login = #"{"type":"Login","id":1,"password":["hunter2"]}"#
    let result = try salvage(#"{"type":"Story","footer":[\#(login)],"items":[\#(login)]}"#)
    XCTAssertEqual(
      try result.tree.redactedJSONString(), #"{"type":"Story","footer":["$redacted"],"items":["$redacted"]}"#)
    var dumped = ""
    dump(result, to: &dumped)
    XCTAssertFalse(dumped.contains("hunter2"), dumped)
  }

  func testTreesOfPairsAreSalvagedToo() throws {
    func wrapped(_ node: String) -> String { #"{"$type":"node","value":\#(node)}"# }
    let badCell = #"{"type":"Cell","attributes":[["id","a"],["span",0]]}"#
    let children = [
      #"{"type":"Line","attributes":[["onPick",{"pick":"one"}]]}"#,
      #"{"type":"Line","attributes":[["leading",\#(wrapped(badCell))]]}"#,
      #"{"type":"Line","attributes":[["leading",7]]}"#,
      #"{"type":"Line","attributes":[["weight"]]}"#,
      #"{"type":"Gutter","attributes":[]}"#,
      #"{"type":"Chart","attributes":[],"children":[\#(badCell)]}"#,
      #"{"type":"Cell","attributes":[["span",1]],"children":[{"type":"Gutter","attributes":[]}]}"#,
      #"{"type":"Line","attributes":[["onPick"]]}"#,
    ]
    let json = #"{"type":"Line","attributes":[],"children":[\#(children.joined(separator: ","))]}"#
    let result = try ViewNode<RowMessage>.salvage(json: json, using: [Rows.catalog])
    XCTAssertEqual(
      summary(result.faults),
      [
        "wrong-type /children/0/attributes/0/1/pick", "out-of-range /children/1/attributes/0/1/value/attributes/1/1",
        "wrong-type /children/2/attributes/0/1", "wrong-type /children/3/attributes/0", "bad-child /children/4",
        "out-of-range /children/5/children/0/attributes/1/1", "bad-child /children/6/children/0",
        "wrong-type /children/7/attributes/0",
      ])
    XCTAssertEqual(try result.tree.redactedJSONString(), json)
    XCTAssertEqual(try LineNode(node: result.tree.children[1]).leading?.nodeId, "a")
    for line in result.tree.children[1...2] { XCTAssertEqual(try LineNode(node: line).node, line) }
  }

  func testAKeyAloneIsNoMessageInAListOfAttributes() throws {
    let json = #"{"type":"Spacer","attributes":[["responsive",[{"pattern":"a","attributes":[["onShow"]]}]]]}"#
    let faults = try ViewNode<Outer>.salvage(json: json, using: [Kinds.catalog]).faults
    XCTAssertEqual(faults.map(\.pointer), ["/attributes/0/1/0/attributes"])
  }

  func testAPropertysKeyAloneIsAFaultAtItsPair() throws {
    let json = #"{"type":"Cell","attributes":[["span"]]}"#
    let faults = try ViewNode<RowMessage>.salvage(json: json, using: [Rows.catalog]).faults
    XCTAssertEqual(faults.map(\.pointer), ["/attributes/0"])
  }

  func testABranchOfPairsFailsOnAComponentThatItDoesNotAdmit() throws {
    let line = LineNode<RowMessage>(accessory: .gutter(GutterNode().node), note: .null)
    let read = try LineNode(node: ViewNode<RowMessage>(json: line.jsonData(), using: [Rows.catalog]))
    XCTAssertEqual(read.accessory, .gutter(GutterNode().node))
    XCTAssertEqual(read.note, .null)
    let wrong = try LineNode<RowMessage>(accessory: .cell(line.node)).jsonData()
    XCTAssertEqual(wireError { try ViewNode<RowMessage>(json: wrong, using: [Rows.catalog]) }?.code, .noMatch)
  }

  func testAPlaceholderIsNotItsComponentToAReconciler() throws {
    final class Log: NodeRenderer {
      var calls: [String] = []

      func mount(_ node: ViewNode<FeedMessage>, in: Int?, after: Int?) -> Int {
        calls.append(node.fault == nil ? "mount" : "mount placeholder")
        return 0
      }
      func update(_: Int, from: ViewNode<FeedMessage>, to: ViewNode<FeedMessage>) { calls.append("update") }
      func move(_: Int, in: Int, after: Int?) { calls.append("move") }
      func unmount(_: Int, from: Int?) { calls.append("unmount") }
    }
    let reconciler = Reconciler(Log())
    for text in [#""a""#, "1", "1", "[]"] {
      reconciler.render(try salvage(#"{"type":"Headline","id":"a","text":\#(text)}"#).tree)
    }
    XCTAssertEqual(reconciler.renderer.calls, ["mount", "unmount", "mount placeholder", "update"])
  }
}
