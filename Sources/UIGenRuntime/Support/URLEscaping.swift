/// Gives a URL that a browser takes the escapes that RFC 3986 asks for, and keeps those that it has.
enum URLEscaping {
  /// - Parameter includingHost: Whether a host that isn't ASCII is escaped too. Newer systems turn it into Punycode.
  static func escaped(_ text: String, includingHost: Bool) -> String {
    let bytes = Array(text.utf8)
    let host = host(in: bytes)
    let fragment = bytes.firstIndex(of: UInt8(ascii: "#"))
    var output: [UInt8] = []
    for (index, byte) in bytes.enumerated() {
      let isKept =
        switch byte {
        case _ where host.contains(index): byte < 0x80 || !includingHost
        case UInt8(ascii: "%"): bytes.dropFirst(index + 1).prefix(2).compactMap(_UIGen1.Rules.hexValue).count == 2
        case UInt8(ascii: "#"): index == fragment
        case UInt8(ascii: "@"): index + 1 >= host.lowerBound
        default: byte < 0x7F && !#" "<>[\]^`{|}"#.utf8.contains(byte)
        }
      if isKept {
        output.append(byte)
      } else {
        output += ("%" + String(0x100 + Int(byte), radix: 16, uppercase: true).dropFirst()).utf8
      }
    }
    return String(decoding: output, as: UTF8.self)
  }

  /// With its port. Empty if there is none.
  private static func host(in bytes: [UInt8]) -> Range<Int> {
    guard let colon = bytes.firstIndex(of: UInt8(ascii: ":")), bytes[colon...].starts(with: "://".utf8) else {
      return 0..<0
    }
    let authority = bytes[(colon + 3)...].prefix { !"/?#".utf8.contains($0) }
    return (authority.lastIndex(of: UInt8(ascii: "@")).map { $0 + 1 } ?? authority.startIndex)..<authority.endIndex
  }
}
