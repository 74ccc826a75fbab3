// Only the double can draw a view as text.
#if os(Linux)
  import Cards
  import SocialViews
  import SwiftUI
  import UIGenRuntime
  import Vault
  import XCTest

  /// Shows each command that it has been given, so its text tells whether it kept its state.
  private struct Player: View {
    let context: ViewNodeContext<VideoPlayerNode<AppMessage>>
    @State private var heard: [String] = []

    init(_ context: ViewNodeContext<VideoPlayerNode<AppMessage>>) { self.context = context }

    var body: some View {
      Text(context.nodeId + heard.joined())
        .onCommand(for: context) { heard.append(":\($0)" + (context.node.autoplay ? "!" : "")) }
    }
  }

  private struct Views: WidgetsViewRenderer, AcmeVaultViewRenderer {
    typealias Message = AppMessage
    typealias Context = ViewNodeContext

    func makeVStack(_ context: Context<VStackNode<Message>>) -> some View {
      VStack { WidgetsNodeView(context.children) }
    }

    func makeHStack(_ context: Context<HStackNode<Message>>) -> some View {
      HStack { ForEach(context.children) { WidgetsNodeView($0) } }
    }

    func makeText(_ context: Context<TextNode<Message>>) -> some View { Text(context.node.value) }

    func makeButton(_ context: Context<ButtonNode<Message>>) -> some View {
      Button(context.node.title) { context.events.onTap() }
    }

    func makeTextField(_ context: Context<TextFieldNode<Message>>) -> some View {
      Text(context.node.text)
      Button("Type") { context.events.onTextChange(text: context.node.text + "a", oldText: context.node.text) }
    }

    func makeVideoPlayer(_ context: Context<VideoPlayerNode<Message>>) -> some View { Player(context) }

    func makeKeypad(_ context: Context<AcmeKeypadNode<Message>>) -> some View {
      Button("Key") { context.events.onType(digits: "hunter2") }
    }

    func fallback(_ context: Context<ViewNode<Message>>) -> some View {
      if let view = viewOfVault(context) {
        view
      } else {
        Text("<\(context.fault?.code.rawValue ?? context.node.type)>")
      }
    }

    func modify(_ content: AnyView, context: Context<ViewNode<Message>>) -> some View {
      let attributes = context.node.attributes
      content
        .disabled((try? attributes.decode("disabled", as: Bool.self)) ?? false)
        .onAppear { if let message = attributes.first(forKey: "onAppear")?.message { context.send(message) } }
      WidgetsNodeView(context.nodes(try? attributes.decode("background", as: ViewNode<Message>.self), in: "background"))
      if let sheet = try? attributes.decode("sheet", as: Sheet<Message>.self) {
        WidgetsNodeView(context.nodes(sheet.content, in: "sheet", presentedId: "help"))
      }
    }
  }

  /// It has no method for `Toast`, which only Android has.
  private struct CardViews: CardsViewRenderer {
    typealias Message = CardMessage
    typealias Context = ViewNodeContext

    func makePanel(_ context: Context<PanelNode<Message>>) -> some View {
      VStack {
        CardsNodeView(context.nodes(context.node.header, in: "header"))
        CardsNodeView(context.children)
        CardsNodeView(context.nodes(context.node.footer ?? [], in: "footer"))
      }
    }

    func makeCaption(_ context: Context<CaptionNode<Message>>) -> some View { Text(context.node.text) }

    func makeStars(_ context: Context<StarsNode<Message>>) -> some View {
      Button(context.nodeId) { context.events.onRate(count: 5) }
        .onCommand(for: context) { _ in context.events.onRate(count: 0) }
    }

    func fallback(_ context: Context<ViewNode<Message>>) -> some View {
      Text("<\(context.fault?.pointer ?? context.node.type)>")
    }

    func modify(_ content: AnyView, context: Context<ViewNode<Message>>) -> some View { content }
  }

  @MainActor private final class App {
    let screen = Screen()
    var commands = CommandQueue()
    var events: [Outbound<AppMessage>] = []

    @discardableResult func show(@ViewNodeBuilder<AppMessage> _ children: () -> [ViewNode<AppMessage>]) -> String {
      let tree = VStackNode(children: children)
      return screen.show(WidgetsNodeView(tree, renderer: Views(), commands: commands) { self.events.append($0) })
    }
  }

  private func player(_ id: String, autoplay: Bool = false) throws -> ViewNode<AppMessage> {
    VideoPlayerNode(url: try XCTUnwrap(URL(string: "https://example.com/v")), autoplay: autoplay).id(id).node
  }

  final class SwiftUITests: XCTestCase {
    @MainActor func testEventsReachTheReducerAsASwiftUIMLHostSendsThem() async throws {
      let (spy, app) = (Spy(), App())
      let text = app.show {
        HStackNode {
          TextNode("Hi").onAppear(.appeared)
          ButtonNode("Idle")
          ButtonNode("Out", onTap: .logOut)
        }
        TextFieldNode("Name", text: "Ad", onTextChange: .nameChanged).id("name")
        ButtonNode("Off", onTap: .logOut).disabled(true)
      }
      XCTAssertEqual(text, "(Hi [Idle] [Out] / Ad / [Type] / [Off])")
      XCTAssertEqual(["Idle", "Out", "Type", "Off"].map(app.screen.tap), [true, true, true, false])
      XCTAssertEqual(
        try app.events.map { try $0.jsonString() },
        [
          #"{"message":"appeared","context":{"nodeId":"VStack0.HStack0.Text0"}}"#,
          #"{"message":null,"context":{"nodeId":"VStack0.HStack0.Button0"}}"#,
          #"{"message":"logOut","context":{"nodeId":"VStack0.HStack0.Button1"}}"#,
          #"{"message":"nameChanged","context":{"nodeId":"name","text":"Ada","oldText":"Ad"}}"#,
        ])
      XCTAssertEqual(spy.lines.count, 5)
      XCTAssertEqual(try diagnostics(of: spy.log, schemas: ["schemas/social"]), [])
    }

    @MainActor func testNodesInAttributesHaveIdsAndTheirPresentersId() async {
      let app = App()
      let sheet = Sheet(content: VStackNode<AppMessage> { ButtonNode("Close") }.node)
      XCTAssertEqual(
        app.show { TextNode("Hi").background(ButtonNode("Behind")).sheet(sheet).id("title") },
        "(Hi / [Behind] / ([Close]))")
      for title in ["Behind", "Close"] { app.screen.tap(title) }
      XCTAssertEqual(app.events.map(\.nodeId), ["title.background.Button0", "title.sheet.VStack0.Button0"])
      XCTAssertEqual(app.events.map(\.presentedId), [nil, "help"])
    }

    @MainActor func testANodeThatDoesNotFitCostsOneNode() async {
      let text = App().show {
        ViewNode(type: "Text", attributes: [NodeAttribute("value", 7)])
        ViewNode(type: "Chart")
        ViewNode(type: "Keypad")
        TextNode("a").id("twin")
        TextNode("b").id("twin")
      }
      XCTAssertEqual(text, "(<wrong-type> / <Chart> / <missing-field> / a / b)")
    }

    @MainActor func testAnotherModulesNodeSendsItsSecretToTheReducerAlone() async throws {
      let (spy, app) = (Spy(), App())
      XCTAssertEqual(app.show { AcmeKeypadNode(hint: "hunter2", onType: .appeared) }, "([Key])")
      app.screen.tap("Key")
      XCTAssertEqual(try app.events.map { try $0.context(as: AcmeKeypadContext.OnType.self).digits }, ["hunter2"])
      XCTAssertEqual(spy.lines.count, 2)
      XCTAssertFalse("\(spy.log) \(app.events)".contains("hunter2"))
    }

    @MainActor func testCommandsReachTheirViewWhichKeepsItsStateWhenItMoves() async throws {
      let (app, a, b, newA) = (App(), try player("a"), try player("b"), try player("a", autoplay: true))
      app.commands.send(VideoPlayerCommand.play, to: "a")
      XCTAssertEqual(app.show { for node in [a, b] { node } }, "(a / b)")
      await settle()
      XCTAssertEqual(app.show { for node in [b, newA] { node } }, "(b / a:play)")
      app.commands.send(VideoPlayerCommand.pause)
      await settle()
      XCTAssertEqual(app.show { for node in [b, newA] { node } }, "(b:pause / a:play:pause!)")
    }

    @MainActor func testAViewListensOnlyOnScreenAndToItsLatestQueue() async throws {
      let (app, a) = (App(), try player("a"))
      app.show { a }
      app.show {}
      app.commands.send(VideoPlayerCommand.play, to: "a")
      await settle()
      app.show { a }
      await settle()
      let earlier = app.commands
      app.commands = CommandQueue()
      XCTAssertEqual(app.show { a }, "(a:play)")
      earlier.send(VideoPlayerCommand.play, to: "a")
      app.commands.send(VideoPlayerCommand.pause, to: "a")
      await settle()
      XCTAssertEqual(app.show { a }, "(a:play:pause)")
    }

    @MainActor func testASalvagedFlatTree() async throws {
      let (spy, screen, commands) = (Spy(), Screen(), CommandQueue())
      let json = """
        {"type": "Panel", "header": {"text": "Rate"},
         "items": [{"type": "Caption", "text": "Far too long"}, {"type": "Toast"}, {"type": "Map"}, {"type": "Stars"}],
         "footer": [7, {"type": "Stars", "onRate": "rated"}]}
        """
      let tree = try ViewNode<CardMessage>.salvage(json: json, using: [Cards.catalog]).tree
      var events: [String?] = []
      let view = CardsNodeView(tree, renderer: CardViews(), commands: commands) { events.append(try? $0.jsonString()) }
      XCTAssertEqual(
        screen.show(view),
        "(Rate / </items/0/text> / <Toast> / <Map> / [Panel0.Stars0] / </footer/0> / [Panel0.footer.Stars0])")
      screen.tap("Panel0.footer.Stars0")
      // The view answers this with an event that is out of bounds.
      commands.send(StarsCommand.clear, to: "Panel0.footer.Stars0")
      await settle()
      XCTAssertEqual(events, [#"{"message":"rated","context":{"nodeId":"Panel0.footer.Stars0","count":5}}"#])
      XCTAssertEqual(spy.errors.map { ($0.underlyingError as? WireError)?.pointer }, ["/context/count"])
      let codes = try diagnostics(of: spy.log, schemas: ["Tests/Consumer/Hosts/Schemas/cards.uigen.yaml"])
      XCTAssertEqual(codes.sorted(), ["out-of-range", "unknown-component", "wrong-type"])
    }
  }
#endif
