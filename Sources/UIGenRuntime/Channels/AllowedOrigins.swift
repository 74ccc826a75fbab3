/// The origins whose pages may talk to the app.
public struct AllowedOrigins: Sendable {
  /// A rule that can't be read.
  public struct InvalidRule: Error, Hashable, CustomStringConvertible {
    /// Empty if there was no rule at all.
    public let rule: String
    public let reason: String

    public var description: String { "\(WireError.quoting(rule)) is no origin rule: \(reason)" }
  }

  private enum Rule: Hashable {
    case any
    case scheme(String)
    case origin(WebOrigin)
    /// Every host under this one.
    case subdomains(of: WebOrigin)
  }

  /// Every page, whatever its site.
  public static let any = AllowedOrigins(rules: [.any])

  private let rules: [Rule]

  /// - Parameter rules: Each is `https://example.com`, with a port if need be; `https://*.example.com`, which leaves
  ///   out `example.com` itself; a bare scheme such as `file://`, though not the web's own; or `*`.
  public init(_ rules: [String]) throws(InvalidRule) {
    guard !rules.isEmpty else { throw InvalidRule(rule: "", reason: "the list is empty, so no page could call") }
    self.init(rules: try rules.map { text throws(InvalidRule) in try Self.rule(text) })
  }

  private init(rules: [Rule]) {
    self.rules = rules
  }

  /// Whether one of the rules is `*`.
  public var allowsAny: Bool { rules.contains(.any) }

  public func allows(_ origin: WebOrigin) -> Bool {
    rules.contains { rule in
      switch rule {
      case .any: true
      case .scheme(let scheme): origin.scheme == scheme
      case .origin(let allowed): origin == allowed
      case .subdomains(let parent):
        origin.scheme == parent.scheme && origin.port == parent.port && origin.host.hasSuffix("." + parent.host)
      }
    }
  }

  private static func rule(_ text: String) throws(InvalidRule) -> Rule {
    func require(_ condition: Bool, _ reason: String) throws(InvalidRule) {
      if !condition { throw InvalidRule(rule: text, reason: reason) }
    }
    if text == "*" { return .any }
    try require(text.allSatisfy(\.isASCII), "it must be ASCII; write an international name in its xn-- form")

    let scheme = text.prefix { $0.isLetter || $0.isNumber || "+-.".contains($0) }.lowercased()
    try require(
      scheme.first?.isLetter == true && text.dropFirst(scheme.count).hasPrefix("://"),
      "it must start with a scheme, as in https://example.com")
    let authority = text.dropFirst(scheme.count + 3)
    if authority.isEmpty, scheme != "http", scheme != "https" { return .scheme(scheme) }
    try require(!authority.contains { "/?#".contains($0) }, "an origin has no path, not even a final '/'")
    try require(!authority.contains("@"), "an origin has no user name")

    // The colons of an IPv6 address stand inside its brackets.
    let colon = authority[(authority.lastIndex(of: "]") ?? authority.startIndex)...].firstIndex(of: ":")
    let digits = colon.map { authority[$0...].dropFirst() }
    let port = digits.map { $0.allSatisfy(\.isNumber) ? Int($0) ?? 0 : 0 }
    try require((1...65535).contains(port ?? 1), "its port must be a number from 1 to 65535")

    let pattern = authority[..<(colon ?? authority.endIndex)]
    let hasWildcard = pattern.hasPrefix("*.")
    let host = pattern.dropFirst(hasWildcard ? 2 : 0)
    try require(!host.contains("*"), "a '*' may only stand for subdomains, as in https://*.example.com")
    try require(isName(host) || isIPv6Address(host), "it needs a host's name or address, as in https://example.com")
    let isAddress = isIPv6Address(host) || host.allSatisfy { $0.isNumber || $0 == "." }
    try require(!(hasWildcard && isAddress), "an address has no subdomains")

    let origin = WebOrigin(scheme: scheme, host: String(host), port: port)
    return hasWildcard ? .subdomains(of: origin) : .origin(origin)
  }

  private static func isName(_ host: Substring) -> Bool {
    host.split(separator: ".", omittingEmptySubsequences: false).allSatisfy { label in
      !label.isEmpty && label.allSatisfy { $0.isLetter || $0.isNumber || $0 == "-" || $0 == "_" }
    }
  }

  private static func isIPv6Address(_ host: Substring) -> Bool {
    host.first == "[" && host.last == "]" && host.contains(":")
      && host.dropFirst().dropLast().allSatisfy { $0.isHexDigit || $0 == ":" }
  }
}
