// A double of the part of SwiftUI that generated code and the tests' renderers use, with its signatures and isolation.
// All of it is in iOS 13 and macOS 10.15. What isn't here is a compile error, so look a name up before you add it.

@MainActor @preconcurrency
public protocol View {
  associatedtype Body: View
  @ViewBuilder @MainActor @preconcurrency var body: Body { get }
}

@MainActor @preconcurrency
public protocol ViewModifier {
  associatedtype Body: View
  typealias Content = _ViewModifier_Content<Self>
  @ViewBuilder @MainActor @preconcurrency func body(content: Content) -> Body
}

/// A view that a `Screen` draws by itself, without asking for its body.
@MainActor
protocol Primitive {
  func draw(on screen: Screen, at path: Path) -> [String]
}

extension View where Body == Never {
  public var body: Never { fatalError("\(Self.self) has no body") }
}

extension Never: View {
  public typealias Body = Never
}

@resultBuilder
public struct ViewBuilder {
  public static func buildExpression<Content: View>(_ content: Content) -> Content { content }
  public static func buildBlock() -> EmptyView { EmptyView() }
  public static func buildBlock<Content: View>(_ content: Content) -> Content { content }
  public static func buildIf<Content: View>(_ content: Content?) -> Content? { content }

  @_disfavoredOverload
  public static func buildBlock<each Content: View>(_ content: repeat each Content) -> TupleView<(repeat each Content)>
  {
    var views: [any View] = []
    for view in repeat each content { views.append(view) }
    return TupleView(views: views)
  }

  public static func buildEither<First: View, Second: View>(first: First) -> _ConditionalContent<First, Second> {
    _ConditionalContent(isFirst: true, view: first)
  }

  public static func buildEither<First: View, Second: View>(second: Second) -> _ConditionalContent<First, Second> {
    _ConditionalContent(isFirst: false, view: second)
  }
}

public struct EmptyView {
  public init() {}
}

extension EmptyView: View, Primitive {
  public typealias Body = Never
  func draw(on screen: Screen, at path: Path) -> [String] { [] }
}

public struct TupleView<T> {
  let views: [any View]
}

extension TupleView: View, Primitive {
  public typealias Body = Never
  func draw(on screen: Screen, at path: Path) -> [String] {
    views.enumerated().flatMap { screen.draw($1, at: path + [$0]) }
  }
}

public struct _ConditionalContent<First, Second> {
  let isFirst: Bool
  let view: any View
}

extension _ConditionalContent: View, Primitive where First: View, Second: View {
  public typealias Body = Never
  func draw(on screen: Screen, at path: Path) -> [String] { screen.draw(view, at: path + [isFirst]) }
}

extension Optional: View, Primitive where Wrapped: View {
  public typealias Body = Never
  func draw(on screen: Screen, at path: Path) -> [String] { map { screen.draw($0, at: path) } ?? [] }
}

public struct AnyView: View, Primitive {
  public typealias Body = Never
  private let view: any View

  public init<V: View>(_ view: V) { self.view = view }

  func draw(on screen: Screen, at path: Path) -> [String] { screen.draw(view, at: path) }
}

public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content> {
  public var data: Data
  public var content: (Data.Element) -> Content
  private let id: (Data.Element) -> ID
}

extension ForEach where ID == Data.Element.ID, Content: View, Data.Element: Identifiable {
  public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content) {
    self.init(data: data, content: content) { $0.id }
  }
}

extension ForEach: View, Primitive where Content: View {
  public typealias Body = Never
  func draw(on screen: Screen, at path: Path) -> [String] {
    precondition(Set(data.map(id)).count == data.count, "SwiftUI's results are undefined where an id repeats")
    return data.flatMap { screen.draw(content($0), at: path + [id($0)]) }
  }
}

public struct Text: Sendable {
  let text: String

  public init<S: StringProtocol>(_ content: S) { text = String(content) }
}

extension Text: View, Primitive {
  public typealias Body = Never
  func draw(on screen: Screen, at path: Path) -> [String] { [text] }
}

public struct Button<Label: View>: View, Primitive {
  public typealias Body = Never
  private let label: Label
  private let action: @MainActor () -> Void

  @preconcurrency public init<S: StringProtocol>(_ title: S, action: @escaping @MainActor () -> Void)
  where Label == Text {
    label = Text(title)
    self.action = action
  }

  func draw(on screen: Screen, at path: Path) -> [String] {
    let title = screen.draw(label, at: path).joined()
    screen.buttons[title] = action
    return ["[\(title)]"]
  }
}

public struct VStack<Content: View>: View, Primitive {
  public typealias Body = Never
  private let content: Content

  public init(@ViewBuilder content: () -> Content) { self.content = content() }

  func draw(on screen: Screen, at path: Path) -> [String] {
    ["(" + screen.draw(content, at: path).joined(separator: " / ") + ")"]
  }
}

public struct HStack<Content: View>: View, Primitive {
  public typealias Body = Never
  private let content: Content

  public init(@ViewBuilder content: () -> Content) { self.content = content() }

  func draw(on screen: Screen, at path: Path) -> [String] { [screen.draw(content, at: path).joined(separator: " ")] }
}
