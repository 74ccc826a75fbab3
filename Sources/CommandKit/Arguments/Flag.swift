import UIGenDiagnostics

package struct Flag: Sendable {
  package enum Value: Equatable, Sendable {
    case none
    /// Any text, with its placeholder in a usage line.
    case text(String)
    /// A file or a folder. In `uigen.yaml` it is relative to that file.
    case path(String)
    case number(String, ClosedRange<Int>)
    case choice([String])
  }

  /// Without its dashes. It is also the flag's key in `uigen.yaml`.
  package var name: String
  package var letter: Character?
  package var value: Value
  /// Whether each use adds a value. Choices can then also be joined with commas.
  package var repeats: Bool
  package var help: String
  /// Whether a key at the top of `uigen.yaml` sets it, and not only one under its command's name.
  private(set) var isShared = true

  package init(_ name: String, letter: Character? = nil, _ value: Value = .none, repeats: Bool = false, help: String) {
    self.name = name
    self.letter = letter
    self.value = value
    self.repeats = repeats
    self.help = help
  }

  /// The same flag, which `uigen.yaml` sets only under its command's name.
  package var unshared: Flag {
    var copy = self
    copy.isShared = false
    return copy
  }

  package var placeholder: String? {
    switch value {
    case .none: nil
    case .text(let name), .path(let name), .number(let name, _): name
    case .choice(let choices): choices.joined(separator: repeats ? "," : "|")
    }
  }

  /// The values that one use of the flag gives.
  /// - Parameter subject: How to name the flag in a failure.
  func values(from text: String, subject: String) throws(Failure) -> [String] {
    switch value {
    case .none:
      guard text == "true" || text == "false" else {
        throw Failure("\(subject) must be true or false, not \(quoted(text))")
      }
    case .path:
      guard !text.isEmpty else { throw Failure("\(subject) needs a path, and this one is empty") }
    case .text: break
    case .number(_, let range):
      guard let number = Int(text), range.contains(number) else {
        let end = range.upperBound == .max ? "" : " to \(range.upperBound)"
        throw Failure("\(subject) must be a whole number from \(range.lowerBound)\(end), not \(quoted(text))")
      }
    case .choice(let choices):
      let parts = repeats ? text.split { $0 == "," || $0 == " " }.map(String.init) : [text]
      guard let wrong = parts.isEmpty ? text : parts.first(where: { !choices.contains($0) }) else { return parts }
      throw Failure(
        "\(subject) must be \(listed(choices)), not \(quoted(wrong))" + suggestion(for: wrong, among: choices))
    }
    return [text]
  }
}

extension Flag.Value {
  package static func choice<Choice: RawRepresentable<String> & CaseIterable>(of _: Choice.Type) -> Self {
    .choice(Choice.allCases.map(\.rawValue))
  }
}

/// The flags that several commands share.
extension Flag {
  package static let help = Flag("help", letter: "h", help: "Show this help.")
  package static let include = Flag(
    "include", letter: "I", .path("DIR"), repeats: true, help: "Look for imported modules under this folder too.")
  package static let config = Flag(
    "config", .path("FILE"), help: "Take defaults from this file, not from uigen.yaml in the working folder.")
  /// For a command whose schemas are not its operands.
  package static let schema = Flag(
    "schema", .path("PATH"), repeats: true, help: "A schema, or a folder of them. Give it once for each path.")
  package static let out = Flag("out", letter: "o", .path("DIR"), help: "The folder to write into.")
  package static let jobs = Flag(
    "jobs", letter: "j", .number("N", 1...1024), help: "How many threads to use. The default is one for each core.")
}

/// `; did you mean 'x'?`, or nothing.
package func suggestion(for word: String, among candidates: [String]) -> String {
  Spelling.hint(for: word, among: candidates).map { "; " + $0 } ?? ""
}
