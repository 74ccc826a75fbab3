import UIGenCore
import UIGenDiagnostics
import UIGenSchemaModel

/// A key of a YAML document in the making.
package final class YAMLEntry {
  /// What some reader of YAML takes for a bool or for null, in any case.
  package static let reservedWords = ["true", "false", "yes", "no", "on", "off", "null"]
  /// The width that folded text and mappings in flow style keep to.
  package static let width = 120

  package let key: String
  package private(set) var value: String?
  private var children: [YAMLEntry]
  /// The key that `value` moves under once there is more to say: `type` for a field, `data` for an entry.
  private var longKey: String?
  /// The value as the text that it stands for, if it may be folded over several lines.
  private var prose: String?
  /// The items of the value, if it is a list that may take a line for each.
  private var items: [String] = []
  package var comment: String?
  /// Whether its children may share its line, as in `{ type: int, min: 1 }`.
  package var mayFlow = false
  /// Whether the key is a number, which needs no quotes.
  package var hasNumericKey = false

  package init(_ key: String, _ value: String) {
    (self.key, self.value, children) = (key, value, [])
  }

  package init(_ key: String, _ children: [YAMLEntry], ifEmpty: String = "{}") {
    (self.key, self.children, value) = (key, children, children.isEmpty ? ifEmpty : nil)
  }

  package convenience init(_ key: String, short value: String, for longKey: String) {
    self.init(key, value)
    self.longKey = longKey
  }

  package convenience init(_ key: String, prose: String) {
    self.init(key, Self.isPlainProse(prose) ? prose : Self.scalar(prose))
    self.prose = prose
  }

  package convenience init(_ key: String, items: [String]) {
    self.init(key, "[\(items.joined(separator: ", "))]")
    self.items = items
  }

  /// The key, or nothing if there are no children.
  package static func section(_ key: String, _ children: [YAMLEntry]) -> [YAMLEntry] {
    children.isEmpty ? [] : [YAMLEntry(key, children)]
  }

  package func set(_ key: String, to text: String) {
    if let short = value.take(), let longKey { children = [YAMLEntry(longKey, short)] }
    children = children.filter { $0.key != key } + [YAMLEntry(key, text)]
  }

  /// Each line, with the key that is on it.
  package func lines(depth: Int = 0) -> [(text: String, key: YAMLEntry?)] {
    let indent = String(repeating: "  ", count: depth)
    let room = Self.width - indent.count - name.utf8.count - 2
    let flow = flowText.flatMap { $0.utf8.count <= room ? $0 : nil }
    var block = prose.flatMap { Self.block($0, room: room, width: Self.width - indent.count - 2) }
    if items.count > 1, value?.utf8.count ?? 0 > room { block = ("", items.map { "- " + $0 }) }
    let start = flow ?? block?.mark ?? value ?? ""
    let rest = (start.isEmpty ? "" : " " + start) + (comment.map { "  # " + $0 } ?? "")
    // YAML limits the length of a key that has no mark.
    let head = name.utf8.count < 1000 ? ["\(indent)\(name):\(rest)"] : ["\(indent)? \(name)", "\(indent):\(rest)"]
    let text = head + (block?.lines ?? []).map { $0.isEmpty ? "" : "\(indent)  \($0)" }
    return text.map { ($0, self) } + (flow == nil ? children.flatMap { $0.lines(depth: depth + 1) } : [])
  }

  private var name: String { hasNumericKey ? key : Self.scalar(key) }

  private var flowText: String? {
    guard mayFlow, !children.isEmpty else { return nil }
    var parts: [String] = []
    for child in children {
      guard child.prose == nil, child.comment == nil, let text = child.value else { return nil }
      // Some readers end a plain scalar at a question mark here.
      let needsQuotes = text.utf8.first.map(Self.isLetter) == true && text.utf8.contains(UInt8(ascii: "?"))
      parts.append("\(child.name): \(needsQuotes ? Self.scalar(text) : text)")
    }
    return "{ \(parts.joined(separator: ", ")) }"
  }

  /// Quoted unless every reader of YAML takes it as the text that it is.
  package static func scalar(_ text: String) -> String {
    guard !isPlain(text, allowing: "._-") else { return text }
    return jsonString(text).unicodeScalars.map {
      [0xFEFF, 0xFFFE, 0xFFFF].contains($0.value) ? "\\u" + String($0.value, radix: 16) : String($0)
    }.joined()
  }

  /// A type expression as the value of a key.
  package static func type(_ text: String) -> String { isPlain(text, allowing: "._-<|>?") ? text : scalar(text) }

  /// Text that is full of backslashes, such as a pattern, in the quotes that leave them single.
  package static func verbatim(_ text: String) -> String {
    guard text.unicodeScalars.allSatisfy(isPrintable), !text.utf8.contains(UInt8(ascii: "'")) else {
      return scalar(text)
    }
    return "'\(text)'"
  }

  /// A JSON value in flow style.
  package static func flow(_ value: WireValue) -> String {
    switch value {
    case .string(let text): scalar(text)
    case .array(let items): "[\(items.map(flow).joined(separator: ", "))]"
    case .object(let object) where !object.isEmpty:
      "{ \(object.map { "\(scalar($0.key)): \(flow($0.value))" }.joined(separator: ", ")) }"
    default: value.description
    }
  }

  /// A literal block for text of several lines, and a folded one for a long line. Nil where neither would keep the text.
  private static func block(_ text: String, room: Int, width: Int) -> (mark: String, lines: [String])? {
    let lines = text.unicodeScalars.split(separator: "\n", omittingEmptySubsequences: false)
    guard lines.joined().allSatisfy(isPrintable), lines.allSatisfy({ $0.last != " " }), let first = lines[0].first,
      first != " ", lines.last?.isEmpty == false
    else { return nil }
    guard lines.count == 1 else { return ("|-", lines.map { String($0) }) }
    let words = lines[0].split(separator: " ", omittingEmptySubsequences: false)
    guard lines[0].count > room, words.count > 1, !words.contains(where: \.isEmpty) else { return nil }
    var folded: [String] = []
    var length = width
    for word in words {
      if length + 1 + word.count > width {
        folded.append(String(word))
        length = word.count
      } else {
        folded[folded.count - 1] += " " + String(word)
        length += 1 + word.count
      }
    }
    return (">-", folded)
  }

  private static func isPlainProse(_ text: String) -> Bool {
    isPlain(text, allowing: " ._-,;'\"`()[]{}/<>=+*!?%&@$") && text.utf8.last != UInt8(ascii: " ")
  }

  private static func isPlain(_ text: String, allowing marks: String) -> Bool {
    text.utf8.first.map(isLetter) == true
      && text.utf8.allSatisfy { isLetter($0) || $0 &- UInt8(ascii: "0") < 10 || marks.utf8.contains($0) }
      && !reservedWords.contains(text.lowercased())
  }

  private static func isLetter(_ byte: UInt8) -> Bool { (byte | 0x20) &- UInt8(ascii: "a") < 26 }

  private static func isPrintable(_ scalar: Unicode.Scalar) -> Bool {
    switch scalar.value {
    case 0..<0x20, 0x7F...0x9F, 0x2028...0x202E, 0x2066...0x2069, 0xFEFF, 0xFFFE, 0xFFFF: false
    default: true
    }
  }
}
