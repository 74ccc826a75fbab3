import UIGenCore
import UIGenJavaScriptGen

/// Source code whose brackets stay on one line if they fit, and otherwise take a line for each item.
struct Listing: ExpressibleByStringInterpolation, StringInterpolationProtocol {
  private enum Piece {
    case text(String)
    /// What stands between two brackets. `line` is its form on one line, if it has one, and `closing` what follows.
    case items([Listing], separator: String, line: String?, closing: String)
  }

  private var pieces: [Piece] = []
  /// All of it on one line, unless it holds a block or a line break.
  private(set) var line: String? = ""
  /// Narrow enough for a page's column.
  private static let width = 72

  init(_ text: String) { appendLiteral(text) }
  init(stringLiteral text: String) { self.init(text) }
  init(stringInterpolation listing: Listing) { self = listing }
  init(literalCapacity: Int, interpolationCount: Int) {}

  init(_ opening: String, _ items: [Listing], _ closing: String, padding: String = "") {
    self.init(items.isEmpty ? opening + closing : opening)
    guard !items.isEmpty else { return }
    let lines = items.compactMap(\.line)
    let inner = lines.count == items.count ? padding + lines.joined(separator: ", ") + padding : nil
    append([.items(items, separator: ",", line: inner, closing: closing)], line: inner.map { $0 + closing })
  }

  init(_ parts: [Listing], separator: String) {
    for (index, part) in parts.enumerated() { appendInterpolation("\(index == 0 ? "" : separator)\(part)" as Listing) }
  }

  /// Statements between braces.
  init(block statements: [Listing]) {
    self.init("{")
    append([.items(statements, separator: "", line: nil, closing: "}")], line: nil)
  }

  init(json: WireValue) {
    switch json {
    case .string(let text): self.init(JavaScriptSyntax.string(text))
    case .array(let pair) where pair.count == 2 && pair[0].stringValue != nil:
      // An attribute's value opens on the line of its key.
      self = "[\(Listing(json: pair[0])), \(Listing(json: pair[1]))]"
    case .array(let items): self.init("[", items.map(Listing.init(json:)), "]")
    case .object(let object):
      let members = object.map { "\(JavaScriptSyntax.string($0.key)): \(Listing(json: $0.value))" as Listing }
      self.init("{", members, "}", padding: " ")
    default: self.init(json.description)
    }
  }

  mutating func appendLiteral(_ text: String) { append([.text(text)], line: text.utf8.contains(0x0A) ? nil : text) }
  mutating func appendInterpolation(_ text: String) { appendLiteral(text) }
  mutating func appendInterpolation(_ listing: Listing) { append(listing.pieces, line: listing.line) }

  private mutating func append(_ more: [Piece], line rest: String?) {
    pieces += more
    if let rest { line? += rest } else { line = nil }
  }

  var text: String { text(indentation: 2) }

  func text(indentation: Int) -> String {
    var bytes: [UInt8] = []
    write(to: &bytes, step: String(repeating: " ", count: indentation))
    return String(decoding: bytes, as: UTF8.self)
  }

  private func write(to bytes: inout [UInt8], step: String) {
    for piece in pieces {
      switch piece {
      case .text(let text): bytes += text.utf8
      case .items(let items, let separator, let line, let closing):
        let start = (bytes.lastIndex(of: 0x0A) ?? -1) + 1
        if let line, bytes.count - start + line.utf8.count + closing.utf8.count <= Self.width {
          bytes += (line + closing).utf8
          continue
        }
        let margin = "\n" + String(repeating: " ", count: bytes[start...].indentation)
        for (index, item) in items.enumerated() {
          bytes += ((index == 0 ? "" : separator) + margin + step).utf8
          item.write(to: &bytes, step: step)
        }
        bytes += (margin + closing).utf8
      }
    }
  }
}
