import Foundation
import Kinds
import UIGenRuntime
import XCTest

final class NodeTests: XCTestCase {
  /// A tree with `message` in every sort of place that can hold one.
  func tree<Message>(sending message: Message) -> ViewNode<Message> {
    let field = FieldNode(text: "hunter2", onEdit: message)
    let choices = [Choice(title: "tap", action: message)]
    return BoxNode(header: field.node, slot: .menu(title: "m", choices: ["a": choices, "b": nil])) {
      CardNode(field) { field }
    }
    .overlay(SpacerNode().overlay(field)).choices(choices).onPress(message).onPress(seconds: 1, message: message)
    .responsive([Rule(pattern: "compact", attributes: [NodeAttribute("onEdit", message: message)])])
    .onShow(message).token("hunter2").node
  }

  func testMapReachesEveryMessage() throws {
    let logIn = Inner.logIn(Account(name: "ada", password: "hunter2"))
    for message in [Inner.tap, logIn] {
      let built = tree(sending: message)
      let read = try ViewNode<Inner>(RawNode(built), using: [Kinds.catalog])
      for source in [built, read, try BoxNode(node: read).node] {
        let mapped = source.map(to: Outer.self)
        XCTAssertEqual(try mapped.jsonString(), try tree(sending: Outer.inner(message)).jsonString())
        XCTAssertEqual(try mapped.map { try XCTUnwrap($0.inner) }, built)
        XCTAssertFalse(try mapped.redactedJSONString().contains("hunter2"))
        XCTAssertNoThrow(try WireValue(json: mapped.redactedJSONString()))
      }
    }
  }

