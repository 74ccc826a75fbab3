import Foundation
import Posts
import UIGenRuntime

/// Draws a tree as static HTML. The two protocols are generated, so a new component is a compile error here.
struct HTMLRenderer: BasicsRenderer, FeedRenderer {
  typealias Message = AppMessage

  /// A component that this build doesn't know draws nothing.
  func html(for node: ViewNode<AppMessage>) throws -> String {
    try renderBasics(node) ?? renderFeed(node) ?? ""
  }

  func renderStack(_ stack: StackNode<AppMessage>) throws -> String {
    try element("div", for: stack, content: "\n" + stack.children.map { try html(for: $0) + "\n" }.joined())
  }

  func renderText(_ text: TextNode<AppMessage>) throws -> String {
    try element("p", for: text, content: escaped(text.value))
  }

  func renderButton(_ button: ButtonNode<AppMessage>) throws -> String {
    try element("button", for: button, ["data-message": button.onTap?.jsonString()], content: escaped(button.title))
  }

  func renderVideoPlayer(_ player: VideoPlayerNode<AppMessage>) throws -> String {
    let isWeb = ["http", "https"].contains(player.url.scheme)
    return try element("video", for: player, ["src": isWeb ? player.url.absoluteString : nil], content: "")
  }

  private func element(
    _ tag: String, for component: some ComponentNode<AppMessage>, _ own: KeyValuePairs<String, String?> = [:],
    content: String
  ) throws -> String {
    let padding = try component.modifiers.decode("padding", as: Int.self)
    let attributes = [("id", component.node.nodeId), ("style", padding.map { "padding: \($0)px" })] + own.map { $0 }
    let text = attributes.compactMap { name, value in value.map { " \(name)=\"\(escaped($0))\"" } }.joined()
    return "<\(tag)\(text)>\(content)</\(tag)>"
  }

  /// Goes by scalars: as a `Character`, a `<` could hide behind a combining mark.
  private func escaped(_ text: String) -> String {
    let entities: [Unicode.Scalar: String] = ["&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;", "'": "&#39;"]
    return text.unicodeScalars.map { entities[$0] ?? String($0) }.joined()
  }
}
