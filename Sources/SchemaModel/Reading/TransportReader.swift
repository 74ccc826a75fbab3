import UIGenDiagnostics

/// Reads a channel's `transport`.
struct TransportReader {
  let faults: Faults

  private enum Posted: String, CaseIterable {
    case text, object
  }

  /// Nil if it has a fault.
  func read(_ node: YAMLNode) -> Transport? {
    let before = faults.all.count
    guard faults.isMapping(node, "'transport'") else { return nil }
    if node.items.isEmpty {
      faults.add(.missingKey, "'transport' needs the key 'ios' or 'android'", at: node.location)
    }
    faults.checkKeys(of: node, as: .transport, at: node.location)
    var routes: [Platform: Route] = [:]
    for platform in Platform.allCases { routes[platform] = node[platform.rawValue].flatMap { route($0, on: platform) } }
    return faults.hasError(since: before) ? nil : Transport(routes: routes, location: node.location)
  }

  private func route(_ node: YAMLNode, on platform: Platform) -> Route? {
    guard faults.isMapping(node, quoted(platform.rawValue)) else { return nil }
    faults.checkKeys(of: node, as: platform == .ios ? .iosRoute : .androidRoute, at: node.location)
    guard let post = node["post"] else { return nil }
    if post.isNull { faults.wrongForm(post, of: "'post'", expected: "a name") }
    return Route(
      post: post.isNull ? [] : platform == .ios ? [faults.word("post", in: node) ?? ""] : path(post, "'post'"),
      postsObjects: faults.choice("as", in: node) == Posted.object, receiver: node.value("receive").map(receiver),
      replies: platform == .ios && faults.flag("replies", in: node))
  }

  private func receiver(_ node: YAMLNode) -> Route.Receiver {
    guard node.kind == .mapping else { return .function(path(node, "'receive'")) }
    faults.checkKeys(of: node, as: .eventReceiver, at: node.location)
    if let event = node["event"], event.isNull { faults.wrongForm(event, of: "'event'", expected: "a name") }
    return .event(faults.word("event", in: node) ?? "")
  }

  /// Names joined by dots, or a list of any names. Generated code looks each one up, and never runs the text.
  private func path(_ node: YAMLNode, _ what: String) -> [String] {
    var names =
      node.isScalar
      ? node.text.split(separator: ".", omittingEmptySubsequences: false).map(String.init)
      : faults.names(node, what)?.map(\.text) ?? ["?"]
    if names.count > 1, names[0] == "window" { names.removeFirst() }
    let isSound = names.allSatisfy { !$0.isEmpty && $0 != "__proto__" && (!node.isScalar || Self.isName($0)) }
    if names.isEmpty || !isSound {
      faults.wrongForm(
        node, of: what, expected: "the path of a function, such as 'App.receive'",
        hint: "a path is no code; for a name with other characters, write a list: [my-app, receive]")
    }
    return names
  }

  private static func isName(_ text: String) -> Bool {
    text.first?.isNumber == false && text.allSatisfy { $0.isLetter || $0.isNumber || $0 == "_" || $0 == "$" }
  }
}
