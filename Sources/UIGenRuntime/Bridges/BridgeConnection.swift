/// The way back to the web view that a bridge's messages come from.
///
/// The adapters for Hotwire Native and Strada make their own. Make one for another host, or for a test.
@MainActor
public struct BridgeConnection {
  /// Records the sends and the replies. It starts as the web view's own session of `Recorder.shared`.
  public var recorder: Recorder?
  /// Hears of a message that can't be read or handled, and of a reply that can't be delivered.
  public var onError: @MainActor (MessageError) -> Void = { MessageError.hook($0) }
  let page: BridgePage
  let send: @MainActor (BridgeEnvelope) async throws -> Bool

  /// - Parameters:
  ///   - webView: What the page is shown in. Connections to the same object share one conversation.
  ///   - send: Delivers a reply, and returns whether the page was there to take it.
  public init(webView: AnyObject? = nil, send: @escaping @MainActor (_ reply: BridgeEnvelope) async throws -> Bool) {
    page = BridgePage.shown(in: webView)
    recorder = Recorder.shared?.newSession(named: page.session)
    self.send = send
  }

  func record(_ envelope: BridgeEnvelope, from sender: MessageSender, redacting: (WireValue) -> WireValue) {
    recorder?.record(from: sender) {
      var envelope = envelope
      envelope.jsonData = try redacting(envelope.data).jsonString()
      return try envelope.jsonString()
    }
  }
}

/// What all the components of one web view share.
@MainActor
final class BridgePage {
  private static var all: [BridgePage] = []

  let session = Recorder.newSessionName()
  /// How often each id has been used. Ids restart when a page loads, so a second use ends the first.
  var useCounts: [String: Int] = [:]
  private weak var webView: AnyObject?

  static func shown(in webView: AnyObject?) -> BridgePage {
    all.removeAll { $0.webView == nil }
    if let known = all.first(where: { $0.webView === webView }) { return known }
    let page = BridgePage()
    page.webView = webView
    all.append(page)
    return page
  }
}
