/// A view's identity: the types, branches and ids on the way to it.
typealias Path = [AnyHashable]

/// Draws views as text. SwiftUI has no such type. As there, state lasts for as long as a view keeps its identity.
@MainActor
public final class Screen {
  var buttons: [String: @MainActor () -> Void] = [:]
  var watchers: [(path: Path, appear: (() -> Void)?, disappear: (() -> Void)?)] = []
  private var states: [Path: AnyObject] = [:]
  private var earlierStates: [Path: AnyObject] = [:]

  public init() {}

  /// Draws a view in the place of the last one, and tells what has appeared or disappeared.
  @discardableResult public func show(_ view: some View) -> String {
    let earlierWatchers = watchers
    earlierStates = states
    (buttons, watchers, states) = ([:], [], [:])
    let text = draw(view, at: []).joined(separator: " ")
    earlierStates = [:]
    let (before, after) = (Set(earlierWatchers.map(\.path)), Set(watchers.map(\.path)))
    for watcher in watchers where !before.contains(watcher.path) { watcher.appear?() }
    for watcher in earlierWatchers where !after.contains(watcher.path) { watcher.disappear?() }
    return text
  }

  /// Returns whether such a button takes taps.
  @discardableResult public func tap(_ title: String) -> Bool { buttons[title]?() != nil }

  func draw(_ view: some View, at path: Path) -> [String] {
    let path = path + [ObjectIdentifier(type(of: view))]
    if let primitive = view as? any Primitive { return primitive.draw(on: self, at: path) }
    connectState(of: view, at: path)
    return draw(view.body, at: path)
  }

  func connectState(of owner: Any, at path: Path) {
    for case (let name?, let state as any AnyState) in Mirror(reflecting: owner).children {
      states[path + [name]] = state.connect(to: earlierStates[path + [name]])
    }
  }
}

private protocol AnyState {
  /// Takes over the storage of the view that was in its place, if there was one. Returns the storage that it uses.
  func connect(to earlier: AnyObject?) -> AnyObject
}

@propertyWrapper
public struct State<Value>: AnyState {
  private final class Box<Content> {
    var content: Content
    init(_ content: Content) { self.content = content }
  }

  private let storage: Box<Box<Value>>

  public init(wrappedValue value: Value) { storage = Box(Box(value)) }

  public var wrappedValue: Value {
    get { storage.content.content }
    nonmutating set { storage.content.content = newValue }
  }

  fileprivate func connect(to earlier: AnyObject?) -> AnyObject {
    if let earlier = earlier as? Box<Value> { storage.content = earlier }
    return storage.content
  }
}
