import UIGenDiagnostics

/// How a channel's records cross between the page and the app of one platform.
package struct Route: Hashable, Sendable {
  /// Where the page hears the app.
  package enum Receiver: Hashable, Sendable {
    /// The names that lead from `window` to a function, which gets each record as an object.
    case function([String])
    /// A DOM event on `window` or `document`, which holds the record's text.
    case event(String)
  }

  /// On iOS the one name of a message handler; on Android the names that lead from `window` to a function.
  package var post: [String]
  /// Whether the page posts the record itself, and not its text.
  package var postsObjects = false
  /// Nil if the app has nothing to say but the answers that `replies` carries.
  package var receiver: Receiver?
  /// Whether the page's request is answered through the promise of `postMessage`. Only on iOS.
  package var replies = false
}

extension Route {
  /// What the page calls.
  package func postSpelling(on platform: Platform) -> String {
    ((platform == .ios ? ["webkit", "messageHandlers"] : []) + post).joined(separator: ".")
  }
}

package struct Transport: Sendable {
  /// A platform that it lacks has no route.
  package var routes: [Platform: Route]
  package var location: SourceLocation
}

extension Channel {
  /// From its `transport`, or else from its `handler` and `global`.
  package func route(on platform: Platform) -> Route? {
    if let transport { return transport.routes[platform] }
    return Route(
      post: platform == .ios ? [handler] : [global, "postMessage"], receiver: .function([global, "receive"]))
  }
}
