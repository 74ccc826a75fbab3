import UIGenDiagnostics

/// A key of a YAML document in the making, with a line to itself.
final class YAMLEntry {
  /// What some reader of YAML takes for a bool or for null, in any case.
  static let reservedWords = ["true", "false", "yes", "no", "on", "off", "null"]

  let key: String
  private var value: String?
  private var children: [YAMLEntry]
  /// The key that `value` moves under once there is more to say: `type` for a field, `data` for an entry.
  private var longKey: String?
  var comment: String?

  init(_ key: String, _ value: String) {
    (self.key, self.value, children) = (key, value, [])
  }

  init(_ key: String, _ children: [YAMLEntry], ifEmpty: String = "{}") {
    (self.key, self.children, value) = (key, children, children.isEmpty ? ifEmpty : nil)
  }

  convenience init(_ key: String, short value: String, for longKey: String) {
    self.init(key, value)
    self.longKey = longKey
  }

  /// The key, or nothing if there are no children.
  static func section(_ key: String, _ children: [YAMLEntry]) -> [YAMLEntry] {
    children.isEmpty ? [] : [YAMLEntry(key, children)]
  }

  func set(_ key: String, to text: String) {
    if let short = value.take(), let longKey { children = [YAMLEntry(longKey, short)] }
    children = children.filter { $0.key != key } + [YAMLEntry(key, text)]
  }

  /// Each line, with the key that is on it.
  func lines(depth: Int = 0) -> [(text: String, key: YAMLEntry?)] {
    let indent = String(repeating: "  ", count: depth)
    let (name, rest) = (Self.scalar(key), (value.map { " " + $0 } ?? "") + (comment.map { "  # " + $0 } ?? ""))
    // YAML limits the length of a key that has no mark.
    let head = name.utf8.count < 1000 ? ["\(indent)\(name):\(rest)"] : ["\(indent)? \(name)", "\(indent):\(rest)"]
    return head.map { ($0, self) } + children.flatMap { $0.lines(depth: depth + 1) }
  }

  /// Quoted unless every reader of YAML takes it as the text that it is.
  static func scalar(_ text: String) -> String {
    let isPlain =
      text.utf8.first.map(Heuristics.isLetter) == true
      && text.utf8.allSatisfy { Heuristics.isLetter($0) || Heuristics.isDigit($0) || "._-".utf8.contains($0) }
      && !reservedWords.contains(text.lowercased())
    guard !isPlain else { return text }
    return jsonString(text).unicodeScalars.map {
      [0xFEFF, 0xFFFE, 0xFFFF].contains($0.value) ? "\\u" + String($0.value, radix: 16) : String($0)
    }.joined()
  }
}
