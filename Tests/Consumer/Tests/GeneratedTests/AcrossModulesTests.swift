import PostViews
import Posts
import Social
import UIGenRuntime
import Widgets
import XCTest

/// A library's views inside an app's screen, with the library, the widgets and the app in modules of their own.
final class AcrossModulesTests: XCTestCase {
  let post = Post(id: "7", text: "Hi")

  func testScreen() throws {
    let name = "Ada"
    let screen = VStackNode<AppMessage>(spacing: 16) {
      TextNode("Hello").bold()
      TextFieldNode("Name", text: name, onTextChange: .nameChanged)
      likeButton(post).map(AppMessage.post)
    }.onAppear(.appeared)
    let json = try screen.node.addingStableIds().jsonData()

    XCTAssertEqual(
      String(decoding: json, as: UTF8.self),
      """
      {"type":"VStack","attributes":[["spacing",16],["onAppear","appeared"],["id","VStack0"]],"children":[\
      {"type":"Text","attributes":[["value","Hello"],["bold",true],["id","VStack0.Text0"]]},\
      {"type":"TextField","attributes":[["placeholder","Name"],["text","Ada"],["onTextChange","nameChanged"],\
      ["id","VStack0.TextField0"]]},\
      {"type":"Button","attributes":[["title","Like"],["onTap",{"post":{"like":{"postId":"7"}}}],["padding",8],\
      ["frame",{"width":100}],["id","VStack0.Button0"]]}]}
      """)
    XCTAssertEqual(likeButton(post).map(to: AppMessage.self), screen.children[2])
    XCTAssertEqual(try WireValue(json: JSONEncoder().encode(screen)), try WireValue(json: screen.jsonData()))
  }

  func testTreeFromServer() throws {
    let raw = try RawNode(json: likeButton(post).jsonData())
    let tree = try ViewNode<PostMessage>(raw, using: [Widgets.catalog]).map(AppMessage.post)
    XCTAssertEqual(try ButtonNode(node: tree).onTap, AppMessage(.like(postId: "7")))
  }

  func testEvents() throws {
    let tap = try Outbound<AppMessage>(json: #"{"message":{"post":{"like":{"postId":"7"}}},"context":{"nodeId":"b"}}"#)
    XCTAssertEqual(tap.message?.post, .like(postId: "7"))
    XCTAssertEqual(tap.nodeId, "b")
    XCTAssertEqual(wireError { try tap.context(as: TextFieldContext.OnSubmit.self) }?.pointer, "/context")

    let context = TextFieldContext.OnTextChange(text: "A", oldText: "")
    let edit = try Outbound<AppMessage>(message: .nameChanged, nodeId: "f", presentedId: "s", context: context)
    try assertCodes(
      edit, as: #"{"message":"nameChanged","context":{"nodeId":"f","presentedId":"s","text":"A","oldText":""}}"#)
    XCTAssertEqual(try edit.context(as: TextFieldContext.OnTextChange.self), context)
    XCTAssertNil(edit.message?.post)
    try assertCodes(Outbound<AppMessage>(message: nil, nodeId: "b"), as: #"{"message":null,"context":{"nodeId":"b"}}"#)
  }

  func testCommands() async throws {
    let queue = CommandQueue()
    queue.send(VideoPlayerCommand.seek(seconds: 30), to: "player")
    queue.send(VideoPlayerCommand.play)  // Nobody is listening yet.
    var player = queue.messages(VideoPlayerCommand.self, for: "player").makeAsyncIterator()
    var other = queue.messages(VideoPlayerCommand.self, for: "other").makeAsyncIterator()
    queue.send(AppMessage.logOut)
    queue.send(try Inbound<WireValue>(json: #"{"nodeId":"other","message":"play"}"#))
    queue.send(VideoPlayerCommand.pause)

    let received = await [player.next(), player.next(), other.next(), other.next()]
    XCTAssertEqual(received, [.seek(seconds: 30), .pause, .play, .pause])
    try assertCodes(Inbound(VideoPlayerCommand.play, to: "p"), as: #"{"nodeId":"p","message":"play"}"#)
  }

  func testCommandsOutliveAListenerButNotTheLimit() async {
    let dropped = expectation(description: "The oldest command is reported")
    let queue = CommandQueue(onDrop: { _ in dropped.fulfill() })
    _ = queue.messages(VideoPlayerCommand.self, for: "player")
    for second in 0...CommandQueue.waitingLimit {
      queue.send(VideoPlayerCommand.seek(seconds: Double(second)), to: "player")
    }
    await fulfillment(of: [dropped], timeout: 1)
    let first = await queue.messages(VideoPlayerCommand.self, for: "player").first { _ in true }
    XCTAssertEqual(first, .seek(seconds: 1))
  }

  func testBuilderControlFlow() {
    let stack = HStackNode<AppMessage> {
      for number in 1...3 {
        if number == 1 { TextNode("if") }
        switch number {
        case 2: ButtonNode("case")
        default: TextNode("default")
        }
      }
    }
    XCTAssertEqual(stack.children.map(\.type), ["Text", "Text", "Button", "Text"])
  }
}