  func testMapOverAMessageFromANewerBuild() throws {
    let tree = try ViewNode<Inner>(
      json: #"{"type":"Field","attributes":[["onEdit",{"shout":{"text":"hunter2"}}]]}"#, using: [Kinds.catalog])
    nonisolated(unsafe) var errors: [MessageError.Code] = []
    let hook = MessageError.hook
    MessageError.hook = { errors.append($0.code) }
    defer { MessageError.hook = hook }
    func message(_ node: ViewNode<Outer>) throws -> String? {
      try WireValue(json: node.jsonString())["attributes"]?.arrayValue?.first?.arrayValue?.last?.description
    }

    XCTAssertEqual(try message(tree.map(to: Outer.self)), #"{"inner":{"shout":{"text":"hunter2"}}}"#)
    XCTAssertFalse(try tree.map(to: Outer.self).redactedJSONString().contains("hunter2"))
    XCTAssertEqual(errors, [])
    XCTAssertEqual(try message(tree.map(Outer.inner)), #"{"shout":{"text":"hunter2"}}"#)
    XCTAssertEqual(errors, [.invalidMessage])
  }

  func testCodable() throws {
    let built = tree(sending: Inner.tap)
    try assertCodes(built, as: built.jsonString())
    let decoder = JSONDecoder()
    decoder.userInfo[.nodeCatalogs] = [Kinds.catalog]
    let decoded = try decoder.decode(ViewNode<Inner>.self, from: built.jsonData())
    XCTAssertEqual(decoded.map(Outer.inner), tree(sending: .inner(.tap)))

    let slot = Slot<Inner>.view(SpacerNode().onShow(.tap).node).map(Twice.left)
    try assertCodes(
      slot,
      as:
        #"{"type":"view","value":{"$type":"node","value":{"type":"Spacer","attributes":[["onShow",{"left":"tap"}]]}}}"#)
  }

  func testWhatIsUnknownStaysRaw() throws {
    func json(known: String) -> String {
      #"""
      {"type":"Box","attributes":[["onWiggle","tap"],["onShow","shake"],["flag"],\#
      ["choices",[{"title":"a","action":{"new":1}},{"action":\#(known),"title":"b","icon":"x"}]]],"children":[\#
      {"type":"Field","attributes":[["overlay","plain"]],"children":[]},\#
      {"type":"Future","attributes":[["onShow","tap"]],"children":[{"type":"Box","attributes":[["onShow",\#(known)]]}]}]}
      """#
    }
    let tree = try ViewNode<Inner>(json: json(known: #""tap""#), using: [Kinds.catalog])
    XCTAssertEqual(try tree.map(Outer.inner).jsonString(), json(known: #"{"inner":"tap"}"#))
    XCTAssertEqual(
      wireError { try ViewNode<Inner>(json: json(known: #"{"say":{"text":"too long"}}"#), using: [Kinds.catalog]) }?
        .pointer, "/attributes/3/1/1/action/say/text")
  }

  func testRawNodeLosesNothing() throws {
    let json = #"{"type":"X","attributes":[["a"],["a",{"z":1,"z":2,"b":null},3],["é",1e-07]],"children":[],"new":1}"#
    XCTAssertEqual(try RawNode(json: json).jsonString(), json)
    XCTAssertEqual(try RawNode(json: json)["a"], true)
    XCTAssertEqual(wireError { try RawNode(json: #"{"type":"X","attributes":[[]]}"#) }?.pointer, "/attributes/0")
  }

  func testReadingBack() throws {
    var box = BoxNode<Inner>().inset(8).id("a")
    XCTAssertEqual(box.padding, 4)
    XCTAssertEqual(try box.jsonString(), #"{"type":"Box","attributes":[["version",2],["inset",8],["id","a"]]}"#)
    box.padding = 4
    XCTAssertEqual(try box.node.attributes.decode("padding", as: Int.self), 4)
    XCTAssertEqual(try BoxNode(node: box.node), box)
    XCTAssertEqual(try box.modifiers.decode("inset", as: Length.self), 8)

    XCTAssertEqual(wireError { try CardNode(node: box.node) }?.pointer, "/type")
    XCTAssertEqual(wireError { try CardNode(node: ViewNode<Inner>(type: "Card")) }?.code, .missingField)
    XCTAssertEqual(wireError { try CardNode(node: CardNode(box, size: 101).node) }?.pointer, "/attributes/1/1")
    XCTAssertEqual(wireError { try SpacerNode(node: ViewNode(type: "Spacer", children: [box.node])) }?.code, .badChild)
  }

  func testModifierOverloads() throws {
    let style = NodeAttributes<Inner>().inset().inset(.back).inset("wide").inset(x: 1).weight().pinned().hint("h")
    try assertCodes(
      style,
      as: #"""
        [["inset",null],["inset","back"],["inset","wide"],["inset",{"x":1,"y":0}],["weight",400],["pinned",true],\#
        ["hint","h"]]
        """#)
  }

  func testStableIds() {
    let tree = BoxNode<Inner> {
      SpacerNode()
      BoxNode { SpacerNode() }.id("save")
      BoxNode { SpacerNode() }.appending(NodeAttribute("id", 7))
      SpacerNode()
    }.node.addingStableIds()
    func ids(_ node: ViewNode<Inner>) -> [String?] { [node.nodeId] + node.children.flatMap(ids) }
    XCTAssertEqual(ids(tree), ["Box0", "Box0.Spacer0", "save", "save.Spacer0", "7.0", "7.0.Spacer0", "Box0.Spacer1"])
  }

  func testLayouts() throws {
    let json = #"""
      {"styles":{"a":[["inherit","b"],["x",1]],"b":[["inherit","a"],["onShow","tap"]],\#
      "base":[["font","body"],["padding",4]],"card":[["padding",8],["inherit","base"],["opacity",1]]},\#
      "content":{"type":"Box","attributes":[["font","title"],["style","card"],["opacity",0.5],["padding",2]],\#
      "children":[{"type":"Box","attributes":[["x",1],["style","gone"],["x",2]]},\#
      {"type":"Box","attributes":[["style","a"]]}]}}
      """#
    let layout = try NodeLayout<Inner>(json: json, using: [Kinds.catalog])
    try assertCodes(layout, as: json)
    XCTAssertEqual(
      try layout.map(Outer.inner).resolved().jsonString(),
      #"""
      {"type":"Box","attributes":[["font","title"],["padding",8],["opacity",1]],"children":[\#
      {"type":"Box","attributes":[["x",1],["x",2]]},{"type":"Box","attributes":[["onShow",{"inner":"tap"}],["x",1]]}]}
      """#)
  }
}
