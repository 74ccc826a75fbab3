import Agenda
import Boxes
import Feed
import Foundation
import UIGenRuntime
import XCTest

final class FlatTreeTests: XCTestCase {
  private typealias Tree = ViewNode<FeedMessage>

  private func read(_ json: String) throws -> Tree { try Tree(json: json, using: [Feed.catalog]) }

  func testABuilderWritesTheTagFirstAndTheFirstOfARepeatedModifier() throws {
    let story = StoryNode<FeedMessage>(header: HeadlineNode(text: "Hi").node, rank: .null, onOpen: .close) {
      StoryNode().dimmed().dimmed(false).style("thin").inherit(.low).editor(nil)
    }
    XCTAssertEqual(
      try story.jsonString(),
      #"{"type":"Story","header":{"type":"Headline","text":"Hi"},"rank":null,"onOpen":"close","items":"#
        + #"[{"type":"Story","dimmed":true,"style":"thin","inherit":"low","editor":null}]}"#)

    let box = BoxNode<WireValue> { Boxes.LineNode(text: "a").id("one") }
    XCTAssertEqual(
      try box.jsonString(), #"{"component":"Box","children":[{"component":"Line","props":{"text":"a","id":"one"}}]}"#)
    XCTAssertEqual(try ViewNode(json: box.jsonData(), using: [Boxes.catalog]), box.node)
    XCTAssertEqual(try Tree(type: "Chart", layoutOf: Feed.catalog).jsonString(), #"{"type":"Chart"}"#)
  }

  func testAPropertyWithADefaultIsUnsetNullOrAValue() throws {
    var story = try StoryNode(node: read(#"{"type":"Story"}"#))
    XCTAssertEqual(story.rank, 1)
    XCTAssertEqual(story.posted, Date(timeIntervalSince1970: 1_772_323_200))
    story.rank = nil
    story.posted = Date(timeIntervalSince1970: 0)
    XCTAssertEqual(try story.jsonString(), #"{"type":"Story","rank":null,"posted":"1970-01-01"}"#)
    XCTAssertNil(try StoryNode(node: story.node).rank)
  }

  func testModifiersAreReadBackInTheirForms() throws {
    let date = Date(timeIntervalSince1970: 90)
    let built = StoryNode<FeedMessage>().expires(date).bookedIn(floor: 3).badge(HeadlineNode(text: "New")).editor(nil)
    let attributes = try read(built.jsonString()).attributes
    XCTAssertEqual(attributes.first(forKey: "expires")?.value, 90)
    XCTAssertEqual(try attributes.decode(.expires), date)
    XCTAssertEqual(try attributes.decode(.bookedIn), Room(floor: 3))
    XCTAssertEqual(try attributes.decode(.badge), HeadlineNode(text: "New").node)
    XCTAssertEqual(try attributes.decode("editor", as: Nullable<String>.self), .null)
  }

  func testATagThatWasLeftOutStaysOutWhereItIsNotNeeded() throws {
    let json = #"{"version":"1","body":[{"type":"Story","header":{"text":"Hi","urgency":"URGENT"}}]}"#
    XCTAssertEqual(wireError { try read(json) }?.code, .missingField)
    XCTAssertEqual(try Tree(json: json, as: PageNode.self, using: [Feed.catalog]).jsonString(), json)
    let page = try PageNode<FeedMessage>(json: json, using: [Feed.catalog])
    XCTAssertEqual(try page.jsonString(), json)

    let header = try XCTUnwrap(StoryNode(node: page.children[0]).header)
    XCTAssertEqual(try HeadlineNode(node: header).urgency, .high)
    let tagged = #"{"type":"Headline","text":"Hi","urgency":"URGENT"}"#
    XCTAssertEqual(try header.jsonString(), tagged)
    XCTAssertEqual(
      try StoryNode(header: header) { header }.jsonString(),
      #"{"type":"Story","header":{"text":"Hi","urgency":"URGENT"},"items":[\#(tagged)]}"#)
  }

  func testAGeneratedNodeKeepsUnknownKeysBesideTheTag() throws {
    let json = #"{"component":"Box","props":{"gap":1,"new":2},"children":[],"key":"a"}"#
    let box = try BoxNode<WireValue>(json: json, using: [Boxes.catalog])
    XCTAssertEqual(try box.jsonString(), json)
    XCTAssertNotEqual(box, BoxNode(gap: 1).appending(NodeAttribute("new", 2)))
    let error = wireError { try BoxNode<WireValue>(json: #"{"props":{"gap":"wide"}}"#, using: [Boxes.catalog]) }
    XCTAssertEqual(error?.pointer, "/props/gap")
  }

  func testAValueFindsTheChildrenOfItsNodesWithoutACatalogue() throws {
    let json = #"{"send":"close","cover":{"type":"Story","items":[{"type":"Story"}]}}"#
    XCTAssertEqual(try Envelope<FeedMessage>(json: json).cover?.value?.children.count, 1)
  }

  func testABranchTakesTheNodeThatFitsIt() throws {
    func extra(_ json: String) throws -> Extra<FeedMessage>? {
      try StoryNode(node: read(#"{"type":"Story","extra":\#(json)}"#)).extra
    }
    XCTAssertEqual(try extra(#"{"text":"a"}"#), .headline(HeadlineNode(text: "a").node))
    XCTAssertEqual(try extra(#"{"rank":2}"#), .story(StoryNode(rank: 2).node))
    XCTAssertEqual(try extra(#"{"type":"Story"}"#), .story(StoryNode().node))
    XCTAssertEqual(
      wireError { try extra(#"{"type":"Page","version":"1"}"#) }?.description,
      "expected one of the forms of Extra at /extra, found an object [no-match]")
  }

  func testMapReachesNodesInPropertiesAndInJSONText() throws {
    func story<Message>(_ message: Message) -> ViewNode<Message> {
      let inner = StoryNode(onOpen: message) { StoryNode(onOpen: message) }.node
      return StoryNode(footer: [inner], envelope: Envelope(send: message, cover: .value(inner))) { inner }.node
    }
    let (built, expected) = (story(FeedMessage.open(page: 1)), story(ReaderMessage.feed(.open(page: 1))))
    for tree in [built, try read(built.jsonString())] {
      XCTAssertEqual(try tree.map(to: ReaderMessage.self).jsonString(), try expected.jsonString())
      let typed = try StoryNode(node: tree)
      XCTAssertEqual(typed.envelope?.map(ReaderMessage.feed), try StoryNode(node: expected).envelope)
      XCTAssertEqual(typed.footer?.first?.map(ReaderMessage.feed), expected.children[0])
    }
  }

  func testStableIdsReachNodesInProperties() throws {
    let tree = try read(
      #"{"type":"Story","header":{"text":"a"},"footer":[{"type":"Story","id":null},{"type":"Chart"},{"type":"Story"}],"#
        + #""envelope":"{\"send\":\"close\",\"cover\":{\"type\":\"Story\"}}","items":[{"type":"Story"}]}"#)
    XCTAssertEqual(
      try tree.addingStableIds().jsonString(),
      #"{"type":"Story","header":{"text":"a","id":"Story0.header.Headline0"},"footer":[{"type":"Story","id":"#
        + #""Story0.footer.Story0"},{"type":"Chart"},{"type":"Story","id":"Story0.footer.Story1"}],"envelope":"#
        + #""{\"send\":\"close\",\"cover\":{\"type\":\"Story\",\"id\":\"Story0.envelope.Story0\"}}","id":"Story0","#
        + #""items":[{"type":"Story","id":"Story0.Story0"}]}"#)
    XCTAssertEqual(
      tree.addingStableIds().map(to: ReaderMessage.self), tree.map(to: ReaderMessage.self).addingStableIds())
  }

  func testSecretsAreHiddenWhereverANodeStands() throws {
    let login = #"{"type":"Login","id":1,"password":"hunter2","room":"{\"floor\":1,\"code\":\"4711\"}"}"#
    let envelope = WireValue.string(#"{"send":"close","cover":\#(login)}"#)
    for json in [
      login, #"{"type":"Story","footer":[\#(login)]}"#, #"{"type":"Story","envelope":\#(envelope)}"#,
      #"{"type":"Chart","rows":[\#(login)]}"#, #"{"type":"Story","itmes":[\#(login)]}"#,
    ] {
      let tree = try read(json)
      XCTAssertEqual(try tree.jsonString(), json)
      for text in [try tree.redactedJSONString(), try tree.addingStableIds().redactedJSONString(), "\(tree)"] {
        XCTAssertTrue(text.contains("Login") && !text.contains("hunter2") && !text.contains("4711"), text)
      }
    }
  }

  func testARecorderGivesARootItsTag() throws {
    let page = try PageNode<FeedMessage>(json: #"{"version":"1"}"#, using: [Feed.catalog])
    let recorded = expectation(description: "a record")
    Recorder { line in
      XCTAssertEqual(try WireValue(json: line)["body"], ["type": "Page", "version": "1"])
      recorded.fulfill()
    }.recordTree(page)
    wait(for: [recorded], timeout: 0)
  }

  func testADeepTreeNeedsNoLargeStack() {
    onSmallStack {
      for opening in [#"{"type":"Story","items":["#, #"{"type":"Story","footer":["#] {
        let json = nested(opening, #"{"type":"Story"}"#, "]}", times: 255)
        XCTAssertEqual(try Tree(json: json, using: [Feed.catalog]).jsonString(), json)
      }
      let choices = nested(#"{"extra":"#, "{}", "}", times: 200)
      XCTAssertEqual(try Tree.salvage(json: choices, as: StoryNode.self, using: [Feed.catalog]).faults, [])
    }
  }
}
