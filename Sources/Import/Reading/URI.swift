/// An absolute address without a fragment, resolved as RFC 3986 says. It only ever serves as a name.
struct URI: Hashable {
  /// The scheme and the authority, such as `https://example.com`.
  private var origin: String
  private var path: String

  init(absolutePath: String) {
    (origin, path) = ("file://", Self.normalized(absolutePath))
  }

  var isFile: Bool { origin == "file://" }

  /// - Parameter reference: Without a fragment.
  func resolving(_ reference: Substring) -> URI {
    guard !reference.isEmpty else { return self }
    var result = self
    var rest = reference
    let scheme = rest.prefix { $0.isASCII && ($0.isLetter || $0.isNumber || "+-.".contains($0)) }
    let hasScheme = !scheme.isEmpty && rest[scheme.endIndex...].first == ":"
    if hasScheme {
      result = URI(absolutePath: "")
      result.origin = scheme.lowercased() + ":"
      rest = rest[scheme.endIndex...].dropFirst()
    }
    let hasAuthority = rest.starts(with: "//")
    if hasAuthority {
      let authority = rest.dropFirst(2).prefix { $0 != "/" }
      result.origin = result.origin.prefix { $0 != ":" } + "://" + authority.lowercased()
      rest = rest[authority.endIndex...]
    }
    let isWhole = hasScheme || hasAuthority || rest.first == "/"
    let folder = isWhole ? "" : path.lastIndex(of: "/").map { String(path[...$0]) } ?? "/"
    result.path = Self.normalized(folder + Self.unescaped(rest))
    return result
  }

  /// The two sides of the `#`, the second without its percent escapes.
  static func split(_ reference: String) -> (address: Substring, fragment: String) {
    let address = reference.unicodeScalars.prefix { $0 != "#" }
    return (Substring(address), unescaped(Substring(reference.unicodeScalars[address.endIndex...].dropFirst())))
  }

  private static func unescaped(_ text: Substring) -> String {
    var bytes: [UInt8] = []
    var rest = Array(text.utf8)[...]
    while let byte = rest.popFirst() {
      let digits = byte == UInt8(ascii: "%") ? String(decoding: rest.prefix(2), as: UTF8.self) : ""
      let escaped = digits.count == 2 && digits.allSatisfy(\.isHexDigit) ? UInt8(digits, radix: 16) : nil
      bytes.append(escaped ?? byte)
      if escaped != nil { rest.removeFirst(2) }
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  private static func normalized(_ path: String) -> String {
    var parts: [Substring] = []
    for part in path.split(separator: "/") where part != "." {
      if part == ".." { _ = parts.popLast() } else { parts.append(part) }
    }
    return parts.map { "/" + $0 }.joined() + (path.last == "/" || parts.isEmpty ? "/" : "")
  }
}
