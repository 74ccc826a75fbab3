import UIGenDiagnostics

/// What every declaration, field, entry and enum value has: its names, its place and its notes.
package struct Heading: Sendable {
  /// The name in the schema and on the wire. Compare its bytes: `String` equality would normalise it.
  package var key: String
  /// The key's words, or its `name`, joined for a type: `OverflowMenu`.
  ///
  /// It holds only letters, digits, combining marks and `_`, and is never empty. It is unique among its siblings,
  /// but may start with a digit or be a keyword: each output language escapes it in its own way.
  package var typeName: String
  /// The same for a property, case or method: `overflowMenu`.
  package var memberName: String
  /// Where the key is.
  package var location: SourceLocation
  var notes: Notes?

  /// Markdown.
  package var doc: String? { notes?.doc }
  package var since: AppVersion? { notes?.since }
  /// The advice to show; empty if it is deprecated without any.
  package var deprecation: String? { notes?.deprecation }

  /// Kept out of line, since most headings have none.
  final class Notes: Sendable {
    let doc: String?
    let since: AppVersion?
    let deprecation: String?

    init(doc: String?, since: AppVersion?, deprecation: String?) {
      self.doc = doc
      self.since = since
      self.deprecation = deprecation
    }
  }
}

/// An app's version, compared number by number: 1.10 is after 1.9, and 2 equals 2.0.
package struct AppVersion: Comparable, CustomStringConvertible, Sendable {
  package let description: String
  /// Without trailing zeros.
  package let numbers: [Int]

  package init?(_ text: String) {
    let parts = text.split(separator: ".", omittingEmptySubsequences: false)
    var numbers = parts.compactMap { $0.utf8.allSatisfy { (0x30...0x39).contains($0) } ? Int($0) : nil }
    guard numbers.count == parts.count else { return nil }
    while numbers.last == 0 { numbers.removeLast() }
    self.description = text
    self.numbers = numbers
  }

  package static func == (left: Self, right: Self) -> Bool { left.numbers == right.numbers }
  package static func < (left: Self, right: Self) -> Bool { left.numbers.lexicographicallyPrecedes(right.numbers) }
}
