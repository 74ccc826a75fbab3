/// A Hotwire Native or Strada component. All its payloads are made of fields, and hold no nodes or messages.
package struct Bridge: Sendable {
  package var heading: Heading
  package var module: ModuleID
  package var events: [Event] = []

  package struct Event: Sendable {
    package var heading: Heading
    package var payload: Payload?
    /// The one under the event's own name comes first.
    package var replies: [Reply] = []
    /// Indices of the bridge's events, one of which must come first.
    package var after: [Int] = []
    /// Whether each send gets exactly one reply, of any of the names. It then declares at least one.
    package var isOnce = false
    /// Milliseconds to that reply; nil if it may take any time.
    package var timeout: Int?
  }

  package struct Reply: Sendable {
    package var heading: Heading
    /// `reply: ~` gives `.fields([])`.
    package var payload: Payload?
    /// Whether it goes under its event's name. It then shares the event's heading.
    package var isOwn = false
  }
}

/// Requests and events. No payload holds nodes or messages. Each is made of fields, unless a template carries it whole.
package struct Channel: Sendable {
  package var heading: Heading
  package var module: ModuleID
  package var handler = "gbgBridge"
  package var global = "GBGBridge"
  /// Nil for GBGBridge's.
  package var envelope: EnvelopeLayout?
  package var transport: Transport?
  /// In GBGBridge's envelope, without the built-in `capability.query`, which no schema may declare there.
  package var requests: [Request] = []
  package var events: [Event] = []

  package struct Request: Sendable {
    package var heading: Heading
    package var payload: Payload?
    package var result: Payload?
    /// The error codes; nil if it declares none, so that any will do.
    package var errors: [Heading]?
    /// The number of each error, if they go by numbers. Only with an `envelope`.
    package var errorNumbers: [Int]?
    /// Who asks. Only with an `envelope` can it be the app.
    package var from = Side.web
    package var capability: String
    /// Milliseconds to the first response.
    package var timeout = 30_000
    /// `acknowledgement: ~` gives `.fields([])`.
    package var acknowledgement: Payload?
    /// The action of the event that brings the result. No event or other completion of the channel has it.
    package var completion: String?
  }

  package struct Event: Sendable {
    package var heading: Heading
    package var payload: Payload?
    /// Nil if either side may send it.
    package var from: Side?
  }
}

package enum Side: String, CaseIterable, Sendable {
  case web, native

  package var other: Side { self == .web ? .native : .web }
}
