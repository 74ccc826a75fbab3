import UIGenSchemaModel

/// What the web page and the app say to each other, from top to bottom.
struct SequenceDiagram {
  var title: String
  /// Each is drawn in a frame of its own.
  var exchanges: [[Step]]

  enum Step {
    /// A sender of nil is either side.
    case message(String, detail: String = "", from: Side?)
    case reply(String, detail: String = "", from: Side = .native)
    /// A condition or an alternative, which holds for the steps below it.
    case guardedBy(String)
  }

  /// The steps in words, for those who can't see the drawing.
  var description: String {
    exchanges.joined().map { step in
      switch step {
      case .message(let name, _, let sender):
        "\(sender == .web ? "The page" : sender == .native ? "The app" : "Either side") sends \(name)."
      case .reply(let name, _, let sender): "The \(sender == .web ? "page" : "app") answers \(name)."
      case .guardedBy(let condition): condition + ":"
      }
    }.joined(separator: " ")
  }
}
