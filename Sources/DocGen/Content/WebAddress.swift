/// An address that is safe to link to: its scheme runs no code, and it holds nothing that HTML or Markdown would read.
struct WebAddress: Hashable {
  let text: String

  private static let schemes = ["https://", "http://", "mailto:"]
  private static let unsafe = Set("\"'()<>\\`{|}".utf8)

  init?(_ address: String) {
    let start = address.prefix(8).lowercased()
    guard Self.schemes.contains(where: { start.utf8.starts(with: $0.utf8) }) else { return nil }
    text = address.utf8.map { byte in
      let isSafe = byte > 0x20 && byte < 0x7F && !Self.unsafe.contains(byte)
      return isSafe ? String(Unicode.Scalar(byte)) : (byte < 16 ? "%0" : "%") + String(byte, radix: 16, uppercase: true)
    }.joined()
  }
}
