extension View {
  public nonisolated func modifier<T>(_ modifier: T) -> ModifiedContent<Self, T> {
    ModifiedContent(content: self, modifier: modifier)
  }

  public nonisolated func onAppear(perform action: (() -> Void)? = nil) -> some View {
    Watched(content: self, appear: action)
  }

  public nonisolated func onDisappear(perform action: (() -> Void)? = nil) -> some View {
    Watched(content: self, disappear: action)
  }

  public nonisolated func disabled(_ disabled: Bool) -> some View { Disabled(content: self, isDisabled: disabled) }
}

public struct ModifiedContent<Content, Modifier> {
  public var content: Content
  public var modifier: Modifier
}

extension ModifiedContent: View, Primitive where Content: View, Modifier: ViewModifier {
  public typealias Body = Never
  func draw(on screen: Screen, at path: Path) -> [String] {
    screen.connectState(of: modifier, at: path)
    return screen.draw(modifier.body(content: .init(view: content)), at: path)
  }
}

public struct _ViewModifier_Content<Modifier: ViewModifier>: View, Primitive {
  public typealias Body = Never
  let view: any View

  func draw(on screen: Screen, at path: Path) -> [String] { screen.draw(view, at: path) }
}

private struct Watched<Content: View> {
  let content: Content
  var appear: (() -> Void)?
  var disappear: (() -> Void)?
}

extension Watched: View, Primitive {
  typealias Body = Never
  func draw(on screen: Screen, at path: Path) -> [String] {
    screen.watchers.append((path, appear, disappear))
    return screen.draw(content, at: path)
  }
}

private struct Disabled<Content: View> {
  let content: Content
  let isDisabled: Bool
}

extension Disabled: View, Primitive {
  typealias Body = Never
  func draw(on screen: Screen, at path: Path) -> [String] {
    let buttons = screen.buttons
    defer { if isDisabled { screen.buttons = buttons } }
    return screen.draw(content, at: path)
  }
}
